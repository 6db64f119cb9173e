import { Sandbox, SHOP, serenaProgram } from "@serena/testing";
import { bareSerena, type Call, installPiPackages, MCP_ADAPTER, PiHome, textOf } from "@serena/testing/pi";
import { afterAll, beforeAll, expect, test } from "vitest";

const sandbox = new Sandbox();
const root = sandbox.project(SHOP);
beforeAll(() => Promise.all([installPiPackages(), installPiPackages("oldest")]).then(() => {}));
afterAll(() => sandbox.close());

const TAX = { name_path_pattern: "tax" };
const FOUND = "src/price.ts:2-4 tax";

test("Pi's own MCP can run bare Serena beside the extension", async () => {
  await using home = await PiHome.create(sandbox, { mcpServers: bareSerena() });
  const pi = await home.start(root);
  const code = `return tools.mcp__serena__find_symbol(${JSON.stringify(TAX)})`;
  await pi.call("codemode", { code: 'return api("serena")' });
  const [ours, theirs] = await pi.run([
    ["serena_find_symbol", TAX],
    ["codemode", { code }],
  ]);
  expect(ours).toContain(FOUND);
  expect(theirs).toContain("body_location");
  expect(pi.notices).toEqual([]);
});

test("names that pi-mcp-adapter has taken stay its own, and Pi starts", async () => {
  await using home = await PiHome.create(sandbox, {
    mcpServers: bareSerena({ directTools: ["find_symbol"] }),
  });
  const args = ["-e", MCP_ADAPTER];
  // The adapter learns its tools in the first run, and registers them at load in later ones.
  const first = await home.start(root, { args });
  await first.call("mcp", { connect: "serena" });
  expect(await first.call("serena_find_symbol", TAX)).toContain("src/price.ts");
  expect(await first.quit()).toBe(0);

  const second = await home.start(root, { args });
  const [theirs, ours] = await second.run([
    ["serena_find_symbol", TAX],
    ["serena_search_pattern", { pattern: "Math" }],
  ]);
  expect(theirs).toContain("body_location");
  expect(ours).toContain("3:return Math.round");
  const names = home.model.last.tools?.map((tool) => tool.function.name) ?? [];
  expect(names).toEqual([...new Set(names)]);
  expect(second.notices).toContainEqual(
    expect.stringContaining("Another extension provides serena_find_symbol."),
  );
  expect([...first.notices, ...second.notices].join()).not.toContain("Uncaught");
});

test("both packages work in the oldest Pi, with the oldest Serena", async () => {
  await using home = await PiHome.create(sandbox, { version: "oldest" });
  const project = sandbox.project(SHOP);
  const env = { SERENA_BIN: serenaProgram() };
  const pi = await home.start(project, { env, args: ["--serena-tools", "rename_symbol,activate_project"] });
  await pi.send("new_session");
  const search: Call = ["bash", { command: "git grep -c 'const tax'" }];
  const results = await pi.run(
    [search, search],
    [["serena_find_symbol", { name_path: "tax" }]],
    [search, search, search],
    [["serena_rename_symbol", { name_path: "tax", relative_path: "src/price.ts", new_name: "vat" }]],
    [["serena_get_symbols_overview", { relative_path: "missing.ts" }]],
  );
  const hit = "src/price.ts:1\n";
  const expected = [hit, hit, FOUND, hit, hit, "Too many", "4:return vat(n);", "missing.ts"];
  expect(results).toEqual(expected.map((text) => expect.stringContaining(text)));
  expect(pi.lastResult.isError).toBe(true);
  expect(
    home.model.last.messages.filter((message) => textOf(message).includes("**IMPORTANT**")),
  ).toHaveLength(1);
  expect(await pi.command("/serena status")).toContain("ready, Serena 2.1");
  expect(await pi.quit()).toBe(0);
  expect(pi.notices).toHaveLength(1);
});
