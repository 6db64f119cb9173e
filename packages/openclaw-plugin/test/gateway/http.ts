import { existsSync, symlinkSync } from "node:fs";
import path from "node:path";
import { git } from "@serena/testing";
import { expect, test } from "vitest";
import { manifest, skillExamples } from "../support/built.ts";
import { failure, openclaw, outside, read, shop } from "./fixture.ts";

export function httpTests(): void {
  const quote = { namePath: "quote", relativePath: "src/quote.ts" };
  const note = { memoryName: "build" };

  test("every tool works, with only its required arguments", async () => {
    const calls: [string, object, string][] = [
      ["serena_activate_project", {}, `Active project: ${shop}: ready`],
      ["serena_session_status", {}, `${shop}: ready`],
      ["serena_explore", { query: "tax" }, "Used by: src/cart.ts Cart/total:10"],
      ["serena_project_overview", { relativePath: "src/cart.ts" }, "8-11 total(): number"],
      ["serena_find_symbol", { namePath: "total" }, "src/cart.ts:8-11 Cart/total: total(): number"],
      ["serena_read_symbol", { namePath: "tax" }, "return Math.round(cents * 0.2);"],
      ["serena_find_references", { namePath: "tax" }, "4 quote: return tax(n);"],
      ["serena_find_implementations", { namePath: "Priced" }, "src/cart.ts:3-12 Cart"],
      [
        "serena_find_declaration",
        { relativePath: "src/quote.ts", regex: "(tax)\\(" },
        "src/price.ts:2-4 tax",
      ],
      ["serena_search_pattern", { pattern: "get the tax" }, "docs/api.md"],
      ["serena_read_file", { relativePath: "src/quote.ts" }, "4:  return tax(n);"],
      ["serena_list_dir", {}, "src/"],
      ["serena_find_file", { fileMask: "*.md" }, "docs/api.md"],
      [
        "serena_replace_symbol_body",
        { ...quote, newBody: "export function quote() {\n  return 1;\n}" },
        "+  return 1;",
      ],
      ["serena_insert_before_symbol", { ...quote, snippet: "export const first = 1;" }, "first"],
      ["serena_insert_after_symbol", { ...quote, snippet: "export const last = missing;" }, "last"],
      ["serena_get_diagnostics", { relativePath: "src/quote.ts" }, "Cannot find name 'missing'"],
      ["serena_safe_delete_symbol", { ...quote, namePath: "last" }, "-export const last"],
      [
        "serena_rename_symbol",
        { namePath: "tax", relativePath: "src/price.ts", newName: "vat" },
        "src/cart.ts",
      ],
      [
        "serena_replace_content",
        { relativePath: "docs/api.md", oldContent: "tax(cents)", newContent: "vat($1)" },
        "vat",
      ],
      ["serena_move_file", { relativePath: "src/price.ts", newPath: "lib/price.ts" }, "Moved"],
      ["serena_undo_edit", {}, "Undid"],
      [
        "serena_move_symbol",
        { namePath: "Cart", relativePath: "src/cart.ts", newPath: "src/b.ts", dryRun: true },
        "Moved",
      ],
      [
        "serena_apply_edits",
        {
          edits: [
            {
              tool_name: "serena_replace_content",
              tool_args: { relativePath: "src/price.ts", oldContent: "0.2", newContent: "0.3" },
            },
          ],
        },
        "Made 1 edit",
      ],
      ["serena_create_text_file", { relativePath: "new/é.txt", content: "🙂\n" }, "new/é.txt"],
      ["serena_write_memory", { ...note, content: "Run make.\n" }, "build"],
      ["serena_edit_memory", { ...note, oldContent: "make", newContent: "just" }, "just"],
      ["serena_read_memory", note, "Run just."],
      ["serena_rename_memory", { oldName: "build", newName: "tasks" }, "tasks"],
      ["serena_list_memories", {}, "tasks"],
      ["serena_delete_memory", { memoryName: "tasks" }, "tasks"],
      ["serena_execute_shell_command", { command: "pwd" }, `exit 0\n${shop}`],
      [
        "serena_call_tool",
        { toolName: "find_symbol", toolArgs: { name_path_pattern: "vat" } },
        "src/price.ts",
      ],
    ];
    for (const [tool, args, text] of calls) {
      expect(await openclaw.invoke(tool, args), tool).toEqual({
        status: 200,
        text: expect.stringContaining(text),
        details: {},
      });
    }
    const declared = manifest.contracts.tools.filter((name: string) => name.startsWith("serena_"));
    expect(calls.map(([tool]) => tool).sort()).toEqual(declared.sort());
    expect(read("src/quote.ts")).toMatch(
      /^import \{ vat \}.*const first = 1;\s+export function quote\(\) \{\n {2}return 1;\n\}\n$/s,
    );
    expect(read("src/cart.ts")).toContain("net + vat(net)");
    expect(read("docs/api.md")).toBe("Call `vat($1)` to get the tax.\n");
    expect(read("new/é.txt")).toBe("🙂\n");
    expect(existsSync(path.join(shop, ".serena/memories/tasks.md"))).toBe(false);
  });

  test("optional arguments reach Serena, and those that never had an effect are accepted", async () => {
    const text = async (tool: string, args: object) => (await openclaw.invoke(tool, args)).text;
    const partial = { namePath: "quo", substringMatching: true, includeInfo: true, depth: null };
    expect(await text("serena_find_symbol", partial)).toContain("function quote(n: number): number");
    expect(await text("serena_read_symbol", { namePath: "tax", includeBody: false })).not.toContain("Math");
    expect(await text("serena_search_pattern", { pattern: "get the", restrictToCodeFiles: true })).toBe(
      "No matches.",
    );
    expect(await text("serena_list_dir", { recursive: true })).toContain("src/cart.ts");
    expect(await text("serena_find_references", { namePath: "tax", includeBody: true, depth: 1 })).toContain(
      "quote",
    );
    const forwarded = { toolName: "get_current_config" };
    expect(await text("serena_call_tool", forwarded)).toContain("Serena version");
  });

  test("the skill's examples run", async () => {
    expect(skillExamples.length).toBeGreaterThan(4);
    for (const [tool, args] of skillExamples)
      expect((await openclaw.invoke(tool, args)).details, tool).toEqual({});
  });

  test("only its own conversation can read the whole of a cut result", async () => {
    const { text } = await openclaw.invoke("serena_read_file", {
      relativePath: "src/cart.ts",
      maxAnswerChars: 60,
    });
    expect(text).not.toContain("reduce");
    const whole = { relativePath: / in (\S+)\]$/.exec(text)?.[1] };
    expect((await openclaw.invoke("serena_read_file", whole)).text).toContain("reduce");
    const other = await openclaw.invoke("serena_read_file", whole, { session: "other" });
    expect(other).toEqual(failure("outside_roots", "outside the project"));
  });

  test.each<[string, unknown, string, string]>([
    ["serena_find_symbol", {}, "invalid_argument", 'serena_find_symbol: argument "namePath" is required'],
    ["serena_find_symbol", { name_path: "tax" }, "invalid_argument", 'Did you mean "namePath"?'],
    ["serena_find_symbol", { namePath: "tax", depth: "two" }, "invalid_argument", '"depth" is invalid'],
    ["serena_find_symbol", { namePath: "x".repeat(5000) }, "invalid_argument", '"namePath" is invalid'],
    [
      "serena_find_symbol",
      { namePath: "tax", projectPath: 7 },
      "invalid_argument",
      '"projectPath" is invalid',
    ],
    ["serena_find_symbol", { namePath: "tax", projectPath: "nowhere" }, "no_project", "does not exist"],
    [
      "serena_find_symbol",
      { namePath: "tax", projectPath: ".." },
      "no_project",
      "inside a project as projectPath",
    ],
    ["serena_find_references", { namePath: "total" }, "ambiguous", "relativePath"],
    ["serena_search_pattern", { pattern: "(" }, "invalid_argument", "("],
    ["serena_read_file", { relativePath: "a\0b" }, "invalid_argument", "NUL"],
    ["serena_read_file", { relativePath: "docs/api.md", startLine: 9 }, "invalid_argument", "startLine is 9"],
    ["serena_list_dir", { relativePath: "docs/api.md" }, "invalid_argument", "serena_read_file"],
    ["serena_replace_symbol_body", { ...quote, body: "" }, "invalid_argument", 'Did you mean "newBody"?'],
    [
      "serena_call_tool",
      { toolName: "read_file", toolArgs: [] },
      "invalid_argument",
      '"toolArgs" is invalid',
    ],
    ["serena_insert_after_symbol", { ...quote, snippet: " " }, "invalid_argument", "snippet is blank"],
    [
      "serena_safe_delete_symbol",
      { namePath: "tax", relativePath: "src/price.ts" },
      "edit_refused",
      "Remove those uses first.",
    ],
    ["serena_call_tool", { toolName: "read_file" }, "invalid_argument", '"relative_path" is required'],
    ["serena_call_tool", { toolName: "delete_lines" }, "denied", "serenaToolAllowlist"],
  ])("bad input to %s gets a clear error (%#)", async (tool, args, code, text) => {
    expect(await openclaw.invoke(tool, args)).toEqual(failure(code, text));
    expect(git(shop, "status", "--porcelain")).toBe("");
  });

  test("neither activation through serena_call_tool nor a link leaves the allowed roots", async () => {
    symlinkSync(path.join(outside, "private.txt"), path.join(shop, "link.txt"));
    for (const [tool, args] of [
      ["serena_activate_project", { projectPath: outside }],
      ["serena_call_tool", { toolName: "activate_project", toolArgs: { project: outside } }],
      ["serena_read_file", { relativePath: "link.txt" }],
      ["serena_create_text_file", { relativePath: "link.txt", content: "" }],
      ["serena_call_tool", { toolName: "read_file", toolArgs: { relative_path: "link.txt" } }],
    ] as const) {
      expect(await openclaw.invoke(tool, args), tool).toEqual(failure("outside_roots", "outside"));
    }
    expect(git(outside, "status", "--porcelain")).toBe("");
  });
}
