import { languageOf } from "../../languages/index.js";
import type { SourceText } from "../../support/text/source-text.js";

// Three parties count positions. We count lines at CR and LF, and columns in UTF-16 code units. Serena
// 2.1 counts a column in code points, a UTF-8 BOM among them, and hands that number to a language
// server that reads it as code units. tsserver also starts a new line at U+2028 and U+2029.

const separatorsBySource = new WeakMap<SourceText, number[]>();

function separators(source: SourceText): number[] {
  let found = separatorsBySource.get(source);
  if (!found) {
    const separator = languageOf(source.path).lineSeparators;
    found = separator ? [...source.text.matchAll(separator)].map(({ index }) => index) : [];
    separatorsBySource.set(source, found);
  }
  return found;
}

/** Our 1-based line for a 0-based one from a language server. */
export function fromServerLine(source: SourceText, serverLine: number): number {
  const extra = separators(source).filter((offset, i) => source.lineAt(offset) + i <= serverLine).length;
  return serverLine + 1 - extra;
}

/**
 * A regular expression with which Serena's `find_declaration` asks the language server about the word
 * that starts at `offset`. Rarely there is none: Serena cannot name a column past its own end of the line.
 */
export function positionPattern(source: SourceText, offset: number): string | undefined {
  const before = separators(source).filter((at) => at < offset);
  const line = source.lineAt(offset) + before.length;
  const lineStart = Math.max(source.lineStart(source.lineAt(offset)), (before.at(-1) ?? -1) + 1);
  const bom = line === 1 && source.bom.length === 3 ? 1 : 0;
  const column = offset - lineStart + bom;
  if (column > [...source.lineText(line)].length + bom) return undefined;
  return `\\A(?:[^\\n]*\\n){${line - 1}}[^\\n]{${column}}()`;
}
