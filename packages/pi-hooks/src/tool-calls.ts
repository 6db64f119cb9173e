import type { ExtensionAPI } from "@earendil-works/pi-coding-agent";
import { isSearchCommand, isSerenaTool, isSymbolicTool } from "@serena/core/hooks";

/** Pi's own content search, and those of `@ff-labs/pi-fff` in its three modes. */
const SEARCH_TOOLS = ["grep", "multi_grep", "ffgrep", "fff-multi-grep"];

export async function isSearch(tool: string, input: object): Promise<boolean> {
  return tool === "bash" ? isSearchCommand(textOf(input, "command")) : SEARCH_TOOLS.includes(tool);
}

/** Code mode needs no case here: Pi reports each call that its scripts make. */
export function isSymbolicCall(tool: string, input: object): boolean {
  // pi-mcp-adapter does not report the calls of its scripts, so their text has to tell.
  if (tool === "mcpScript")
    return textOf(input, "code")
      .split(/[^\w-]+/)
      .some(isSymbolicTool);
  const isGateway = tool === "mcp" || isSerenaTool(tool);
  const callees = isGateway ? [textOf(input, "tool"), textOf(input, "tool_name")] : [];
  return [tool, ...callees].some(isSymbolicTool);
}

/** Whether the model can reach Serena now. MCP servers connect late, so the answer is not kept. */
export function hasSerenaTools(pi: ExtensionAPI): boolean {
  return hasUnlistedTools(pi) || reachableTools(pi).some(({ name }) => isSerenaTool(name));
}

/** Whether the model has this tool of Serena's, or a Serena whose tools Pi cannot list. */
export function mayHaveTool(pi: ExtensionAPI, tool: string): boolean {
  return (
    hasUnlistedTools(pi) ||
    reachableTools(pi).some(({ name }) => name === tool || (isSerenaTool(name) && name.endsWith(`_${tool}`)))
  );
}

/** A server that is still connecting, or one behind the gateway of pi-mcp-adapter, which names its servers. */
function hasUnlistedTools(pi: ExtensionAPI): boolean {
  return (
    pi.getPendingNamespaces?.().some(({ namespace }) => isSerenaTool(namespace.name)) ||
    reachableTools(pi).some(
      ({ name, description }) => name === "mcp" && /^Servers: .*serena/im.test(description),
    )
  );
}

function reachableTools(pi: ExtensionAPI) {
  const active = pi.getActiveTools();
  return pi
    .getAllTools()
    .filter(
      ({ name, exposure }) => active.includes(name) || exposure === "codemode" || exposure === "deferred",
    );
}

function textOf(input: object, key: string): string {
  const value = (input as Record<string, unknown>)[key];
  return typeof value === "string" ? value : "";
}
