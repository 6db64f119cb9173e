import { type ToolName, toolOf } from "./catalogue.js";

const RULES = [
  "To understand a source file, call {get_symbols_overview} before reading it. On a folder it gives a map.",
  "Read one definition with {find_symbol} and its body, not the whole file. Name paths look like `Class/method`.",
  "Before changing a signature or removing code, call {find_referencing_symbols}.",
  "{find_referencing_symbols} lists unconfirmed matches apart: comments, strings, and uses that the language server cannot resolve, such as calls on untyped values. Read those lines before you rely on the list.",
  "Plain text search, such as {search_for_pattern}, is better for strings, comments, configuration and files that are not code.",
  "Replace a whole definition with {replace_symbol_body}.",
  "Change a few lines inside a definition with {replace_content}.",
  "Rename with {rename_symbol}, never by search and replace. It changes all files or none, and lists the lines that still carry the old name.",
  "An edit's reply shows the changed lines, so there is no need to read the file again. Check it with {get_diagnostics_for_file}.",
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
  const purpose = `find and read definitions and their uses${canEdit ? ", and edit or rename them safely" : ""}`;
  return [
    `Code intelligence from language servers: ${purpose}. Lines start at 1. Paths are relative to the project's root.`,
    ...guidance((tool) => (tools.includes(tool) ? tool : undefined)),
  ].join("\n");
}
