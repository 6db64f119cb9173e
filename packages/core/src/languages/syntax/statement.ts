import type { SourceText } from "../../support/text/source-text.js";
import { isComment, isInError, type Place, placeOf } from "./declaration.js";
import { type SyntaxNode, withTree } from "./parser.js";

/** The nodes whose children are statements or members. */
export const BODY =
  /^(program|module|source_file|translation_unit|compilation_unit|.*block|.*_body|body_statement|compound_statement|.*declaration_list|switch_(case|default)|object_type|interface_type|enum_body_declarations|statement_list|preproc_\w+|.*_spec_list)$/;

/** The nodes whose children have commas between them. */
export const COMMA_LIST =
  /^(object|enum_body|enum_variant_list|enumerator_list|enum_member_declaration_list)$/;

/** The outermost node within a place. Decorators and a closing `;` can be its siblings. */
export function nodeAt(root: SyntaxNode, { start, end, nameAt }: Place): SyntaxNode {
  let node = root.descendantForIndex(nameAt, nameAt + 1) ?? root;
  for (let { parent } = node; parent?.parent && parent.type !== "block"; parent = parent.parent) {
    // A Python definition runs on over the comments after it.
    const isComplete = node.endIndex >= end && parent.endIndex > node.endIndex;
    if (parent.startIndex < start || isComplete || BODY.test(parent.type)) break;
    node = parent;
  }
  return node;
}

/** Whether the tree around a place is spoilt by an error, and so says nothing of its neighbours. */
export function isMisread(node: SyntaxNode, place: Place): boolean {
  return isInError(node) || (!!node.parent?.hasError && node.endIndex < place.end - 1);
}

/** In Python, a string on the line after an assignment documents it. */
export function attributeDocOf(node: SyntaxNode): SyntaxNode | undefined {
  const next = node.nextSibling;
  const isDoc =
    node.firstChild?.type === "assignment" &&
    next?.childCount === 1 &&
    next.firstChild?.type === "string" &&
    next.startPosition.row === node.endPosition.row + 1;
  return isDoc ? next : undefined;
}

export function codeBeside(node: SyntaxNode, side: "previousSibling" | "nextSibling"): SyntaxNode | null {
  let other = node[side];
  while (other && (isComment(other) || /^(decorator|attribute_item|;)$/.test(other.type)))
    other = other[side];
  return other;
}

/** The words that several declarations share: `export const ` in `export const a = 1, b = 2`, or Go's `var `. */
export function sharedHeadOf(source: SourceText, place: Place): Promise<string | undefined> {
  return withTree(source.path, source.text, (root) => {
    const node = nodeAt(root, place);
    const list = node.parent?.type.endsWith("_spec_list") ? node.parent.parent : node.parent;
    if (node.type.endsWith("_spec")) return `${list?.firstChild?.text} `;
    const first = list?.namedChildren.find((child) => child?.type === node.type);
    if (!list || !first || !node.type.endsWith("declarator")) return undefined;
    return source.text.slice(placeOf(first, list).start, first.startIndex);
  });
}

/** The statement or list item that holds a place: what new code can stand beside. */
export function neighbourOf(source: SourceText, place: Place) {
  return withTree(source.path, source.text, (root) => {
    const own = nodeAt(root, place);
    if (isMisread(own, place)) return undefined;
    const isItem = ({ parent }: SyntaxNode) =>
      COMMA_LIST.test(parent?.type ?? "") ||
      (parent?.type === "field_declaration_list" && source.path.endsWith(".rs"));
    let node = own;
    while (node.parent && !BODY.test(node.parent.type) && !isItem(node) && !node.type.endsWith("_spec"))
      node = node.parent;
    const { start, end } = node === own ? place : placeOf(node, node);
    const next = codeBeside(node, "nextSibling");
    const commaEnd = next?.type === "," ? next.endIndex : undefined;
    return {
      start,
      end: commaEnd ?? attributeDocOf(node)?.endIndex ?? end,
      needsComma: isItem(node),
      hasComma: commaEnd !== undefined,
    };
  });
}
