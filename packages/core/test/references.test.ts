import {
  chmodSync,
  mkdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import path from "node:path";
import type { Serena, ToolArgs } from "@serena/core";
import { type Files, git, PAIR, SHOP, TSCONFIG, toolsFolder, until, writeFiles } from "@serena/testing";
import { execa } from "execa";
import { beforeAll, describe, expect, test } from "vitest";
import { failure, useSandbox } from "./use-sandbox.ts";

const places = (rows: { path: string; line: number }[]) => rows.map(({ path, line }) => `${path}:${line}`);

async function uses(serena: Serena, args: ToolArgs<"find_referencing_symbols">) {
  const { data } = await serena.call("find_referencing_symbols", args);
  return {
    references: places(data.references),
    unconfirmed: places(data.unconfirmed),
    notes: data.notes.join("\n"),
  };
}

const MANY = 34;

const PROJECT: Files = {
  ...Object.fromEntries(Object.entries(SHOP).map(([file, text]) => [`shop/${file}`, text])),
  "shop/src/over.ts":
    "export function over(): void;\nexport function over(n: 1): void;\nexport function over(n?: 1) {}\nover(1);\n",
  "shop/src/alias.ts": 'import { quote as ask } from "./quote";\n\nask(1);\n',
  "shop/src/local.ts": 'import { over } from "./over";\n',
  "lib/tsconfig.json": TSCONFIG,
  "lib/a.ts": "export function shared() {}\nexport class Wide {\n  reach() {}\n}\n",
  "app/tsconfig.json": TSCONFIG,
  "app/u.ts": 'import { shared as mine } from "../lib/a";\nmine();\n',
  "app/many.ts": `import { Wide } from "../lib/a";\n${"new Wide().reach();\n".repeat(MANY)}`,
  "text.py":
    "def slugify(value):\n    return value\n\n\nclass Post:\n    def publish(self):\n        pass\n\n\nclass Page:\n    def publish(self):\n        self.publish()\n",
  "filters.py": "from text import slugify as _slugify\n\n\ndef slugify(value):\n    return _slugify(value)\n",
  "views.py":
    "from filters import _slugify as make, slugify\nfrom text import Page, Post\n\nmake(slugify(1))\nPost().publish()\nPage().publish()\n\n\ndef run(thing):\n    thing.publish()\n",
  "shapes.py":
    "class Base:\n    def area(self):\n        pass\n\n\nclass Square(Base):\n    def area(self):\n        pass\n\n    def run(self):\n        self.size = self.area()\n\n\nclass Cube(Square):\n    pass\n",
  "words.md": "Common\n".repeat(60),
  "common.py": "class Common:\n    pass\n",
  ".gitignore": "local.ts\n",
};

describe("references", () => {
  const kit = useSandbox({ keepBetweenTests: true });
  let root: string;
  let serena: Serena;
  beforeAll(() => {
    root = kit.sandbox.project(PROJECT);
    git(root, "worktree", "add", "--quiet", "trees/copy");
    serena = kit.client(root);
  });

  test("lists uses by file, and counts mentions, leaving out a nested checkout", async () => {
    const { text } = await serena.call("find_referencing_symbols", { name_path: "tax" });
    expect(text.split("\n")).toEqual([
      "4 references in 2 files",
      "shop/src/cart.ts (import 1)",
      " 10 Cart/total: return net + tax(net);",
      "shop/src/quote.ts (import 1)",
      " 4 quote: return tax(n);",
      "3 mentions in comments and text.",
    ]);
  });

  test("filters by the kind of the symbol around a use", async () => {
    expect(await uses(serena, { name_path: "tax", include_kinds: [6] })).toMatchObject({
      references: ["shop/src/cart.ts:10"],
    });
  });

  test("merges overloads, and names a file that git ignores", async () => {
    expect(await uses(serena, { name_path: "over" })).toEqual({
      references: ["shop/src/local.ts:1", "shop/src/over.ts:4"],
      unconfirmed: [],
      notes: "Ignored by git: shop/src/local.ts",
    });
  });

  test("follows an alias, also in a package that the language server does not search", async () => {
    expect((await uses(serena, { name_path: "quote" })).references).toEqual([
      "shop/src/alias.ts:1",
      "shop/src/alias.ts:3",
    ]);
    expect((await uses(serena, { name_path: "shared" })).references).toEqual(["app/u.ts:1", "app/u.ts:2"]);
  });

  test("follows a Python alias across modules, past a function that has the original name", async () => {
    expect(await uses(serena, { name_path: "slugify", relative_path: "text.py" })).toEqual({
      references: ["filters.py:1", "filters.py:5", "views.py:1", "views.py:4"],
      unconfirmed: [],
      notes: "",
    });
  });

  test("answers for an alias itself", async () => {
    expect(await uses(serena, { name_path: "_slugify", relative_path: "filters.py" })).toEqual({
      references: ["filters.py:1", "filters.py:5", "views.py:1", "views.py:4"],
      unconfirmed: [],
      notes: "",
    });
  });

  test("lists a call on an untyped receiver as unconfirmed, and no use of another class's method", async () => {
    expect(await uses(serena, { name_path: "Post/publish" })).toMatchObject({
      references: ["views.py:5"],
      unconfirmed: ["views.py:10"],
    });
  });

  test("confirms every match, and gives a large rename as counts", async () => {
    const { references, unconfirmed } = await uses(serena, { name_path: "reach" });
    expect([references.length, unconfirmed]).toEqual([MANY, []]);
    const { data, text } = await serena.call("rename_symbol", {
      name_path: "reach",
      relative_path: "lib/a.ts",
      new_name: "span",
      dry_run: true,
    });
    expect(data).toMatchObject({
      applied: false,
      summary: `Renamed reach to span: ${MANY + 1} places in 2 files.`,
      leftovers: [],
    });
    expect(text).toContain(`app/many.ts (${MANY} lines)`);
    expect(git(root, "status", "--porcelain", "--untracked-files=no")).toBe("");
  });

  test("only counts the mentions in documents", async () => {
    const { text } = await serena.call("find_referencing_symbols", { name_path: "Common" });
    expect(text).toBe("No references.\n60 mentions in comments and text.");
  });

  test("marks an override and the calls that go to it, and names the method around an attribute", async () => {
    const { text } = await serena.call("find_referencing_symbols", { name_path: "Base/area" });
    expect(text.split("\n")).toEqual([
      "2 references in 1 file",
      "shapes.py",
      " 7 Square/area (override): def area(self):",
      " 11 Square/run (via Square/area): self.size = self.area()",
    ]);
    const { data } = await serena.call("find_implementations", { name_path: "Base/area" });
    expect(data.symbols.map(({ namePath }) => namePath)).toEqual(["Square/area"]);
  });

  test("finds an inherited member, and a parameter by its line", async () => {
    const { data } = await serena.call("find_symbol", { name_path_pattern: "Cube/run" });
    expect(data.symbols.map(({ namePath }) => namePath)).toEqual(["Square/run"]);
    const value = { name_path: "value", relative_path: "filters.py", line: 4 };
    expect((await uses(serena, value)).references).toEqual(["filters.py:5"]);
    await expect(uses(serena, { ...value, line: 1 })).rejects.toMatchObject(
      failure("not_found", /on line 4, 5/),
    );
  });

  test("sees an edit that keeps a file's size and time", async () => {
    const file = path.join(root, "shop/src/quote.ts");
    const { atime, mtime } = statSync(file);
    writeFileSync(file, readFileSync(file, "utf8").replaceAll("tax", "fee"));
    utimesSync(file, atime, mtime);
    expect((await uses(serena, { name_path: "tax" })).references).toEqual([
      "shop/src/cart.ts:1",
      "shop/src/cart.ts:10",
    ]);
  });
});

describe("while the project changes", () => {
  const kit = useSandbox({ keepBetweenTests: true });
  const include = ["*.ts", "../sibling/*.ts"];
  const files = {
    ...PAIR,
    "b.ts": "export function far() {}\nfar();\n",
    "tsconfig.json": JSON.stringify({ ...JSON.parse(TSCONFIG), include }),
  };
  let root: string;
  let serena: Serena;
  const read = (file: string) => readFileSync(path.join(root, file), "utf8");
  const rename = (name_path: string, new_name: string, options = {}) =>
    serena.call("rename_symbol", { name_path, relative_path: "a.ts", new_name }, options);
  beforeAll(() => {
    root = kit.sandbox.project(files, "pair");
    writeFiles(kit.sandbox.folder, { "sibling/s.ts": 'import { far } from "../pair/b";\nfar();\n' });
    serena = kit.client(root);
  });

  test("lists the uses inside the root, and refuses edits, when a file outside uses the symbol", async () => {
    expect(await uses(serena, { name_path: "far" })).toMatchObject({
      references: ["b.ts:2"],
      notes: expect.stringContaining("outside the project"),
    });
    await expect(
      serena.call("rename_symbol", { name_path: "far", relative_path: "b.ts", new_name: "near" }),
    ).rejects.toMatchObject(failure("edit_refused", /outside the project.*sibling\/s\.ts/s));
    expect(git(root, "status", "--porcelain")).toBe("");
  });

  test("renames at the right places after lines have moved", async () => {
    await uses(serena, { name_path: "foo" });
    writeFiles(root, { "u.ts": `// header\n${read("u.ts")}` });
    await rename("foo", "bar");
    expect(read("u.ts")).toBe("// header\nimport {bar} from './a';\nbar();\n");
  });

  test("takes in a use that is added while a rename is being checked", async () => {
    let isAdded = false;
    const onProgress = ({ message }: { message: string }) => {
      if (isAdded || !message.startsWith("Checking the uses")) return;
      isAdded = true;
      writeFiles(root, { "b.ts": "import { bar } from './a';\nbar();\n" });
    };
    await rename("bar", "baz", { onProgress });
    expect(read("b.ts")).toBe("import { baz } from './a';\nbaz();\n");
  });

  test("does not delete a used function after its language server was killed", async () => {
    const [pid] = kit.pids(/^\S+tsc --lsp/);
    process.kill(pid, "SIGKILL");
    await until(() => !kit.pids(/./).includes(pid));
    await expect(
      serena.call("safe_delete_symbol", { name_path_pattern: "baz", relative_path: "a.ts" }),
    ).rejects.toMatchObject(failure("edit_refused", /in use/));
  });

  test("changes no file if one of them is not writable", async () => {
    const locked = kit.sandbox.project({ ...PAIR, "v.ts": PAIR["u.ts"] });
    chmodSync(path.join(locked, "u.ts"), 0o444);
    const stateDir = path.join(kit.sandbox.folder, "own-state");
    mkdirSync(stateDir);
    symlinkSync(toolsFolder, path.join(stateDir, "tools"));
    const script = path.join(import.meta.dirname, "unprivileged-rename.mjs");
    const { stdout } = await execa(process.execPath, [script, stateDir], { cwd: locked });
    expect(JSON.parse(stdout)).toMatchObject({
      code: "write_failed",
      message: expect.stringContaining("u.ts"),
    });
    expect(git(locked, "-c", `safe.directory=${locked}`, "status", "--porcelain")).toBe("");
  });
});
