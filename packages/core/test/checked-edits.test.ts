import { existsSync, readFileSync, rmSync } from "node:fs";
import path from "node:path";
import type { EditResult, Serena } from "@serena/core";
import { git, servers, TSCONFIG, writeFiles } from "@serena/testing";
import { afterEach, beforeAll, describe, expect, test } from "vitest";
import { failure, useSandbox } from "./use-sandbox.ts";

/** In both projects, `price` has a caller behind a barrel, and a caller that has an error already. */
const SCRIPT = {
  extension: "ts",
  files: {
    "tsconfig.json": TSCONFIG,
    "shop/price.ts": "export function price(n: number): number {\n  return n;\n}\n",
    "shop/index.ts": 'export * from "./price";\n',
    "cart.ts": 'import { price } from "./shop";\n\nexport const total = price(1);\n',
    "old.ts": 'import { price } from "./shop/price";\n\nexport const wrong: string = price(2);\n',
    "apart.ts": "export const apart: string = 1;\n",
  },
  twoParameters: "export function price(n: number, tax: number): number {\n  return n + tax;\n}",
  sameSignature: "export function price(n: number): number {\n  return n * 2;\n}",
  unimported: "export const twice = price(2);\n",
};

const PYTHON = {
  extension: "py",
  files: {
    "shop/price.py": "def price(n: int) -> int:\n    return n\n",
    "shop/__init__.py": 'from .price import price\n\n__all__ = ["price"]\n',
    "cart.py": "from shop import price\n\ntotal = price(1)\n",
    "old.py": "from shop.price import price\n\nwrong: str = price(2)\n",
    "apart.py": "apart: str = 1\n",
  },
  twoParameters: "def price(n: int, tax: int) -> int:\n    return n + tax",
  sameSignature: "def price(n: int) -> int:\n    return n * 2",
  unimported: "twice = price(2)\n",
};

const placesOf = (errors: { path: string; line: number }[] = []) =>
  errors.map(({ path, line }) => `${path.replace(/\.\w+$/, "")}:${line}`).sort();
const added = ({ data }: { data: EditResult }) => placesOf(data.check?.added);

describe.each([
  ["typescript_tsgo", SCRIPT],
  ["typescript", SCRIPT],
  ["python_ty", PYTHON],
  ["python", PYTHON],
])("checked edits with %s", (server, project) => {
  const kit = useSandbox({ keepBetweenTests: true });
  const named = (stem: string) => `${stem}.${project.extension}`;
  const price = { name_path: "price", relative_path: named("shop/price") };
  let root: string;
  let serena: Serena;
  beforeAll(async () => {
    ({ root, serena } = kit.open({ ...project.files, "notes.md": "Notes\n", ...servers(server) }));
    await serena.call("get_diagnostics_for_file", { relative_path: "." });
  });
  afterEach(() => {
    git(root, "checkout", "--quiet", ".");
    git(root, "clean", "-qfd", "--exclude=.serena");
  });

  test("an edit names the callers that it broke, through a barrel, and a dry run says the same", async () => {
    const args = { ...price, body: project.twoParameters };
    const dry = await serena.call("replace_symbol_body", { ...args, dry_run: true });
    expect(git(root, "status", "--short", "--untracked-files=no")).toBe("");
    const real = await serena.call("replace_symbol_body", args);
    expect(added(real)).toEqual(["cart:3", "old:3"]);
    expect(dry.data.check).toEqual(real.data.check);
    expect(real.text).toMatch(/^Replaced [\s\S]*\n2 new errors:\n(old|cart)\.\w+/);

    const mended = await serena.call("replace_content", {
      relative_path: named("cart"),
      needle: "(1)",
      repl: "(1, 0)",
    });
    expect(mended.text).toMatch(/No new errors in 1 file\.\n1 error gone from cart/);
  });

  test("an old error is not new when its line moves or changes", async () => {
    const edit = (needle: string, repl: string) =>
      serena.call("replace_content", { relative_path: named("old"), needle, repl });
    expect((await edit("\n\n", "\n\n\n\n")).data.check).toMatchObject({ added: [], removed: [] });
    expect((await edit("(2)", "(3)")).data.check).toMatchObject({ added: [], removed: [] });
  });

  test("a change within a body is checked in its own file alone", async () => {
    const { text } = await serena.call("replace_symbol_body", { ...price, body: project.sameSignature });
    expect(text).toContain("No new errors in 1 file.");
  });

  test("a new file is checked before it exists, and a missing import is named", async () => {
    const args = { relative_path: named("more/twice"), content: project.unimported, dry_run: true };
    const result = await serena.call("create_text_file", args);
    expect(added(result)).toEqual(["more/twice:1"]);
    // pyright offers no import.
    if (server !== "python")
      expect(result.data.check?.added[0]?.fix).toMatch(/import.*price|price.*import|import from/i);
    expect(existsSync(path.join(root, "more"))).toBe(false);
  });

  test("a text file and `check: false` get no check", async () => {
    const notes = await serena.call("replace_content", {
      relative_path: "notes.md",
      needle: "Notes",
      repl: "More",
    });
    const skipped = await serena.call("replace_symbol_body", {
      ...price,
      body: project.twoParameters,
      check: false,
    });
    for (const { data, text } of [notes, skipped]) {
      expect(data.check).toBeUndefined();
      expect(text).not.toMatch(/errors/);
    }
  });

  test("a signature and its callers change in one call, with one check, and one undo takes all back", async () => {
    const edits = [
      { tool_name: "replace_symbol_body", tool_args: { ...price, body: project.twoParameters } },
      {
        tool_name: "replace_content",
        tool_args: { relative_path: named("cart"), needle: "(1)", repl: "(1, 0)" },
      },
      {
        tool_name: "replace_content",
        tool_args: { relative_path: named("old"), needle: "(2)", repl: "(2, 0)" },
      },
      { tool_name: "rename_symbol", tool_args: { ...price, name_path: "tax", line: 1, new_name: "duty" } },
    ];
    const result = await serena.call("apply_edits", { edits });
    expect(result.text).toMatch(/^Made 4 edits in 3 files\.[\s\S]*No new errors in 4 files\./);
    expect(readFileSync(path.join(root, price.relative_path), "utf8")).toContain("n + duty");
    await serena.call("undo_edit", {});
    expect(git(root, "status", "--short", "--untracked-files=no")).toBe("");
  });

  test("diagnostics cover a folder, or what differs from HEAD and its dependents", async () => {
    const inPlace = async (relative_path?: string) =>
      placesOf(
        (await serena.call("get_diagnostics_for_file", { relative_path, min_severity: 1 })).data.diagnostics,
      );
    expect(await inPlace("shop")).toEqual([]);
    expect(await inPlace(".")).toEqual(["apart:1", "old:3"]);
    expect(await inPlace()).toEqual([]);
    writeFiles(root, { [price.relative_path]: `${project.twoParameters}\n` });
    expect(new Set(await inPlace())).toEqual(new Set(["cart:3", "old:3"]));
  });

  test("`check` gives the errors since HEAD, whoever made them", async () => {
    expect((await serena.check()).text).toBe("No code has changed.");
    writeFiles(root, {
      [price.relative_path]: `${project.twoParameters}\n`,
      [named("fresh")]: project.unimported,
    });
    expect(placesOf((await serena.check()).data.added)).toEqual(["cart:3", "fresh:1", "old:3"]);
    rmSync(path.join(root, named("fresh")));
    rmSync(path.join(root, price.relative_path));
    expect(placesOf((await serena.check()).data.added)).toContain("old:1");
  });
});

