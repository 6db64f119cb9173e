import { SerenaError, type ToolResult } from "@serena/core";
import { allowedTools, messageOf, toJsonSchema } from "@serena/core/adapter";
import type { AnyAgentTool, OpenClawPluginApi } from "openclaw/plugin-sdk/plugin-entry";
import { callerOf } from "./caller.js";
import { leftByHost } from "./host-policy.js";
import { reword } from "./reword.js";
import { runTool } from "./run-tool.js";
import { coreOptions, type Settings } from "./settings.js";
import type { PoolHandle } from "./shared-state.js";
import { offeredTools } from "./tool-table.js";
import { turnFilter } from "./turn-filter.js";

/** Registers the tools that the settings allow. It starts nothing. */
export function registerTools(api: OpenClawPluginApi, settings: Settings, pool: PoolHandle): void {
  const allowed = allowedTools(coreOptions(settings));
  const offered = offeredTools(settings).filter(({ tool }) => allowed.includes(tool));
  const isShown = turnFilter(api, settings);

  for (const tool of offered) {
    const { name, optional } = tool;
    const definition = {
      name,
      label: name,
      description: reword(tool.description, tool, offered),
      parameters: toJsonSchema(tool.shown) as AnyAgentTool["parameters"],
      ...(tool.direct && { catalogMode: "direct-only" as const }),
    };
    api.registerTool(
      (context) =>
        !isShown(context, tool.tool)
          ? null
          : {
              ...definition,
              async execute(_callId, input, signal, onUpdate) {
                const inOurWords = (text: string) => reword(text, tool, offered, input);
                try {
                  const caller = callerOf(api, context, settings);
                  const result = await pool.hold().use(caller, (client) =>
                    runTool(tool, input, {
                      client,
                      conversation: caller.conversation,
                      reuseSessions: settings.reuseSessions,
                      stepTools: () => leftByHost(context, offered),
                      signal,
                      onProgress: ({ message }) => onUpdate?.(reply(message)),
                    }),
                  );
                  return reply(withNotes(result, inOurWords));
                } catch (error) {
                  // Only this shape counts as a failure in a turn and also keeps its message over HTTP.
                  // OpenAI-style providers have no error flag, so the text says it too.
                  const code = SerenaError.is(error) ? error.code : "internal";
                  return reply(`Error: ${inOurWords(messageOf(error))}`, {
                    ok: false,
                    status: "error",
                    error: code,
                  });
                }
              },
            },
      { name, optional },
    );
  }
}

/** Through Tool Search the model sees `details` as well, so they repeat nothing of the text. */
function reply(text: string, details: object = {}) {
  return { content: [{ type: "text" as const, text }], details };
}

/** A result's notes are core's own words. The rest of it is the project's. */
function withNotes({ text, data }: ToolResult, change: (note: string) => string): string {
  const { notes = [] } = data as { notes?: string[] };
  return notes.reduce((result, note) => result.replace(note, () => change(note)), text);
}
