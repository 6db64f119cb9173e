import { readFile } from "node:fs/promises";
import {
  type ExtensionAPI,
  type ExtensionContext,
  type ToolDefinition,
  withFileMutationQueue,
} from "@earendil-works/pi-coding-agent";
import type { PiTool } from "./describe-tools.js";
import { type Details, renderers } from "./render.js";
import type { Runtime } from "./runtime.js";
import { selectTools } from "./select-tools.js";

/** The result of `describeTools`, put here by the build. */
declare const PI_TOOLS: PiTool[];

const SUBCOMMANDS = ["status", "restart", "doctor"] as const;

/** Pi calls this anew for each session, and after a reload. */
export default function serena(pi: ExtensionAPI): void {
  let selected: PiTool[] | undefined;
  let registered: PiTool[] = [];
  let withheld: string[] = [];
  let runtime: Promise<Runtime> | undefined;
  const load = (ctx: ExtensionContext) =>
    (runtime ??= import("./runtime.js").then(
      ({ Runtime }) => new Runtime({ pi, ctx, queue: withFileMutationQueue }, selected ?? []),
    ));

  pi.registerFlag("serena-tools", {
    type: "string",
    description: 'More Serena tools: "all", or names with commas. Replaces SERENA_TOOLS.',
  });

  // Not at load: flags are unknown then, and a name that another extension has too would end Pi.
  pi.on("session_start", (_event, ctx) => {
    if (selected) return;
    const setting = pi.getFlag("serena-tools") ?? process.env.SERENA_TOOLS ?? "";
    const { tools, problem } = selectTools(PI_TOOLS, String(setting));
    selected = tools;
    if (problem) tell(ctx, problem, "warning");
    const taken = pi.getAllTools().map(({ name }) => name);
    const theirs = tools.map(({ piName }) => piName).filter((name) => taken.includes(name));
    registered = tools.filter(({ piName }) => !theirs.includes(piName));
    for (const tool of registered) pi.registerTool(define(tool, load));
    if (theirs.length > 0) {
      const advice =
        "To use this package's, remove the old extension or the serena server from your MCP settings.";
      tell(ctx, `Another extension provides ${theirs.join(", ")}. ${advice}`, "warning");
    }
  });

  // Before each prompt, since the project's settings and the checkout can change. What the user turned off stays off.
  pi.on("before_agent_start", async (_event, ctx) => {
    const allowed = (await load(ctx)).allowedTools();
    const forbidden = registered.filter(({ name }) => !allowed.includes(name)).map(({ piName }) => piName);
    if (forbidden.length === 0 && withheld.length === 0) return;
    const wanted = [...new Set([...pi.getActiveTools(), ...withheld])];
    withheld = wanted.filter((name) => forbidden.includes(name));
    pi.setActiveTools(wanted.filter((name) => !forbidden.includes(name)));
  });

  /** The bytes that a file had before each of Pi's own edits that is under way. */
  const earlier = new Map<string, { file: string; bytes: Buffer | null }>();
  pi.on("tool_call", async ({ toolName, toolCallId, input }, ctx) => {
    const { path } = input as { path?: unknown };
    if (!isOwnEdit(toolName) || typeof path !== "string") return;
    const file = (await load(ctx)).checkouts.fileOf(path);
    earlier.set(toolCallId, { file, bytes: await readFile(file).catch(() => null) });
  });

  pi.on("tool_result", async ({ toolName, toolCallId, input: { command, path }, content, isError }, ctx) => {
    const before = earlier.get(toolCallId);
    earlier.delete(toolCallId);
    if (toolName === "bash" && typeof command === "string" && /\b(cd|pushd)\b/.test(command))
      (await load(ctx)).checkouts.followCommand(command);
    if (!before || typeof path !== "string" || isError) return undefined;
    const runtime = await load(ctx);
    runtime.checkouts.follow(path);
    // The edit has been made, so a check that fails must not fail it.
    const text = await runtime.errorsAfter(before.file, before.bytes, ctx.signal).catch(() => undefined);
    return text ? { content: [...content, { type: "text" as const, text }] } : undefined;
  });

  pi.registerCommand("serena", {
    description: `Serena: ${SUBCOMMANDS.join(" | ")}`,
    // While a completion is on offer, Enter takes it and does not run the command.
    getArgumentCompletions: (prefix) =>
      SUBCOMMANDS.filter((name) => name.startsWith(prefix) && name !== prefix).map((name) => ({
        value: name,
        label: name,
      })),
    async handler(text, ctx) {
      const name = SUBCOMMANDS.find((name) => name === (text.trim() || "status"));
      if (!name) return tell(ctx, `Usage: /serena ${SUBCOMMANDS.join(" | ")}`, "error");
      const say = tell.bind(undefined, { hasUI: ctx.hasUI, ui: ctx.ui });
      await (await load(ctx))[name]().then(
        (report) => say(report, "info"),
        (error: Error) => say(error.message, "error"),
      );
    },
  });

  pi.on("session_shutdown", async () => (await runtime)?.close());
}

function isOwnEdit(tool: string): boolean {
  return tool === "edit" || tool === "write";
}

function define(
  tool: PiTool,
  load: (ctx: ExtensionContext) => Promise<Runtime>,
): ToolDefinition<ToolDefinition["parameters"], Details> {
  const { name, piName, description, access, inputSchema, guidelines, spellings } = tool;
  return {
    name: piName,
    label: `Serena ${name}`,
    description,
    promptSnippet: description.split(". ")[0],
    promptGuidelines: guidelines,
    parameters: inputSchema,
    annotations: { readOnlyHint: access === "read" && name !== "call_tool" },
    executionMode: "sequential",
    // Pi checks the schema before core gets to see the other spellings.
    prepareArguments(args) {
      const respelt = { ...(args as Record<string, unknown>) };
      for (const [other, ours] of Object.entries(spellings)) {
        if (!(other in respelt) || ours in respelt) continue;
        respelt[ours] = respelt[other];
        delete respelt[other];
      }
      return respelt;
    },
    async execute(_id, args, signal, onUpdate, ctx) {
      const onProgress = (text: string) => onUpdate?.({ content: [{ type: "text", text }], details: {} });
      const { text, ...details } = await (await load(ctx)).call(name, args as object, signal, onProgress);
      return { content: [{ type: "text", text }], details };
    },
    ...renderers(tool),
  };
}

/** Without a UI, Pi shows no notices. */
function tell(
  ctx: Pick<ExtensionContext, "hasUI" | "ui">,
  text: string,
  level: "info" | "warning" | "error",
) {
  if (ctx.hasUI) ctx.ui.notify(text, level);
  else console.error(text);
}
