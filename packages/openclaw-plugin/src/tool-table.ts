import type { ToolArgs, ToolName } from "@serena/core";
import { catalogue } from "@serena/core/adapter";
import * as z from "zod";
import type { Settings } from "./settings.js";

/** A tool of the plugin, as its differences from a tool of the catalogue. */
interface Row<Tool extends ToolName> {
  /** Default: `serena_` and the catalogue's name. */
  name?: string;
  /** The name with `toolNames: "short"`. */
  short?: string;
  description?: string;
  /** Parameters whose name is not the field's in camel case. */
  renamed?: { [Field in keyof ToolArgs<Tool>]?: string };
  defaults?: Partial<ToolArgs<Tool>>;
  /** Parameters that are accepted and have no effect. */
  ignored?: string[];
  /** Whether the schema offers `maxAnswerChars`, which every tool accepts. */
  budget?: boolean;
  /** Whether the model gets the schema up front, and not through Tool Search. */
  direct?: boolean;
}

export type PluginTool = ReturnType<typeof row>;

const namePath = { name_path_pattern: "namePath" };
const snippet = { body: "snippet" };
const replacement = { needle: "oldContent", repl: "newContent" };

/** Of two rows for one tool of the catalogue, advice and errors name the first. */
export const TOOLS = [
  row("activate_project", {
    description: "Make the project that holds projectPath this conversation's default, and start its Serena.",
    renamed: { project: "projectPath" },
    direct: true,
  }),
  row("session_status"),
  row("explore", { direct: true }),
  row("get_symbols_overview", {
    name: "serena_project_overview",
    short: "get_symbols_overview",
    budget: true,
    direct: true,
  }),
  row("find_symbol", { short: "find_symbol", renamed: namePath, budget: true, direct: true }),
  row("find_symbol", {
    name: "serena_read_symbol",
    description: "Read the source of a definition, by name or name path (Class/method).",
    renamed: namePath,
    defaults: { include_body: true },
    budget: true,
    direct: true,
  }),
  row("find_referencing_symbols", {
    name: "serena_find_references",
    short: "find_references",
    ignored: ["depth", "includeBody", "includeInfo", "substringMatching"],
    budget: true,
    direct: true,
  }),
  row("find_implementations"),
  row("find_declaration"),
  row("get_diagnostics_for_file", { name: "serena_get_diagnostics" }),
  row("search_for_pattern", {
    name: "serena_search_pattern",
    renamed: { substring_pattern: "pattern", restrict_search_to_code_files: "restrictToCodeFiles" },
  }),
  row("read_file", { budget: true }),
  row("list_dir", { budget: true }),
  row("find_file"),
  row("list_memories"),
  row("read_memory"),
  row("replace_symbol_body", { renamed: { body: "newBody" }, direct: true }),
  row("insert_after_symbol", { renamed: snippet }),
  row("insert_before_symbol", { renamed: snippet }),
  row("rename_symbol", { short: "rename_symbol", direct: true }),
  row("safe_delete_symbol", { renamed: namePath }),
  row("replace_content", { renamed: replacement, direct: true }),
  row("create_text_file"),
  row("move_file"),
  row("move_symbol"),
  row("apply_edits"),
  row("undo_edit"),
  row("write_memory"),
  row("edit_memory", { renamed: replacement }),
  row("rename_memory"),
  row("delete_memory"),
  row("execute_shell_command"),
  row("call_tool"),
];

/** The tools of a `toolMode`, under the names that `toolNames` asks for. */
export function offeredTools({ toolMode, toolNames }: Settings): PluginTool[] {
  const inMode = ({ tool }: PluginTool) =>
    tool === "call_tool"
      ? toolMode !== "normalized"
      : toolMode !== "passthrough" || tool === "activate_project" || tool === "session_status";
  return TOOLS.filter(inMode).map((tool) =>
    toolNames === "short" ? { ...tool, name: tool.short ?? tool.name } : tool,
  );
}

function row<Tool extends ToolName>(tool: Tool, differences: Row<Tool> = {}) {
  const { access, description, input } = catalogue[tool];
  const { name = `serena_${tool}`, short, ignored = [], budget, direct } = differences;
  const renamed: Record<string, string | undefined> = differences.renamed ?? {};
  const fields: [string, z.ZodType][] = Object.entries(input.shape);
  const parameterOf = (field: string) => renamed[field] ?? field.replace(/_(.)/g, (_, c) => c.toUpperCase());

  const shape = Object.fromEntries(fields.map(([field, type]) => [parameterOf(field), type]));
  if (tool !== "session_status")
    shape.projectPath = catalogue.activate_project.input.shape.project.optional();
  const maxAnswerChars = z.int().min(-1).optional();
  // A language server's numbers for kinds of symbol are not worth their tokens on every turn.
  const { includeKinds, excludeKinds, maxChars, ...shown } = shape;
  return {
    tool: tool as ToolName,
    name,
    short,
    direct,
    description: differences.description ?? description,
    defaults: differences.defaults as object | undefined,
    /** OpenClaw hides an optional tool from the model until the operator allows it. */
    optional: access !== "read" || tool === "call_tool",
    /** The parameter for each field of the catalogue. */
    parameters: new Map(fields.map(([field]) => [field, parameterOf(field)])),
    /** What the model is offered. */
    shown: z.object(budget ? { ...shown, maxAnswerChars } : shown),
    /** What a call may carry. */
    accepted: z.object({
      ...shape,
      maxAnswerChars,
      ...Object.fromEntries(ignored.map((parameter) => [parameter, z.unknown().optional()])),
    }) as z.ZodObject,
  };
}
