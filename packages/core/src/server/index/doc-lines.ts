import { languageOf } from "../../languages/index.js";
import type { SymbolNode } from "../../languages/symbol-node.js";
import { COMMENT_OPENER } from "../../languages/syntax/doc-comment.js";
import type { SourceText } from "../../support/text/source-text.js";
import { linesOf } from "./describe-symbol.js";

export interface Lines {
  startLine: number;
  endLine: number;
}

/** The lines of a symbol's docstring, or of the comments above it. It goes by the text, as parsing costs too much. */
export function docLines(source: SourceText, node: SymbolNode): Lines | undefined {
  const inside = node.place && languageOf(source.path).docInside?.(source.text, node.place.headEnd);
  if (inside && inside.end <= (node.place?.end ?? 0))
    return { startLine: source.lineAt(inside.start), endLine: source.lineAt(inside.end) };
  const endLine = linesOf(source, node).startLine - 1;
  const textAt = (line: number) => source.lineText(line).trim();
  let startLine = endLine + 1;
  if (endLine > 0 && /^(\/\*|\*).*\/$/.test(textAt(endLine)))
    startLine = source.lineAt(Math.max(0, source.text.lastIndexOf("/*", source.lineEnd(endLine) - 3)));
  else while (startLine > 1 && COMMENT_OPENER.test(textAt(startLine - 1))) startLine--;
  return startLine <= endLine && COMMENT_OPENER.test(textAt(startLine)) ? { startLine, endLine } : undefined;
}

export function textOfLines(source: SourceText, { startLine, endLine }: Lines): string {
  return source.text.slice(source.lineStart(startLine), source.lineEnd(endLine));
}

/** A doc comment's first paragraph, up to its tags. */
export function summaryLines(source: SourceText, doc: Lines, limit: number): number[] {
  const found: number[] = [];
  for (let line = doc.startLine; line <= doc.endLine && found.length < limit; line++) {
    const text = source.lineText(line);
    const isProse = /\p{L}{2}/u.test(text) && !/^\W*(@|:param|:return)/.test(text);
    if (isProse) found.push(line);
    else if (found.length > 0 || /\p{L}{2}/u.test(text)) break;
  }
  return found;
}
