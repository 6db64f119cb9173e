import * as z from "zod";
import { count } from "../support/words.js";
import { defineTool, field, lines } from "./define.js";
import type { ProjectStatus } from "./results.js";

export const execute_shell_command = defineTool({
  access: "shell",
  description: "Run a shell command in the project. It is ended after timeout_sec (default 120).",
  input: {
    command: field.pattern,
    cwd: field.optionalText,
    capture_stderr: field.flag,
    timeout_sec: z.int().min(1).max(3600).optional(),
  },
  render: ({ exitCode, stdout, stderr }: { exitCode: number; stdout: string; stderr: string }) =>
    lines(`exit ${exitCode}`, stdout || false, stderr !== "" && `stderr:\n${stderr}`),
});

export const activate_project = defineTool({
  access: "read",
  description: "Switch to the project that holds this path.",
  input: { project: field.file },
  render: ({ root }: { root: string }) => `Active project: ${root}`,
});

export const session_status = defineTool({
  access: "read",
  description: "State of the projects in use: languages, queue, index, memory.",
  input: {},
  render: ({ projects }: { projects: ProjectStatus[] }) =>
    lines(projects.map(renderStatus)) || "No project is in use.",
});

export const initial_instructions = defineTool({
  access: "read",
  description: "A short guide to these tools.",
  input: {},
  render: ({ text }: { text: string }) => text,
});

export const call_tool = defineTool({
  // The callee's access level is checked when it is called.
  access: "read",
  description: "Call any of Serena's tools by name.",
  input: { tool_name: field.name, tool_args: z.record(z.string(), z.unknown()).optional() },
  render: ({ text }: { tool: string; text: string; data?: unknown }) => text,
});

export function renderStatus(status: ProjectStatus): string {
  const { root, state, serena, languages, index, memory } = status;
  const on = languages.filter(({ error }) => !error).map(({ name }) => name);
  return lines(
    `${root}: ${state}${serena ? `, Serena ${serena.version}` : ""}${on.length ? ` (${on.join(", ")})` : ""}`,
    ` pid ${status.pid}, ${count(status.clients, "client")}, ${Math.round(memory.total / 2 ** 20)} MB,` +
      ` queue ${status.queue}, ${count(status.restarts, "restart")},` +
      ` index ${index.indexed}/${count(index.files, "file")}, idle ${status.idleSec} s`,
    languages.flatMap(({ name, error }) => (error ? ` ${name} is off: ${error}` : [])),
  );
}