describe("what a check cannot reach", () => {
  const kit = useSandbox();

  test("a caller in another package of a workspace is reached", async () => {
    const config = (more: object) =>
      JSON.stringify({ compilerOptions: { ...JSON.parse(TSCONFIG).compilerOptions, ...more } });
    const { serena } = kit.open({
      "lib/package.json": '{ "name": "@shop/lib" }',
      "lib/tsconfig.json": TSCONFIG,
      "lib/src/index.ts": "export const price = (n: number) => n;\n",
      "app/tsconfig.json": config({ paths: { "@shop/lib": ["../lib/src/index.ts"] } }),
      "app/main.ts": 'import { price } from "@shop/lib";\nprice(1);\n',
    });
    const args = { relative_path: "lib/src/index.ts", needle: "n: number", repl: "n: string" };
    expect(added(await serena.call("replace_content", args))).toEqual(["app/main:2"]);
  });

  test("JavaScript that nothing type-checks is not called free of errors", async () => {
    const { serena } = kit.open({ "a.js": "export const a = 1;\n" });
    const { text } = await serena.call("replace_content", {
      relative_path: "a.js",
      needle: "1",
      repl: "nothing",
    });
    expect(text).toMatch(/Not checked.*a\.js/);
    expect(text).not.toMatch(/No new errors/);
  });

  test("ty checks a tracked file that an ignore rule matches, and a file that it leaves out is named", async () => {
    const caller = PYTHON.files["cart.py"];
    const { serena, root } = kit.open({
      ...PYTHON.files,
      "forced.py": caller,
      "old/a.py": caller,
      "pyproject.toml": '[tool.ty.src]\nexclude = ["old/"]\n',
    });
    writeFiles(root, { ".gitignore": "forced.py\n.odd*\n", ".odd [x] é!^\\{a}*/a.py": caller });
    const result = await serena.call("replace_content", {
      relative_path: "shop/price.py",
      needle: "(n:",
      repl: "(m, n:",
    });
    expect(added(result)).toEqual(["cart:3", "forced:3", "old:3"]);
    expect(result.text).toMatch(/Not checked \(ty's src settings leave it out\): old\/a\.py/);
  });

  test("an edit of a text file starts no server", async () => {
    const { serena } = kit.open({ ...SCRIPT.files, "notes.md": "Notes\n" });
    await serena.call("replace_content", { relative_path: "notes.md", needle: "Notes", repl: "More" });
    expect(kit.pids(/start-mcp-server|serena_launch|tsserver/)).toEqual([]);
  });

  test("a server that does not answer in time costs the check, not the edit", async () => {
    const { serena, root } = kit.open({ ...PYTHON.files, ...servers("python_ty") }, { checkTimeoutMs: 100 });
    const edit = (needle: string, repl: string) =>
      serena.call("replace_content", { relative_path: "cart.py", needle, repl });
    await serena.warm();
    await edit("(1)", "(2)");
    const stopped = kit.pids(/^\S*\bty server/);
    expect(stopped).toHaveLength(1);
    for (const pid of stopped) process.kill(pid, "SIGSTOP");
    const { text } = await edit("(2)", "()").finally(() =>
      stopped.map((pid) => process.kill(pid, "SIGCONT")),
    );
    expect(text).toMatch(/^Replaced[\s\S]*Not checked.*ran out of time.*cart\.py/);
    expect(text).not.toMatch(/No new errors/);
    expect(readFileSync(path.join(root, "cart.py"), "utf8")).toContain("price()");
  });

  test("`check` needs a repository", async () => {
    const root = path.join(kit.sandbox.folder, "plain");
    writeFiles(root, { "pyproject.toml": "", "a.py": "" });
    await expect(kit.client(root).check()).rejects.toMatchObject(failure("invalid_argument", /git/));
  });
});
