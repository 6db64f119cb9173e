import type { Tool } from "@modelcontextprotocol/server";
import { SerenaError, type ToolDescription, type ToolName } from "@serena/core";
import { catalogue, isToolName, nearest, toolNames, unknownTool } from "@serena/core/adapter";

/** What hosts have themselves, and what is too rare to be worth its tokens on every turn. */
const NOT_DEFAULT: ToolName[] = [
  "read_file",
  "list_dir",
  "find_file",
  "create_text_file",
  "edit_memory",
  "rename_memory",
  "delete_memory",
  "replace_in_files",
  "session_status",
  "call_tool",
];

/** The tools that the words of `--tools` stand for. */
export function selectTools(words: string[]): ToolName[] {
  return words
    .map((word) => word.trim())
    .flatMap((word) => {
      if (word === "all") return toolNames;
      if (word === "default") return toolNames.filter((name) => !NOT_DEFAULT.includes(name));
      if (isToolName(word)) return [word];
      const [guess] = nearest(word, ["default", "all", ...toolNames]);
      throw new SerenaError(
        "invalid_config",
        `--tools: there is no tool "${word}". Did you mean "${guess}"?`,
      );
    });
}

/** A client's hooks and permission lists go by a tool's name, so one that writes or runs commands must show its own. */
export function needsOwnName(name: unknown): name is ToolName {
  return typeof name === "string" && isToolName(name) && catalogue[name].access !== "read";
}

/** A tool's entry in `tools/list`. */
export function listEntry(
  { name, description, inputSchema, access }: ToolDescription,
  readOnly = false,
): Tool {
  // `call_tool` can do whatever the policy lets a tool of Serena's own do.
  const reach = name === "call_tool" && !readOnly ? "shell" : access;
  const annotations = {
    // Also where it only inserts: Codex runs a tool that is not destructive unasked, even in its read-only sandbox.
    ...(reach === "read" ? { readOnlyHint: true } : { destructiveHint: true }),
    ...(reach !== "shell" && { openWorldHint: false }),
  };
  return { name, description, inputSchema: inputSchema as Tool["inputSchema"], annotations };
}

/** Fails for a call that the proxy does not offer. What a project's settings forbid is left to core. */
export function checkOffered(
  { name, arguments: args }: { name: string; arguments?: Record<string, unknown> },
  offered: string[],
  { tools }: { tools: string[] },
): void {
  const callee = args?.tool_name;
  if (name === "call_tool" && offered.includes(name) && needsOwnName(callee)) {
    checkOffered({ name: callee }, offered, { tools });
    throw new SerenaError("denied", `call_tool does not run ${callee}. Call ${callee} by its own name.`);
  }
  if (offered.includes(name)) return;
  if (!isToolName(name)) throw unknownTool(name, offered);
  const reason = tools.includes(name)
    ? "--read-only, --context or --mode denies it, or it needs --allow-shell"
    : `the user can add it with --tools default,${name}`;
  throw new SerenaError("denied", `${name} is not offered: ${reason}.`);
}
