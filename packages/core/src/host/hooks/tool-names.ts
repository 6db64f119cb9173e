/** Other servers also have a `find_symbol` or a `rename_symbol`. These names are Serena's alone. */
const DISTINCT = /serena|(get_symbols_overview|find_referencing_symbols)$/;

const SYMBOLIC = [
  "get_symbols_overview",
  "find_symbol",
  "find_referencing_symbols",
  "find_implementations",
  "find_declaration",
  "type_hierarchy",
  "replace_symbol_body",
  "insert_before_symbol",
  "insert_after_symbol",
  "safe_delete_symbol",
  "rename_symbol",
  "move_symbol",
  // The only way to symbols in a freshly configured Serena 2.
  "serena_repl",
];

/** Whether a tool is Serena's, under whatever prefix a host has given it. */
export function isSerenaTool(name: string): boolean {
  return DISTINCT.test(fold(name));
}

/** Whether a tool works on symbols, under whatever prefix a host has given it. */
export function isSymbolicTool(name: string): boolean {
  const folded = `_${fold(name)}`;
  // Hosts and other servers have an `explore` of their own.
  return /serena.*_explore$/.test(folded) || SYMBOLIC.some((tool) => folded.endsWith(`_${tool}`));
}

const fold = (name: string) => name.toLowerCase().replace(/[-./]/g, "_");
