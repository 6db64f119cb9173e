import path from "node:path";
import { keyOf, type Location } from "../../support/text/location.js";
import type { SourceText } from "../../support/text/source-text.js";
import type { Search } from "../analysis.js";
import { sameSymbolIn } from "../companions.js";
import { closest, readNodes } from "../syntax/nodes.js";
import { constraintOf } from "./constraints.js";

export function packageOf({ path: file, text }: SourceText): string {
  return `${path.posix.dirname(file)} ${/^package (\w+)/m.exec(text)?.[1]}`;
}

/** The same declaration for other platforms, and the methods that an interface ties to this one. */
export async function related(search: Search, declarations: readonly Location[]): Promise<Location[]> {
  const { analysis, kind, matches } = search;
  if (kind === "local") return [];
  const found: Location[] = [];
  for (const declaration of declarations) {
    // A file with the tag `ignore` is a program of its own.
    const isTwin = ({ source }: Location) =>
      packageOf(source) === packageOf(declaration.source) &&
      (source === declaration.source || ![source, declaration.source].map(constraintOf).includes("ignore"));
    const files = new Set(matches.filter(isTwin).map(({ source }) => source.path));
    found.push(...(await sameSymbolIn(analysis, declaration, [...files])));
  }
  return kind === "member" ? [...found, ...(await throughInterfaces(search, declarations))] : found;
}

async function throughInterfaces(search: Search, declarations: readonly Location[]): Promise<Location[]> {
  const { analysis, matches, confirmed } = search;
  const methods = await methodsAmong(declarations);
  if (methods.length === 0) return [];
  const found: Location[] = [];
  for (const { at } of methods) {
    const tied = (await analysis.implementations(at)) ?? [];
    found.push(...tied.filter(({ source }) => analysis.owns(source.path)));
    // The checker objects where a value is assigned to the interface. It cannot see a type assertion.
    const outside = tied.find(({ source }) => !analysis.owns(source.path));
    const where = outside?.source.path.split(/[/\\]/).slice(-2).join("/");
    if (where)
      search.object({ at, reason: `an interface ties it to a method outside the project, in ${where}` });
  }
  // gopls lists only what is built together with the file that it is asked about, so the others are asked too.
  const known = new Set([...confirmed, ...found].map(keyOf));
  for (const { at } of await methodsAmong(matches.filter((it) => !known.has(keyOf(it))))) {
    if (!constraintOf(at.source) && methods.every((it) => !constraintOf(it.at.source))) continue;
    if ((await analysis.implementations(at))?.some((it) => known.has(keyOf(it)))) found.push(at);
  }
  return found;
}

/** `isUnlisted` is a method of an interface that gopls may not tie to others: one without a name, or a generic one. */
export async function methodsAmong(places: readonly Location[]) {
  const read = await readNodes(places, (node, at) => {
    if (node.type !== "field_identifier" || !/^method_(declaration|elem)$/.test(node.parent?.type ?? ""))
      return [];
    const named = node.parent?.parent?.parent;
    const isPlain = named?.type === "type_spec" && !named.childForFieldName("type_parameters");
    return [
      { at, isUnlisted: node.parent?.type === "method_elem" && (!isPlain || !!closest(node, /^block$/)) },
    ];
  });
  return read.flatMap((found) => found ?? []);
}
