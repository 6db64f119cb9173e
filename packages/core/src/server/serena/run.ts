import { type ChildProcess, spawn } from "node:child_process";
import { rm } from "node:fs/promises";
import type { Socket } from "node:net";
import path from "node:path";
import { killMarked } from "../../support/process-table.js";
import { ownedName, stateFolder } from "../../support/state.js";

/** The files and processes of one start of Serena. They are removed even if this process is killed. */
export class Run {
  readonly mark = ownedName();
  readonly folder: string;
  private readonly reaper: ChildProcess;

  constructor(
    private readonly home: string,
    script: string,
  ) {
    this.folder = stateFolder(home, "runs", this.mark);
    // The reaper waits for its input to close. Until then it is a shell, at 1 MB, where there is one.
    const reap = [script, "reap", home, this.mark];
    const [file, args] =
      process.platform === "win32"
        ? [process.execPath, reap]
        : ["/bin/sh", ["-c", 'read _; exec "$@"', "serena-kit-reaper", process.execPath, ...reap]];
    this.reaper = spawn(file, args, {
      cwd: path.parse(home).root,
      env: { ELECTRON_RUN_AS_NODE: "1" },
      detached: true,
      windowsHide: true,
      stdio: ["pipe", "ignore", "ignore"],
    });
    this.reaper.on("error", () => {}).unref();
    (this.reaper.stdin as Socket | null)?.on("error", () => {}).unref();
  }

  async end(leader?: number): Promise<void> {
    await removeRun(this.home, this.mark, leader);
    this.reaper.kill("SIGKILL");
    this.reaper.stdin?.destroy();
  }
}

export async function removeRun(home: string, mark: string, leader?: number): Promise<void> {
  await killMarked(mark, leader);
  await rm(path.join(home, "runs", mark), { recursive: true, force: true, maxRetries: 3 }).catch(() => {});
}
