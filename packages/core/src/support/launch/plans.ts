import path from "node:path";
import which from "which";
import { realPath, resolveUserPath } from "../paths.js";
import { sharedEnvironment } from "./environment.js";
import { splitArguments } from "./serena-flags.js";

/** The version that core installs. */
export const PINNED_SERENA = "2.1.0";

/** One way to get a running Serena. */
export type LaunchPlan =
  /** The user's command. `file` is absent when it was not found. */
  | { kind: "command"; name: string; file?: string; prefix: string[] }
  /** The pinned version, through uv's cache. */
  | { kind: "uvx"; file?: string }
  /** The pinned version, in a virtual environment in the state folder. */
  | { kind: "venv" };

/** Everything that decides which Serena runs. Plain data: the client resolves it, the server acts on it. */
export interface Launch {
  plans: LaunchPlan[];
  flags: string[];
  cwd?: string;
  env: Record<string, string>;
}

export interface LaunchSettings {
  workspace: string;
  command: string;
  args: string[];
  cwd?: string | undefined;
  env: Record<string, string>;
}

export function userArguments({ command, args }: Pick<LaunchSettings, "command" | "args">) {
  return splitArguments(args, command === "auto" || path.parse(command).name === "serena");
}

export function resolveLaunch(settings: LaunchSettings): Launch {
  const { command, workspace, env } = settings;
  const { prefix, flags } = userArguments(settings);
  const cwd = settings.cwd ? resolveUserPath(workspace, settings.cwd) : undefined;
  const find = (name: string) =>
    findProgram(/[/\\]/.test(name) ? resolveUserPath(cwd ?? workspace, name) : name, sharedEnvironment(env));
  const named = (name: string): LaunchPlan => ({ kind: "command", name, file: find(name), prefix });
  const plans: LaunchPlan[] =
    command === "auto"
      ? [named("serena"), { kind: "uvx", file: find("uvx") }, { kind: "venv" }]
      : path.parse(command).name === "uvx" && prefix.length === 0
        ? [{ kind: "uvx", file: find(command) }]
        : [named(command)];
  return { plans, flags, cwd, env };
}

/** Equal for launches that run the same Serena in the same way, however each client spelt the command. */
export function launchIdentity({ plans, flags, cwd, env }: Launch): string {
  const plan = plans.find((candidate) => candidate.kind === "venv" || candidate.file) ?? plans[0];
  const program =
    plan?.kind === "command"
      ? [plan.file ? realPath(plan.file) : plan.name, ...plan.prefix]
      : [PINNED_SERENA];
  return JSON.stringify([program, flags, cwd, Object.entries(env).sort()]);
}

/** The program of this name on the PATH of `env`, or at this absolute path. The working folder is never searched. */
export function findProgram(name: string, env: Record<string, string | undefined>): string | undefined {
  // A relative entry would let a repository supply the program. On Windows, so would asking `which` for a bare name.
  const folders = (env.PATH ?? "")
    .split(path.delimiter)
    .map((folder) => folder.replace(/^"(.*)"$/, "$1"))
    .filter((folder) => path.isAbsolute(folder));
  for (const candidate of path.isAbsolute(name) ? [name] : folders.map((folder) => path.join(folder, name))) {
    const found = which.sync(candidate, { nothrow: true });
    if (found) return found;
  }
  return undefined;
}
