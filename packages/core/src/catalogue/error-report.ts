import { count, some } from "../support/words.js";
import type { CodeError, ErrorReport } from "./results.js";
import { gist, renderMatches, renderUnchecked } from "./symbol-tools.js";

export function renderErrors(heading: string, errors: readonly CodeError[]): string[] {
  return renderMatches(
    heading,
    errors.map(({ path, line, message, fix }) => ({
      path,
      line,
      text: gist(message),
      ...(fix && { reason: fix }),
    })),
  );
}

/** Errors that went are only counted. */
export function renderReport({ added, removed, checked, unchecked }: ErrorReport): string[] {
  const files = [...new Set(removed.map(({ path }) => path))];
  return [
    ...renderErrors(`${count(added.length, "new error")}:`, added),
    ...(added.length === 0 && checked > 0 ? [`No new errors in ${count(checked, "file")}.`] : []),
    ...(removed.length > 0 ? [`${count(removed.length, "error")} gone from ${some(files)}.`] : []),
    ...renderUnchecked(unchecked),
  ];
}
