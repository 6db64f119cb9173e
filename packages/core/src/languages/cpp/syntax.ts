import { type Location, textBefore, textOf } from "../../support/text/location.js";
import { replaceNested } from "../../support/text/replace-nested.js";
import type { Role, SymbolScope } from "../language.js";
import type { SymbolNode } from "../symbol-node.js";
import { closest } from "../syntax/nodes.js";
import type { SyntaxNode } from "../syntax/parser.js";
import { directivesOf, isMacroName, macroAround } from "./preprocessor.js";

export function roleOf(node: SyntaxNode, match: Location): Role {
  const { source, start } = match;
  if (node.type === "comment") return "comment";
  const directive = directivesOf(source).find((it) => it.start <= start && start < it.end);
  if (directive) {
    // The grammar reads the body of a macro as plain text.
    const before = source.text
      .slice(directive.start, start)
      .replace(/"(\\.|[^"\\\n])*"|'(\\.|[^'\\])'|\/\*[\s\S]*?\*\//g, "");
    if (
      !before ||
      (/^(include|import|error|warning)/.test(directive.keyword) && /^\w+\s*(["<]|.*\s)/.test(before))
    )
      return "other";
    if (/\/[/*]/.test(before.replace(/"[\s\S]*/, ""))) return "comment";
    if (before.includes('"')) return "string";
    if (!isMacroName(match) && macroAround(match)?.parameters.includes(textOf(match))) return "other";
    return /(\.|->)\s*$/.test(before) ? "member" : "unknown";
  }
  if (node.type === "escape_sequence") return "other";
  if (/string|^char(acter|_literal)$/.test(node.type)) return "string";
  if (node.type === "statement_identifier" && node.parent?.type === "goto_statement") return "other";
  return /(?<!\.)(\.|->)\s*$/.test(textBefore({ source, start }, 20)) && node.type !== "type_identifier"
    ? "member"
    : "unknown";
}

export function isCode(node: SyntaxNode, match: Location): boolean {
  return /^(member|unknown)$/.test(roleOf(node, match));
}

/** Macros mislead the grammar, so only a name in a function that it has read without an error counts as a local. */
export function scopeOf(node: SyntaxNode): SymbolScope {
  if (node.type === "field_identifier") return { kind: "member" };
  const parameter = closest(node, /^parameter_list$/);
  let owner = closest(
    parameter ?? closest(node, /^compound_statement$/),
    /^(function_definition|(field_)?declaration)$/,
  );
  for (let outer = owner; outer; outer = closest(outer.parent, /^function_definition$/)) owner = outer;
  // A function or an `extern` that is declared in a block is the one outside it.
  const statement = closest(node, /^(declaration|preproc_(function_)?def)$/);
  const isShared =
    statement?.type.startsWith("preproc") ||
    (!parameter && (node.parent?.type === "function_declarator" || /^extern\b/.test(statement?.text ?? "")));
  const hasParameters = !!owner?.childForFieldName("declarator")?.text.includes("(");
  return owner && hasParameters && !owner.hasError && !isShared
    ? { kind: "local", scope: { start: owner.startIndex, end: owner.endIndex } }
    : { kind: "top-level" };
}

/** clangd names a definition outside its class `Cart::total`, or `Box<T>::get`. */
export function adjustSymbol(symbol: SymbolNode): void {
  const [, path, name] = /^((?:\w+(?:<.*>)?::)+)(~?\w+|operator\b.*)(<.*>)?$/.exec(symbol.name) ?? [];
  if (!path || !name) return;
  const plain = replaceNested(path, /<[^<>]*>/g);
  Object.assign(symbol, { name, qualifier: plain.split("::").slice(0, -1).join("/") });
}
