import type { CodeError } from "../../../catalogue/results.js";
import { groupBy } from "../../../support/group-by.js";
import { compareLines, splitLines } from "../../../support/text/line-endings.js";
import type { SourceText } from "../../../support/text/source-text.js";
import type { Problem } from "../../analyzer.js";
import type { Snapshot } from "../../snapshot.js";

/** The errors of each file that was checked. */
export type Errors = Map<string, Problem[]>;

/** What two errors must share to be the same one. */
export type Identity = (problem: Problem) => string;

export const BY_MESSAGE: Identity = ({ code, message }) => `${code} ${message}`;

/** A message quotes names, types and paths, which a refactoring changes. */
export const BY_RULE: Identity = ({ code, message }) => code ?? message;

/**
 * The errors that came and went between two states. One that only moved, with its line or with its file, is neither.
 * `origins` gives the old path of each moved file.
 */
export function compareErrors(
  before: Errors,
  after: Errors,
  identity: Identity,
  origins: ReadonlyMap<string, string> = new Map(),
) {
  const targets = new Map([...origins].map(([to, from]) => [from, to]));
  const came = [...after].flatMap(([file, own]) =>
    unmatched(own, before.get(origins.get(file) ?? file) ?? [], identity),
  );
  const went = [...before].flatMap(([file, own]) =>
    unmatched(own, after.get(targets.get(file) ?? file) ?? [], identity),
  );
  const withLine = (it: Problem) =>
    `${identity(it)} ${it.source.lineText(it.source.lineAt(it.start)).trim()}`;
  const left = groupBy(went, withLine);
  const added = came.filter((problem) => !left.get(withLine(problem))?.pop());
  return { added, removed: [...left.values()].flat() };
}

/** A message can quote a value, so that of a file which git ignores is left out. */
export function toCodeError({ view }: Snapshot, { source, start, message, code }: Problem): CodeError {
  const isHidden = view.disk.listing.ignoredSources.has(source.path);
  return {
    path: source.path,
    line: source.lineAt(start),
    message: isHidden ? `error ${code}` : message,
    ...(code && { code }),
  };
}

/** An error on a line that stayed matches one on that line. One on a changed line matches any on a changed line. */
function unmatched(errors: readonly Problem[], others: readonly Problem[], identity: Identity): Problem[] {
  const [own, other] = [errors[0]?.source, others[0]?.source];
  if (!own || !other) return [...errors];
  const { lineIn, changed } = mapLines(own, other);
  const left = groupBy(others, (problem) => {
    const line = other.lineAt(problem.start);
    return `${changed.has(line) ? 0 : line} ${identity(problem)}`;
  });
  return errors.filter(
    (problem) => !left.get(`${lineIn(own.lineAt(problem.start))} ${identity(problem)}`)?.pop(),
  );
}

/** `lineIn` maps a line of `from` to its line in `to`, or to 0 if it changed. `changed` holds the changed lines of `to`. */
export function mapLines(from: SourceText, to: SourceText) {
  const changes = from.text === to.text ? [] : compareLines(splitLines(from.text), splitLines(to.text));
  const lineIn = (line: number) => {
    const last = changes.findLast(({ oldAt }) => oldAt < line);
    if (!last) return line;
    return line <= last.oldAt + last.removed
      ? 0
      : line - (last.oldAt + last.removed) + last.newAt + last.added;
  };
  const changed = changes.flatMap(({ newAt, added }) =>
    Array.from({ length: added }, (_, i) => newAt + i + 1),
  );
  return { lineIn, changed: new Set(changed) };
}
