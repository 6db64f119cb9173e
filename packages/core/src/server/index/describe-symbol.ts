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
  const flat = head
    .slice(0, 4 * MAX_SIGNATURE_CHARS)
    .replace(/\s+/g, " ")
    .replace(/([(<[]) |,? ([)\]])/g, "$1$2")
    .replace(/ ?(=>|[=:;])$/, "");
  return flat.length > MAX_SIGNATURE_CHARS ? `${flat.slice(0, MAX_SIGNATURE_CHARS).toWellFormed()}…` : flat;
}
