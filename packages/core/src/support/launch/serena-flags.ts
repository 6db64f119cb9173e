import { type ParseArgsConfig, parseArgs } from "node:util";

/** The flags of `serena start-mcp-server`, for `util.parseArgs`. */
export const serenaFlags = {
  project: { type: "string" },
  "project-file": { type: "string" },
  "project-from-cwd": { type: "boolean" },
  context: { type: "string" },
  mode: { type: "string", multiple: true },
  "add-mode": { type: "string", multiple: true },
  "language-backend": { type: "string" },
  "agent-interface": { type: "string" },
  transport: { type: "string" },
  host: { type: "string" },
  port: { type: "string" },
  "enable-web-dashboard": { type: "string" },
  "enable-gui-log-window": { type: "string" },
  "open-web-dashboard": { type: "string" },
  "log-level": { type: "string" },
  "trace-lsp-communication": { type: "string" },
  "tool-timeout": { type: "string" },
} as const satisfies ParseArgsConfig["options"];

const KEPT = ["log-level", "trace-lsp-communication", "tool-timeout"];

export interface UserArguments {
  /** What comes before `start-mcp-server`, such as the arguments of `uvx`. */
  prefix: string[];
  /** Serena's flags, less those that core sets itself. */
  flags: string[];
  project?: string;
  isProjectFromCwd?: boolean;
  context?: string;
  modes: string[];
  addedModes: string[];
}

/** Takes a user's argument list apart. `direct` says that the command is Serena itself and not a launcher. */
export function splitArguments(args: string[], direct: boolean): UserArguments {
  const at = args.indexOf("start-mcp-server");
  const prefix = at >= 0 ? args.slice(0, at) : direct ? [] : args;
  const rest = at >= 0 ? args.slice(at + 1) : direct ? args : [];
  const { tokens } = parseArgs({ args: rest, options: serenaFlags, strict: false, tokens: true });
  const result: UserArguments = { prefix, flags: [], modes: [], addedModes: [] };
  for (const token of tokens) {
    if (token.kind === "positional") result.flags.push(token.value);
    if (token.kind !== "option") continue;
    const { name, rawName, value } = token;
    if (!(name in serenaFlags) || KEPT.includes(name)) result.flags.push(rawName, ...(value ? [value] : []));
    else if (value && name.startsWith("project")) result.project = value;
    else if (name === "project-from-cwd") result.isProjectFromCwd = true;
    else if (value && name === "context") result.context = value;
    else if (value && name === "mode") result.modes.push(value);
    else if (value && name === "add-mode") result.addedModes.push(value);
  }
  return result;
}
