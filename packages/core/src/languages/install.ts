import path from "node:path";
import { installOnce, runProgram } from "../support/launch/installer.js";
import { findProgram } from "../support/launch/plans.js";
import { PYTHONS } from "../support/launch/python.js";
import { programIn, toolsFolder } from "../support/launch/tool-folders.js";
import { realPath } from "../support/paths.js";
import type { Preparation } from "./language.js";

/** The user's own command for a server, or else the one that `install` gives, behind the tap. */
export async function tapped({ own, tap }: Preparation, install: () => Promise<string[]>) {
  return { ...own, ls_base_cmd: tap.command(ownCommand(own) ?? (await install())) };
}

export function ownCommand(own: Record<string, unknown>): string[] | undefined {
  const given = Array.isArray(own.ls_base_cmd) ? own.ls_base_cmd : own.ls_path && [own.ls_path];
  return Array.isArray(given) ? given.map(String) : undefined;
}

/** Gives the `node_modules` folder. */
export async function installFromNpm(
  folder: string,
  packages: string[],
  preparation: Preparation,
  { withOptional = false } = {},
): Promise<string> {
  await installOnce(folder, packages.join(" and "), preparation, async () => {
    const PATH = [preparation.env.PATH, path.dirname(process.execPath)].join(path.delimiter);
    const env = { ...preparation.env, PATH };
    const npm = findProgram("npm", env);
    if (!npm) throw new Error("npm is not on PATH");
    const flags = ["--ignore-scripts", "--no-audit", "--no-fund", "--no-update-notifier"];
    flags.push(withOptional ? "--include=optional" : "--omit=optional");
    if (preparation.own.npm_registry) flags.push(`--registry=${preparation.own.npm_registry}`);
    await runProgram(npm, ["install", "--prefix", folder, ...flags, "--", ...packages], {
      ...preparation,
      env,
    });
  });
  return path.join(folder, "node_modules");
}

/** Installs a wheel that holds one native program, with uv or else with pip, and gives that program. */
export async function installFromPyPI(
  name: string,
  version: string,
  preparation: Preparation,
): Promise<string> {
  const { env, home, serena } = preparation;
  const folder = path.join(toolsFolder(home), `${name}-${version}`);
  await installOnce(folder, `${name} ${version}`, preparation, async () => {
    const beside = { PATH: path.dirname(realPath(serena)) };
    const find = (program: string) => findProgram(program, env) ?? findProgram(program, beside) ?? [];
    const python = findProgram("python", beside);
    const installers = [
      ...[find("uv")]
        .flat()
        .map((uv) => [uv, "pip", "install", "--no-cache", ...(python ? ["--python", python] : [])]),
      ...PYTHONS.slice(0, 2)
        .flatMap(find)
        .map((program) => [program, "-m", "pip", "install"]),
    ];
    let failure = new Error("neither uv nor Python is on PATH");
    for (const [file = "", ...args] of installers) {
      try {
        const wheel = ["--only-binary=:all:", "--no-deps", "--target", folder, `${name}==${version}`];
        return await runProgram(file, [...args, ...wheel], preparation);
      } catch (error) {
        failure = error as Error;
      }
    }
    throw failure;
  });
  return programIn(path.join(folder, "bin"), name);
}
