import { type Location, textBefore } from "../../support/text/location.js";
import type { SourceText } from "../../support/text/source-text.js";
import type { Search } from "../analysis.js";
import { isPathTo } from "../generic/names.js";
import type { Role, SymbolScope } from "../language.js";
import { closest } from "../syntax/nodes.js";
import type { SyntaxNode } from "../syntax/parser.js";
import * as script from "../typescript/syntax.js";
import { isTemplateRef } from "./objections.js";
import { componentOf, isComponentFile, type RegionKind, regionAt, scriptsOf } from "./regions.js";

const ROLES: Partial<Record<RegionKind, Role>> = {
  attribute: "key",
  shorthand: "shorthand",
  value: "string",
  tag: "unknown",
  directive: "unknown",
  ref: "unknown",
  opaque: "unknown",
};

/** A bare name in a template may be a variable, a prop or a member of the component, so its role is unknown. */
export function roleOf(node: SyntaxNode, { source, start, end }: Location): Role {
  if (!isComponentFile(source.path)) return script.roleOf(node);
  const kind = regionAt(source.text, start)?.kind;
  if (!kind) return "comment";
  const isPart = source.text[start - 1] === "-" || source.text[end] === "-";
  if (isPart && /^(tag|attribute|shorthand|directive)$/.test(kind)) return "other";
  if (kind === "ref" && isTemplateRef(source.text, source.text.slice(start, end))) return "other";
  const role = ROLES[kind] ?? script.roleOf(node);
  const isDeclared =
    role === "variable" && !!closest(node, /^array_pattern$|^variable_declarator$/) && isBound(node);
  return kind !== "script" && role === "variable" && !isDeclared ? "unknown" : role;
}

/** Whether a name stands left of the `=` that `v-for` and `v-slot` are read as. */
function isBound(node: SyntaxNode): boolean {
  const pattern = closest(node, /^variable_declarator$/)?.childForFieldName("name");
  return !!pattern && node.endIndex <= pattern.endIndex;
}

export function scopeOf(node: SyntaxNode, source: SourceText): SymbolScope {
  const own = script.scopeOf(node, source);
  if (!isComponentFile(source.path) || own.kind !== "top-level") return own;
  // A block in a file of its own sees the script's names too.
  if (componentOf(source.text).blocks.some(({ tag, attributes }) => tag !== "style" && attributes.src))
    return { kind: "top-level" };
  const isInSetup = scriptsOf(source.text).some(
    ({ attributes, opensAt, end }) =>
      "setup" in attributes && opensAt <= node.startIndex && node.endIndex <= end,
  );
  const isPrivate = isInSetup && !closest(node, /^(export_statement|ambient_declaration)$/);
  return isPrivate ? { kind: "top-level", scope: { start: 0, end: source.text.length } } : own;
}

export function mayName(node: SyntaxNode, match: Location, search: Search): boolean {
  const kind = isComponentFile(match.source.path) ? regionAt(match.source.text, match.start)?.kind : "script";
  if (!kind || kind === "attribute") return false;
  if (/emplateRef\b[^(]*\(\s*.$/.test(textBefore(match, 80))) return false;
  // As in `<Select label-key="name">` and `<slot name="header">`.
  return kind === "value" ? search.kind === "member" && isPathTo(match) : script.mayName(node, match, search);
}
