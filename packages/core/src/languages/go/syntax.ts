import type { Role, SymbolScope } from "../language.js";
import { closest, isField } from "../syntax/nodes.js";
import type { SyntaxNode } from "../syntax/parser.js";

export function roleOf(node: SyntaxNode): Role {
  if (node.type === "comment") return "comment";
  if (node.type.includes("string_literal")) return closest(node, /^import_spec$/) ? "other" : "string";
  if (/^(package_identifier|label_name)$/.test(node.type)) return "other";
  return node.type === "field_identifier" ? "member" : "unknown";
}

export function scopeOf(node: SyntaxNode): SymbolScope {
  if (node.type === "field_identifier") return { kind: "member" };
  const owner = closest(node.parent, /^(function|method)_declaration$/);
  const isOwnName = node.parent?.id === owner?.id && isField(node, "name");
  return owner && !isOwnName
    ? { kind: "local", scope: { start: owner.startIndex, end: owner.endIndex } }
    : { kind: "top-level" };
}
