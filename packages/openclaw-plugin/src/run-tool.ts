import type { CallOptions, Serena, ToolData, ToolResult } from "@serena/core";
import { renderStatus, validate } from "@serena/core/adapter";
import { activeProject, setActiveProject } from "./shared-state.js";
import { type PluginTool, TOOLS } from "./tool-table.js";

export interface Call extends Pick<CallOptions, "signal" | "onProgress"> {
  client: Serena;
  conversation: string;
  reuseSessions: boolean;
  /** The tools that a step of `apply_edits` may use. */
  stepTools: () => PluginTool[];
}

/** Checks a call under the plugin's names, and runs it under the catalogue's. */
export async function runTool(tool: PluginTool, input: unknown, call: Call): Promise<ToolResult> {
  const given = checked(tool, input);
  const project = (given.projectPath as string | undefined) ?? activeProject(call.conversation);
  if (tool.tool === "activate_project") return activate(call.client.root(project), call);

  const args = inCatalogueNames(tool, given);
  const { signal, onProgress } = call;

  if (Array.isArray(args.edits)) args.edits = args.edits.map(asStep);
  const offered = tool.tool === "apply_edits" ? call.stepTools().map((step) => step.tool) : undefined;
  const result = await call.client.callUntyped(tool.tool, args, { project, signal, onProgress, offered });
  if (tool.tool !== "call_tool" || args.tool_name !== "activate_project") return result;
  const { data } = result.data as { data: ToolData<"activate_project"> };
  return activate(data.root, call);
}

function checked(tool: PluginTool, input: unknown): Record<string, unknown> {
  return validate(tool.accepted, input ?? {}, {
    code: "invalid_argument",
    owner: tool.name,
    noun: "argument",
  });
}

function inCatalogueNames(tool: PluginTool, given: Record<string, unknown>): Record<string, unknown> {
  const args: Record<string, unknown> = { ...tool.defaults, max_answer_chars: given.maxAnswerChars };
  for (const [field, parameter] of tool.parameters) if (parameter in given) args[field] = given[parameter];
  return args;
}

/** A step names a tool and its parameters as the plugin does, or as Serena does. */
function asStep(step: { tool_name: string; tool_args: Record<string, unknown> }) {
  const tool = TOOLS.find(({ name, short, tool }) => [name, short, tool].includes(step.tool_name));
  if (!tool) return step;
  const fields = new Map([...tool.parameters].map(([field, parameter]) => [parameter, field]));
  const args = Object.entries(step.tool_args).map(([key, value]) => [fields.get(key) ?? key, value]);
  return { tool_name: tool.tool, tool_args: Object.fromEntries(args) };
}

/** A conversation moves only once the project's Serena is ready. */
async function activate(root: string, call: Call): Promise<ToolResult> {
  const { client, conversation, signal, onProgress } = call;
  if (!call.reuseSessions) {
    // The project before may since have been deleted, or have left the allowed roots.
    await client.release({ project: activeProject(conversation) ?? root }).catch(() => {});
    await client.release({ project: root });
  }
  const status = await client.warm({ project: root, fill: false, signal, onProgress });
  setActiveProject(conversation, root);
  return { data: status, text: `Active project: ${renderStatus(status)}` };
}
