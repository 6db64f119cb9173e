import type { Location } from "../../support/text/location.js";
import type { SourceText } from "../../support/text/source-text.js";
import type { Span } from "../../support/text/splice.js";
import type { Search } from "../analysis.js";
import { isWholeString, namesAround } from "../generic/names.js";
import type { Role, SymbolScope } from "../language.js";
import { childrenOf, closest, isField, readNodes } from "../syntax/nodes.js";
import type { SyntaxNode } from "../syntax/parser.js";

export const TYPE = /^(class|interface|enum|record|annotation_type)_declaration$/;
const METHOD = /^(method|annotation_type_element)_declaration$/;
const CONSTRUCTOR = /^(compact_)?constructor_declaration$/;

/** What a name declares. Java keeps types, methods and variables apart, so one word can be all three. */
export type Sort = "type" | "constructor" | "method" | "field" | "constant" | "component" | "variable";

export function sortOf(node: SyntaxNode): Sort | undefined {
  const { parent } = node;
  if (parent?.type === "type_parameter") return "variable";
  if (!parent || !isField(node, "name")) return undefined;
  if (TYPE.test(parent.type)) return "type";
  if (CONSTRUCTOR.test(parent.type)) return "constructor";
  if (METHOD.test(parent.type)) return "method";
  if (parent.type === "enum_constant") return "constant";
  const holder = parent.type === "variable_declarator" ? parent.parent : parent;
  if (/^(field|constant)_declaration$/.test(holder?.type ?? "")) return "field";
  if (holder?.parent?.parent?.type === "record_declaration" && holder.parent.type === "formal_parameters")
    return "component";
  return /^(variable_declarator|\w*formal_parameter)$/.test(parent.type) ? "variable" : undefined;
}

export function roleOf(node: SyntaxNode): Role {
  if (node.type.endsWith("comment")) return "comment";
  if (/string|character_literal/.test(node.type)) return "string";
  if (!node.type.endsWith("identifier")) return node.isNamed && node.type !== "this" ? "unknown" : "other";
  const parent = node.parent?.type ?? "";
  if (/^(labeled|break|continue)_statement$/.test(parent) || closest(node, /^package_declaration$/))
    return "other";
  // In an import, what is in lower case and stands before a type's name or the `*` is a package.
  const statement = closest(node, /^import_declaration$/);
  const rest = statement?.text.slice(node.endIndex - statement.startIndex) ?? "";
  if (/^\p{Ll}/u.test(node.text) && /\.(\p{Lu}|\*)/u.test(rest)) return "other";
  const isSelected = node.previousSibling?.type === "." || node.previousSibling?.type === "::";
  return isSelected || isMethodName(node) ? "member" : "unknown";
}

function isMethodName(node: SyntaxNode): boolean {
  const parent = node.parent?.type ?? "";
  if (parent === "method_reference") return !node.nextSibling;
  return (
    isField(node, "key") || (isField(node, "name") && (parent === "method_invocation" || METHOD.test(parent)))
  );
}

export function scopeOf(node: SyntaxNode, _: SourceText): SymbolScope {
  const sort = sortOf(node);
  if (sort === "type" || sort === "constructor") return { kind: "top-level" };
  if (sort && sort !== "variable") return { kind: "member" };
  const body = closest(
    node,
    /^(\w*constructor|method|field|constant|class|interface|enum|record)_declaration$|^enum_constant$/,
  );
  return body ? { kind: "local", scope: withJavadoc(body) } : { kind: "top-level" };
}

function withJavadoc(declaration: SyntaxNode): Span {
  let first = declaration;
  while (first.previousSibling?.type.endsWith("comment")) first = first.previousSibling;
  return { start: first.startIndex, end: declaration.endIndex };
}

/** Reflection takes a member's name as a whole string, and a type's with its package. Annotations take expressions too. */
export function mayName(node: SyntaxNode, match: Location, { kind }: Search): boolean {
  if (kind === "local" || roleOf(node) !== "string") return false;
  const annotation = closest(node, /^annotation$/)?.childForFieldName("name")?.text;
  if (annotation) return !/^(SuppressWarnings|DisplayName|Disabled|Ignore|Deprecated)$/.test(annotation);
  const names = namesAround(match, "./#");
  const isExpression = /[$#]\{[^}"]*$/.test(match.source.text.slice(node.startIndex, match.start));
  return isExpression || isWholeString(match) || (!!names && !/^[.#]|[./#]$/.test(names));
}

/** A name that does not resolve can only be a method where it is called, and no other symbol there. */
export async function narrow({ origin }: Search, possible: readonly Location[]): Promise<Location[]> {
  const [sort] = await readNodes([origin], sortOf);
  const isCall = await readNodes(possible, (node, { source }) =>
    source.path.endsWith(".java") &&
    node.type.endsWith("identifier") &&
    !closest(node, /^(ERROR|import_declaration)$/)
      ? isMethodName(node)
      : undefined,
  );
  return possible.filter((_, i) => sort === "component" || isCall[i] !== (sort !== "method"));
}

/** The declaration that holds a declared name's modifiers. */
export function holderOf({ parent }: SyntaxNode): SyntaxNode | undefined {
  return (parent?.type === "variable_declarator" ? parent.parent : parent) ?? undefined;
}

export function modifiersOf(declaration: SyntaxNode | undefined): SyntaxNode[] {
  const list = childrenOf(declaration).find(({ type }) => type === "modifiers");
  return list?.children.filter((child) => child !== null) ?? [];
}

/** The simple names of a declaration's annotations. */
export function annotationsOf(declaration: SyntaxNode | undefined): string[] {
  return modifiersOf(declaration).flatMap((it) => it.childForFieldName("name")?.text.split(".").at(-1) ?? []);
}

/** A body cannot change a type that another file sees. */
export function sealedBody(node: SyntaxNode): Span | undefined {
  const body = closest(node, /^(method|constructor)_declaration$/)?.childForFieldName("body");
  return body ? { start: body.startIndex + 1, end: body.endIndex } : undefined;
}
