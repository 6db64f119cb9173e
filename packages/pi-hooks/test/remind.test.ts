import { writeFileSync } from "node:fs";
import path from "node:path";
import { Sandbox, SHOP, serenaProgram } from "@serena/testing";
import { bareSerena, type Call, installPiPackages, MCP_ADAPTER, type Pi, PiHome } from "@serena/testing/pi";
import { afterAll, beforeAll, expect, test } from "vitest";
import { recordedHooks } from "./stand-in.ts";

const sandbox = new Sandbox();
const root = sandbox.project(SHOP);
beforeAll(() => installPiPackages().then(() => {}));
afterAll(() => sandbox.close());

const bash = (command: string): Call => ["bash", { command }];
const SEARCH = bash("grep -r tax src");
const TAX = { name_path_pattern: "tax" };
const isBlocked = (text: string) => text.startsWith("Too many consecutive grep calls");

/** Each call stands between two pairs of searches, of which none is blocked if it resets the counter. */
async function expectResets(pi: Pi, ...calls: Call[]): Promise<string[]> {
  const steps = [...calls.flatMap((call) => [[SEARCH, SEARCH], [call]]), [SEARCH, SEARCH], [SEARCH]];
  const results = await pi.run(...steps);
  expect(results.map(isBlocked)).toEqual(results.map((_, i) => i === results.length - 1));
  return calls.map((_, i) => results[3 * i + 2] as string);
}

test("Serena blocks the third search, with its reason and context", async () => {
  await using home = await PiHome.create(sandbox);
  const pi = await home.start(root, { env: { SERENA_BIN: serenaProgram() } });
  const searches = [
    "cd src && grep -r tax .",
    "git grep tax",
    "LC_ALL=C grep -r tax . > ran",
    "git grep tax",
  ];
  const [first, second, third, fourth] = await pi.run(searches.map(bash));
  for (const result of [first, second, fourth]) expect(result).toContain("export const tax");
  expect(third).toMatch(/^Too many consecutive grep calls.*\.\n\nYou were using many grep calls.*\.$/);
  expect(await pi.call("bash", { command: "ls" })).not.toContain("ran");
});

test("only searches and symbolic calls start a process", async () => {
  await using home = await PiHome.create(sandbox);
  const names = ["grep", "multi_grep", "ffgrep", "fff-multi-grep", "fffind", "find"];
  const tools = `export default (pi) => ${JSON.stringify(names)}.forEach((name) => pi.registerTool({
    name, description: name, parameters: { type: "object" }, execute: async () => ({ content: [] }) }));`;
  writeFileSync(path.join(home.folder, "extensions/search-tools.js"), tools);
  const hooks = recordedHooks(sandbox);
  const pi = await home.start(root, { ...hooks, args: ["--tools", [...names, "bash,read,serena_*"].join()] });
  await pi.send("bash", { command: "grep -r tax src" });
  await pi.run(
    [bash("ls | grep src"), bash("echo rg"), ["read", { path: "src/cart.ts" }]],
    [["serena_search_pattern", { substring_pattern: "tax" }]],
    names.map((name): Call => [name, { pattern: name }]),
  );
  expect(hooks.runs().slice(1)).toMatchObject(
    names.slice(0, 4).map((pattern) => ({ tool_name: "grep", tool_input: { pattern } })),
  );
});

test("nothing is blocked when the model has no Serena tools", async () => {
  await using alone = await PiHome.create(sandbox, { packages: ["pi-hooks"] });
  await using hidden = await PiHome.create(sandbox);
  for (const pi of [await alone.start(root), await hidden.start(root, { args: ["--tools", "bash"] })]) {
    const results = await pi.run([SEARCH, SEARCH, SEARCH, SEARCH]);
    expect(results.filter((text) => text.includes("export const tax"))).toHaveLength(4);
  }
});

test("the extension's symbolic tools reset the counter, also in code mode", async () => {
  await using home = await PiHome.create(sandbox);
  const pi = await home.start(root, {
    env: { SERENA_TOOLS: "all" },
    args: ["--tools", "bash,codemode,serena_*"],
  });
  const results = await expectResets(
    pi,
    ["serena_find_symbol", TAX],
    ["serena_call_tool", { tool_name: "find_symbol", tool_args: TAX }],
    ["codemode", { code: `return tools.serena_find_symbol(${JSON.stringify(TAX)})` }],
  );
  for (const result of results) expect(result).toContain("src/price.ts:2-4 tax");
});

test("symbolic calls through Pi's own MCP reset the counter", async () => {
  const mcpServers = bareSerena({ toolExposure: { find_symbol: "direct" } });
  await using home = await PiHome.create(sandbox, { packages: ["pi-hooks"], mcpServers });
  const pi = await home.start(root);
  await pi.call("codemode", { code: 'return api("serena")' });
  const results = await expectResets(
    pi,
    ["mcp__serena__find_symbol", TAX],
    [
      "codemode",
      { code: 'return tools.mcp__serena__get_symbols_overview({ relative_path: "src/price.ts" })' },
    ],
  );
  for (const result of results) expect(result).toContain("tax");
});

test.each<[string, object, Call[]]>([
  [
    "gateways and scripts",
    {},
    [
      ["mcp", { tool: "serena_find_symbol", args: TAX }],
      ["mcp__serena", { tool: "find_symbol", args: TAX }],
      ["mcpScript", { code: `return tools.call("serena_find_symbol", ${JSON.stringify(TAX)})` }],
    ],
  ],
  ["direct tools", { directTools: true }, [["serena_find_symbol", TAX]]],
])("symbolic calls through the %s of pi-mcp-adapter reset the counter", async (_, settings, calls) => {
  await using home = await PiHome.create(sandbox, {
    packages: ["pi-hooks"],
    mcpServers: bareSerena(settings),
  });
  const pi = await home.start(root, { args: ["-e", MCP_ADAPTER] });
  await pi.call("mcp", { connect: "serena" });
  for (const result of await expectResets(pi, ...calls)) expect(result).toContain("src/price.ts");
});
