import { type ToolName, toolOf } from "./catalogue.js";

/** In the order of a task. Each names one tool, so that a host can leave it out with that tool. */
const RULES = [
  "Start with {explore}, not with searching or reading files. Give it all the symbol names that you know (`Class/method`), or a question in plain words. One call returns their code, callers, callees, subtypes and tests, also for a library's function. `depth: 3` follows a feature through its calls.",
  "In a project that is new to you, {get_symbols_overview} without a path gives a ranked map. With a file it gives an outline.",
  "When you need only one definition, call {find_symbol} with its body.",
  "Before changing a signature, {find_referencing_symbols} lists every use. Read its possible uses, which no language server can resolve, before you rely on the list.",
  "Plain text search, such as {search_for_pattern}, is better for strings, comments, configuration and files that are not code.",
  "Edit from the code that you were shown, without reading the file first. {replace_symbol_body} replaces a whole definition.",
  "Change a few lines with {replace_content}. Like every edit, it replies with the changed lines and the errors that it added, in callers too. Read that instead of the file or a compiler run.",
  "Make edits that belong together, such as a signature and its callers, with {apply_edits}: one check, all or none.",
  "Rename with {rename_symbol}, never by search and replace. It changes all files or none. If it refuses, make the call that it names.",
  "Move a file or a folder with {move_file}, which updates imports.",
  "Move a top-level definition with {move_symbol}.",
  "Take an edit back with {undo_edit}.",
  "After changes by other means, {get_diagnostics_for_file} without a path checks what changed and its dependents.",
  "Notes from earlier sessions are listed by {list_memories}.",
];

/**
 * Advice on when to use which tool, for a system prompt or a skill. Each rule names its tool.
 * `nameOf` gives a tool's name in the host; a rule about a tool that has none is left out.
 */
export function guidance(nameOf: (tool: ToolName) => string | undefined = (tool) => tool): string[] {
  return RULES.flatMap((rule) => {
    const [before, tool, after] = rule.split(/[{}]/);
    const name = nameOf(tool as ToolName);
    return name ? `${before}\`${name}\`${after}` : [];
  });
}

/** The whole guide for a model that has these tools. Some clients show only its first line. */
export function instructions(tools: readonly ToolName[]): string {
  const canEdit = tools.some((tool) => toolOf(tool).access === "write");
  const purpose = `understand code by its definitions, callers and tests${canEdit ? ", and edit or rename it safely" : ""}`;
  return [
    `Code intelligence from language servers: ${purpose}. Lines start at 1. Paths are relative to the project's root.`,
    ...guidance((tool) => (tools.includes(tool) ? tool : undefined)),
  ].join("\n");
}
