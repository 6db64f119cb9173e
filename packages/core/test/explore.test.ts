import { symlinkSync } from "node:fs";
import path from "node:path";
import type { Serena } from "@serena/core";
import { servers, TSCONFIG } from "@serena/testing";
import { beforeAll, describe, expect, test } from "vitest";
import { exploreTests, linked, shown } from "./explore-behaviour.ts";
import { PYTHON, SCRIPT, type Shop } from "./explore-projects.ts";
import { failure, useSandbox } from "./use-sandbox.ts";

const SHOPS: [string, Shop][] = [
  ["typescript_tsgo", SCRIPT],
  ["typescript", SCRIPT],
  ["python_ty", PYTHON],
  ["python", PYTHON],
];

describe.each(SHOPS)("explore with %s", (server, shop) => exploreTests(server, shop));

describe.each(SHOPS)("what %s cannot resolve", (server, { files }) => {
  const kit = useSandbox();

  test("is listed apart", async () => {
    const { serena } = kit.open({ ...files, ...servers(server) });
    const explore = async (query: string) => (await serena.call("explore", { query })).data;
    const [total, guess] = [await explore("Cart.total"), await explore("guess")];
    expect(linked(total, "possibleUsers")).toEqual(["guess"]);
    expect([linked(guess, "unresolved"), linked(guess, "callees")]).toEqual([["thing.total"], undefined]);
  });
});

describe("an answer", () => {
  const kit = useSandbox({ keepBetweenTests: true });
  const steps = Array.from({ length: 12 }, (_, i) => `step${i}`);
  const filler = (lines: number) =>
    '  console.log("a line that is long enough to use up the budget");\n'.repeat(lines);
  let serena: Serena;
  const ask = (query: string, more = {}) => serena.call("explore", { query, ...more });
  beforeAll(() => {
    ({ serena } = kit.open({
      ...SCRIPT.files,
      "src/long steps.ts": [
        ...steps.map((name) => `export function ${name}() {\n${filler(25)}}\n`),
        `export function runAll() {\n${steps.map((name) => `  ${name}();\n`).join("")}}\n`,
        `export function huge() {\n${filler(400)}}\n`,
        `export function vast() {\n${filler(400)}}\n`,
        `/** Migrates the legacy warehouse. */\nexport function migrateWarehouse() {\n${filler(400)}}\n`,
        `export function openStore() {\n  // The legacy warehouse.\n${filler(12)}}\n`,
      ].join(""),
      "src/over.ts":
        "export function pick(a: string): string;\nexport function pick(a: number): number;\nexport function pick(a: unknown) {\n  return a;\n}\n",
      "tool/main.go": "package main\n\n// pick one\nfunc main() {}\n",
      ...Object.fromEntries(steps.map((name) => [`src/${name}.ts`, "export {};\n"])),
      "src/index.ts": 'export { pick } from "./over";\n',
    }));
  });

  test("is plain text with line numbers", async () => {
    expect((await ask("tax")).text).toBe(`src/price.ts:6-8 tax
5:/** The duty that the state levies on an amount. */
6:export function tax(cents: number) {
7:  return Math.round(cents * rate());
8:}
Calls: rate:1
Calls in dependencies: Math.round
Used by: src/cart.ts Cart/total:6
Tests of its users: test/checkout.test.ts testCheckout:5

src/price.ts:1-3 rate (called by tax)
1:function rate() {
2:  return 0.2;
3:}`);
  });

  test.each([undefined, 1500, 4000, 15_000])(
    "keeps to a budget of %s, and says how to get the rest",
    async (max) => {
      const { text, data, spillPath } = await ask("runAll", { max_answer_chars: max });
      expect([text.length <= (max ?? 8000), text.length > (max ?? 8000) - 2500, spillPath]).toEqual([
        true,
        true,
        undefined,
      ]);
      expect(text.split("\n").at(-1)).toContain(data.leftOut.join(" "));
      const [next = ""] = data.leftOut;
      const [name = ""] = shown((await ask(next, { depth: 0 })).data);
      expect(steps).toContain(name);
      expect(shown(data)).not.toContain(name);
    },
  );

  test("cuts a body that is too long, and says where", async () => {
    const { text, data } = await ask("huge");
    expect(text).toContain(`Cut before line ${(data.symbols[0]?.code.at(-1)?.line ?? 0) + 1}. find_symbol`);
  });

  test("leaves room for other matches beside a body that is too long", async () => {
    expect(shown((await ask("migrate the legacy warehouse")).data)).toEqual([
      "migrateWarehouse",
      "openStore",
    ]);
    expect(shown((await ask("huge vast migrateWarehouse")).data)).toEqual([
      "huge",
      "vast",
      "migrateWarehouse",
    ]);
  });

  test("names another language's files only for a word that is taken as a name", async () => {
    expect((await ask("pick")).text).toContain("Not searched: tool/main.go");
    expect((await ask("pick the `rate` of a tax")).text).not.toContain("main.go");
  });

  test("prints no line twice", async () => {
    for (const query of ["Cart Cart/total tax rate", "Cart/total Cart", "the total of a cart"]) {
      const { symbols } = (await ask(query, { depth: 2 })).data;
      const lines = symbols.flatMap(({ path, code }) => code.map(({ line }) => `${path}:${line}`));
      expect(lines).toContain("src/cart.ts:6");
      expect(lines).toEqual([...new Set(lines)]);
    }
  });

  test("takes a place, a name in a question and a folder, and passes over signatures and re-exports", async () => {
    expect(shown((await ask("src/cart.ts:6")).data)[0]).toBe("Cart/total");
    expect(shown((await ask("what does `rate` return?")).data)[0]).toBe("rate");
    expect(shown((await ask("checkout of a cart", { relative_path: "test" })).data)[0]).toBe("testCheckout");
    expect((await ask("pick")).data.symbols).toMatchObject([{ path: "src/over.ts", startLine: 3 }]);
  });

  test("is short for a query that is empty, too long or matches nothing", async () => {
    for (const query of ["", " ?! "])
      await expect(ask(query)).rejects.toMatchObject(failure("invalid_argument", /holds no word/));
    await expect(ask("tax ".repeat(5000))).rejects.toMatchObject(
      failure("invalid_argument", /the most is 1000/),
    );
    await expect(ask("src/cart.ts:99")).rejects.toMatchObject(failure("invalid_argument", /no line 99/));
    expect((await ask("zebra quagga")).text).toMatch(/^Nothing in the project matches\.[^\n]*$/);
    expect((await ask("src/cart.ts")).text).toMatch(/^src\/cart.ts is a path\. get_symbols_overview/);
    expect((await ask("runAl")).text).toContain("No symbol is named runAl. Near: runAll");
  });
});

