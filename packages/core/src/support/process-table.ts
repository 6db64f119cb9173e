import { execFile } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import pidtree from "pidtree";
import { kill } from "./process-id.js";

/**
 * Serena's environment carries this variable, and its descendants inherit it. Language servers run in
 * process groups of their own and outlive Serena, so nothing else tells whose they are.
 */
export const MARK_VARIABLE = "SERENA_KIT_RUN";

export interface ProcessInfo {
  pid: number;
  parent: number;
  command: string;
  residentBytes: number;
}

/** The processes that carry `mark`. Windows shows no environments, so there it is the tree below `leader`. */
export async function markedProcesses(mark: string, leader?: number): Promise<ProcessInfo[]> {
  const needle = `${MARK_VARIABLE}=${mark}`;
  if (process.platform === "linux")
    return readdirSync("/proc").flatMap((name) => fromProc(name, needle) ?? []);
  if (process.platform !== "win32") return fromPs(needle);
  const tree = leader ? await pidtree(leader, { root: true, advanced: true }).catch(() => []) : [];
  return tree.map(({ pid, ppid }) => ({ pid, parent: ppid ?? 0, command: "", residentBytes: 0 }));
}

export function descendantsOf(pid: number | undefined, all: readonly ProcessInfo[]): ProcessInfo[] {
  return all
    .filter(({ parent }) => parent === pid)
    .flatMap((child) => [child, ...descendantsOf(child.pid, all)]);
}

/** Ends the marked processes, and those that they start meanwhile. */
export async function killMarked(mark: string, leader?: number): Promise<void> {
  for (let round = 0; round < 100; round++) {
    const found = await markedProcesses(mark, leader);
    if (found.length === 0) return;
    for (const { pid } of found) kill(pid);
    await sleep(10);
  }
}

function fromProc(name: string, needle: string): ProcessInfo | undefined {
  if (!/^\d+$/.test(name)) return undefined;
  const read = (file: string) => readFileSync(`/proc/${name}/${file}`, "latin1");
  try {
    if (!read("environ").includes(needle)) return undefined;
    const status = read("status");
    const field = (key: string) => Number(new RegExp(`^${key}:\\s*(\\d+)`, "m").exec(status)?.[1] ?? 0);
    const command = read("cmdline").replaceAll("\0", " ");
    return { pid: Number(name), parent: field("PPid"), command, residentBytes: field("VmRSS") * 1024 };
  } catch {
    return undefined;
  }
}

/** `ps -E` prints the environment after the command with nothing between them, so a second listing tells them apart. */
async function fromPs(needle: string): Promise<ProcessInfo[]> {
  const candidates = (await listWithPs("-xwwE")).filter(({ command }) => command.includes(needle));
  if (candidates.length === 0) return [];
  const plain = new Map((await listWithPs("-xww")).map((row) => [row.pid, row]));
  return candidates.flatMap(({ pid, command: withEnvironment }) => {
    const row = plain.get(pid);
    if (!row) return [];
    // A process that has run another program between the listings shows another command.
    const environment = withEnvironment.slice(
      withEnvironment.startsWith(row.command) ? row.command.length : 0,
    );
    return environment.split(" ").includes(needle) ? row : [];
  });
}

async function listWithPs(flags: string): Promise<ProcessInfo[]> {
  const { stdout } = await promisify(execFile)("/bin/ps", [flags, "-o", "pid=,ppid=,rss=,command="], {
    maxBuffer: 256 * 1024 * 1024,
  });
  return stdout.split("\n").flatMap((row) => {
    const [, pid, parent, kilobytes, command] = /^\s*(\d+)\s+(\d+)\s+(\d+) (.*)/.exec(row) ?? [];
    if (command === undefined) return [];
    return { pid: Number(pid), parent: Number(parent), command, residentBytes: Number(kilobytes) * 1024 };
  });
}
