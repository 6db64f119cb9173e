import { languageOf } from "../../../languages/index.js";
import { lastOf, type Match, namePathOf } from "../../../languages/symbol-node.js";
import type { Place } from "../../../languages/syntax/declaration.js";
import { docComments } from "../../../languages/syntax/doc-comment.js";
import { type SyntaxNode, withTree } from "../../../languages/syntax/parser.js";
import {
  attributeDocOf,
  BODY,
  COMMA_LIST,
  codeBeside,
  isMisread,
  nodeAt,
} from "../../../languages/syntax/statement.js";
import { SerenaError } from "../../../support/errors.js";
import type { SourceText } from "../../../support/text/source-text.js";
import type { Span, Splice } from "../../../support/text/splice.js";

/**
 * Removes a symbol's statement, with its doc comment and its lines.
 * A symbol without a place needs its `span`, from `spanOf`.
 */
export async function removalOf({ source, chain }: Match, span?: Span): Promise<Splice> {
  const { place } = lastOf(chain);
  const own = place ?? span;
  const context = place && (await withTree(source.path, source.text, (root) => contextOf(root, place)));
  if (!own || context === "entangled") {
    throw new SerenaError(
      "edit_refused",
      `${namePathOf(chain)} has no statement of its own in ${source.path}. Remove it with replace_content.`,
    );
  }
  const { start, end, extent } = context ?? { ...own, extent: "lines" };
  if (extent === "exact") return { start, end, text: "" };
  const [docStart = start] = await docComments(source, start);
  const whole = { start: docStart, end: endOfTrailingComment(source, end) };
  const { emptyBlock } = languageOf(source.path);
  return extent === "block" && emptyBlock ? { ...whole, text: emptyBlock } : withItsLines(source, whole);
}

/** What a removal takes: just this span, also its comments and lines, or all that a block holds. */
type Removal = Span & { extent: "exact" | "lines" | "block" };

function contextOf(root: SyntaxNode, place: Place): Removal | "entangled" {
  const { start, end } = place;
  const node = nodeAt(root, place);
  if (isMisread(node, place)) return start < place.nameAt ? { start, end, extent: "lines" } : "entangled";
  const { parent } = node;
  const right = (node.type === "expression_statement" ? node.firstChild : node)?.childForFieldName("right");
  // `a = b = 1`
  if (right && [right.type, parent?.type].some((type) => /^assignment(_expression)?$/.test(type ?? ""))) {
    return { start, end: right.startIndex, extent: "exact" };
  }
  if (!standsAlone(node)) return "entangled";

  const doc = attributeDocOf(node);
  const [previous, next] = [codeBeside(node, "previousSibling"), codeBeside(doc ?? node, "nextSibling")];
  const isDeclarator = /declarator$/.test(node.type);
  if (next?.type === "," && next.startIndex >= end) {
    if (isDeclarator) return { start, end: next.nextSibling?.startIndex ?? next.endIndex, extent: "exact" };
    return { start, end: next.endIndex, extent: "lines" };
  }
  if (previous?.type === "," && (isDeclarator || previous.endPosition.row === node.startPosition.row)) {
    return { start: previous.startIndex, end: node.endIndex, extent: "exact" };
  }
  const emptiesBlock = parent?.type === "block" && !previous && !next;
  return { start, end: doc?.endIndex ?? end, extent: emptiesBlock ? "block" : "lines" };
}

/** Whether the code around a node means the same without it. Parameters, loop variables and `a, b = 1, 2` do not. */
function standsAlone(node: SyntaxNode): boolean {
  const { parent } = node;
  if (!parent || node.childrenForFieldName("name").length > 1) return false;
  if (parent.type === "object_pattern")
    return !parent.children.some((child) => child?.type === "rest_pattern");
  return BODY.test(parent.type) || COMMA_LIST.test(parent.type) || /(declarator|_spec)$/.test(node.type);
}

/** A comment after a statement, on its last line, is about that statement. */
export function endOfTrailingComment(source: SourceText, end: number): number {
  const lineEnd = source.lineEnd(source.lineAt(end));
  const rest = source.text.slice(end, lineEnd);
  return /^[ \t;]*($|\/\/|#|--|\/\*((?!\*\/).)*\*\/\s*$)/.test(rest) ? lineEnd : end;
}

/** Widens a removal so that it leaves no empty line, and no more blank ones than there were on one side. */
function withItsLines(source: SourceText, { start, end }: Span): Splice {
  let [first, last] = [source.lineAt(start), source.lineAt(end)];
  const lead = source.text.slice(source.lineStart(first), start);
  if (end < source.lineEnd(last)) {
    return { start, end: end + source.text.slice(end, source.lineEnd(last)).search(/[^ \t;]|$/), text: "" };
  }
  if (lead.trim()) return { start: start - (lead.length - lead.trimEnd().length), end, text: "" };

  const { above, below, opens, closes } = blankLinesAround(source, first, last);
  if (closes) first -= above;
  else last += opens ? below : Math.min(above, below);
  return { start: source.lineStart(first), end: source.lineStart(last + 1), text: "" };
}

/** The blank lines around some lines, and whether those are the first or the last of their block. */
export function blankLinesAround(source: SourceText, first: number, last: number) {
  const isBlank = (line: number) => line >= 1 && line <= source.lineCount && !source.lineText(line).trim();
  const depth = (line: number) => source.lineText(line).search(/\S|$/);
  let [above, below] = [0, 0];
  while (isBlank(first - above - 1)) above++;
  while (isBlank(last + below + 1)) below++;
  const [previous, next] = [first - above - 1, last + below + 1];
  return {
    above,
    below,
    opens: previous < 1 || depth(previous) < depth(first),
    closes: next > source.lineCount || depth(next) < depth(first),
  };
}
