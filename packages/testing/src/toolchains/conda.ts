import { existsSync, mkdirSync, rmSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import { execa } from "execa";

/** Installs packages from conda-forge into a new environment below `folder`, and gives its prefix. */
export async function installFromConda(folder: string, packages: string[], flags: string[] = []) {
  const downloads = path.join(folder, "downloads");
  const args = [
    "create",
    "--yes",
    "--prefix",
    condaPrefix(folder),
    "--override-channels",
    "--channel=conda-forge",
  ];
  // micromamba lists each environment in the home folder, so it gets another home and the user's settings.
  const CONDARC = process.env.CONDARC ?? path.join(homedir(), ".condarc");
  const env = { HOME: downloads, MAMBA_ROOT_PREFIX: downloads, ...(existsSync(CONDARC) && { CONDARC }) };
  mkdirSync(downloads, { recursive: true });
  await execa("micromamba", [...args, ...flags, ...packages], { env }).catch((error) => {
    if (error.code !== "ENOENT") throw error;
    throw new Error(`micromamba must be on PATH to install ${packages.join(" and ")} from conda-forge.`);
  });
  rmSync(downloads, { recursive: true, force: true });
  return condaPrefix(folder);
}

/** Where `installFromConda` puts the environment. Its programs are in `bin`. */
export function condaPrefix(folder: string): string {
  return path.join(folder, "env");
}
