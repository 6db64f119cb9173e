import { type ScopeOptions, SerenaError } from "@serena/core";
import { isInside, realPath, resolveUserPath } from "@serena/core/adapter";
import type { OpenClawPluginApi, OpenClawPluginToolContext } from "openclaw/plugin-sdk/plugin-entry";
import { toolSettings } from "./host-policy.js";
import type { Settings } from "./settings.js";

export interface Caller {
  conversation: string;
  /** Where this caller works and what it may do there. */
  rights: ScopeOptions;
}

/** Joins the plugin's settings with the host's limits on one caller. The host enforces none on a plugin. */
export function callerOf(
  api: OpenClawPluginApi,
  context: OpenClawPluginToolContext,
  settings: Settings,
): Caller {
  if (context.sandboxed && !settings.allowSandboxed) {
    throw new SerenaError(
      "denied",
      "This agent is sandboxed, and Serena runs on the host. The operator can allow it with allowSandboxed.",
    );
  }
  const { agentId, sessionKey, sessionId } = context;
  const session = sessionKey ? api.runtime.agent.session.getSessionEntry({ agentId, sessionKey }) : undefined;
  // Calls over HTTP come without `fsPolicy`, and no call is told that its session is read-only.
  const mode = session?.permissionMode;
  const { workspaceOnly, root } = context.fsPolicy ?? {
    workspaceOnly: mode ? mode !== "full" : configuredWorkspaceOnly(context),
    root: mode && session?.sessionRoot,
  };
  const workspace = root ?? context.workspaceDir;
  if (!workspace) throw new SerenaError("no_project", "OpenClaw named no workspace. Give this agent one.");
  return {
    conversation: JSON.stringify([agentId, sessionKey, sessionId]),
    rights: {
      ...rootsFor(workspace, settings, workspaceOnly),
      readOnly: settings.readOnly || mode === "read-only",
    },
  };
}

export function rootsFor(workspace: string, { allowedRoots }: Settings, workspaceOnly = false): ScopeOptions {
  if (allowedRoots.length === 0)
    return { workspace, allowedRoots: [workspace], allowWorktrees: !workspaceOnly };
  return { workspace, allowedRoots: workspaceOnly ? partsInside(workspace, allowedRoots) : allowedRoots };
}

function partsInside(workspace: string, roots: string[]): string[] {
  const limit = realPath(workspace);
  const parts = roots
    .map((root) => realPath(resolveUserPath(workspace, root)))
    .flatMap((root) => (isInside(limit, root) ? root : isInside(root, limit) ? limit : []));
  if (parts.length > 0) return parts;
  throw new SerenaError(
    "outside_roots",
    `OpenClaw confines this agent to ${limit}, and allowedRoots names nothing there. Add that folder to allowedRoots.`,
  );
}

function configuredWorkspaceOnly(context: OpenClawPluginToolContext): boolean {
  return toolSettings(context).find(({ fs }) => fs?.workspaceOnly !== undefined)?.fs?.workspaceOnly ?? false;
}
