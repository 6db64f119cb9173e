import { closeSync, fstatSync, openSync, statSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import lockfile from "proper-lockfile";
import { abortable, throwIfCancelled } from "./abort.js";
import { SerenaError, systemCode } from "./errors.js";

interface LockOptions {
  signal?: AbortSignal;
  timeoutMs?: number;
}

/**
 * Runs `work` while no other process holds `file`. The lock of a killed holder lapses after 10 s, and so does that of
 * one which is suspended. Work that must not overlap with the next holder's asks `isHeld` before each step.
 */
export async function withLock<T>(
  file: string,
  work: (isHeld: () => boolean) => Promise<T>,
  { signal, timeoutMs = 60_000 }: LockOptions = {},
): Promise<T> {
  const deadline = Date.now() + timeoutMs;
  let isRenewed = true;
  const onCompromised = () => {
    isRenewed = false;
  };
  for (;;) {
    throwIfCancelled(signal);
    const release = await lockfile
      .lock(file, { realpath: false, stale: 10_000, update: 1000, onCompromised })
      .catch((error) => {
        if (systemCode(error) !== "ELOCKED") throw error;
      });
    if (release) {
      // The library finds a loss only on its timer. While the folder is open, no other can get its inode number.
      const own = openSync(`${file}.lock`, "r");
      const isHeld = () =>
        isRenewed && fstatSync(own).ino === statSync(`${file}.lock`, { throwIfNoEntry: false })?.ino;
      return work(isHeld).finally(async () => {
        const isOurs = isHeld();
        closeSync(own);
        if (isOurs) await release().catch(() => {});
      });
    }
    if (Date.now() > deadline) {
      throw new SerenaError("timeout", `Another process still holds ${file}.lock. Try again later.`);
    }
    await abortable(sleep(25), signal);
  }
}
