import { SerenaError } from "../support/errors.js";
import { nearest } from "../support/words.js";

/** The tools of Serena 2.1 for language servers, by the REPL API that has a method of the same name. */
export const SERENA_APIS: Record<string, string[]> = {
  cfg: ["get_current_config", "open_dashboard"],
  edit: [
    "replace_content",
    "replace_in_files",
    "delete_lines",
    "replace_lines",
    "insert_at_line",
    "replace_symbol_body",
    "insert_after_symbol",
    "insert_before_symbol",
  ],
  fs: ["read_file", "create_text_file", "list_dir", "find_file", "search_for_pattern"],
  lsp: [
    "restart_language_server",
    "get_symbols_overview",
    "find_symbol",
    "find_referencing_symbols",
    "find_implementations",
    "find_declaration",
    "get_diagnostics_for_file",
    "get_diagnostics_for_symbol",
    "rename_symbol",
    "safe_delete_symbol",
  ],
  mem: [
    "list_memories",
    "read_memory",
    "write_memory",
    "edit_memory",
    "rename_memory",
    "delete_memory",
    "onboarding",
  ],
  shell: ["execute_shell_command"],
};

const SERENA_TOOLS = new Set([
  ...Object.values(SERENA_APIS).flat(),
  ...["activate_project", "remove_project", "query_project", "list_queryable_projects"],
  ...["initial_instructions", "serena_info", "serena_repl"],
]);

/** Whether plain Serena has a tool of this name. */
export function serenaHas(tool: string): boolean {
  return SERENA_TOOLS.has(tool);
}

/** The error for a name outside the catalogue. One of Serena's own is no slip, so it gets no guess. */
export function unknownTool(name: string, offered: readonly string[]): SerenaError {
  if (serenaHas(name) || name.startsWith("jet_brains_")) {
    const advice = offered.includes("call_tool") ? ", or have call_tool forward it if that is allowed" : "";
    return new SerenaError(
      "unknown_tool",
      `${name} is a tool of plain Serena that serena-kit does not have. Go on without it${advice}.`,
    );
  }
  const [guess] = nearest(name, offered);
  const advice = guess ? ` Did you mean "${guess}"?` : "";
  return new SerenaError("unknown_tool", `There is no tool "${name.slice(0, 80)}".${advice}`);
}
