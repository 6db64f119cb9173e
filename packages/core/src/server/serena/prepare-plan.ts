import { existsSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import path from "node:path";
import { messageOf } from "../../support/errors.js";
import { type InstallContext, installOnce, runProgram } from "../../support/launch/installer.js";
import { findProgram, type LaunchPlan, PINNED_SERENA } from "../../support/launch/plans.js";
import { isUsablePython, PYTHONS } from "../../support/launch/python.js";
import {
  installedVersion,
  pinnedPointer,
  programIn,
  venvFolder,
  venvPrograms,
  versionProblem,
} from "../../support/launch/tool-folders.js";
import { stateFolder } from "../../support/state.js";

const REQUIREMENT = `serena-agent==${PINNED_SERENA}`;

/** A Serena that is ready to be started. */
export interface Program {
  file: string;
  prefix: string[];
  version?: string | undefined;
  /** The `uvx` that came with it. Serena runs some language servers through one. */
  uvx?: string;
}

export function describePlan(plan: LaunchPlan): string {
  if (plan.kind === "command") return [plan.file ?? plan.name, ...plan.prefix].join(" ");
  return plan.kind === "uvx"
    ? `uvx --from ${REQUIREMENT} serena`
    : `a virtual environment with ${REQUIREMENT}`;
}

/** Installs what a plan needs. A failure's message says why this plan cannot work. */
export async function preparePlan(plan: LaunchPlan, context: InstallContext): Promise<Program> {
  if (plan.kind === "venv") return pinned(await makeVenv(context), context);
  if (!plan.file) throw new Error("not found, or not executable");
  if (plan.kind === "uvx") {
    context.report(`Fetching Serena ${PINNED_SERENA} with uvx`);
    // Asking for the environment keeps installing apart from the handshake, and spares a wrapper process.
    const locate = [
      "--python",
      ">=3.11,<3.15",
      "--from",
      REQUIREMENT,
      "python",
      "-c",
      "import sys; print(sys.executable)",
    ];
    return pinned(path.dirname((await runProgram(plan.file, locate, context)).trim()), context);
  }
  const version = installedVersion(plan.file);
  const problem = versionProblem(version);
  if (problem) throw new Error(problem);
  return { file: plan.file, prefix: plan.prefix, version };
}

async function pinned(programs: string, { home }: InstallContext): Promise<Program> {
  stateFolder(home, "tools");
  await writeFile(pinnedPointer(home), programs);
  const uvx = programIn(programs, "uvx");
  return {
    file: programIn(programs, "serena"),
    prefix: [],
    version: PINNED_SERENA,
    ...(existsSync(uvx) && { uvx }),
  };
}

async function makeVenv(context: InstallContext): Promise<string> {
  const venv = venvFolder(context.home);
  const programs = venvPrograms(venv);
  const python = programIn(programs, "python");
  await installOnce(venv, `Serena ${PINNED_SERENA}`, context, async () => {
    await runProgram(await findPython(context), ["-m", "venv", venv], context);
    const pip = ["-m", "pip", "install", "--disable-pip-version-check"];
    await runProgram(python, [...pip, "uv"], context);
    // uv is many times faster, but only pip reads the registry settings of a machine that is set up for pip.
    const uv = ["pip", "install", "--no-cache", "--compile-bytecode", "--python", python, REQUIREMENT];
    await runProgram(programIn(programs, "uv"), uv, context).catch(() =>
      runProgram(python, [...pip, REQUIREMENT], context),
    );
  });
  return programs;
}

async function findPython(context: InstallContext): Promise<string> {
  const seen: string[] = [];
  for (const file of PYTHONS.flatMap((name) => findProgram(name, context.env) ?? [])) {
    const version = await runProgram(file, ["--version"], context).catch(messageOf);
    if (isUsablePython(version)) return file;
    seen.push(`${file}: ${version.split("\n")[0]}`);
  }
  throw new Error(`needs Python 3.11 to 3.14 on PATH, and found ${seen.join("; ") || "none"}`);
}
