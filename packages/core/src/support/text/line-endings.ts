import { diffArrays } from "diff";
import type { SourceText } from "./source-text.js";
import type { Span, Splice } from "./splice.js";

/** Past this many changed lines, a comparison takes all between the first and the last as changed. */
const MAX_COMPARED_CHANGES = 1000;

export function splitLines(text: string): string[] {
  return text.split(/\r\n?|\n/);
}

/** From `oldAt`, `removed` lines gave way to `added` lines, from `newAt`. */
export interface LineChange {
  oldAt: number;
  removed: number;
  newAt: number;
  added: number;
}

export function compareLines(before: readonly string[], after: readonly string[]): LineChange[] {
  const shorter = Math.min(before.length, after.length);
  let head = 0;
  while (head < shorter && before[head] === after[head]) head++;
  let tail = 0;
  while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  const gone = before.slice(head, before.length - tail);
  const come = after.slice(head, after.length - tail);
  const parts = diffArrays(gone, come, { maxEditLength: MAX_COMPARED_CHANGES });
  if (!parts) return [{ oldAt: head, removed: gone.length, newAt: head, added: come.length }];

  const changes: LineChange[] = [];
  let open: LineChange | undefined;
  let [oldAt, newAt] = [head, head];
  for (const { added, removed, count } of parts) {
    if (!added && !removed) open = undefined;
    else if (!open) {
      open = { oldAt, removed: 0, newAt, added: 0 };
      changes.push(open);
    }
    if (open) open[added ? "added" : "removed"] += count;
    if (!added) oldAt += count;
    if (!removed) newAt += count;
  }
  return changes;
}

/** A splice whose text has the file's line endings: a line that stays keeps its own, a new one its neighbour's. */
export function withEndingsOf(source: SourceText, { start, end }: Span, text: string): Splice {
  const lines = splitLines(text);
  if (lines.length === 1) return { start, end, text };
  const firstLine = source.lineAt(start);
  const origins: number[] = [];
  let shift = 0;
  const keepUpTo = (limit: number) => {
    while (origins.length < limit) origins.push(origins.length + shift);
  };
  const changes = compareLines(splitLines(source.text.slice(start, end)), lines);
  for (const { oldAt, removed, newAt, added } of changes) {
    keepUpTo(newAt);
    for (let i = 0; i < added; i++) origins.push(Math.max(0, oldAt + Math.min(i, removed - 1)));
    shift += removed - added;
  }
  keepUpTo(lines.length);

  let previous = source.text[start - 1];
  const ended = lines.map((line, i) => {
    if (i === lines.length - 1) return line;
    const own = endingOf(source, firstLine + (origins[i] ?? 0));
    // A lone CR and the LF of an empty line after it would read as one ending.
    const precedesLf = i === lines.length - 2 && !lines.at(-1) && source.text[end] === "\n";
    const fuses = own === "\r" ? precedesLf : own === "\n" && !line && previous === "\r";
    previous = fuses ? "\r\n" : own;
    return line + previous;
  });
  return { start, end, text: ended.join("") };
}

/** A last line without an ending goes by the line before it. */
function endingOf(source: SourceText, line: number): string {
  const own = source.text.slice(source.lineEnd(line), source.lineStart(line + 1));
  return own || (line > 1 ? endingOf(source, line - 1) : "\n");
}

/** Turns offsets into `withLineFeeds(text)` into offsets into `text`. They must come in rising order. */
export function offsetMapper(text: string): (offset: number) => number {
  let pairs = 0;
  let next = text.indexOf("\r\n");
  return (offset) => {
    for (; next >= 0 && next - pairs < offset; next = text.indexOf("\r\n", next + 2)) pairs++;
    return offset + pairs;
  };
}
