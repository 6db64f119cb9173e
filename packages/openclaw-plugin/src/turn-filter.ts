import { createSerena, type ToolName } from "@serena/core";
import type { OpenClawPluginApi, OpenClawPluginToolContext } from "openclaw/plugin-sdk/plugin-entry";
import { callerOf } from "./caller.js";
import { coreOptions, type Settings } from "./settings.js";
import { activeProject } from "./shared-state.js";

/** Tells whether an agent's turn gets a tool: not if Serena's settings forbid it in the conversation's project. */
export function turnFilter(api: OpenClawPluginApi, settings: Settings) {
  // OpenClaw asks for each tool of a turn in a row, and reading the settings once does for all of them.
  let current: { key: string; allowed: ToolName[] } | undefined;
  return (context: OpenClawPluginToolContext, tool: ToolName): boolean => {
    // A call over HTTP, which has no `fsPolicy`, is better told why it is refused. With `allowedRoots`, the turn may
    // go on to a project that allows more.
    if (!context.fsPolicy || settings.allowedRoots.length > 0) return true;
    const key = JSON.stringify([context.agentId, context.sessionKey, context.sessionId]);
    try {
      if (current?.key !== key) {
        const { conversation, rights } = callerOf(api, context, settings);
        const serena = createSerena({ ...coreOptions(settings), ...rights, readOnly: settings.readOnly });
        current = {
          key,
          allowed: serena.tools({ project: activeProject(conversation) }).map(({ name }) => name),
        };
        queueMicrotask(() => {
          current = undefined;
        });
      }
      return current.allowed.includes(tool);
    } catch {
      // The caller is refused altogether, and each call says why.
      return true;
    }
  };
}
