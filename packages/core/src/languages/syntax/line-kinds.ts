import { isComment } from "./declaration.js";
import { COMMENT_OPENER } from "./doc-comment.js";
import { type SyntaxNode, withTree } from "./parser.js";

/** What a line of code starts in. */
export type LineKind =
  | { in: "code" /** The last token before the line. */; after: string }
  | { in: "comment" }
  | { in: "string" /** The same for all lines of one string. */; id: number; isDoc: boolean };

const STRING = /^(?!concatenated_|chained_).*(string|heredoc|nowdoc|template_literal_type)|^text$/;

/** In a language without a grammar, any of these may open a string that spans lines. */
const MAY_OPEN_STRING = /"""|'''|`|\[=*\[|<<|\\$|^[^"]*("[^"]*"[^"]*)*"[^"]*$/;

/** The kind of each line of a snippet. `around` is the text of its file on both sides, should it not parse alone. */
export async function lineKinds(
  file: string,
  lines: readonly string[],
  around: () => [string, string],
): Promise<LineKind[]> {
  const snippet = lines.join("\n");
  const read = ([before, after]: [string, string], mustParse: boolean) =>
    withTree(`snippet ${file}`, before + snippet + after, (root) => {
      if (mustParse && root.hasError) return undefined;
      let offset = before.length;
      return lines.map((line, i) => {
        const kind = kindAt(root, offset, line, i === 0);
        offset += line.length + 1;
        return kind;
      });
    });
  return (
    (await read(["", "\n"], true)) ??
    (await read(["class A {\n", "\n}"], true)) ??
    (await read(around(), false)) ??
    guess(lines)
  );
}

function kindAt(root: SyntaxNode, offset: number, line: string, isFirst: boolean): LineKind {
  let string: SyntaxNode | undefined;
  let node = isFirst ? null : root.descendantForIndex(offset, offset + 1);
  for (; node; node = node.parent) {
    const isHeredoc = /(here|now)doc/.test(node.type);
    if (node.isNamed && STRING.test(node.type) && (isHeredoc || node.startIndex < offset)) string = node;
  }
  if (string) {
    const isDoc = root.type === "module" && string.parent?.type === "expression_statement";
    return { in: "string", id: string.startIndex, isDoc };
  }
  const at = offset + line.search(/\S|$/);
  let token = root.descendantForIndex(at, at + 1);
  if (token && (isComment(token) || (token.parent && isComment(token.parent)))) return { in: "comment" };
  const previous = (from: SyntaxNode | null): SyntaxNode | null =>
    from && (from.previousSibling ?? previous(from.parent));
  do {
    token = previous(token);
    while (token?.lastChild && !isComment(token)) token = token.lastChild;
  } while (token && isComment(token));
  return { in: "code", after: token && !token.isNamed ? token.type : "" };
}

/** All from the first to the last sign of a long string counts as one. */
function guess(lines: readonly string[]): LineKind[] {
  const isSign = (line: string) => !COMMENT_OPENER.test(line.trimStart()) && MAY_OPEN_STRING.test(line);
  const first = lines.findIndex(isSign);
  const closing = lines.findLastIndex((line) => isSign(line) || /\]=*\]/.test(line));
  const last = /<</.test(lines[first] ?? "") ? lines.length : closing;
  return lines.map((line, i) => {
    if (first >= 0 && i > first && i <= last) return { in: "string", id: 0, isDoc: false };
    if (COMMENT_OPENER.test(line.trimStart())) return { in: "comment" };
    return { in: "code", after: lines[i - 1]?.trimEnd().at(-1) ?? "" };
  });
}
