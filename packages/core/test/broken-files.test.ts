import { readFileSync } from "node:fs";
import path from "node:path";
import { servers, TSCONFIG, writeFiles } from "@serena/testing";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { useSandbox } from "./use-sandbox.ts";

const script = (name: string) =>
  `export function ${name}(a: number) {\n  return String([a, "${name} text", \`x\`]);\n}\n`;
const python = (name: string) =>
  `def ${name}(a):\n    """Doc."""\n    return str([a, "${name} text", {1: 2}])\n`;
const NAMES = ["first", "second", "third"];

describe.each([
  ["typescript_tsgo", "a.ts", script],
  ["typescript", "a.ts", script],
  ["python_ty", "a.py", python],
  ["python", "a.py", python],
])("a file that does not parse, with %s", (server, relative_path, define) => {
  const kit = useSandbox();

  test("look-ups say so", async () => {
    const broken = define("first").replace("([", "(([") + define("second");
    const { serena } = kit.open({ "tsconfig.json": TSCONFIG, [relative_path]: broken, ...servers(server) });
    expect((await serena.call("get_symbols_overview", { relative_path })).text).toContain("does not parse");
    expect((await serena.call("find_symbol", { name_path_pattern: "second" })).text).toContain(
      "does not parse",
    );
  });

  test("no edit of a symbol loses the text of another", async () => {
    const { root, serena } = kit.open({
      "tsconfig.json": TSCONFIG,
      [relative_path]: define("first"),
      ...servers(server),
    });
    const breakage = fc.record({
      broken: fc.nat(2),
      edited: fc.nat(2),
      at: fc.integer({ min: 20, max: define("first").length - 1 }),
      // An empty text deletes a character.
      text: fc.constantFrom("", "", "(", "[", "{", '"', "`", "/*", '"""', ")", "}"),
      deletes: fc.boolean(),
    });
    let made = 0;
    const property = fc.asyncProperty(breakage, async ({ broken, edited, at, text, deletes }) => {
      const parts = NAMES.map(define).map((part, i) =>
        i === broken ? part.slice(0, at) + text + part.slice(text ? at : at + 1) : part,
      );
      writeFiles(root, { [relative_path]: parts.join("\n") });
      const name = NAMES[edited] as string;
      const call = deletes
        ? serena.call("safe_delete_symbol", {
            name_path_pattern: name,
            relative_path,
            unconfirmed: "keep",
            allow_errors: true,
          })
        : serena.call("replace_symbol_body", {
            name_path: name,
            relative_path,
            body: define(name),
            check: false,
          });
      const failed = await call.then(
        () => undefined,
        ({ code }) => code,
      );
      const now = readFileSync(path.join(root, relative_path), "utf8");
      if (failed)
        expect([failed, now]).toEqual([expect.stringMatching(/edit_refused|not_found/), parts.join("\n")]);
      else made++;
      // A symbol that is replaced whole takes its error with it. An error in its name makes it another symbol.
      if (!failed && !deletes && broken === edited)
        expect(now.replaceAll("\n", "")).toBe(NAMES.map(define).join("").replaceAll("\n", ""));
      for (const part of parts.filter((_, i) => i !== edited)) expect(now).toContain(part.trim());
    });
    await fc.assert(property, { seed: 20270102, numRuns: 60 });
    expect(made).toBeGreaterThan(15);
  });
});

describe("decorators", () => {
  const kit = useSandbox();

  test("they stay when the new body has none, and the reply says so", async () => {
    const { root, serena } = kit.open({
      "a.py": "class A:\n    @property\n    def size(self):\n        return 1\n",
    });
    const replace = (body: string) =>
      serena.call("replace_symbol_body", { name_path: "A/size", relative_path: "a.py", body });
    expect((await replace("def size(self):\n    return 2")).text).toMatch(/decorator/);
    expect(readFileSync(path.join(root, "a.py"), "utf8")).toBe(
      "class A:\n    @property\n    def size(self):\n        return 2\n",
    );
    await replace("@staticmethod\ndef size():\n    return 3");
    expect(readFileSync(path.join(root, "a.py"), "utf8")).toBe(
      "class A:\n    @staticmethod\n    def size():\n        return 3\n",
    );
  });
});
