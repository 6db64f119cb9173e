import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { execa } from "execa";

export const repoRoot = fileURLToPath(new URL("../../..", import.meta.url));

/** Everything that tests and benchmarks fetch from the registries is kept here between runs. */
export const cacheFolder = process.env.SERENA_KIT_TEST_CACHE ?? path.join(repoRoot, ".cache");

/** The language servers as core installs them. Every scratch state folder links to this one. */
export const toolsFolder = path.join(cacheFolder, "state", "tools");

const inVenv = (venv: string, name: string) =>
  path.join(cacheFolder, venv, process.platform === "win32" ? `Scripts/${name}.exe` : `bin/${name}`);

export function serenaProgram(): string {
  return inVenv("serena-2.1", "serena");
}

/** `uv`, which has `uvx` beside it. */
export const uvProgram = inVenv("uv", "uv");

/** Fills a folder of the cache unless an earlier run has, and gives its path. */
export async function cached(name: string, install: (folder: string) => Promise<unknown>): Promise<string> {
  const folder = path.join(cacheFolder, name);
  const done = `${folder}.done`;
  if (existsSync(done)) return folder;
  console.error(`Installing ${name}…`);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  await install(folder);
  writeFileSync(done, "");
  return folder;
}

export async function installSerena(): Promise<void> {
  await cached("uv", async (folder) => {
    const hasUv = !(await execa("uv", ["venv", "--seed", folder], { reject: false })).failed;
    if (!hasUv) await execa(process.platform === "win32" ? "python" : "python3", ["-m", "venv", folder]);
    await execa(inVenv("uv", "python"), ["-m", "pip", "install", "--disable-pip-version-check", "uv"]);
  });
  await cached("serena-2.1", async (folder) => {
    await execa(uvProgram, ["venv", "--python", ">=3.11,<3.15", folder]);
    await execa(uvProgram, [
      "pip",
      "install",
      "--compile-bytecode",
      "--python",
      folder,
      "serena-agent==2.1.0",
    ]);
  });
}
