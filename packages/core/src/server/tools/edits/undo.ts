import { SerenaError } from "../../../support/errors.js";
import { compareLines, type LineChange } from "../../../support/text/line-endings.js";
import type { Write } from "../../writer/file-step.js";
import { History, KEPT } from "../../writer/history.js";
import type { Planner } from "../handler.js";

export const undoEdit: Planner<"undo_edit"> = async (snapshot, { edit_id }) => {
  const { project, call, view } = snapshot;
  const history = new History(project.spec);
  const past = history.find(call.caller.author ?? call.caller.id, edit_id);
  if (!past) {
    const problem = edit_id
      ? `There is no edit ${edit_id} to undo`
      : "This client has no edit to undo. edit_id names another client's";
    throw new SerenaError(
      "not_found",
      `${problem}. The last ${KEPT.edits} edits are kept, for ${KEPT.days} days.`,
    );
  }
  const bytesOf = (file: string) => (view.exists(file) ? snapshot.read(file).bytes : undefined);
  const isSame = (a?: Buffer, b?: Buffer) => (a && b ? a.equals(b) : a === b);
  const refusal = (cause: string) =>
    new SerenaError(
      "edit_refused",
      `Edit ${past.id} (${past.summary}) was not undone: ${cause}. No file was changed.`,
    );
  if (past.writes.every(({ path, before }) => isSame(bytesOf(path), before))) {
    history.forget(past.id);
    throw refusal("its files are as they were before it, so it is dropped from the history");
  }
  const writes = past.writes.map(({ path, before, after }): Write => {
    const now = bytesOf(path);
    const like = after ? undefined : past.writes.find((other) => other.like === path)?.path;
    if (isSame(now, after)) return { path, before: now, after: before, like };
    if (!now || !before || !after)
      throw refusal(`${path} has been ${!now ? "removed" : after ? "changed" : "created"} since`);
    const merged = takeBack(before, after, now);
    if (typeof merged === "number") throw refusal(`${path}:${merged} has changed since`);
    return { path, before: now, after: merged };
  });
  return {
    summary: `Undid edit ${past.id} (${past.summary.replace(/\.$/, "")}).`,
    changes: writes.map((restore) => ({ restore })),
    undoes: past.id,
  };
};

/** `now` without the change from `before` to `after`, or else the line at which later work has touched that change. */
export function takeBack(before: Buffer, after: Buffer, now: Buffer): Buffer | number {
  // As Latin-1, every byte is a character, whatever the encoding.
  const linesOf = (bytes: Buffer): string[] =>
    bytes.toString("latin1").match(/[^\r\n]*(?:\r\n?|\n)|[^\r\n]+/g) ?? [];
  const [old, edited, current] = [linesOf(before), linesOf(after), linesOf(now)];
  const later = compareLines(edited, current);
  const overlaps = (a: LineChange, b: LineChange) =>
    a.oldAt === b.oldAt
      ? (a.removed === 0) === (b.removed === 0)
      : a.oldAt < b.oldAt + b.removed && b.oldAt < a.oldAt + a.removed;
  let result: string[] = [];
  let at = 0;
  for (const own of compareLines(edited, old)) {
    const touched = later.find((other) => overlaps(own, other));
    if (touched) return touched.newAt + 1;
    const above = later.filter((other) => other.oldAt + other.removed <= own.oldAt);
    const start = above.reduce((sum, { added, removed }) => sum + added - removed, own.oldAt);
    result = result.concat(current.slice(at, start), old.slice(own.newAt, own.newAt + own.added));
    at = start + own.removed;
  }
  return Buffer.from(result.concat(current.slice(at)).join(""), "latin1");
}
