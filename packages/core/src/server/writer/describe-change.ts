import { compareLines, splitLines } from "../../support/text/line-endings.js";
import type { SourceText } from "../../support/text/source-text.js";
import { type Splice, spliced } from "../../support/text/splice.js";
import { count } from "../../support/words.js";

const MAX_LINE_CHARS = 400;

/** Of a file that comes or goes whole, this many lines are shown. */
const WHOLE_FILE_LINES = 20;

/** The lines that ordered splices change, each place under `@@` and its line in the new file. */
export function diffOf(source: SourceText, splices: readonly Splice[]): string {
  const rows: string[] = [];
  let shift = 0;
  for (const { first, last, within } of groupByLines(source, splices)) {
    const span = { start: source.lineStart(first), end: source.lineStart(last + 1) };
    const before = linesOf(source.text.slice(span.start, span.end));
    const after = linesOf(spliced(source.text, within, span));
    for (const { oldAt, removed, newAt, added } of compareLines(before, after)) {
      const gone = before.slice(oldAt, oldAt + removed);
      const come = after.slice(newAt, newAt + added);
      rows.push(`@@ ${first + shift + newAt}`);
      for (const [i, line] of gone.entries()) rows.push(`-${excerpt(line, come[i])}`);
      for (const [i, line] of come.entries()) rows.push(`+${excerpt(line, gone[i])}`);
    }
    shift += after.length - before.length;
  }
  return rows.join("\n");
}

export function wholeFileDiff(sign: "+" | "-", text: string): string {
  const lines = linesOf(text);
  const rows = lines.slice(0, WHOLE_FILE_LINES).map((line) => sign + excerpt(line));
  if (lines.length > rows.length) rows.push(`and ${count(lines.length - rows.length, "more line")}`);
  return rows.length > 0 ? ["@@ 1", ...rows].join("\n") : "";
}

/** A long line is cut to the part where it starts to differ from `other`. */
export function excerpt(line: string, other = ""): string {
  if (line.length <= MAX_LINE_CHARS) return line;
  let same = 0;
  while (same < line.length && line[same] === other[same]) same++;
  const start = Math.max(0, same - MAX_LINE_CHARS / 4);
  const end = start + MAX_LINE_CHARS;
  return `${start > 0 ? "…" : ""}${line.slice(start, end).toWellFormed()}${end < line.length ? "…" : ""}`;
}

function linesOf(text: string): string[] {
  const lines = splitLines(text);
  return lines.at(-1) === "" ? lines.slice(0, -1) : lines;
}

function groupByLines(source: SourceText, splices: readonly Splice[]) {
  const groups: { first: number; last: number; within: Splice[] }[] = [];
  for (const splice of splices) {
    const [first, last] = [source.lineAt(splice.start), source.lineAt(splice.end)];
    const group = groups.at(-1);
    if (group && first <= group.last + 1) {
      group.last = last;
      group.within.push(splice);
    } else groups.push({ first, last, within: [splice] });
  }
  return groups;
}
