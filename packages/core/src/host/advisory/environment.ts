import path from "node:path";
import { split } from "shlex";
import { messageOf, SerenaError } from "../../support/errors.js";
import { resolveUserPath } from "../../support/paths.js";
import type { SerenaOptions } from "../client/options.js";

/** How the environment says to start Serena, or `undefined` if it names no command. */
export function launchFromEnvironment(env: Record<string, string | undefined>): SerenaOptions | undefined {
  const command = env.MCP_SERENA_COMMAND?.trim();
  if (!command) return undefined;
  const args = splitWords(env.MCP_SERENA_ARGS ?? "");
  const cwd = env.MCP_SERENA_CWD?.trim() && resolveUserPath(process.cwd(), env.MCP_SERENA_CWD);
  return { command, ...(args.length > 0 && { args }), ...(cwd && { cwd, workspace: cwd }) };
}

/** Honours a shell's quotes, and expands nothing. */
function splitWords(line: string): string[] {
  try {
    // On Windows a backslash belongs to a path.
    return split(path.sep === "\\" ? line.replaceAll("\\", "\\\\") : line);
  } catch (cause) {
    throw new SerenaError(
      "invalid_config",
      `Cannot split MCP_SERENA_ARGS: ${messageOf(cause)}. Quote each argument that holds a space or a quote, as in a shell.`,
      { cause },
    );
  }
}
