import { type Location, textBefore } from "../../support/text/location.js";
import { replaceNested } from "../../support/text/replace-nested.js";
import type { Search } from "../analysis.js";
import type { Role, SymbolScope } from "../language.js";
import { isComment } from "../syntax/declaration.js";
import { closest, isField, readNode } from "../syntax/nodes.js";
import type { SyntaxNode } from "../syntax/parser.js";
import { doctestAround } from "./doctests.js";

const ITEM = /^(\w+_item|macro_definition|associated_type|enum_variant)$/;

export function roleOf(node: SyntaxNode, match: Location): Role {
  const { parent } = node;
  const before = textBefore(match, 200);
  if (isComment(node) || (parent && isComment(parent))) {
    // rust-analyzer resolves the name in a link, and rustdoc compiles an example.
    const isLink = /(\[`?|\]\(|\]: )(\w+(@|::))*$/.test(before);
    if (!/doc/.test(node.type) || !(isLink || doctestAround(match))) return "comment";
    return !isLink && isShorthandInText(before, match) ? "shorthand" : "string";
  }
  if (/string|char_literal/.test(node.type)) return "string";
  if (/^(metavariable|escape_sequence)$/.test(node.type) || /^(lifetime|label)$/.test(parent?.type ?? ""))
    return "other";
  if (node.type === "shorthand_field_identifier") return "binding";
  if (parent?.type === "shorthand_field_initializer") return "shorthand";
  if (node.type === "field_identifier") return "member";
  if (closest(node, /^use_declaration$/)) return "import";
  if (!parent?.type.startsWith("token_")) return "unknown";
  if (/(?<!\.)\.\s*$/.test(before)) return "member";
  return isShorthandInText(before, match) ? "shorthand" : "unknown";
}

/** The grammar reads a macro's arguments as tokens, and a doctest as a comment. */
function isShorthandInText(before: string, { source, end }: Location): boolean {
  const code = before.replace(/^\s*\/\/[/!]/gm, "");
  let outer = code;
  outer = replaceNested(outer, /\([^(){}]*\)|\{[^(){}]*\}/g);
  return (
    /(?<!\b(enum|struct)\s+)\b[A-Z]\w*\s*\{([^{}(;]*,)?\s*(ref\s+)?(mut\s+)?$/.test(outer) &&
    /^(\s|\/\/[/!])*[,}]/.test(source.text.slice(end, end + 200))
  );
}

export function scopeOf(node: SyntaxNode): SymbolScope {
  const { parent } = node;
  const item = closest(parent, ITEM);
  const isOwnName = item?.id === parent?.id && isField(node, "name");
  const holder = isOwnName && parent?.parent?.type === "declaration_list" ? parent.parent.parent : undefined;
  if (node.type === "field_identifier" || /^(impl|trait)_item$/.test(holder?.type ?? ""))
    return { kind: "member" };
  // An item inside a function can be named only there, but another item's name may come from a macro.
  const owner = isOwnName ? closest(parent?.parent, /^function_item$/) : item;
  if (!owner || owner.type === "mod_item" || (!isOwnName && closest(node, /^use_declaration$/)))
    return { kind: "top-level" };
  const isLocal = /^function_/.test(owner.type) || !closest(node, /^token_tree$/);
  return isLocal
    ? { kind: "local", scope: { start: owner.startIndex, end: owner.endIndex } }
    : { kind: "top-level" };
}

/** `x.name(…)` always calls a method, so it is no use of a field. */
export async function narrow({ origin }: Search, possible: readonly Location[]): Promise<Location[]> {
  const isOfField = await readNode(origin, (node) => node.parent?.type === "field_declaration");
  const isMethodCall = ({ source: { text }, start, end }: Location) =>
    text[start - 1] === "." && text[start - 2] !== "." && text[end] === "(";
  return possible.filter((match) => !isOfField || !isMethodCall(match));
}

export function isInMacroRules(node: SyntaxNode): boolean {
  return !!closest(node, /^macro_rule$/);
}

/** The outer attributes that stand before a node. */
export function attributesOf(node: SyntaxNode | null | undefined): SyntaxNode[] {
  const found: SyntaxNode[] = [];
  for (let above = node?.previousSibling; above; above = above.previousSibling) {
    if (above.type === "attribute_item") found.push(above);
    else if (!isComment(above) && !(above.type === "visibility_modifier")) break;
  }
  return found;
}

/** The item whose name a node is. */
export function itemNamed(node: SyntaxNode): SyntaxNode | undefined {
  const { parent } = node;
  const isItem = parent && (ITEM.test(parent.type) || parent.type === "field_declaration");
  return isItem && isField(node, "name") ? parent : undefined;
}

/** Whether a node is the name of an item in an `impl Trait for Type`. */
export function isOfTraitImpl(node: SyntaxNode): boolean {
  const block = itemNamed(node)?.parent?.parent;
  return block?.type === "impl_item" && !!block.childForFieldName("trait");
}
