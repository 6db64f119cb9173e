import { setTimeout as sleep } from "node:timers/promises";
import lockfile from "proper-lockfile";
import { abortable, throwIfCancelled } from "./abort.js";
import { SerenaError, systemCode } from "./errors.js";

interface LockOptions {
  signal?: AbortSignal;
  timeoutMs?: number;
}

/** Runs `work` while no other process holds `file`. The lock of a killed holder lapses after 10 s. */
export async function withLock<T>(
  file: string,
  work: () => Promise<T>,
  { signal, timeoutMs = 60_000 }: LockOptions = {},
): Promise<T> {
  const deadline = Date.now() + timeoutMs;
  for (;;) {
    throwIfCancelled(signal);
    const release = await lockfile
      .lock(file, { realpath: false, stale: 10_000, update: 1000, onCompromised: () => {} })
      .catch((error) => {
        if (systemCode(error) !== "ELOCKED") throw error;
      });
    if (release) return work().finally(() => release().catch(() => {}));
    if (Date.now() > deadline) {
      throw new SerenaError("timeout", `Another process still holds ${file}.lock. Try again later.`);
    }
    await abortable(sleep(25), signal);
  }
}
