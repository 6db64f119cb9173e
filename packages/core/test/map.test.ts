import { TSCONFIG } from "@serena/testing";
import { describe, expect, test } from "vitest";
import { roleOfFile } from "../src/languages/file-roles.ts";
import { useSandbox } from "./use-sandbox.ts";

const many = (count: number, file: (i: number) => [string, string]) =>
  Object.fromEntries(Array.from({ length: count }, (_, i) => file(i)));

describe("a project's map", () => {
  const kit = useSandbox();

  test("leads with the entry point and the most used code, and folds the rest", async () => {
    const { serena } = kit.open({
      "tsconfig.json": TSCONFIG,
      "package.json": '{ "name": "shop", "exports": { ".": { "import": "./dist/esm/index.js" } } }',
      "src/index.ts":
        'export type { Size } from "./zoo";\nexport { rare } from "./aardvark";\nexport { Zoo } from "./zoo";\n',
      "src/aardvark.ts": "export function rare() {}\n",
      "src/zoo.ts": "export class Zoo {}\nexport type Size = number;\n",
      ...many(60, (i) => [
        `src/parts/p${i}.ts`,
        `import { Zoo } from "../index";\nexport const p${i} = new Zoo();\n`,
      ]),
      ...many(30, (i) => [`examples/e${i}.ts`, `export function example${i}() {}\n`]),
      "src/zoo.test.ts": "export function inTest() {}\n",
      "vitest.config.ts": "export default {};\n",
      "release.sh": "Zoo=1\n",
    });
    const { text } = await serena.call("get_symbols_overview", {});
    const rows = text.split("\n");
    expect(rows.slice(0, 3)).toEqual([
      "src/index.ts exports Zoo, rare, Size",
      "src/zoo.ts (2 lines)",
      "1 export class Zoo",
    ]);
    expect(rows.slice(-3).sort()).toEqual([
      "configuration (1 file): vitest.config.ts",
      "examples (30 files): examples/",
      "tests (1 file): src/zoo.test.ts",
    ]);
    expect(text).not.toMatch(/example\d|inTest|bash/);
    expect((await serena.call("get_symbols_overview", { relative_path: "examples" })).text).toContain(
      "function example",
    );
    expect(
      (await serena.call("find_symbol", { name_path_pattern: "Zoo", include_kinds: [5] })).data.notes,
    ).toEqual([]);
  });

  test("gives a Python package's exports, and ranks through them", async () => {
    const { serena } = kit.open({
      "src/shop/__init__.py":
        "from os import path\nfrom .aardvark import rare as rare\nfrom .zoo import (\n    Zoo,\n)\n",
      "src/shop/aardvark.py": "def rare(): pass\n",
      "src/shop/zoo.py": "class Zoo: pass\n",
      ...many(3, (i) => [`tests/test_${i}.py`, "from shop import Zoo\n"]),
    });
    const { data } = await serena.call("get_symbols_overview", {});
    expect(data.entryPoints).toEqual([
      { path: "src/shop/__init__.py", exports: ["Zoo", "rare"], omitted: 0 },
    ]);
    expect(data.files[0]?.path).toBe("src/shop/zoo.py");
  });

  test("folds long type parameters, and keeps the parameters", async () => {
    const generics = Array.from(
      { length: 8 },
      (_, i) => `  TParameter${i} extends (a: Array<string>) => void,\n`,
    );
    const { serena } = kit.open({
      "tsconfig.json": TSCONFIG,
      "a.ts": `export function use<\n${generics.join("")}>(options: object): void {}\nexport function id<T>(a: T) {}\n`,
    });
    const { data } = await serena.call("get_symbols_overview", { relative_path: "a.ts" });
    expect(data.files[0]?.symbols.map(({ signature }) => signature)).toEqual([
      "export function use<…>(options: object): void",
      "export function id<T>(a: T)",
    ]);
  });
});

test.each([
  ["src/contest.py", "", "product"],
  ["src/flask/testing.py", "", "product"],
  ["cart_test.go", "", "tests"],
  ["src/test/java/CartTest.java", "", "tests"],
  ["packages/a/src/__tests__/utils.ts", "", "tests"],
  ["examples/blog/tests/test_a.py", "", "examples"],
  ["tests/unit/test_a.py", "tests", "product"],
  ["benches/sort.rs", "", "benchmarks"],
  ["eslint.config.js", "", "configuration"],
])("%s, seen from %j, is %s", (file, scope, role) => {
  expect(roleOfFile(file, scope).role).toBe(role);
});
