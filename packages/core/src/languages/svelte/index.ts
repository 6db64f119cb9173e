import type { Location, TextEdit } from "../../support/text/location.js";
import type { SourceText } from "../../support/text/source-text.js";
import type { Search } from "../analysis.js";
import { isPathTo } from "../generic/names.js";
import type { Language, Objection, Role, SymbolScope } from "../language.js";
import { closest, readNode } from "../syntax/nodes.js";
import type { SyntaxNode } from "../syntax/parser.js";
import { nameProblem } from "../typescript/rename.js";
import * as script from "../typescript/syntax.js";
import { contextAt } from "./markup.js";

/** Only syntax. Serena answers for the server and gives no rename edits, so the shorthands are spelt out here. */
export const svelte: Partial<Language> = {
  hasShorthand: true,
  needsFileStart: true,
  roleOf,
  scopeOf,
  mayName: (node, match, search) =>
    contextAt(match.source.text, match) === "script"
      ? script.mayName(node, match, search)
      : search.kind === "member" && isPathTo(match),
  objections,
  nameProblem,
  respell,
};

/** A bare name may be a variable or a prop, so its role is unknown. */
function roleOf(node: SyntaxNode, match: Location): Role {
  const context = contextAt(match.source.text, match);
  if (context === "script") return script.roleOf(node) === "variable" ? "unknown" : script.roleOf(node);
  if (context === "text") return "comment";
  if (context === "attribute") return "key";
  if (context !== "expression") return context === "tag" ? "unknown" : "shorthand";
  const [before, after] = [match.source.text.slice(0, match.start), match.source.text.slice(match.end)];
  if (/(?<!\.\.)\.\s*$/.test(before.slice(-40))) return "member";
  return isInObject(before) && /^\s*[,}]/.test(after) ? "shorthand" : "unknown";
}

/** Whether the next word starts an item of braces that are not those of the markup. */
function isInObject(before: string): boolean {
  if (!/[{,]\s*$/.test(before.slice(-200))) return false;
  for (let [at, depth] = [before.length - 1, 0]; at >= 0; at--) {
    if (")]}".includes(before[at] ?? "")) depth++;
    else if ("([{".includes(before[at] ?? "") && depth-- === 0)
      return (
        before[at] === "{" &&
        !/^[#:@]/.test(before.slice(at + 1)) &&
        contextAt(`${before.slice(0, at)}x`, { start: at, end: at + 1 }) === "expression"
      );
  }
  return false;
}

/** `export let size` declares a prop, which other components spell as an attribute. */
function scopeOf(node: SyntaxNode, source: SourceText): SymbolScope {
  const wholeFile = { start: 0, end: source.text.length };
  if (contextAt(source.text, { start: node.startIndex, end: node.endIndex }) !== "script" || !node.parent)
    return { kind: "local", scope: wholeFile };
  const own = script.scopeOf(node, source);
  if (own.kind !== "top-level") return own;
  const exported = closest(node, /^export_statement$/);
  if (/^export\s+(let|var)\b/.test(exported?.text ?? "")) return { kind: "member" };
  return exported || !/\bexport\s*\{/.test(source.text)
    ? { ...own, scope: exported ? undefined : wholeFile }
    : own;
}

async function objections({ origin }: Search, action: "rename" | "delete"): Promise<Objection[]> {
  const isProp = await readNode(origin, (node) =>
    /^export\s+(let|var)\b/.test(closest(node, /^export_statement$/)?.text ?? ""),
  );
  const isFromRouter = isProp && /(^|\/)\+[^/]+$/.test(origin.source.path);
  return isFromRouter && action === "rename"
    ? [{ at: origin, reason: "SvelteKit passes it by its name", isFinal: true }]
    : [];
}

function respell(role: Role, search: Search, name: string, use: Location): string | TextEdit {
  const old = search.name;
  const originRole = search.roleOf(search.origin);
  // `let { size } = $props()` keeps its prop, and only the variable gets another name.
  if (role === "key" && originRole === "binding") return old;
  if (role === "binding")
    return use === search.origin || search.kind !== "member" ? `${old}: ${name}` : `${name}: ${old}`;
  if (role !== "shorthand") return name;
  const isProp = search.kind === "member";
  const isValue = !/^(member|key)$/.test(originRole) && (!isProp || use.source === search.origin.source);
  const [key, value] = isValue ? [old, name] : [name, old];
  const context = contextAt(use.source.text, use);
  if (context === "directive") return `${key}={${value}}`;
  if (context === "shorthand") return { ...use, start: use.start - 1, text: `${key}={${value}` };
  return `${key}: ${value}`;
}
