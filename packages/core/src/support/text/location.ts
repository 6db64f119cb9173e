import { escapeRegex } from "../words.js";
import type { SourceText } from "./source-text.js";
import type { Span } from "./splice.js";

/** A span of one version of a file. The path of a file outside the project is absolute. */
export interface Location extends Span {
  source: SourceText;
}

export interface TextEdit extends Location {
  text: string;
}

export function keyOf({ source, start }: Pick<Location, "source" | "start">): string {
  return `${source.path}:${start}`;
}

export function textOf({ source, start, end }: Location): string {
  return source.text.slice(start, end);
}

/** The text of a place's line, up to the place. */
export function linePrefix({ source, start }: Pick<Location, "source" | "start">): string {
  return source.text.slice(source.lineStart(source.lineAt(start)), start);
}

/** The last `length` characters before a place, across lines. */
export function textBefore({ source, start }: Pick<Location, "source" | "start">, length: number): string {
  return source.text.slice(Math.max(0, start - length), start);
}

export function isIdentifier(text: string): boolean {
  return /^[#$\p{ID_Continue}]+$/u.test(text);
}

export function contains(outer: Span, inner: Span): boolean {
  return outer.start <= inner.start && inner.end <= outer.end;
}

/** The places where a name stands as a whole word. A `$` may precede it, as in a template or a PHP variable. */
export function wordMatches(source: SourceText, name: string, within?: Span): Location[] {
  const word = new RegExp(`(?<![\\p{ID_Continue}])${escapeRegex(name)}(?![\\p{ID_Continue}])`, "uy");
  const { start = 0, end = source.text.length } = within ?? {};
  const found: Location[] = [];
  for (let at = source.text.indexOf(name, start); at >= 0 && at + name.length <= end; ) {
    word.lastIndex = at;
    if (word.test(source.text)) found.push({ source, start: at, end: at + name.length });
    at = source.text.indexOf(name, at + 1);
  }
  return found;
}
