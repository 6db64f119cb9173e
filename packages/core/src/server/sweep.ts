import { rm } from "node:fs/promises";
import path from "node:path";
import { pruneBuildCaches } from "../support/build-cache.js";
import { isAlive } from "../support/process-id.js";
import { readRecord, readRecords, recordFile } from "../support/protocol/address.js";
import { orphanedNames } from "../support/state.js";
import { pruneCaches } from "./index/index-cache.js";
import { removeRun } from "./serena/run.js";
import { pruneHistories } from "./writer/history.js";
import { removeOrphanedPlaceholders } from "./writer/placeholders.js";

/** Removes the processes and files whose owner ended without doing so. */
export async function sweep(home: string): Promise<void> {
  for (const mark of await orphanedNames(path.join(home, "runs"))) await removeRun(home, mark);
  for (const name of await orphanedNames(path.join(home, "spill"))) {
    await rm(path.join(home, "spill", name), { recursive: true, force: true });
  }
  const dead = (await readRecords(home)).filter(({ pid }) => !isAlive(pid));
  for (const { key, token, address } of dead) {
    // Loaded late: the lock library hooks the signals of the process that imports it.
    const { withLock } = await import("../support/lock.js");
    await withLock(recordFile(home, key), async () => {
      if ((await readRecord(home, key))?.token !== token) return;
      await rm(recordFile(home, key), { force: true });
      if (process.platform !== "win32") await rm(address, { force: true });
    });
  }
  await removeOrphanedPlaceholders(home);
  pruneHistories(home);
  await pruneCaches(home);
  await pruneBuildCaches(home);
}
