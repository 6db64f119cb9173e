import type { ExtensionAPI, ExtensionContext } from "@earendil-works/pi-coding-agent";
import { fitOpeningText, HookSession } from "@serena/core/hooks";
import { deliverContext } from "./deliver-context.js";
import { hasSerenaTools, isSearch, isSymbolicCall, mayHaveTool } from "./tool-calls.js";

/** Pi calls this anew for each session, and after a reload. */
export default function serenaHooks(pi: ExtensionAPI): void {
  let session: HookSession | undefined;
  const sessionOf = (ctx: ExtensionContext) =>
    (session ??= new HookSession({ id: ctx.sessionManager.getSessionId(), warn: warner(ctx) }));

  // Not awaited: the text is needed at the first prompt, and Pi must not start later for it.
  pi.on("session_start", (_event, ctx) => void sessionOf(ctx).context());

  pi.on("session_tree", ({ oldLeafId, newLeafId }, ctx) => {
    const hasPrompt = ctx.sessionManager
      .getBranch()
      .some((entry) => entry.type === "message" && entry.message.role === "user");
    if (oldLeafId !== newLeafId && !hasPrompt) void sessionOf(ctx).activate();
  });

  deliverContext(pi, async (ctx) => {
    const text = await sessionOf(ctx).context();
    return text && hasSerenaTools(pi) ? fitOpeningText(text, (tool) => mayHaveTool(pi, tool)) : undefined;
  });

  pi.on("tool_call", async ({ toolName, input }, ctx) => {
    try {
      if (isSymbolicCall(toolName, input)) return sessionOf(ctx).symbolicCall();
      if (!hasSerenaTools(pi) || !(await isSearch(toolName, input))) return;
      const reason = await sessionOf(ctx).search(input, ctx.signal);
      return reason ? { block: true, reason } : undefined;
    } catch {
      // Pi blocks the call of a handler that throws.
      return;
    }
  });

  pi.on("session_shutdown", ({ reason }) => session?.close({ cleanup: reason !== "reload" }));
}

// Read at once, because a context throws when its session has ended.
function warner({ hasUI, ui }: ExtensionContext): (message: string) => void {
  return hasUI ? (message) => ui.notify(message, "warning") : (message) => console.error(message);
}
