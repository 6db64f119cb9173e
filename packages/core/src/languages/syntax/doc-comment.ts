import type { SourceText } from "../../support/text/source-text.js";
import { isComment } from "./declaration.js";
import { grammarOf, withTree } from "./parser.js";

/** How a comment starts, in the languages that Serena reads. `#` before a word is a directive in several. */
export const COMMENT_OPENER = /^(\/\*\*?|\/\/[/!]?|#(?=[\s#:]|$)|--|;;|%)/;

/** These speak of the file or of a section, wherever they stand. */
const NOT_A_DOC =
  /^#!|^\/[/*]!|^\/\/\/\s*<(reference|amd)|^\/\/go:build|^#.*coding[:=]|^(\/\/ ?#|# ?)(end)?region\b|@(ts-(no)?check|license|file(overview)?|module|packageDocumentation|jsx\w*|flow|typedef)\b|eslint-(dis|en)able(?!-)|SPDX-|^\W*(Copyright|Licensed)\b|frozen_string_literal/m;

/** The offsets of the comments that stand directly above `start` and belong to it, topmost first. */
export async function docComments(source: SourceText, start: number): Promise<number[]> {
  const line = source.lineAt(start);
  const lead = source.text.slice(source.lineStart(line), start).trim();
  const above = lead || (line > 1 ? source.lineText(line - 1).trim() : "");
  if (!/^(\/\/|#|--|;;|%)|\*\/$/.test(above)) return [];

  const byLine = (last: number) => {
    const at = source.lineAt(last);
    if (source.text.startsWith("*/", last - 1)) return source.text.lastIndexOf("/*", last - 2);
    const text = source.lineText(at);
    return COMMENT_OPENER.test(text.trimStart()) ? source.lineStart(at) + text.search(/\S/) : -1;
  };
  if (!grammarOf(source.path)) return collect(source, start, byLine);
  const found = await withTree(source.path, source.text, (root) =>
    collect(source, start, (last) => {
      let node = root.descendantForIndex(last, last + 1);
      while (node?.parent && isComment(node.parent)) node = node.parent;
      return node && isComment(node) ? node.startIndex : -1;
    }),
  );
  return found ?? [];
}

/** `commentAt` gives the start of the comment that holds an offset, or -1. */
function collect(source: SourceText, start: number, commentAt: (offset: number) => number): number[] {
  const { text } = source;
  const starts: number[] = [];
  let hasBlock = false;
  for (let below = start; ; ) {
    let last = below - 1;
    while (/\s/.test(text[last] ?? "")) last--;
    const at = last >= 0 && source.lineAt(below) - source.lineAt(last) <= 1 ? commentAt(last) : -1;
    if (at < 0 || text.slice(source.lineStart(source.lineAt(at)), at).trim()) return starts;
    const comment = text.slice(at, last + 1);
    const isBlock = comment.startsWith("/*");
    if (isBlock && hasBlock) return starts;
    // The line comments under a licence line are the rest of the licence.
    if (NOT_A_DOC.test(comment))
      return !isBlock && !hasBlock && /Copyright|Licensed/.test(comment) ? [] : starts;
    hasBlock ||= isBlock && comment.startsWith("/**");
    starts.unshift(at);
    below = at;
  }
}
