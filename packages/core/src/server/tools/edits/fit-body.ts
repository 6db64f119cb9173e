import { type LineKind, lineKinds } from "../../../languages/syntax/line-kinds.js";
import { splitLines } from "../../../support/text/line-endings.js";
import type { SourceText } from "../../../support/text/source-text.js";
import type { Span } from "../../../support/text/splice.js";

export function indentOf(line: string): string {
  return line.slice(0, line.search(/[^ \t]|$/));
}

/** The indentation of the line that holds an offset. */
export function indentAt(source: SourceText, offset: number): string {
  return indentOf(source.lineText(source.lineAt(offset)));
}

/** A body's lines without the blank ones at both ends, and how many those were. */
export function trimBody(body: string): { lines: string[]; leading: number; trailing: number } {
  const all = splitLines(body.replace(/^\ufeff/, ""));
  const leading = all.findIndex((line) => line.trim());
  const end = all.findLastIndex((line) => line.trim()) + 1;
  return { lines: all.slice(leading, end), leading, trailing: Math.max(0, all.length - end - 1) };
}

/**
 * The text that puts `lines` in the place of `span`, at the depth `indent`, from the first word on.
 * They may come as they would stand in the file, with only the first unindented, or at any other depth.
 */
export async function fitBody(
  source: SourceText,
  span: Span,
  indent: string,
  lines: string[],
): Promise<string> {
  const own = indentOf(lines[0] ?? "");
  const asGiven = lines.join("\n").slice(own.length);
  if (own === indent || lines.length === 1) return asGiven;

  const old = splitLines(source.text.slice(span.start, span.end));
  const moved = (line: string) =>
    line !== "" && line.startsWith(own) ? indent + line.slice(own.length) : line;
  const dedented = old.map((line) => (line.startsWith(indent) ? line.slice(indent.length) : line));
  if (asGiven === old.join("\n") || asGiven === dedented.join("\n")) return old.join("\n");

  const kinds = await lineKinds(source.path, lines, () => [
    source.text.slice(0, span.start),
    `\n${source.text.slice(span.end)}`,
  ]);
  const known = new Set(old.slice(1));
  if (!own && standsAsInFile(lines, kinds, indent, known)) return asGiven;

  // Indenting a string's lines changes its value. So they are indented only if that makes them match the old body.
  const votes = new Map<number, number>();
  for (const [i, line] of lines.entries()) {
    const kind = kinds[i];
    if (kind?.in !== "string") continue;
    const vote = Number(known.has(moved(line))) - Number(known.has(line));
    votes.set(kind.id, (votes.get(kind.id) ?? (kind.isDoc ? 0.5 : 0)) + vote);
  }
  const fitted = lines.map((line, i) => {
    const kind = kinds[i];
    if (kind?.in === "string" && (votes.get(kind.id) ?? 0) <= 0) return line;
    const wasOutdented = known.has(line) && !line.startsWith(indent) && !known.has(moved(line));
    return wasOutdented && kind?.in !== "code" ? line : moved(line);
  });
  return fitted.join("\n").slice(indent.length);
}

/** Whether the lines after an unindented first one already have the file's depth. */
function standsAsInFile(lines: string[], kinds: LineKind[], indent: string, known: Set<string>): boolean {
  let hasCode = false;
  for (const [i, line] of lines.entries()) {
    const kind = kinds[i];
    if (i === 0 || kind?.in !== "code" || !line.trim() || /^#\s*[a-z]+\b(?![(=;:])/.test(line)) continue;
    if (!line.startsWith(indent) && known.has(line)) continue;
    hasCode = true;
    if (!line.startsWith(indent)) return false;
    // A line that continues the one above, as after `{` or `=`, would be indented more than the first line.
    const isInner = /^([:([{=+&|?]|=>|->|&&|\|\|)$/.test(kind.after) || /^\s*[.?:|&]/.test(line);
    if (indentOf(line) === indent && isInner && !/^\s*[)\]}{]/.test(line)) return false;
  }
  return hasCode;
}
