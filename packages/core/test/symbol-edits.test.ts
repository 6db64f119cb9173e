import { chmodSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import type { Serena } from "@serena/core";
import { TSCONFIG, writeFiles } from "@serena/testing";
import { beforeAll, describe, expect, test } from "vitest";
import { failure, useSandbox } from "./use-sandbox.js";

type Tool = "replace_symbol_body" | "insert_before_symbol" | "insert_after_symbol";
type Case = [
  title: string,
  extension: string,
  before: string,
  tool: Tool,
  name: string,
  body: string,
  after: string,
];

const [REPLACE, BEFORE, AFTER] = [
  "replace_symbol_body",
  "insert_before_symbol",
  "insert_after_symbol",
] as const;
const DOCUMENTED = "const a = 1;\n\n/** Old. */\nexport function f() {}\n";
const METHOD = "class A:\n    def m(self):\n        return 1\n";
const QUERY = "class A {\n  m() {\n    return `\n      a\nb\n    `;\n  }\n}\n";

// biome-ignore format: one case to a line
const CASES: Case[] = [
  ["an emoji in the symbol", "ts", 'export function e() { return "😀"; }\nexport const k = 1;', REPLACE, "e", "export function e() {}", "export function e() {}\nexport const k = 1;"],
  ["an emoji before it on its line", "ts", 'const s = "😀😀"; function g() { return 1; } const t = 2;\n', REPLACE, "g", "function g() {}", 'const s = "😀😀"; function g() {} const t = 2;\n'],
  ["a line separator above it", "ts", 'const s = "a\u2028b";\nfunction g() {}\nlet z;\n', REPLACE, "g", "function g(a) {}", 'const s = "a\u2028b";\nfunction g(a) {}\nlet z;\n'],
  ["CRLF", "ts", "function f() {\r\n  a();\r\n}\r\n", REPLACE, "f", "function f() {\n  a();\n  b();\n}\n", "function f() {\r\n  a();\r\n  b();\r\n}\r\n"],
  ["mixed endings", "ts", "function f() {\n  a();\r\n  c();\n}\r\n", REPLACE, "f", "function f() {\n  a();\n  b();\n  c();\n}", "function f() {\n  a();\r\n  b();\r\n  c();\n}\r\n"],
  ["a BOM", "ts", "\ufefffunction f() {}\n", BEFORE, "f", "function g() {}", "\ufefffunction g() {}\n\nfunction f() {}\n"],
  ["no final newline", "py", "def f():\n\treturn 1", AFTER, "f", "def g():\n\treturn 2\n", "def f():\n\treturn 1\n\n\ndef g():\n\treturn 2"],
  ["a constant given whole", "ts", "export const f = () => 1;\n", REPLACE, "f", "export const f = () => 2;", "export const f = () => 2;\n"],
  ["a constant given from its name on", "ts", "export const f = () => 1;\n", REPLACE, "f", "f = () => 2", "export const f = () => 2;\n"],
  ["one declarator of two", "ts", "export const a = 1, b = 2;\n", REPLACE, "b", "export const b = 3;", "export const a = 1, b = 3;\n"],
  ["a Python variable", "py", "X = 1  # why\n", REPLACE, "X", "X = 2", "X = 2  # why\n"],
  ["a comment copied along", "py", "X = 1  # why\n", REPLACE, "X", "X = 2  # why", "X = 2  # why\n"],
  ["a doc comment stays", "ts", DOCUMENTED, REPLACE, "f", "export function f(a) {}", DOCUMENTED.replace("f()", "f(a)")],
  ["a doc comment is replaced", "ts", DOCUMENTED, REPLACE, "f", "/** New. */\nexport function f() {}", DOCUMENTED.replace("Old", "New")],
  ["code goes above a doc comment", "ts", DOCUMENTED, BEFORE, "f", "function g() {}", DOCUMENTED.replace("/**", "function g() {}\n\n/**")],
  ["code stays below a shebang", "py", "#!/usr/bin/env python\n# About f.\ndef f(): pass\n", BEFORE, "f", "import os", "#!/usr/bin/env python\nimport os\n\n\n# About f.\ndef f(): pass\n"],
  ["a decorator goes right above", "py", METHOD, BEFORE, "A/m", "@property", METHOD.replace("    def", "    @property\n    def")],
  ["a method as printed", "py", METHOD, REPLACE, "A/m", "    def m(self):\n        return 2", METHOD.replace("1", "2")],
  ["a method in Serena's form", "py", METHOD, REPLACE, "A/m", "def m(self):\n        return 2", METHOD.replace("1", "2")],
  ["a dedented method", "py", METHOD, REPLACE, "A.m", "def m(self):\n    return 2", METHOD.replace("1", "2")],
  ["a dedented docstring moves, and data does not", "py", METHOD, REPLACE, "A/m", 'def m(self):\n    """A\n    b"""\n    return """x\ny"""', 'class A:\n    def m(self):\n        """A\n        b"""\n        return """x\ny"""\n'],
  ["a template dedented with its method", "ts", QUERY, REPLACE, "A/m", "m(x) {\n  return `\n    a\nb\n  `;\n}", QUERY.replace("m()", "m(x)")],
  ["a template left alone in a dedented method", "ts", QUERY, REPLACE, "A/m", "m(x) {\n  return `\n      a\nb\n    `;\n}", QUERY.replace("m()", "m(x)")],
  ["a dedented sibling", "py", METHOD, AFTER, "A/m", "def n(self):\n    pass", `${METHOD}\n    def n(self):\n        pass\n`],
  ["overloads stay together", "ts", "function f(a: 1): void;\nfunction f(a: any) {}\n", AFTER, "f", "let z;", "function f(a: 1): void;\nfunction f(a: any) {}\n\nlet z;\n"],
  ["a member of an enum", "ts", "enum E {\n  A = 1,\n  B = 2\n}\n", AFTER, "E/B", "C = 3", "enum E {\n  A = 1,\n  B = 2,\n  C = 3\n}\n"],
  ["a callback", "ts", "run(() => {\n  a();\n});\n", REPLACE, "run() callback", "run(() => {\n  b();\n});", "run(() => {\n  b();\n});\n"],
  ["a callback in Serena's form", "ts", "run(() => {\n  a();\n});\n", REPLACE, "run() callback", "() => {\n  b();\n}", "run(() => {\n  b();\n});\n"],
  ["a callback among emoji", "ts", 'run("😀", () => "😀", 1, 2);\n', REPLACE, 'run("😀") callback', "() => 0", 'run("😀", () => 0, 1, 2);\n'],
  ["a callback after a BOM", "ts", "\ufeffrun(() => 1, 2);\n", REPLACE, "run() callback", "() => 0", "\ufeffrun(() => 0, 2);\n"],
  ["a default export", "ts", "export default function () {}\n", REPLACE, "default", "export default function (a) {}", "export default function (a) {}\n"],
  ["signs that patterns expand", "ts", "let s = 1;\n", REPLACE, "s", "let s = '&lt; \\\\1 $& $!1';", "let s = '&lt; \\\\1 $& $!1';\n"],
  ["an error elsewhere in the file", "ts", "function f() {}\nlet x = (1 +;\n", REPLACE, "f", "function f() {\n  a();\n}", "function f() {\n  a();\n}\nlet x = (1 +;\n"],
];

describe("symbol edits", () => {
  const kit = useSandbox({ keepBetweenTests: true });
  let root: string;
  let serena: Serena;
  const read = (file: string, encoding: BufferEncoding = "utf8") =>
    readFileSync(path.join(root, file), encoding);
  const edit = (tool: Tool, relative_path: string, name_path: string, body: string, more = {}) =>
    serena.call(tool, { relative_path, name_path, body, ...more });

  beforeAll(() => {
    ({ root, serena } = kit.open({ "tsconfig.json": TSCONFIG, "a.ts": "", "a.py": "" }));
  });

  test.each(CASES)("%s", async (title, extension, before, tool, name, body, after) => {
    const file = `${title.replace(/\W+/g, "_")}.${extension}`;
    writeFiles(root, { [file]: before });
    await edit(tool, file, name, body);
    expect(read(file)).toBe(after);
  });

  test("every symbol can be replaced by its printed body without a byte changing", async () => {
    const text =
      'const s = "😀"; const a = 1, b = 2;\r\n/** Doc. */\nexport class C {\r\n  @dec()\n  m() {\r\n    return `x\r\n y\n`;\n  }\r\n' +
      "  p = { k: 1, s };\n}\nconst { q } = C;\r\nrun(() => {\n  go();\r\n});";
    writeFiles(root, { "own.ts": text });
    const everything = {
      name_path_pattern: "/",
      substring_matching: true,
      relative_path: "own.ts",
      depth: 3,
    };
    const top = (await serena.call("find_symbol", everything)).data.symbols;
    const names = top.flatMap((it) => [it, ...(it.children ?? [])]).map(({ namePath }) => `/${namePath}`);
    expect(names.length).toBeGreaterThan(6);
    for (const name of names) {
      const query = { name_path_pattern: name, relative_path: "own.ts", include_body: true };
      const body = (await serena.call("find_symbol", query)).data.symbols[0]?.body ?? "";
      expect((await edit(REPLACE, "own.ts", name, body)).data.files, name).toEqual([]);
    }
    expect(read("own.ts")).toBe(text);
  });

  test("bytes of another encoding, the mode and an odd file name stay", async () => {
    const file = "crème [1] b.ts";
    writeFiles(root, { [file]: Buffer.from("// crème\nfunction f() {}\n", "latin1") });
    chmodSync(path.join(root, file), 0o751);
    await edit(REPLACE, file, "f", "function f(a) {}");
    expect(read(file, "latin1")).toBe("// crème\nfunction f(a) {}\n");
    expect(statSync(path.join(root, file)).mode & 0o777).toBe(0o751);
  });

  test("the reply shows a decorator that stays, and a dry run writes nothing", async () => {
    const text = "@cache\ndef f():\n    return 1\n";
    writeFiles(root, { "dec.py": text });
    const { text: reply } = await edit(REPLACE, "dec.py", "f", "def f():\n    return 2", { dry_run: true });
    expect(reply).toBe(
      "Dry run, nothing was written. Replaced f.\nKept @cache, as body has no decorator. replace_content removes one.\n" +
        "dec.py\n@@ 3\n-    return 1\n+    return 2\nNo new errors in 1 file.",
    );
    expect(read("dec.py")).toBe(text);
  });

  test.each([
    ["bad.ts", "function f() {\n  return (1;\n}", /bad\.ts:2:/],
    ["bad.ts", "function f() {", /bad\.ts:1:/],
    ["bad.py", "def f():\n    a = 1\n      b = 2", /bad\.py:3:/],
    ["bad.py", "def f():\n        a = 1\n    b = 2", /bad\.py:3:/],
    ["bad.py", "def f():\nreturn 1", /bad\.py:1:/],
  ])("a new syntax error in %s is refused with its place: %j", async (file, body, place) => {
    const text = file === "bad.ts" ? "function f() {}\n" : "def f():\n    pass\n";
    writeFiles(root, { [file]: text });
    await expect(edit(REPLACE, file, "f", body)).rejects.toMatchObject(failure("edit_refused", place));
    expect(read(file)).toBe(text);
  });

  test("one of several definitions is replaced only by its number", async () => {
    writeFiles(root, { "two.ts": "class A {\n  get x() { return 1; }\n  set x(v) {}\n}\n" });
    await expect(edit(REPLACE, "two.ts", "A/x", "set x(w) {}")).rejects.toMatchObject(
      failure("ambiguous", /3 A\/x\[1\] set x\(v\)/),
    );
    await edit(REPLACE, "two.ts", "A/x[1]", "set x(w) {}");
    expect(read("two.ts")).toBe("class A {\n  get x() { return 1; }\n  set x(w) {}\n}\n");
  });

  test("an edit lands where the symbol is now, and the next answer has it", async () => {
    writeFiles(root, { "moved.ts": "function f() {}\n" });
    await serena.call("get_symbols_overview", { relative_path: "moved.ts" });
    writeFiles(root, { "moved.ts": "// one\n\nlet a;\nfunction f() {}\n" });
    await edit(REPLACE, "moved.ts", "f", "function g() {}");
    await edit(AFTER, "moved.ts", "g", "g();");
    expect(read("moved.ts")).toBe("// one\n\nlet a;\nfunction g() {}\n\ng();\n");
  });

  test("clients that edit different symbols of one file at once all succeed", async () => {
    const names = ["a", "b", "c", "d", "e", "f", "g", "h"];
    writeFiles(root, { "busy.ts": names.map((name) => `function ${name}() {}\n`).join("") });
    const edits = names.map((name_path) =>
      kit
        .client(root)
        .call(REPLACE, { relative_path: "busy.ts", name_path, body: `function ${name_path}(x) {\n}` }),
    );
    await Promise.all(edits);
    expect(read("busy.ts")).toBe(names.map((name) => `function ${name}(x) {\n}\n`).join(""));
  });
});
