// Serena's own hooks, for any host. Hosts load this while they start, so it imports nothing heavy.

export { type HookAction, HookSession, type HookSessionOptions } from "./hook-session.js";
export { fitOpeningText } from "./opening-text.js";
export { isSerenaTool, isSymbolicTool } from "./tool-names.js";

/** Whether a shell command searches the contents of files. The shell parser is loaded on first need. */
export async function isSearchCommand(command: string): Promise<boolean> {
  return (await import("./search-command.js")).searchesFiles(command);
}
