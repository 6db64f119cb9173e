import { languageOf } from "../../../languages/index.js";
import { lastOf, type Match } from "../../../languages/symbol-node.js";
import { COMMENT_OPENER, docComments } from "../../../languages/syntax/doc-comment.js";
import { neighbourOf } from "../../../languages/syntax/statement.js";
import { withEndingsOf } from "../../../support/text/line-endings.js";
import type { SourceText } from "../../../support/text/source-text.js";
import type { Span, Splice } from "../../../support/text/splice.js";
import { fitBody, indentAt, indentOf, trimBody } from "./fit-body.js";
import { blankLinesAround, endOfTrailingComment } from "./statement-edits.js";

const SET_APART = /^(Class|Method|Function|Constructor|Interface|Struct|Enum|Namespace|Module)$/;

/** Puts `body` on lines of its own above a symbol and its doc comment. */
export async function insertionBefore(match: Match, span: Span, body: string): Promise<Splice[]> {
  const { source } = match;
  const { lines, trailing } = trimBody(body);
  const anchor = await anchorOf(match, span);
  const isDecorator = lines.every((line) => /^\s*(@|#\[)/.test(line));
  const isComment = lines.every((line) => COMMENT_OPENER.test(line.trim()) || /^\s*\*/.test(line));
  const start = isDecorator ? anchor.start : anchor.docStart;
  const lineStart = source.lineStart(source.lineAt(start));
  const indent = indentAt(source, start);
  let text = await fitted(source, start, indent, lines);
  if (anchor.needsComma && !isDecorator && !isComment) text = withComma(text);

  if (source.text.slice(lineStart, start).trim()) {
    return [withEndingsOf(source, at(start), `${text.trimStart()}\n${indent}`)];
  }
  const gap = Math.max(trailing, isDecorator || isComment ? 0 : gapBeside(match, anchor, "above"));
  return [withEndingsOf(source, at(lineStart), text + "\n".repeat(gap + 1))];
}

/** Puts `body` on lines of its own below a symbol. */
export async function insertionAfter(match: Match, span: Span, body: string): Promise<Splice[]> {
  const { source } = match;
  const { lines, leading } = trimBody(body);
  const anchor = await anchorOf(match, span);
  const end = endOfTrailingComment(source, anchor.end);
  const indent = indentAt(source, anchor.start);
  let text = await fitted(source, end, indent, lines);
  if (anchor.hasComma) text = withComma(text);
  const comma = anchor.needsComma && !anchor.hasComma ? [{ ...at(anchor.end), text: "," }] : [];

  if (end < source.lineEnd(source.lineAt(end))) {
    return [...comma, withEndingsOf(source, at(end), `\n${text}\n${indent}`)];
  }
  const gap = Math.max(leading, gapBeside(match, anchor, "below"));
  return [...comma, withEndingsOf(source, at(end), "\n".repeat(gap + 1) + text)];
}

function at(offset: number): Span {
  return { start: offset, end: offset };
}

async function anchorOf({ source, chain }: Match, span: Span) {
  const { place } = lastOf(chain);
  const anchor = (place && (await neighbourOf(source, place))) ?? {
    // A symbol without a place can be part of a statement, as a callback is of its call.
    start: source.lineStart(source.lineAt(span.start)) + indentAt(source, span.start).length,
    end: source.lineEnd(source.lineAt(span.end)),
    needsComma: false,
    hasComma: false,
  };
  const [docStart = anchor.start] = await docComments(source, anchor.start);
  return { ...anchor, docStart };
}

/** Code that comes indented stays so: below a Python class, that makes it a member. */
async function fitted(source: SourceText, offset: number, indent: string, lines: string[]): Promise<string> {
  if (indentOf(lines[0] ?? "").length > indent.length) return lines.join("\n");
  return indent + (await fitBody(source, at(offset), indent, lines));
}

function withComma(text: string): string {
  return /,\s*((\/\/|\/\*).*)?$/.test(text) ? text : text.replace(/(\s+\/\/[^"'`\n]*)?$/, ",$&");
}

/** As many blank lines as set the symbol off from its neighbours. */
function gapBeside(
  { source, chain }: Match,
  anchor: Span & { docStart: number },
  side: "above" | "below",
): number {
  const around = blankLinesAround(source, source.lineAt(anchor.docStart), source.lineAt(anchor.end));
  const gaps = [around.opens ? undefined : around.above, around.closes ? undefined : around.below];
  const [near, far] = side === "above" ? gaps : gaps.reverse();
  if (!SET_APART.test(lastOf(chain).kind)) return Math.min(near ?? far ?? 0, far ?? 1, 1);
  const usual = chain.length === 1 ? languageOf(source.path).topLevelGap : 1;
  const isTightMember = chain.length > 1 && source.lineAt(anchor.start) === source.lineAt(anchor.end);
  if (isTightMember) return Math.min(near ?? far ?? 1, 1);
  return Math.min(near || far || usual, 2);
}
