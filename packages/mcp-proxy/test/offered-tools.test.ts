import { ToolListChangedNotificationSchema } from "@modelcontextprotocol/sdk/types.js";
import { catalogue, toolNames } from "@serena/core/adapter";
import { git, Sandbox, until, writeFiles } from "@serena/testing";
import { afterAll, expect, test } from "vitest";
import { connectStdio } from "./harness.ts";

const sandbox = new Sandbox();
const open = sandbox.project({ "a.txt": "old" });
const locked = sandbox.project({ "a.txt": "old", ".serena/project.yml": "read_only: true\n" });
afterAll(() => sandbox.close());

const WRITERS: string[] = toolNames.filter((name) => catalogue[name].access !== "read");
const EDIT = { relative_path: "a.txt", needle: "old", repl: "new" };

test.each([
  ["its working folder", { cwd: locked }],
  ["its roots", { cwd: open, roots: () => [locked] }],
])("a client that is in a read-only project by %s is offered no writer", async (_how, start) => {
  const client = await connectStdio(sandbox, ["--tools", "all", "--allow-shell"], start);
  const names = await client.names();
  expect(names).toContain("find_symbol");
  expect(names.filter((name) => WRITERS.includes(name))).toEqual([]);
  expect(await client.ask("replace_content", EDIT)).toMatch(/^error: .*read_only in .*project\.yml/);
});

test("the instructions name no tool that the project forbids", async () => {
  const client = await connectStdio(sandbox, [], { cwd: locked });
  expect(client.getInstructions()).not.toMatch(/rename/);
});

test("a client that fails to tell its roots still gets the list", async () => {
  const client = await connectStdio(sandbox, [], { cwd: open, roots: () => new Promise(() => {}) });
  expect(await client.names()).toContain("replace_content");
});

test("the client is told when another project or changed settings allow other tools", async () => {
  const changing = sandbox.project({ "a.txt": "" });
  const client = await connectStdio(sandbox, ["--allowed-root", sandbox.folder], { cwd: locked });
  let changes = 0;
  client.setNotificationHandler(ToolListChangedNotificationSchema, () => void changes++);
  expect(await client.names()).not.toContain("replace_content");

  await client.ask("activate_project", { project: changing });
  await until(() => changes === 1);
  expect(await client.names()).toContain("replace_content");

  writeFiles(changing, { ".serena/project.yml": "added_modes: [planning]\n" });
  await client.ask("list_memories");
  await until(() => changes === 2);
  expect(await client.names()).not.toContain("replace_content");
});

test("--mode replaces the project's default modes, and --add-mode does not", async () => {
  const cwd = sandbox.project({ ".serena/project.yml": "default_modes: [planning]\n" });
  const edits = async (flag: string) =>
    (await (await connectStdio(sandbox, [flag, "editing"], { cwd })).names()).includes("replace_content");
  expect([await edits("--mode"), await edits("--add-mode")]).toEqual([true, false]);
});

test("call_tool runs no tool of the catalogue that writes or runs commands", async () => {
  const client = await connectStdio(sandbox, ["--tools", "all", "--allow-shell"], { cwd: open });
  for (const tool_name of WRITERS) {
    expect(await client.ask("call_tool", { tool_name, tool_args: EDIT })).toBe(
      `error: call_tool does not run ${tool_name}. Call ${tool_name} by its own name.`,
    );
  }
  const nested = { tool_name: "call_tool", tool_args: { tool_name: "replace_content", tool_args: EDIT } };
  expect(await client.ask("call_tool", nested)).toMatch(/^error: /);
  expect(git(open, "status", "--porcelain")).toBe("");
  expect(await client.ask("call_tool", { tool_name: "list_dir" })).toBe("a.txt");
});

test("--allow-tool offers a writer of the catalogue under its own name", async () => {
  const client = await connectStdio(sandbox, ["--allow-tool", "create_text_file"], { cwd: open });
  expect(await client.names()).toContain("create_text_file");
  expect(await client.names()).not.toContain("call_tool");
});

test("a tool that only Serena has is said to be missing", async () => {
  const client = await connectStdio(sandbox, [], { cwd: open });
  expect(await client.ask("onboarding")).toMatch(/^error: onboarding .* does not have\. Go on without it\.$/);
});
