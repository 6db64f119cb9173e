import { existsSync } from "node:fs";
import { mkdir, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { execa } from "execa";
import { withLock } from "../lock.js";

export const INSTALL_DEADLINE_MS = 10 * 60_000;

export interface InstallContext {
  home: string;
  env: Record<string, string>;
  signal: AbortSignal;
  report(message: string): void;
}

/** Fills `folder` once, however many servers want it at the same time. An interrupted install starts afresh. */
export async function installOnce(
  folder: string,
  what: string,
  { signal, report }: InstallContext,
  install: () => Promise<unknown>,
): Promise<void> {
  const done = path.join(folder, ".installed");
  if (existsSync(done)) return;
  report(`Installing ${what} (only once)`);
  await mkdir(path.dirname(folder), { recursive: true });
  const work = async () => {
    if (existsSync(done)) return;
    await rm(folder, { recursive: true, force: true });
    await mkdir(folder);
    await install();
    await writeFile(done, "");
  };
  await withLock(folder, work, { signal, timeoutMs: INSTALL_DEADLINE_MS });
}

/** Runs a program and gives its output. A failure carries the end of what it said. */
export async function runProgram(
  file: string,
  args: string[],
  { home, env, signal }: InstallContext,
): Promise<string> {
  const result = await execa(file, args, {
    // Not the project, whose own registry settings would then decide what is installed.
    cwd: home,
    env,
    extendEnv: false,
    stdin: "ignore",
    cancelSignal: signal,
    timeout: INSTALL_DEADLINE_MS,
    killSignal: "SIGKILL",
    reject: false,
  });
  if (!result.failed) return result.stdout;
  throw new Error(`${result.shortMessage}\n${lastLines(result.stderr || result.stdout || "")}`.trim());
}

export function lastLines(output: string, count = 12): string {
  return output.trim().split("\n").slice(-count).join("\n").slice(-2000);
}
