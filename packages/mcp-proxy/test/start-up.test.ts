import { catalogue, toolNames } from "@serena/core/adapter";
import { Sandbox } from "@serena/testing";
import { afterAll, describe, expect, test } from "vitest";
import { connectStdio, PROXY, start } from "./harness.ts";

const sandbox = new Sandbox();
afterAll(() => sandbox.close());

describe("before the first call", () => {
  test("lists its tools with no project, and starts nothing", async () => {
    const client = await connectStdio(sandbox, []);
    expect(await client.names()).toEqual([
      "explore",
      "get_symbols_overview",
      "find_symbol",
      "find_referencing_symbols",
      "find_implementations",
      "find_declaration",
      "get_diagnostics_for_file",
      "search_for_pattern",
      "replace_symbol_body",
      "insert_before_symbol",
      "insert_after_symbol",
      "safe_delete_symbol",
      "rename_symbol",
      "replace_content",
      "move_file",
      "move_symbol",
      "apply_edits",
      "undo_edit",
      "list_memories",
      "read_memory",
      "write_memory",
      "activate_project",
      "initial_instructions",
    ]);
    expect(sandbox.processes().map(({ command }) => command)).toEqual([expect.stringContaining(PROXY)]);
    expect(await client.ask("find_symbol", { name_path: "tax" })).toMatch(
      /^error: No project found.*--project/,
    );
  });

  test("marks each tool by what it can do", async () => {
    const hints = async (...flags: string[]) => {
      const { tools } = await (await connectStdio(sandbox, ["--tools", "all", ...flags])).listTools();
      return Object.fromEntries(tools.map(({ name, annotations }) => [name, annotations ?? {}]));
    };
    const all = await hints("--allow-shell");
    expect(all.find_symbol).toEqual({ readOnlyHint: true, openWorldHint: false });
    for (const name of toolNames.filter((tool) => catalogue[tool].access === "write")) {
      expect(all[name], name).toEqual({ destructiveHint: true, openWorldHint: false });
    }
    for (const hint of [all.execute_shell_command, all.call_tool])
      expect(hint).toEqual({ destructiveHint: true });
    expect(Object.values(await hints("--read-only")).map((hint) => hint.readOnlyHint)).not.toContain(
      undefined,
    );
  });

  test("gives advice only about the tools that it offers", async () => {
    const client = await connectStdio(sandbox, ["--tools", "find_symbol"]);
    expect(client.getInstructions()).toContain("`find_symbol`");
    expect(client.getInstructions()).not.toContain("rename_symbol");
  });

  test.each([
    [["--transport", "sse"], "Use stdio or streamable-http"],
    [["--language-backend", "JetBrains"], "only language servers"],
    [["--readonly"], "Did you mean --read-only?"],
    [["--tools", "find_symbl"], 'Did you mean "find_symbol"?'],
    [["--context", "nowhere"], 'Unknown context "nowhere"'],
    [["--add-mode", "plan"], 'Unknown mode "plan"'],
    [["--tool-timeout", "soon"], "--tool-timeout takes a number"],
    [["--project", ""], "--project is empty"],
    [["--project"], "argument missing"],
    [["--project", "a", "b"], "at most one project"],
  ])("refuses %j in one line", async (args, message) => {
    const { code, stdout, stderr } = await start(sandbox, [PROXY, ...args]).ended;
    expect({ code, stdout }).toEqual({ code: 2, stdout: "" });
    expect(stderr.trim().split("\n")).toEqual([expect.stringContaining(message)]);
  });
});
