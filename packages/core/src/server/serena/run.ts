import { type ChildProcess, spawn } from "node:child_process";
import { symlinkSync } from "node:fs";
import { rm } from "node:fs/promises";
import type { Socket } from "node:net";
import path from "node:path";
import { killMarked } from "../../support/process-table.js";
import { ownedName, shortFolder, stateFolder } from "../../support/state.js";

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

  /**
   * The run's folder by a path that a shell takes as one word. Serena 2.1 starts eight of its servers, such as
   * `typescript_vts`, by their unquoted path below its home, and macOS's state folder has a space in it.
   */
  plainFolder(): string {
    if (!needsLink(this.folder)) return this.folder;
    const link = path.join(shortFolder(), this.mark);
    symlinkSync(this.folder, link);
    return link;
  }

  async end(leader?: number): Promise<void> {
    await removeRun(this.home, this.mark, leader);
    this.reaper.kill("SIGKILL");
    this.reaper.stdin?.destroy();
  }
}

export async function removeRun(home: string, mark: string, leader?: number): Promise<void> {
  await killMarked(mark, leader);
  const folder = path.join(home, "runs", mark);
  await Promise.allSettled([
    rm(folder, { recursive: true, force: true, maxRetries: 3 }),
    (async () => needsLink(folder) && rm(path.join(shortFolder(), mark), { force: true }))(),
  ]);
}

function needsLink(folder: string): boolean {
  return process.platform !== "win32" && /[^\p{L}\p{N}_./@+-]/u.test(folder);
}
