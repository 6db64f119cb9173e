import type { ErrorReport } from "@serena/core";
import type { FoundError } from "./checkers.ts";

/**
 * The errors that only one of two full runs has. `lineAfter` gives the line that an error of the first run is on in
 * the second, or 0 if the edit replaced that line. `isEdited` tells whether an error of the second is on a new line.
 */
export function differenceOf(
  before: FoundError[],
  after: FoundError[],
  lineAfter: (error: FoundError) => number,
  isEdited: (error: FoundError) => boolean,
) {
  const oldKey = (it: FoundError) => describe({ ...it, line: lineAfter(it) });
  const newKey = (it: FoundError) => describe({ ...it, line: isEdited(it) ? 0 : it.line });
  return {
    added: without(after, before.map(oldKey), newKey),
    removed: without(before, after.map(newKey), oldKey),
  };
}

/** How a report differs from the truth. It may leave out the errors of the files that it says it did not check. */
export function mismatches(report: ErrorReport, truth: ReturnType<typeof differenceOf>): string[] {
  const unchecked = new Set(report.unchecked.flatMap(({ files }) => files));
  return (["added", "removed"] as const).flatMap((list) => {
    const reported = report[list].map(({ code = "", ...rest }) => ({ ...rest, code }));
    const due = truth[list].filter(({ path }) => !unchecked.has(path));
    return [
      ...without(due, reported.map(describe), describe).map(
        (it) => `not reported as ${list}: ${describe(it)}`,
      ),
      ...without(reported, due.map(describe), describe).map(
        (it) => `wrongly reported as ${list}: ${describe(it)}`,
      ),
    ];
  });
}

function describe({ path, line, code, message }: FoundError): string {
  return `${path}:${line} ${code} ${message.split("\n")[0]}`;
}

/** Each of `keys` takes away one error. */
function without(errors: FoundError[], keys: string[], keyOf: (error: FoundError) => string): FoundError[] {
  const left = Map.groupBy(keys, (key) => key);
  return errors.filter((error) => !left.get(keyOf(error))?.pop());
}
