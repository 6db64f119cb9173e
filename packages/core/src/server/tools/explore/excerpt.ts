import { hasMembers, lastOf, type Match, type SymbolNode } from "../../../languages/symbol-node.js";
import type { SourceText } from "../../../support/text/source-text.js";
import { linesOf } from "../../index/describe-symbol.js";
import { docLines, summaryLines } from "../../index/doc-lines.js";

/** A longer type is shown by the heads of its members. */
const MAX_WHOLE_TYPE_LINES = 40;

export interface Excerpt {
  lines: number[];
  /** It shows the heads of a type's members, and not their bodies. */
  isOutline: boolean;
}

/** The lines that show a symbol: its code, and of its doc comment the first paragraph, up to `docLimit` lines. */
export function excerptOf({ source, chain }: Match, docLimit: number): Excerpt {
  const node = lastOf(chain);
  const { startLine, endLine } = linesOf(source, node);
  const doc = docLines(source, node);
  const inDoc = (line: number) => !!doc && doc.startLine <= line && line <= doc.endLine;
  const code = range(startLine, endLine).filter((line) => !inDoc(line));
  const isOutline = hasMembers(node) && node.children.length > 0 && code.length > MAX_WHOLE_TYPE_LINES;
  const shown = isOutline
    ? [
        ...headOf(source, node),
        ...node.children.filter(isDeclaredIn(source, node)).map((it) => headOf(source, it)[0] ?? 0),
      ]
    : code;
  // A docstring needs its quotes, or the code after it would read as part of it.
  const quotes = doc && doc.startLine >= startLine ? [doc.startLine, doc.endLine] : [];
  const summary = doc ? [...summaryLines(source, doc, docLimit), ...quotes] : [];
  const whole = doc && doc.endLine - doc.startLine < docLimit ? range(doc.startLine, doc.endLine) : summary;
  return { lines: [...new Set([...shown, ...whole])].sort((a, b) => a - b), isOutline };
}

/** An attribute that a method assigns is listed as a member, but stands in that method's body. */
function isDeclaredIn(source: SourceText, { children }: SymbolNode) {
  return (member: SymbolNode) =>
    !children.some((it) => it.startLine < member.startLine && member.endLine <= linesOf(source, it).endLine);
}

function headOf(source: SourceText, { place, startLine }: SymbolNode): number[] {
  return place ? range(source.lineAt(place.headStart), source.lineAt(place.headEnd)) : [startLine];
}

function range(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, i) => first + i);
}
