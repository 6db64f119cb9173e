import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { systemCode } from "./errors.js";

/** By its whole path: Windows looks for a bare name in the working folder first, which may be a repository. */
const TASKKILL = `${process.env.SystemRoot ?? "C:\\Windows"}\\System32\\taskkill.exe`;

export function isAlive(pid: number): boolean {
  try {
    process.kill(pid, 0);
  } catch (error) {
    return systemCode(error) === "EPERM";
  }
  if (process.platform !== "linux") return true;
  // An ended process keeps its id until it is reaped, which in a container without an init is never.
  const state = linuxState(pid);
  return state !== undefined && state !== "Z";
}

/** The state letter that `ps` would show. */
export function linuxState(pid: number): string | undefined {
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, "latin1");
    return stat[stat.lastIndexOf(")") + 2];
  } catch {
    return undefined;
  }
}

/** Ends a process, a stopped one too. One that has already ended is no error. */
export function kill(pid: number): void {
  try {
    process.kill(pid, "SIGKILL");
  } catch {}
}

/** Ends a process that was spawned as the leader of a group, with all that it started. */
export function killGroup(pid: number): void {
  if (process.platform !== "win32") kill(-pid);
  else spawnSync(TASKKILL, ["/pid", String(pid), "/t", "/f"], { windowsHide: true });
}
