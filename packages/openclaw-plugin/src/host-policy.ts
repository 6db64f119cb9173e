import path from "node:path";
import type { OpenClawPluginToolContext } from "openclaw/plugin-sdk/plugin-entry";
import { PLUGIN } from "./identity.js";
import type { PluginTool } from "./tool-table.js";

/** OpenClaw's `tools` settings that apply to a caller: its agent's, then the gateway's. */
export function toolSettings({ agentId, config, getRuntimeConfig }: OpenClawPluginToolContext) {
  const { agents, tools } = getRuntimeConfig?.() ?? config ?? {};
  const named = Object.entries(agents?.entries ?? {}).map(([id, entry]) => ({ ...entry, id }));
  const agent = [...named, ...(agents?.list ?? [])].find(({ id }) => id.toLowerCase() === agentId);
  return [agent?.tools, tools].filter((settings) => settings !== undefined);
}

/** The optional tools that OpenClaw's allow and deny lists leave to a caller. OpenClaw does not tell a plugin. */
export function leftByHost(context: OpenClawPluginToolContext, tools: PluginTool[]): PluginTool[] {
  const levels = toolSettings(context);
  return tools.filter(({ name }) => {
    const isIn = (list: string[] = []) =>
      list.some((entry) =>
        [name, PLUGIN.id, "group:plugins"].some((own) => path.matchesGlob(own, entry.trim().toLowerCase())),
      );
    if (levels.some(({ allow, deny }) => isIn(deny) || (allow?.length && !isIn(allow)))) return false;
    // A call over HTTP, which has no `fsPolicy`, reaches an optional tool that no list names.
    return !context.fsPolicy || levels.some(({ allow, alsoAllow }) => isIn(allow) || isIn(alsoAllow));
  });
}
