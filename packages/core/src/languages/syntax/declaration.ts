import type { SyntaxNode } from "./parser.js";

/** Where a symbol stands in its file's text. Language servers differ on what a symbol includes. */
export interface Place {
  /** The whole statement, with its decorators and `export`, without its doc comment. */
  start: number;
  end: number;
  /** The offset of the name. */
  nameAt: number;
  /** The signature: the statement after its decorators and before its body or value. */
  headStart: number;
  headEnd: number;
}

/** These have a `name` field, but use the name and do not declare it. */
const USES =
  /^(keyword_argument|jsx_.*|generic_type|(marker_)?annotation|method_invocation|scoped_.*|nested_.*|.*_specifier|qualified_.*)$/;
const C_TYPES = /^(class|struct|enum|union)_specifier$/;

/** These only stand around a declaration. */
const WRAPPERS =
  /^(export_statement|ambient_declaration|decorated_definition|expression_statement|template_declaration)$/;

/** These hold a list of declarations, and belong to one if it is the only one. */
const LISTS = /^(lexical|variable|local_variable|field|constant|type|const|var)_declaration$/;

const DECORATOR = /^(decorator|attribute_item)$/;

/** The node that declares this identifier, if the identifier is being declared. */
export function declarationOf(identifier: SyntaxNode): SyntaxNode | undefined {
  let node = identifier;
  let parent = node.parent;
  if (!parent) return undefined;
  const isField = (field: string) => parent?.childForFieldName(field)?.id === node.id;
  const climb = () => {
    node = parent ?? node;
    parent = node.parent;
  };

  if (node.type === "impl" || (node.type === "global" && parent.type === "ambient_declaration"))
    return parent;
  if (node.type === "default" && parent.type === "export_statement") return parent;
  if (isField("name") && parent.type === "qualified_identifier") climb();
  if (isField("declarator") && parent.childForFieldName("name") === null) {
    while (isField("declarator")) climb();
    return node;
  }
  if (isField("name")) return USES.test(parent.type) && !C_TYPES.test(parent.type) ? undefined : parent;
  if (isField("key") || (isField("property") && parent.type === "field_definition")) return parent;
  if (isField("pattern") && parent.type.endsWith("_parameter")) return parent;
  // `self.x = 1` and `exports.x = 1`
  if (isField("attribute") || isField("property")) climb();
  if (isField("left") && parent.type === "type") climb();
  return isField("left") && /^assignment(_expression)?$/.test(parent.type) ? parent : undefined;
}

/** The outermost node that exists only for this declaration. */
function statementOf(declaration: SyntaxNode): SyntaxNode {
  const { parent } = declaration;
  if (!parent) return declaration;
  const isSole = LISTS.test(parent.type) && parent.children.every((child) => !isSibling(child, declaration));
  return isSole || WRAPPERS.test(parent.type) ? statementOf(parent) : declaration;
}

function isSibling(child: SyntaxNode | null, declaration: SyntaxNode): boolean {
  return child?.type === "(" || (child?.type === declaration.type && child.id !== declaration.id);
}

/** The place of a name. One that is only part of a statement, such as a loop variable, covers just itself. */
export function placeOf(identifier: SyntaxNode, declaration: SyntaxNode | undefined): Place {
  const nameAt = identifier.startIndex;
  if (!declaration) {
    return {
      start: nameAt,
      end: identifier.endIndex,
      nameAt,
      headStart: nameAt,
      headEnd: identifier.endIndex,
    };
  }
  const statement = statementOf(declaration);
  let first = statement;
  for (let above = first.previousSibling; above; above = above.previousSibling) {
    if (DECORATOR.test(above.type)) first = above;
    else if (!isComment(above)) break;
  }
  // The `;` after the last of several declarators belongs to them all.
  const closer = statement.previousSibling?.type === "," ? undefined : statement.nextSibling;
  const end = closer?.type === ";" && !isGuard(closer) ? closer.endIndex : endOfCode(statement);

  const undecorated = statement.children.find(
    (child) => child && !DECORATOR.test(child.type) && !isComment(child),
  );
  const value = declaration.childForFieldName("value") ?? declaration.childForFieldName("right");
  // Go's `type Cart struct { … }` has its members after the first word of its type.
  const shape = declaration.type === "type_spec" ? declaration.childForFieldName("type") : null;
  const members = /^(struct|interface)_type$/.test(shape?.type ?? "") ? shape?.child(1) : null;
  const body = declaration.childForFieldName("body") ?? value?.childForFieldName("body") ?? value ?? members;
  // Python's grammar puts the comments that open a block before it.
  let last = body?.previousSibling;
  while (last && isComment(last)) last = last.previousSibling;
  const headStart = Math.min(undecorated?.startIndex ?? statement.startIndex, nameAt);
  return { start: first.startIndex, end, nameAt, headStart, headEnd: last?.endIndex ?? end };
}

const HERITAGE =
  /^(class_heritage|(extends|implements|extends_type|base_class|class_interface|base)_clause|superclass|(super|extends)_interfaces|type_list|base_list)$/;

/** The last name of each type that a class extends or implements: `B` of `a.B<T>`. A call is given whole. */
export function basesOf(declaration: SyntaxNode): SyntaxNode[] {
  if (!/class|interface|struct|enum|record/.test(declaration.type)) return [];
  const listed = (node: SyntaxNode | null): SyntaxNode[] => {
    if (!node || isComment(node) || /^(keyword_argument|type_arguments|access_specifier)$/.test(node.type))
      return [];
    if (HERITAGE.test(node.type) || node.type === "argument_list") return node.namedChildren.flatMap(listed);
    if (/^(subscript|generic_type|template_type|instantiation_expression)$/.test(node.type))
      return listed(node.firstNamedChild);
    const isQualified = /^(attribute|member_expression|(nested|scoped)_type_identifier|qualified_\w+)$/.test(
      node.type,
    );
    return isQualified ? listed(node.lastNamedChild) : [node];
  };
  return declaration.namedChildren
    .filter((child) => child && (HERITAGE.test(child.type) || child.type === "argument_list"))
    .flatMap(listed);
}

export function isComment(node: SyntaxNode): boolean {
  return node.type.endsWith("comment");
}

export function isInError(node: SyntaxNode | null): boolean {
  return !!node && (node.isError || isInError(node.parent));
}

/**
 * Whether a `;` is the one that starts `;(a || b).c()` in code without semicolons. It belongs to that line, not to
 * the statement above.
 */
function isGuard(node: SyntaxNode): boolean {
  if (node.type !== ";") return false;
  let code = node.previousSibling;
  while (code && isComment(code)) code = code.previousSibling;
  const { row } = node.startPosition;
  if (!code || code.endPosition.row === row) return false;
  let holder: SyntaxNode | null = node;
  while (holder && !holder.nextSibling) holder = holder.parent;
  return holder?.nextSibling?.startPosition.row === row;
}

/** Where a node's code ends. A block that is set off by indentation also holds the comments after it. */
function endOfCode(node: SyntaxNode): number {
  let last = node.lastChild;
  while (last && (isComment(last) || isGuard(last))) last = last.previousSibling;
  return last && !node.type.includes("string") ? endOfCode(last) : node.endIndex;
}