describe.each(["typescript_tsgo", "typescript"])("with %s, a file that is no dependency", (server) => {
  const kit = useSandbox();

  test("is never shown, whether it is outside, behind a link or ignored", async () => {
    const secret = (name: string) => `/** hunter2 */\nexport function ${name}(key = "hunter2") {}\n`;
    const outside = kit.sandbox.project({
      "plain.ts": secret("plain"),
      "linked/index.ts": secret("linked"),
      "node_modules/other/index.d.ts": "/** hunter2 */\nexport declare function other(): void;\n",
    });
    const sibling = `../${path.basename(outside)}`;
    const { root, serena } = kit.open({
      ...servers(server),
      "tsconfig.json": TSCONFIG,
      ".gitignore": "local.ts\ndist\nnode_modules\n",
      "node_modules/.keep": "",
      "local.ts": secret("local"),
      "dist/built.ts": secret("built"),
      "main.ts": `import { plain } from "${sibling}/plain";
import { other } from "${sibling}/node_modules/other";
import { linked } from "linked";
import { local } from "./local";
import { built } from "./dist/built";
export function main() {
  plain(); other(); linked(); local(); built();
}
`,
    });
    symlinkSync(path.join(outside, "linked"), path.join(root, "node_modules/linked"));
    const declaration = (name: string) =>
      serena.call("find_declaration", {
        relative_path: "main.ts",
        regex: `(${name})\\(`,
        include_body: true,
        include_info: true,
      });

    for (const name of ["plain", "other", "linked"])
      await expect(declaration(name)).rejects.toMatchObject(failure("outside_roots", /^(?!.*hunter2)/s));
    const results = [
      await declaration("local"),
      await declaration("built"),
      await serena.call("find_symbol", {
        name_path_pattern: "local",
        relative_path: "main.ts",
        line: 7,
        include_body: true,
      }),
    ];
    expect(results.map(({ text }) => text.split(" ")[0])).toEqual([
      "local.ts:2",
      "dist/built.ts:2",
      "local.ts:2",
    ]);
    for (const query of [
      "main",
      "plain",
      "other",
      "linked",
      "local",
      "built",
      "main.ts:local",
      `${sibling}/plain.ts:plain`,
    ])
      expect(JSON.stringify(await serena.call("explore", { query, depth: 3 })), query).not.toContain(
        "hunter2",
      );
    expect(JSON.stringify(results)).not.toContain("hunter2");
    expect((await serena.call("explore", { query: "local", relative_path: "local.ts" })).text).toContain(
      "hunter2",
    );
  });
});

describe("a server without a direct line", () => {
  const kit = useSandbox();

  test("gives callers and callees through Serena", async () => {
    const { serena } = kit.open({ ...SCRIPT.files, ...servers("typescript_vts") });
    const { data } = await serena.call("explore", { query: "tax" });
    expect([linked(data, "callees"), linked(data, "users")]).toEqual([["rate"], ["Cart/total"]]);
  });
});
