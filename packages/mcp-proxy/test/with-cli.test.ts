import { readFileSync, symlinkSync } from "node:fs";
import path from "node:path";
import { git, repoRoot, Sandbox, SHOP } from "@serena/testing";
import { afterAll, describe, expect, test } from "vitest";
import { connectStdio, start } from "./harness.ts";

const CLI = path.join(repoRoot, "apps/cli/dist/serena-kit.js");
const sandbox = new Sandbox();
const root = sandbox.project(SHOP);
afterAll(() => sandbox.close());

const cli = (args: string[], cwd = root) => start(sandbox, [CLI, ...args], { cwd }).ended;

/** Each gives the text of a result, after "error: " if it is a failure. */
const adapters = {
  proxy: async (tool: string, args: object) =>
    (await connectStdio(sandbox, ["--tools", "all"], { cwd: root })).ask(tool, args),
  async CLI(tool: string, args: object) {
    const flags = Object.entries(args).map(([key, value]) => `--${key}=${value}`);
    const { code, stdout, stderr } = await cli([tool, ...flags]);
    return code === 0 ? stdout : `error: ${stderr}`;
  },
};

const QUOTE = { name_path: "quote", relative_path: "src/quote.ts" };
const BODY = 'export function quote(n: number) {\n  return tax(n) + "é😀 $1".length;\n}';

/** In order: the tool, its arguments, its answer, and text that a file holds afterwards. */
const behaviour: [string, object, RegExp, [file: string, text: string]?][] = [
  [
    "explore",
    { query: "the tax on an amount" },
    /^src\/price.ts:2-4 tax\n.*Used by: src\/cart.ts Cart\/total:10/s,
  ],
  [
    "get_symbols_overview",
    { relative_path: "src/cart.ts" },
    /^src\/cart.ts \(12 lines\)\n3-12 export class Cart/,
  ],
  [
    "find_symbol",
    { name_path: "Cart.total", include_body: true },
    /^src\/cart.ts:8-11 Cart\/total\n.*net \+ tax/s,
  ],
  ["find_referencing_symbols", { name_path: "tax" }, /src\/quote.ts.*4 quote: return tax\(n\).*3 mentions/s],
  ["get_diagnostics_for_file", { relative_path: "src/quote.ts" }, /^src\/quote.ts: no diagnostics/],
  ["search_for_pattern", { pattern: "Math\\.\\w+" }, /^src\/price.ts\n3:return Math.round/],
  [
    "replace_symbol_body",
    { ...QUOTE, body: BODY, dry_run: true },
    /^Dry run/,
    ["src/quote.ts", SHOP["src/quote.ts"]],
  ],
  [
    "replace_symbol_body",
    { ...QUOTE, body: BODY, dryRun: true },
    /^error: .*dry.run/,
    ["src/quote.ts", SHOP["src/quote.ts"]],
  ],
  ["replace_symbol_body", { ...QUOTE, body: BODY }, /^\+.*é😀/m, ["src/quote.ts", `\n${BODY}\n`]],
  [
    "rename_symbol",
    { name_path: "tax", relative_path: "src/price.ts", new_name: "vat" },
    /src\/cart.ts/,
    ["src/cart.ts", "net + vat(net)"],
  ],
  [
    "write_memory",
    { memory_name: "style", content: "Cents only.\n" },
    /style/,
    [".serena/memories/style.md", "Cents only.\n"],
  ],
  ["read_memory", { memory_name: "style" }, /^Cents only.\n$/],
  ["find_symbol", {}, /^error: .*name.path.pattern/],
  ["search_for_pattern", { pattern: "f0(" }, /^error: .*pattern/],
  ["read_file", { relative_path: "../elsewhere.txt" }, /^error: .*outside the project/],
  ["create_text_file", { relative_path: ".git/hooks/x", content: "x" }, /^error: .*controls git/],
];

describe.each(Object.entries(adapters))("the %s", (_name, ask) => {
  afterAll(() => {
    git(root, "checkout", "--", ".");
    git(root, "clean", "-fdxq");
  });

  test.for(behaviour)("%s %j", async ([tool, args, answer, file]) => {
    expect(await ask(tool, args)).toMatch(answer);
    if (file) expect(readFileSync(path.join(root, file[0]), "utf8")).toContain(file[1]);
  });
});

test("the proxy and the CLI share one Serena, also through a link to the root", async () => {
  const link = path.join(sandbox.folder, "link");
  symlinkSync(root, link, "junction");
  const proxies = await Promise.all([
    connectStdio(sandbox, ["--project", link, "--read-only"]),
    connectStdio(sandbox, ["--context", "codex"], { roots: () => [root] }),
  ]);
  const askAll = async () => {
    const answers = await Promise.all([
      ...proxies.map((proxy) => proxy.ask("find_symbol", { name_path: "tax" })),
      cli(["find_symbol", "tax", "--project", link], sandbox.home).then(({ stdout }) => stdout.trim()),
    ]);
    expect([...new Set(answers)]).toEqual([expect.stringContaining("src/price.ts:2-4 tax")]);
  };

  await cli(["stop"], link);
  await askAll();
  await cli(["warm"]);
  const { projects } = JSON.parse((await cli(["status", "--json"])).stdout);
  expect(projects).toMatchObject([{ root, clients: 2, state: "ready" }]);
  const serenas = sandbox.processes().filter(({ command }) => command.includes("start-mcp-server"));
  expect(serenas.map(({ pid }) => pid)).toEqual([projects[0].serena.pid]);

  expect((await cli(["stop"], link)).stdout).toBe(`Stopped ${root}\n`);
  await askAll();
});
