import type { Call } from "../../support/call.js";
import { messageOf, SerenaError } from "../../support/errors.js";
import type { ServerSpec } from "../../support/protocol/messages.js";
import { some } from "../../support/words.js";
import { isUntouched, replace, type Step, stage, stateOf, tidy } from "./file-step.js";
import { Journal } from "./journal.js";

/** The cause of the `conflict` that tells of an earlier edit. Trying again would hide it. */
export const INTERRUPTED = "an interrupted edit";

/** Waits for an edit that is under way, or finishes one that was interrupted. It comes before every call. */
export async function finishInterruptedEdit(
  { spec }: { spec: Pick<ServerSpec, "home" | "root"> },
  { signal }: Pick<Call, "signal">,
): Promise<void> {
  const journal = new Journal(spec);
  if (journal.phase) await journal.locked(async () => journal.phase && recover(journal), signal);
}

/** Finishes a journal's edit if it had begun to replace files, and drops it if not. The caller holds the lock. */
export function recover(journal: Journal): void {
  const steps = journal.read();
  if (journal.phase !== "replacing") {
    undo(journal, journal.phase === "undoing" ? steps : [], steps);
    return;
  }
  const changed: string[] = [];
  for (const step of steps) {
    journal.requireLock();
    const state = stateOf(step);
    if (state === "new") continue;
    // A file that was written since and holds the old bytes was reverted by someone, so it stays as it is.
    if (state === "other" || (state === "old" && !isUntouched(step))) changed.push(step.path);
    else {
      try {
        put(step, step.after);
      } catch (cause) {
        undo(journal, steps, steps);
        throw new SerenaError(
          "write_failed",
          `An interrupted edit was taken back, since ${step.path} cannot be written: ${messageOf(cause)}. ` +
            "This call has not run. Repeat it.",
          { cause },
        );
      }
    }
  }
  tidy(steps);
  journal.remove();
  if (changed.length === 0) return;
  throw new SerenaError(
    "conflict",
    `An interrupted edit of ${some(steps.map(({ path }) => path))} was finished, except in what has changed ` +
      `since and was left as it is: ${some(changed, 50)}. Check that, then repeat this call, which has not run.`,
    { cause: INTERRUPTED },
  );
}

/** Gives the files that were `reached` their old bytes again, unless someone else has changed them. */
export function undo(journal: Journal, reached: readonly Step[], steps: readonly Step[]): void {
  if (reached.length > 0) journal.enter("undoing");
  // First, since on a full disk the old bytes need the space of the staged ones.
  tidy(steps);
  const stuck: string[] = [];
  for (const step of reached.toReversed()) {
    journal.requireLock();
    try {
      if (/new|torn/.test(stateOf(step))) put(step, step.before);
    } catch (cause) {
      stuck.push(`${step.path} (${messageOf(cause)})`);
    }
  }
  tidy(steps);
  if (stuck.length > 0) {
    throw new SerenaError(
      "write_failed",
      `An edit failed half way, and cannot be taken back in ${some(stuck)}. Remove the cause: the next call tries again.`,
    );
  }
  journal.remove();
}

function put(step: Step, bytes: Buffer | undefined): void {
  stage(step, bytes);
  replace(step, bytes);
}
