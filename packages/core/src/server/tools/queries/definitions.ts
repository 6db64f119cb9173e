import path from "node:path";
import { languageOf } from "../../../languages/index.js";
import {
  chainAt,
  lastOf,
  type Match,
  namePathOf,
  type SymbolNode,
  withoutOverloads,
} from "../../../languages/symbol-node.js";
import { isIdentifier, type Location, textOf } from "../../../support/text/location.js";
import type { SourceText } from "../../../support/text/source-text.js";
import type { Snapshot } from "../../snapshot.js";
import { matchAt, nameWithin } from "./resolve-symbol.js";
import { type Visibility, visibilityOf } from "./visibility.js";

const PREFERRED: Visibility[] = ["project", "dependency", "ignored", "outside"];

/** The most telling of a use's definitions: the project's before a dependency's, and source before a stub. */
export function bestDefinition(
  snapshot: Snapshot,
  use: Location,
  definitions: readonly Location[],
  named?: string,
): { at: Location; visibility: Visibility } | undefined {
  const rated = definitions.map((it) => {
    const at = nameWithin(it, textOf(use));
    const visibility = visibilityOf(snapshot, it.source.path, named);
    // For `new Cart()` a server gives the class and its constructor.
    const rank =
      4 * PREFERRED.indexOf(visibility) +
      2 * Number(!!languageOf(it.source.path).stubFiles?.test(it.source.path)) +
      Number(!at);
    return { at: at ?? it, visibility, rank };
  });
  return rated.sort((a, b) => a.rank - b.rank)[0];
}

/** As `matchAt`, and a module, to which a server points by the start or the whole of its file, is a symbol too. */
export async function declarationAt(snapshot: Snapshot, at: Location): Promise<Match> {
  const { source } = at;
  if (at.start > 0 || isIdentifier(textOf(at))) return matchAt(snapshot, at);
  const name = path.basename(source.path);
  const module = { name, kind: "Module", startLine: 1, endLine: source.lineCount || 1, children: [] };
  return { source, symbols: [], chain: [module] };
}

/** The outline's symbol whose name stands at a place. Locals and parameters have none. */
export async function listedAt(snapshot: Snapshot, { source, start }: Location): Promise<Match | undefined> {
  const outline = await snapshot.outline(source.path);
  const chain = chainAt(outline, start);
  return chain && { ...outline, chain };
}

/** For an overload that is only a signature, the last of its name, which has the body. */
export function implementationOf(match: Match): Match {
  const { source, symbols, chain } = match;
  const node = lastOf(chain);
  const siblings = chain.at(-2)?.children ?? symbols;
  const last = siblings.findLast((it) => it.name === node.name && it.kind === node.kind) ?? node;
  return isSignature(source, node) && !isSignature(source, last)
    ? { ...match, chain: [...chain.slice(0, -1), last] }
    : match;
}

/** Leaves out each prototype whose definition is among these too. */
export function withoutPrototypes(matches: readonly Match[]): Match[] {
  const pathOf = ({ chain }: Match) => withoutOverloads(namePathOf(chain));
  const isPrototype = ({ source, chain }: Match) =>
    !!languageOf(source.path).declaresInParts && isSignature(source, lastOf(chain));
  const defined = new Set(matches.filter((it) => !isPrototype(it)).map(pathOf));
  return matches.filter((it) => !isPrototype(it) || !defined.has(pathOf(it)));
}

function isSignature(source: SourceText, { place }: SymbolNode): boolean {
  return !!place && /^[\s;]*(\.\.\.|pass)?$/.test(source.text.slice(place.headEnd, place.end));
}
