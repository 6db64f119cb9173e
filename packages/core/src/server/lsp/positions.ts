import type { Position, Range } from "vscode-languageserver-protocol";
import type { SourceText } from "../../support/text/source-text.js";
import type { Span } from "../../support/text/splice.js";

// We count lines at CR and LF, and columns in UTF-16 code units, as LSP does. Language servers differ on a lone CR,
// U+2028, U+2029, a BOM and legacy encodings, so a file with any of those is kept open with `documentText`.

/** The text that a language server is given. Every offset and line is the same as in `source.text`. */
export function documentText({ text }: SourceText): string {
  return text.replace(/\r(?!\n)/g, "\n").replace(/[\u2028\u2029]/g, " ");
}

export function positionAt(source: SourceText, offset: number): Position {
  const line = source.lineAt(offset);
  return { line: line - 1, character: offset - source.lineStart(line) };
}

export function offsetAt(source: SourceText, { line, character }: Position): number {
  return Math.min(source.lineStart(line + 1) + character, source.lineEnd(line + 1));
}

export function spanOf(source: SourceText, { start, end }: Range): Span {
  return { start: offsetAt(source, start), end: offsetAt(source, end) };
}
