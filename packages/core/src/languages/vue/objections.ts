import { type Location, type TextEdit, textOf } from "../../support/text/location.js";
import type { Analysis, Search } from "../analysis.js";
import type { Objection } from "../language.js";
import { closest, readNode, readNodes } from "../syntax/nodes.js";
import type { SyntaxNode } from "../syntax/parser.js";
import { isCopyOf as isBuiltFrom } from "../typescript/modules.js";
import * as script from "../typescript/objections.js";
import { tombstones as scriptTombstones } from "../typescript/rename.js";
import { isComponentFile, regionAt, scriptsOf } from "./regions.js";

/** Each key of these options is a member of the component, whose uses the server follows. */
const MEMBER_OPTIONS = /^(props|computed|methods)$/;

/** A call of one of these declares a part of the component, whatever becomes of its result. */
const DECLARING_MACRO = /^(await\s+)?(define(Props|Emits|Model|Slots)|withDefaults)\b/;

/** `ref="box"` and `v-focus` stand for the variables of `<script setup>`, which the server does not say. */
export async function related(search: Search, declarations: readonly Location[]): Promise<Location[]> {
  const { kind, name, matches, confirmed } = search;
  const bound = matches.filter((match) => {
    const { path, text } = match.source;
    if (kind !== "top-level" || !isComponentFile(path) || search.definitionsOf(match).length > 0)
      return false;
    if (!/^(ref|directive)$/.test(regionAt(text, match.start)?.kind ?? "")) return false;
    if (!scriptsOf(text).some(({ attributes }) => "setup" in attributes) || isTemplateRef(text, name))
      return false;
    return confirmed.some(
      (it) => it.source === match.source && (it === search.origin || isImported(search, it)),
    );
  });
  for (const use of bound) search.confirm(use);
  return script.related(search, declarations);
}

export function isTemplateRef(text: string, name: string): boolean {
  return [...text.matchAll(/\b(?:useT|t)emplateRef\b[^(]*\(\s*["'`]([^"'`]*)/g)].some(
    ([, key]) => key === name,
  );
}

function isImported(search: Search, use: Location): boolean {
  return search.roleOf(use) === "import" && !/^\s+as\s/.test(use.source.text.slice(use.end, use.end + 20));
}

export async function objections(search: Search, action: "rename" | "delete"): Promise<Objection[]> {
  const { origin, kind } = search;
  const all = await script.objections(search, action);
  const isFollowed = await readNodes(
    all.map(({ at }) => at),
    (node, at) => holdsMembers(node, at),
  );
  const own = await readNode(origin, (node): Objection | undefined => {
    if (kind === "member" && isOptions(node.parent?.parent, origin))
      return { at: origin, reason: "Vue looks for this option by its name", isFinal: true };
    const value = closest(node, /^variable_declarator$/)?.childForFieldName("value");
    if (action === "delete" && isComponentFile(origin.source.path) && DECLARING_MACRO.test(value?.text ?? ""))
      return { at: origin, reason: "its statement declares a part of the component" };
    return undefined;
  });
  return [...(own ? [own] : []), ...all.filter((_, i) => !isFollowed[i]), ...modelObjections(search)];
}

/** `v-model` binds the prop `modelValue`, and `v-model:open` pairs the prop `open` with the event `update:open`. */
function modelObjections({ kind, name, origin, matches, confirmed }: Search): Objection[] {
  if (kind !== "member") return [];
  if (/^model(Value|Modifiers)$/.test(name) && confirmed.some(({ source }) => isComponentFile(source.path)))
    return [{ at: origin, reason: "v-model binds it by its name", isFinal: true }];
  const sources = new Set(confirmed.map(({ source }) => source));
  return matches
    .filter(
      ({ source, start }) => sources.has(source) && /[uU]pdate:$/.test(source.text.slice(start - 7, start)),
    )
    .map((at) => ({ at, reason: `v-model pairs this event with the prop ${textOf(origin)}` }));
}

/** Vue's types read each key of its options, so the old name cannot stay behind there. */
export async function tombstones(search: Search): Promise<TextEdit[]> {
  const edits = await scriptTombstones(search);
  const braces = edits.map(({ source, start }) => ({ source, start: start - 1, end: start }));
  const isOption = await readNodes(braces, ({ parent }, at) => !!parent && holdsMembers(parent, at));
  return edits.filter((_, i) => !isOption[i]);
}

/** The object that defines a component. */
function isOptions(node: SyntaxNode | null | undefined, { source }: Location): boolean {
  if (node?.type !== "object") return false;
  if (node.parent?.type === "export_statement") return isComponentFile(source.path);
  return /^(define(Nuxt)?Component|defineOptions|Vue\.extend)$/.test(calleeOf(node));
}

function holdsMembers(node: SyntaxNode, at: Location): boolean {
  if (node.type !== "object") return false;
  if (isComponentFile(at.source.path) && /^define(Props|Expose)$/.test(calleeOf(node))) return true;
  const key = node.parent?.type === "pair" ? node.parent.childForFieldName("key")?.text : undefined;
  return MEMBER_OPTIONS.test(key ?? "") && isOptions(node.parent?.parent, at);
}

function calleeOf({ parent }: SyntaxNode): string {
  return (parent?.type === "arguments" && parent.parent?.childForFieldName("function")?.text) || "";
}

/** Nuxt and the plugins for automatic imports write a file that declares each export again, as a global. */
export function isCopyOf(file: string, original: string, analysis: Analysis): boolean {
  if (isBuiltFrom(file, original, analysis)) return true;
  return file !== original && /(^|\/)(auto-)?imports\.d\.ts$/.test(file) && !file.includes("node_modules/");
}
