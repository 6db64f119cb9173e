import { Sandbox, SHOP } from "@serena/testing";
import { bareSerena, installPiPackages, PiHome, textOf } from "@serena/testing/pi";
import { afterAll, beforeAll, expect, test } from "vitest";

const sandbox = new Sandbox();
const root = sandbox.project(SHOP);
beforeAll(() => installPiPackages().then(() => {}));
afterAll(() => sandbox.close());

/** What the model was told besides the system prompt and the user's own word. */
const told = ({ model }: PiHome) => model.last.messages.slice(2).map(textOf);

test.each([
  ["", []],
  ["initial_instructions", [/on: 1\. if you haven't read Serena Instructions Manual yet, do so\. Follow/]],
  ["activate_project", [/on: 1\. if Serena's `activate_project` tool is [^.]+\. Follow/]],
])("with SERENA_TOOLS=%j, the model is told only of tools that it has", async (SERENA_TOOLS, texts) => {
  await using home = await PiHome.create(sandbox);
  const { stderr } = await home.print(root, [], { env: { SERENA_TOOLS } });
  expect(told(home)).toEqual(texts.map((text) => expect.stringMatching(text)));
  expect(stderr).toBe("");
});

test("a model without Serena is told nothing of it", async () => {
  await using home = await PiHome.create(sandbox, { packages: ["pi-hooks"] });
  await home.print(root, []);
  expect(home.model.last.messages.slice(1).map(textOf)).toEqual(["go"]);
});

test("a model with Serena as an MCP server is told to read its manual", async () => {
  await using home = await PiHome.create(sandbox, { packages: ["pi-hooks"], mcpServers: bareSerena() });
  const pi = await home.start(root);
  await pi.run();
  expect(told(home)).toContainEqual(expect.stringContaining("Instructions Manual"));
});
