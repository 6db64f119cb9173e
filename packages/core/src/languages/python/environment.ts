import { existsSync } from "node:fs";
import path from "node:path";
import { withSafePaths } from "../../support/launch/environment.js";
import { findProgram } from "../../support/launch/plans.js";
import { ancestors, comparePaths, realOrGiven, resolveUserPath } from "../../support/paths.js";
import { namesIn } from "../../support/try-read.js";
import type { Environment, ProjectFacts, Variables } from "../language.js";

const MANIFEST = /(^|\/)(pyproject\.toml|setup\.(py|cfg)|requirements[^/]*\.txt|Pipfile)$/;

export interface PythonEnvironment
  extends Required<Pick<Environment, "choices" | "searched" | "packageFolders">> {
  /** A virtual or a conda environment. */
  folder?: string | undefined;
  /** Where there is none: the `python` on PATH, outside the project. */
  interpreter?: string | undefined;
}

/**
 * The environment that the checker's settings name; else the one in the project's root or above it in its repository;
 * else an activated one; else that of a folder with a manifest; else conda's; else the Python on PATH.
 */
export function environment(project: ProjectFacts, variables: Variables): PythonEnvironment {
  const { root, files } = project;
  const above = ancestors(root);
  const top = above.findIndex((folder) => existsSync(path.join(folder, ".git")));
  const parts = files.filter((file) => MANIFEST.test(file)).map((file) => path.join(root, file, ".."));
  const searched: string[] = [];
  const check = (folder: string | undefined) => {
    if (!folder) return undefined;
    const isMarked = ["pyvenv.cfg", "conda-meta"].some((mark) => existsSync(path.join(folder, mark)));
    // An environment that is being created has its folder before its marker file, so a likely name is watched too.
    if (isMarked || /env/.test(path.basename(folder))) searched.push(folder);
    return isMarked && sitePackagesOf(folder).length > 0 ? folder : undefined;
  };
  const within = (folders: string[]) => {
    for (const folder of new Set(folders)) {
      searched.push(folder);
      const names = namesIn(folder).sort(
        (a, b) => Number(b === ".venv") - Number(a === ".venv") || comparePaths(a, b),
      );
      const name = names.find((it) => check(path.join(folder, it)));
      if (name) return path.join(folder, name);
    }
    return undefined;
  };
  const folder =
    configuredIn(project) ??
    within(above.slice(0, Math.max(top, 0) + 1)) ??
    check(variables.VIRTUAL_ENV) ??
    within(
      parts
        .filter((part) => part !== root)
        .sort((a, b) => a.split(path.sep).length - b.split(path.sep).length),
    ) ??
    check(variables.CONDA_PREFIX);
  const outside = withSafePaths(variables, root);
  const interpreter = folder
    ? undefined
    : (findProgram("python3", outside) ?? findProgram("python", outside));
  const named = ["PYTHONPATH", ...(folder ? [] : ["PYENV_VERSION"])].filter((name) => variables[name]);
  const chosen = folder
    ? `environment ${realOrGiven(folder)}`
    : `no virtual environment, ${interpreter ?? "no Python on PATH"}`;
  return {
    folder,
    interpreter,
    searched: folder ? [...searched, folder] : searched,
    choices: [chosen, ...named.map((name) => `${name}=${variables[name]}`)],
    packageFolders: folder ? sitePackagesOf(folder) : [],
  };
}

/** Windows has no folder for the version. */
export function sitePackagesOf(prefix: string): string[] {
  const versions = namesIn(path.join(prefix, "lib")).filter((name) => /^(python|pypy)\d/.test(name));
  const all = [["Lib"], ...versions.map((version) => ["lib", version])];
  return all.map((lib) => path.join(prefix, ...lib, "site-packages")).filter((folder) => existsSync(folder));
}

/** ty's `environment.python`, or pyright's `venvPath` and `venv`. */
function configuredIn({ root, tryRead }: ProjectFacts): string | undefined {
  const text = (file: string) => tryRead(file)?.text.replace(/^\s*(#|\/\/).*/gm, "");
  /** The tables of `pyproject.toml` that belong to a tool. */
  const tool = (name: string) =>
    text("pyproject.toml")
      ?.split(/^\s*\[\s*/m)
      .filter((table) => new RegExp(`^tool\\.${name}\\b`).test(table))
      .join("\n");
  const value = (settings: string | undefined, key: string) =>
    new RegExp(`(?<![\\w-])${key}["']?\\s*[:=]\\s*["']([^"']*)`).exec(settings ?? "")?.[1];
  const python = value(text("ty.toml") ?? tool("ty"), "python");
  const pyright = text("pyrightconfig.json") ?? tool("pyright");
  const [venvPath, venv] = [value(pyright, "venvPath"), value(pyright, "venv")];
  return [
    python && resolveUserPath(root, python).replace(/[/\\](bin|Scripts)[/\\]python[^/\\]*$/, ""),
    venvPath && venv && path.resolve(root, venvPath, venv),
  ].find((folder) => folder && existsSync(folder));
}
