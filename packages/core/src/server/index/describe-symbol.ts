import type { SymbolInfo } from "../../catalogue/results.js";
import { lastOf, namePathOf, type SymbolChain, type SymbolNode } from "../../languages/symbol-node.js";
import { type SourceText, withLineFeeds } from "../../support/text/source-text.js";

const MAX_SIGNATURE_CHARS = 160;

export interface Detail {
  body?: boolean | undefined;
  /** Which children to list, given the chain that ends in each. */
  children?: (chain: SymbolChain) => boolean;
}

export function describeSymbol(source: SourceText, chain: SymbolChain, detail: Detail = {}): SymbolInfo {
  const node = lastOf(chain);
  const info: SymbolInfo = {
    path: source.path,
    namePath: namePathOf(chain),
    kind: node.kind,
    ...linesOf(source, node),
  };
  if (node.place) info.signature = signatureOf(source.text.slice(node.place.headStart, node.place.headEnd));
  if (detail.body) info.body = bodyOf(source, node);
  const children = detail.children
    ? node.children.map((child) => [...chain, child]).filter(detail.children)
    : [];
  if (children.length > 0) info.children = children.map((child) => describeSymbol(source, child, detail));
  return info;
}

/** The lines of a symbol's whole statement. */
export function linesOf(source: SourceText, { place, startLine, endLine }: SymbolNode) {
  return place
    ? { startLine: source.lineAt(place.start), endLine: source.lineAt(place.end) }
    : { startLine, endLine };
}

/** With the indentation of its first line, so that all its lines read as they stand in the file. */
function bodyOf(source: SourceText, node: SymbolNode): string {
  const { startLine, endLine } = linesOf(source, node);
  const lineStart = source.lineStart(startLine);
  const { place } = node;
  if (!place || place.end - place.start <= node.name.length) {
    return withLineFeeds(source.text.slice(lineStart, source.lineEnd(endLine)));
  }
  const start = source.text.slice(lineStart, place.start).trim() ? place.start : lineStart;
  return withLineFeeds(source.text.slice(start, place.end));
}

function signatureOf(head: string): string {
  const whole = head
    .slice(0, 25 * MAX_SIGNATURE_CHARS)
    .replace(/(?<=\n)\s*(\/\*[\s\S]*?\*\/|(\/\/|#) .*)/g, "")
    .replace(/\s+/g, " ")
    .replace(/([(<[]) |,? ([)\]])|,? (>)(?=$|[(),]| extends| implements)/g, "$1$2$3")
    .replace(/ ?(=>|[=:;])$/, "");
  const flat = whole.length > MAX_SIGNATURE_CHARS ? withoutTypeParameters(whole) : whole;
  return flat.length > MAX_SIGNATURE_CHARS ? `${flat.slice(0, MAX_SIGNATURE_CHARS).toWellFormed()}…` : flat;
}

/** Folds a long `<T extends …>` or `[T any]` before the parameters, which say more. */
function withoutTypeParameters(head: string): string {
  const open = /^(?:func \([^)]*\))?[^(<[{:]*[<[]/.exec(head)?.[0].length ?? head.length;
  let depth = 1;
  for (const { 0: mark, index } of head.slice(open).matchAll(/[=-]>|[<>[\]]/g)) {
    if (mark.length === 1) depth += "<[".includes(mark) ? 1 : -1;
    if (depth === 0) return index > 20 ? `${head.slice(0, open)}…${head.slice(open + index)}` : head;
  }
  return head;
}
