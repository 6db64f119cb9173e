import { identifierOf, lastOf, type Match } from "../../../languages/symbol-node.js";
import { COMMENT_OPENER, docComments } from "../../../languages/syntax/doc-comment.js";
import { sharedHeadOf } from "../../../languages/syntax/statement.js";
import { withEndingsOf } from "../../../support/text/line-endings.js";
import { linePrefix } from "../../../support/text/location.js";
import type { SourceText } from "../../../support/text/source-text.js";
import type { Span, Splice } from "../../../support/text/splice.js";
import { fitBody, indentAt, indentOf } from "./fit-body.js";

/** Puts `lines` in the place of a symbol's statement, and of its doc comment if they bring their own. */
export async function bodyReplacement(
  { source, chain }: Match,
  span: Span,
  lines: string[],
): Promise<Splice> {
  const { place, name } = lastOf(chain);
  const [first = "", ...rest] = lines;
  let { start, end } = span;
  let body = lines;
  const lead = linePrefix({ source, start }).trimStart();
  const tail = source.text.slice(end, source.lineEnd(source.lineAt(end)));

  if (!place || end - start <= name.length) {
    // find_symbol prints such a symbol with all that its lines hold.
    if (place || (lead && first.trimStart().startsWith(lead))) start -= lead.length;
    if (place || repeats(lines, tail.trim())) end += tail.length;
  } else if (/^(.*\s)?(const|let|var|type)\s+$/.test(source.text.slice(start, place.nameAt))) {
    // Serena prints a variable from its name on. Given so, it keeps its keywords.
    const word = /^\s*([$\p{ID_Continue}]+)(\s*[=:!;<]|\s*$|\s+(struct|interface)\b)/u.exec(first)?.[1];
    if (word === identifierOf(name)) {
      start = place.nameAt;
      if (source.text[end - 1] === ";" && !repeats(lines, ";")) end--;
    }
  } else if (
    start === place.nameAt &&
    /^\s*(export|declare|const|let|var|type|public|private|static|final)\s/.test(first)
  ) {
    // One of `const a = 1, b = 2` may be given as a statement of its own.
    const head = await sharedHeadOf(source, place);
    if (head && first.trimStart().startsWith(head)) {
      body = [indentOf(first) + first.trimStart().slice(head.length), ...rest];
      body.push((body.pop() ?? "").replace(/;\s*$/, ""));
    }
  }
  // What follows the statement on its line may have been copied along: a comma, or a comment.
  const copied = [tail.trimEnd(), /^\s*[,;]/.exec(tail)?.[0] ?? ""].find((it) => repeats(body, it.trim()));
  const isUnchanged = source.text.slice(start, end).endsWith(copied?.trim() ?? "");
  if (end === span.end && copied && !isUnchanged && /^\s*([,;]\s*)?($|\/[/*]|#)/.test(copied))
    end += copied.length;

  start = await startOfReplacedDoc(source, start, first.trimStart());
  const target = { start, end };
  return withEndingsOf(source, target, await fitBody(source, target, indentAt(source, start), body));
}

/** A body that brings no decorator keeps the old ones, as it keeps the doc comment. They go below any comment that it starts with. */
export function keepingDecorators({ source, chain }: Match, splice: Splice, notes: string[]): Splice {
  const { place } = lastOf(chain);
  const decorators =
    place && splice.start <= place.start ? source.text.slice(place.start, place.headStart) : "";
  const comments = /^(?:(?:\/\*[\s\S]*?\*\/|(?:\/\/|#(?!\[)).*)\s*)*/.exec(splice.text)?.[0] ?? "";
  const code = splice.text.slice(comments.length);
  if (!/^(@|#\[)/.test(decorators) || /^(export\s+(default\s+)?)?(@|#\[)/.test(code)) return splice;
  const first = decorators.trim().split(/\r?\n/)[0];
  notes.push(
    `Kept ${first}${decorators.trim().includes("\n") ? " and what follows it" : ""}, as body has no decorator. replace_content removes one.`,
  );
  return { ...splice, text: comments + decorators + code };
}

function repeats(lines: readonly string[], tail: string): boolean {
  return tail !== "" && (lines.at(-1) ?? "").trimEnd().endsWith(tail);
}

/** A new comment takes the place of the old ones from the first of its own style on. */
async function startOfReplacedDoc(source: SourceText, start: number, firstLine: string): Promise<number> {
  const style = (text: string) => COMMENT_OPENER.exec(text)?.[0];
  const wanted = style(firstLine);
  if (!wanted || style(source.text.slice(start, start + 3))) return start;
  const comments = await docComments(source, start);
  return comments.find((at) => style(source.text.slice(at, at + 3)) === wanted) ?? start;
}
