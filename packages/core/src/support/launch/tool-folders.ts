import path from "node:path";
import { realPath } from "../paths.js";
import { namesIn } from "../try-read.js";
import { PINNED_SERENA } from "./plans.js";

export const UPGRADE_COMMAND = `uv tool install --force serena-agent==${PINNED_SERENA}`;

/** Everything that core installs lies below this folder. */
export function toolsFolder(home: string): string {
  return path.join(home, "tools");
}

/** Serena's downloads, which all projects share. */
export function downloadsFolder(home: string): string {
  return path.join(toolsFolder(home), "language_servers");
}

export function venvFolder(home: string): string {
  return path.join(toolsFolder(home), `serena-${PINNED_SERENA}`);
}

/** Holds the folder of the programs that were last installed or located for the pinned version. */
export function pinnedPointer(home: string): string {
  return path.join(toolsFolder(home), `serena-${PINNED_SERENA}.txt`);
}

export function venvPrograms(venv: string): string {
  return path.join(venv, process.platform === "win32" ? "Scripts" : "bin");
}

export function programIn(folder: string, name: string): string {
  return path.join(folder, process.platform === "win32" ? `${name}.exe` : name);
}

/** The version of the Serena beside this program, without the second that `serena --version` takes. */
export function installedVersion(program: string): string | undefined {
  const real = realPath(program);
  if (path.parse(real).name !== "serena") return undefined;
  const lib = path.join(real, "..", "..", process.platform === "win32" ? "Lib" : "lib");
  const packages = ["", ...namesIn(lib).filter((name) => name.startsWith("python"))].flatMap((python) =>
    namesIn(path.join(lib, python, "site-packages")),
  );
  return packages.map((name) => /^serena_agent-(.+)\.dist-info$/.exec(name)?.[1]).find(Boolean);
}

/** Why this version cannot be used, if it cannot. */
export function versionProblem(version: string | undefined): string | undefined {
  const [major = 0, minor = 0] = (version ?? "").split(".").map(Number);
  if (!version || major > 2 || (major === 2 && minor >= 1)) return undefined;
  return `Serena ${version} is too old; 2.1 or newer is needed. Upgrade with: ${UPGRADE_COMMAND}`;
}
