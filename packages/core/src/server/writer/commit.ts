import { setImmediate as breathe } from "node:timers/promises";
import { throwIfCancelled } from "../../support/abort.js";
import { isBusy } from "../../support/busy-file.js";
import { messageOf, SerenaError, systemCode } from "../../support/errors.js";
import type { ServerSpec } from "../../support/protocol/messages.js";
import { copyAttributes } from "./copy-attributes.js";
import { planStep, replace, type Step, stage, stateOf, tidy, type Write } from "./file-step.js";
import { Journal } from "./journal.js";
import { recover, undo } from "./recover.js";

const CAUSES: Record<string, string> = {
  EACCES: "this user may not write it",
  EPERM: "this user may not write it",
  EROFS: "the file system is read-only",
  ENOSPC: "the disk is full",
  EDQUOT: "the disk quota is used up",
  ENOTDIR: "a part of its path is a file",
};

const UNCHANGED = "No file was changed. Try again.";

/** Makes all the writes or none. This is the only code that changes a project's files. */
export async function commit(
  spec: Pick<ServerSpec, "home" | "root">,
  writes: readonly Write[],
  signal: AbortSignal,
): Promise<void> {
  const journal = new Journal(spec);
  const work = async () => {
    if (journal.phase) recover(journal);
    const steps = plan(spec.root, writes);
    try {
      journal.requireLock(UNCHANGED);
      journal.write(steps);
      for (const step of steps) {
        attempt(step, () => stage(step, step.after));
        await breathe();
        throwIfCancelled(signal);
      }
      await copyAttributes(steps);
      if (steps.length > 1) steps.forEach(expectOld);
      journal.requireLock(UNCHANGED);
      journal.enter("replacing");
    } catch (error) {
      tidy(steps);
      if (journal.isHeld()) journal.remove();
      throw error;
    }
    replaceAll(journal, steps);
  };
  await journal.locked(work, signal).catch((cause) => {
    throw SerenaError.is(cause) ? cause : writeFailure(`the journal in ${spec.home}`, cause);
  });
}

/** Fails as `commit` would for a file that may not be written. */
export function plan(root: string, writes: readonly Write[]): Step[] {
  const byFile = new Map<string, Step>();
  for (const write of writes) {
    const step = attempt(write, () => planStep(root, write));
    const twin = byFile.get(step.target);
    if (!twin) byFile.set(step.target, step);
    else if (!twin.after || !step.after?.equals(twin.after)) {
      throw new SerenaError("edit_refused", `The edit would change ${step.path} in two ways.`);
    }
  }
  return [...byFile.values()];
}

/** Never yields: from the first replacement on there is no cancelling, and no call sees half a set. */
function replaceAll(journal: Journal, steps: readonly Step[]): void {
  let reached = 0;
  try {
    for (const step of steps) {
      journal.requireLock();
      expectOld(step);
      reached++;
      attempt(step, () => replace(step, step.after));
    }
  } catch (error) {
    journal.requireLock();
    undo(journal, steps.slice(0, reached), steps);
    throw error;
  }
  if (journal.isHeld()) journal.remove();
}

function expectOld(step: Step): void {
  if (stateOf(step) === "old") return;
  throw new SerenaError(
    "conflict",
    `${step.path} changed during the edit, so no file was changed. Try again.`,
  );
}

function attempt<T>({ path }: Write, work: () => T): T {
  try {
    return work();
  } catch (cause) {
    throw writeFailure(path, cause);
  }
}

export function writeFailure(what: string, cause: unknown): SerenaError {
  const reason = isBusy(cause)
    ? "another program has it open, or this user may not replace it"
    : (CAUSES[systemCode(cause) ?? ""] ?? messageOf(cause));
  return new SerenaError("write_failed", `Cannot write ${what}: ${reason}. No file was changed.`, { cause });
}
