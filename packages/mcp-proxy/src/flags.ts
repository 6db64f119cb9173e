import { parseArgs } from "node:util";
import { SerenaError, type SerenaOptions, type ToolName } from "@serena/core";
import { nearest, resolveUserPath, serenaFlags } from "@serena/core/adapter";
import { needsOwnName, selectTools } from "./tool-set.js";

const flags = {
  ...serenaFlags,
  "read-only": { type: "boolean" },
  "allowed-root": { type: "string", multiple: true },
  "allow-shell": { type: "boolean" },
  "allow-tool": { type: "string", multiple: true },
  tools: { type: "string" },
  "no-share": { type: "boolean" },
  "idle-timeout": { type: "string" },
  "allowed-host": { type: "string", multiple: true },
  "session-timeout": { type: "string" },
  help: { type: "boolean", short: "h" },
  version: { type: "boolean" },
} as const;

/** About the longest delay that a timer can hold. */
const MAX_SECONDS = 2_000_000;

type Values = ReturnType<typeof readFlags>["values"];

export interface HttpConfig {
  host: string;
  port: number;
  allowedHosts: string[];
  sessionTimeoutMs: number;
}

export interface Config {
  options: SerenaOptions;
  /** The tools to offer, as far as the policy allows them. */
  tools: ToolName[];
  /** Whether the client's roots choose the project. */
  followRoots: boolean;
  /** Absent on stdio. */
  http?: HttpConfig;
}

/** Turns the command line into core's options and the proxy's own. */
export function parseFlags(args: string[]): Config | "help" | "version" {
  const { values, positionals } = readFlags(args);
  if (values.help) return "help";
  if (values.version) return "version";
  if (!/^lsp$/i.test(values["language-backend"] ?? "lsp")) {
    throw invalid(
      `--language-backend ${values["language-backend"]} is not supported: only language servers (LSP) are.`,
    );
  }
  const project = namedProject(values, positionals);
  const reachable = values["allow-tool"]?.flatMap((list) => list.split(",")) ?? [];
  const tools = selectTools([
    ...(values.tools ?? "default").split(","),
    ...reachable.map((tool) => (needsOwnName(tool) ? tool : "call_tool")),
  ]);
  const callTimeout = numberOf(values, "tool-timeout", 1, MAX_SECONDS);
  return {
    options: {
      root: project,
      allowedRoots: values["allowed-root"]?.map((folder) => resolveUserPath(".", folder)),
      readOnly: values["read-only"],
      allowShell: values["allow-shell"],
      allowTools: reachable.length ? [...tools, ...reachable] : [],
      context: values.context,
      modes: values.mode,
      // Core has no option for these two, and reads them as it reads any command line for Serena.
      args: [
        "start-mcp-server",
        ...(values["project-from-cwd"] ? ["--project-from-cwd"] : []),
        ...(values["add-mode"] ?? []).map((mode) => `--add-mode=${mode}`),
      ],
      share: !values["no-share"],
      idleTimeoutSec: numberOf(values, "idle-timeout", 1, MAX_SECONDS),
      callTimeoutMs: callTimeout && Math.round(callTimeout * 1000),
    },
    tools,
    followRoots: !project && !process.env.SERENA_PROJECT_ROOT && !values["project-from-cwd"],
    http: httpConfig(values),
  };
}

function readFlags(args: string[]) {
  for (const token of parseArgs({ args, options: flags, strict: false, tokens: true }).tokens) {
    if (token.kind !== "option") continue;
    if (!Object.hasOwn(flags, token.name)) {
      const [guess] = nearest(token.name, Object.keys(flags));
      throw invalid(`Unknown flag ${token.rawName}. Did you mean --${guess}?`);
    }
    // An unset variable in a client's configuration must not widen or move the project.
    if (token.value === "") throw invalid(`${token.rawName} is empty. Give it a value.`);
  }
  return parseArgs({ args, options: flags, allowPositionals: true });
}

function namedProject(values: Values, positionals: string[]): string | undefined {
  // Serena also takes the project as its one positional argument.
  const words = positionals.slice(positionals[0] === "start-mcp-server" ? 1 : 0);
  const named = [values.project, values["project-file"], ...words].filter((name) => name !== undefined);
  if (named.length > 1 || words.includes("start-mcp-server")) {
    throw invalid(`Expected flags and at most one project, but got: ${named.join(", ")}.`);
  }
  return named[0];
}

function httpConfig(values: Values): HttpConfig | undefined {
  const { transport = "stdio", host = "127.0.0.1" } = values;
  if (transport === "stdio") return undefined;
  if (transport !== "streamable-http") {
    throw invalid(`--transport ${transport} is not supported. Use stdio or streamable-http.`);
  }
  return {
    host,
    port: numberOf(values, "port", 0, 65_535) ?? 8000,
    allowedHosts: values["allowed-host"] ?? [],
    sessionTimeoutMs: (numberOf(values, "session-timeout", 1, MAX_SECONDS) ?? 3600) * 1000,
  };
}

function numberOf(values: Values, flag: keyof Values, min: number, max: number) {
  if (values[flag] === undefined) return undefined;
  const value = Number(values[flag]);
  if (value >= min && value <= max) return value;
  throw invalid(`--${flag} takes a number from ${min} to ${max}, not "${values[flag]}".`);
}

function invalid(problem: string): SerenaError {
  return new SerenaError("invalid_config", `${problem} See --help.`);
}
