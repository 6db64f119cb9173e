import { LRUCache } from "lru-cache";
import { type Location, textBefore } from "../../support/text/location.js";
import type { SourceText } from "../../support/text/source-text.js";
import type { Span } from "../../support/text/splice.js";
import { escapeRegex } from "../../support/words.js";
import type { Analysis } from "../analysis.js";
import { closest, isField, readNodes } from "../syntax/nodes.js";
import type { SyntaxNode } from "../syntax/parser.js";

export const TYPESCRIPT = /(?<!\.d)\.[cm]?tsx?$/;

/** In JavaScript a comment can hold a type, and in a component a string can hold code. So text is kept, and marked. */
export interface WholeUse extends Location {
  isText: boolean;
}

const known = new LRUCache<string, (Span & { isText: boolean })[]>({ max: 10_000 });

/** The places where a namespace, or one of those `inner` to it, stands without a member after it. */
export async function wholeUses(
  analysis: Analysis,
  source: SourceText,
  namespaces: string[],
  inner: string[],
): Promise<WholeUse[]> {
  if (namespaces.length === 0) return [];
  const anyOf = (names: string[]) => `(?:${names.map(escapeRegex).join("|") || "(?!)"})(?![\\w$])`;
  const pattern = `(?<![\\w$]|[^.]\\.)(${anyOf(namespaces)})(?:\\s*\\.\\s*${anyOf(inner)})*(?!\\s*\\.\\s*[\\w$])`;
  const key = `${source.hash} ${source.path} ${pattern}`;
  const spans = known.get(key) ?? (await find(analysis, source, new RegExp(pattern, "g")));
  known.set(key, spans);
  return spans.map((span) => ({ ...span, source }));
}

async function find(analysis: Analysis, source: SourceText, pattern: RegExp) {
  const matches = [...source.text.matchAll(pattern)]
    .map(({ index, 0: all, 1: name = "" }) => ({ source, start: index, end: index + name.length, all }))
    .filter((at) => !/\*\s*as\s+$/.test(textBefore(at, 20)));
  const kinds = await readNodes(matches, (node) => (isDeclared(node) ? "declared" : isText(node) && "text"));
  const isPlain = TYPESCRIPT.test(source.path);
  const code = matches.filter((_, i) => !kinds[i]);
  const own = isPlain ? await ownAmong(analysis, code) : [];
  return matches.flatMap((match, i) => {
    const isLeftOut = kinds[i] === "declared" || (isPlain && kinds[i] === "text") || own.includes(match);
    return isLeftOut ? [] : { start: match.start, end: match.start + match.all.length, isText: !!kinds[i] };
  });
}

/** The places that mean nothing beyond their own file, such as a parameter with the namespace's name. */
async function ownAmong(analysis: Analysis, places: readonly Location[]): Promise<Location[]> {
  const definitions = await analysis.definitions(places);
  const local = definitions.flat().filter(({ source }) => source === places[0]?.source);
  const isOwn = await readNodes(local, (node) => !closest(node, /^import_statement$/));
  const own = new Set(local.filter((_, i) => isOwn[i]));
  return places.filter((_, i) => definitions[i]?.every((it) => own.has(it)));
}

function isDeclared(node: SyntaxNode): boolean {
  const { parent } = node;
  return (
    /^(import_specifier|interface_declaration)$/.test(parent?.type ?? "") &&
    isField(node, "name") &&
    !parent?.childForFieldName("alias")
  );
}

function isText({ type }: SyntaxNode): boolean {
  return /^(comment|string_fragment|jsx_text|property_identifier)$/.test(type);
}
