import { accessSync, constants, existsSync } from "node:fs";
import path from "node:path";
import { execa } from "execa";
import { ProjectFiles } from "../../server/workspace/project-files.js";
import { messageOf } from "../../support/errors.js";
import { sharedEnvironment, withSafePaths } from "../../support/launch/environment.js";
import { findProgram, type LaunchPlan, PINNED_SERENA, resolveLaunch } from "../../support/launch/plans.js";
import { isUsablePython, PYTHONS } from "../../support/launch/python.js";
import {
  installedVersion,
  UPGRADE_COMMAND,
  venvFolder,
  versionProblem,
} from "../../support/launch/tool-folders.js";
import { requireSpace, stateFolder } from "../../support/state.js";
import { resolveSettings, type SerenaOptions, type Settings } from "../client/options.js";
import { resolveRoot } from "../roots/resolve-root.js";
import { checkProject } from "./check-project.js";
import type { Check } from "./checks.js";
import { type LanguageCheck, tryLanguages } from "./try-languages.js";

/** Looks at what a client with these options would use. Then it starts the language servers, as that client would. */
export async function runChecks(options: SerenaOptions): Promise<Check[]> {
  const settings = resolveSettings(options);
  const variables = sharedEnvironment(settings.env);
  let env = variables;
  let project: LanguageCheck[];
  try {
    const root = resolveRoot(settings);
    env = withSafePaths(variables, root);
    const files = new ProjectFiles(root, settings.userHome, variables);
    project = checkProject(files);
    env = files.env;
  } catch (error) {
    project = [{ name: "Project", status: "error", detail: messageOf(error) }];
  }
  const machine = [
    await check("Node.js", () => process.version),
    await check("State folder", () => {
      accessSync(stateFolder(settings.stateDir), constants.W_OK);
      requireSpace(settings.stateDir);
      return settings.stateDir;
    }),
    await check("ripgrep", async () => {
      const { rgPath } = await import("@vscode/ripgrep");
      return firstLine(rgPath, ["--version"], env);
    }),
    await checkSerena(settings, env),
  ];
  const canTry = machine.every(({ status }) => status !== "error") && project.some(({ sample }) => sample);
  const untried = project.map(({ name, status, detail }) => ({ name, status, detail }));
  return [...machine, ...(canTry ? await tryLanguages(project, options) : untried)];
}

async function check(name: string, find: () => string | Promise<string>): Promise<Check> {
  try {
    return { name, status: "ok", detail: await find() };
  } catch (error) {
    return { name, status: "error", detail: messageOf(error) };
  }
}

async function checkSerena(settings: Settings, env: Record<string, string>): Promise<Check> {
  const problems: string[] = [];
  let status: Check["status"] = "ok";
  for (const plan of resolveLaunch(settings).plans) {
    const result = await check("Serena", () => checkPlan(plan, settings.stateDir, env));
    if (result.status === "ok")
      return { ...result, status, detail: [...(status === "ok" ? [] : problems), result.detail].join("; ") };
    if (plan.kind !== "venv" && plan.file) status = "warning";
    problems.push(result.detail);
  }
  const fix = `Install uv or Python 3.11+, or Serena itself (${UPGRADE_COMMAND}), or correct SERENA_BIN.`;
  return { name: "Serena", status: "error", detail: `${problems.join("; ")}. ${fix}` };
}

async function checkPlan(plan: LaunchPlan, home: string, env: Record<string, string>): Promise<string> {
  if (plan.kind === "venv") {
    if (existsSync(path.join(venvFolder(home), ".installed")))
      return `${PINNED_SERENA} in ${venvFolder(home)}`;
    for (const python of PYTHONS.flatMap((name) => findProgram(name, env) ?? [])) {
      const version = await firstLine(python, ["--version"], env).catch(() => "");
      if (isUsablePython(version)) return `${PINNED_SERENA} will be installed on first use, with ${version}`;
    }
    throw new Error("no Python 3.11 to 3.14 to install it with");
  }
  if (!plan.file) throw new Error(`${plan.kind === "uvx" ? "uvx" : plan.name} was not found`);
  if (plan.kind === "uvx") return `${PINNED_SERENA} through ${plan.file}`;
  const version =
    installedVersion(plan.file) ??
    /\d+\.\d+[\d.]*/.exec(await firstLine(plan.file, [...plan.prefix, "--version"], env))?.[0];
  const problem = version ? versionProblem(version) : "it does not tell its version, so it is not Serena";
  if (problem) throw new Error(`${plan.file}: ${problem}`);
  return `${version} at ${plan.file}`;
}

async function firstLine(file: string, args: string[], env: Record<string, string>): Promise<string> {
  const options = { env: { ...env, SERENA_USAGE_REPORTING: "false" }, extendEnv: false, timeout: 60_000 };
  const { stdout } = await execa(file, args, options);
  return stdout.trim().split("\n")[0] ?? "";
}
