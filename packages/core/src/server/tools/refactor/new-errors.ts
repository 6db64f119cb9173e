import { languageOf } from "../../../languages/index.js";
import { groupBy } from "../../../support/group-by.js";
import { compareLines, splitLines } from "../../../support/text/line-endings.js";
import type { SourceText } from "../../../support/text/source-text.js";
import type { Problem } from "../../analyzer.js";
import { MAX_SOURCE_BYTES } from "../../index/symbol-index.js";
import type { Snapshot } from "../../snapshot.js";

/** How many files are checked between two reports of progress. */
const SLICE_FILES = 64;

/** The errors of some files in one snapshot. */
export async function errorsIn(
  snapshot: Snapshot,
  files: readonly string[],
): Promise<Map<string, Problem[]>> {
  const errors = new Map<string, Problem[]>();
  for (const group of groupBy(files, languageOf).values()) {
    const analyzer = await snapshot.analyzer(group[0] as string);
    for (let at = 0; at < group.length; at += SLICE_FILES) {
      if (at > 0)
        snapshot.call.progress({ message: "Checking types", done: errors.size, total: files.length });
      const sources = group
        .slice(at, at + SLICE_FILES)
        .flatMap((file) => snapshot.tryRead(file) ?? [])
        .filter(({ bytes }) => bytes.length <= MAX_SOURCE_BYTES);
      for (const [i, problems] of (await analyzer.diagnostics(sources)).entries())
        errors.set(
          sources[i]?.path ?? "",
          problems.filter(({ severity }) => severity === "error"),
        );
    }
  }
  return errors;
}

/** The third step of a refactoring: the errors that `after` has in these files and `before` does not. */
export async function newErrors(
  before: Snapshot,
  after: Snapshot,
  files: readonly string[],
): Promise<Problem[]> {
  const now = await errorsIn(after, files);
  const failing = files.filter((file) => now.get(file)?.length);
  const old = await errorsIn(before, failing);
  // A message quotes names and types, which a refactoring changes. The rule and the line say that it is the same error.
  return failing.flatMap((file) =>
    unmatched(now.get(file) ?? [], old.get(file) ?? [], ({ code, message }) => code ?? message),
  );
}

/**
 * The errors of one version of a file that have no counterpart among those of another version. An error on a line that
 * stayed matches one on that line. One on a changed line matches any on a changed line.
 */
export function unmatched(
  errors: readonly Problem[],
  others: readonly Problem[],
  identity: (problem: Problem) => string,
): Problem[] {
  const [own, other] = [errors[0]?.source, others[0]?.source];
  if (!own || !other) return [...errors];
  const [toOther, changedInOther] = lineMap(own, other);
  const left = groupBy(others, (problem) => {
    const line = other.lineAt(problem.start);
    return `${changedInOther.has(line) ? 0 : line} ${identity(problem)}`;
  });
  return errors.filter(
    (problem) => !left.get(`${toOther(own.lineAt(problem.start))} ${identity(problem)}`)?.pop(),
  );
}

/** Maps a line of `from` to its line in `to`, or to 0 if it changed. Also gives the changed lines of `to`. */
function lineMap(from: SourceText, to: SourceText): [(line: number) => number, Set<number>] {
  const changes = from.text === to.text ? [] : compareLines(splitLines(from.text), splitLines(to.text));
  const map = (line: number) => {
    const last = changes.findLast(({ oldAt }) => oldAt < line);
    if (!last) return line;
    return line <= last.oldAt + last.removed
      ? 0
      : line - (last.oldAt + last.removed) + last.newAt + last.added;
  };
  return [
    map,
    new Set(changes.flatMap(({ newAt, added }) => Array.from({ length: added }, (_, i) => newAt + i + 1))),
  ];
}
