import { type Location, textBefore } from "../../support/text/location.js";
import type { Search } from "../analysis.js";
import { isPathTo } from "../generic/names.js";
import type { Role, SymbolScope } from "../language.js";
import { closest, isField } from "../syntax/nodes.js";
import type { SyntaxNode } from "../syntax/parser.js";

export function roleOf(node: SyntaxNode): Role {
  if (node.type === "comment") return "comment";
  if (node.type.includes("string_literal")) return closest(node, /^import_spec$/) ? "other" : "string";
  if (/^(package_identifier|label_name|rune_literal|escape_sequence)$/.test(node.type)) return "other";
  return node.type === "field_identifier" ? "member" : "unknown";
}

export function isCode(node: SyntaxNode): boolean {
  return /^(member|unknown)$/.test(roleOf(node));
}

export function scopeOf(node: SyntaxNode): SymbolScope {
  if (node.type === "field_identifier") return { kind: "member" };
  const isInner = closest(node, /^(block|(type_)?parameter_list)$/) && !isField(node, "package");
  let owner = node;
  while (owner.parent?.parent) owner = owner.parent;
  return isInner
    ? { kind: "local", scope: { start: owner.startIndex, end: owner.endIndex } }
    : { kind: "top-level" };
}

/** Directives and cgo's preamble name symbols in comments. Templates and reflection reach exported members by name. */
export function mayName(node: SyntaxNode, match: Location, { kind, name }: Search): boolean {
  if (kind === "local") return false;
  if (node.type === "comment") {
    let next = node.nextSibling;
    while (next?.type === "comment") next = next.nextSibling;
    return /^\/\/(go:(generate|linkname|wasm\w+)|export) /.test(node.text) || next?.text === 'import "C"';
  }
  const before = textBefore(match, 100);
  return kind === "member" && /^\p{Lu}/u.test(name) && (isPathTo(match) || /\{\{[^}]*\.$/.test(before));
}
