import { SerenaError } from "../errors.js";
import type { SourceText } from "./source-text.js";

/** Offsets into a file's `text`. */
export interface Span {
  start: number;
  end: number;
}

/** Puts `text`, exactly as it is, in the place of a span. */
export interface Splice extends Span {
  text: string;
}

/** In source order and without repeats. Removals that overlap become one; other splices that do have no one meaning. */
export function ordered(source: SourceText, splices: readonly Splice[]): Splice[] {
  const kept: Splice[] = [];
  for (const splice of splices.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    const last = kept.at(-1);
    const isRepeat = last?.start === splice.start && last.end === splice.end && last.text === splice.text;
    if (isRepeat) continue;
    if (last && splice.start < last.end && !last.text && !splice.text) {
      kept[kept.length - 1] = { ...last, end: Math.max(last.end, splice.end) };
      continue;
    }
    if (last && splice.start < last.end) {
      throw new SerenaError(
        "edit_refused",
        `Two changes overlap at ${source.path}:${source.lineAt(splice.start)}. Make them one by one.`,
      );
    }
    kept.push(splice);
  }
  return kept;
}

/** The text of `span`, or all of it, after ordered splices that lie within it. */
export function spliced(text: string, splices: readonly Splice[], span?: Span): string {
  let result = "";
  let at = span?.start ?? 0;
  for (const splice of splices) {
    result += text.slice(at, splice.start) + splice.text;
    at = splice.end;
  }
  return result + text.slice(at, span?.end);
}

/** Where an offset lies after ordered splices; nowhere if its character was replaced. */
export function movedOffset(offset: number, splices: readonly Splice[]): number | undefined {
  let shift = 0;
  for (const { start, end, text } of splices) {
    if (offset < start) break;
    if (offset < end) return undefined;
    shift += text.length - (end - start);
  }
  return offset + shift;
}

/** The one splice that turns a text into another: all between their first and their last difference. */
export function difference(before: string, after: string): Splice {
  const shorter = Math.min(before.length, after.length);
  let start = 0;
  while (start < shorter && before.charCodeAt(start) === after.charCodeAt(start)) start++;
  let tail = 0;
  while (
    start + tail < shorter &&
    before.charCodeAt(before.length - 1 - tail) === after.charCodeAt(after.length - 1 - tail)
  )
    tail++;
  // Neither end may cut a surrogate pair.
  if (/[\ud800-\udbff]/.test(before[start - 1] ?? "")) start--;
  if (tail > 0 && /[\udc00-\udfff]/.test(before[before.length - tail] ?? "")) tail--;
  return { start, end: before.length - tail, text: after.slice(start, after.length - tail) };
}
