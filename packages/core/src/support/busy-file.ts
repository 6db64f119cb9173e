import { statSync } from "node:fs";
import { systemCode } from "./errors.js";

const WAITS_MS = [10, 20, 40, 80, 160, 320, 640];

/** Whether Windows may have refused only because another program, such as a virus scanner, has the file open. */
export function isBusy(error: unknown): boolean {
  const isMove = /^(rename|unlink)$/.test((error as NodeJS.ErrnoException | undefined)?.syscall ?? "");
  return process.platform === "win32" && isMove && /^(EPERM|EACCES|EBUSY)$/.test(systemCode(error) ?? "");
}

/**
 * Renames over a file or removes it, and tries again for about a second while it is busy. It gives up if the
 * other program writes the file. The wait blocks, because no call may see half of an edit's files.
 */
export function retryWhileBusy(file: string, change: () => void): void {
  const modified = () => statSync(file, { throwIfNoEntry: false })?.mtimeMs;
  const before = modified();
  for (let attempt = 0; ; attempt++) {
    try {
      change();
      return;
    } catch (error) {
      if (!isBusy(error) || attempt === WAITS_MS.length) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, WAITS_MS[attempt]);
      if (modified() !== before) throw error;
    }
  }
}
