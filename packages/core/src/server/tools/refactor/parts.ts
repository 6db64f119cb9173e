import { lineRange } from "../../../catalogue/define.js";
import { lastOf, type Match, nameOf, qualified } from "../../../languages/symbol-node.js";
import { SerenaError } from "../../../support/errors.js";
import { keyOf } from "../../../support/text/location.js";
import { describeSymbol } from "../../index/describe-symbol.js";
import type { Snapshot } from "../../snapshot.js";
import { listedAt } from "../queries/definitions.js";
import type { Matches } from "../queries/resolve-symbol.js";
import type { UseSearch } from "./use-search.js";

/** Fails if a name path means several symbols, such as two overloads. A prototype and its definition are one. */
export function requireOneSymbol(search: UseSearch, named: Matches): void {
  const confirmed = new Set(search.confirmed.map(keyOf));
  const isOwn = ({ source, chain }: Match) =>
    confirmed.has(keyOf(nameOf(source, lastOf(chain)) ?? search.origin));
  if (named.every(isOwn)) return;
  const rows = named.slice(0, 20).map(({ source, chain }) => {
    const symbol = describeSymbol(source, chain);
    return `${lineRange(symbol)} ${symbol.namePath} ${symbol.signature ?? ""}`.trimEnd();
  });
  throw new SerenaError(
    "ambiguous",
    `${search.name} is more than one symbol in ${named[0].source.path}. Give one with its number, or its line:\n${rows.join("\n")}`,
  );
}

/** All that goes when a symbol is deleted: its prototypes, and its definition for each platform. An override stays. */
export async function partsOf(snapshot: Snapshot, search: UseSearch, named: Matches): Promise<Match[]> {
  requireOneSymbol(search, named);
  const pathOf = ({ chain }: Match) =>
    `/${qualified(chain)
      .map(({ name }) => name)
      .join("/")}`;
  const own = pathOf(named[0]);
  const parts: Match[] = [named[0]];
  for (const declaration of search.declarations) {
    const match = declaration !== search.origin && (await listedAt(snapshot, declaration));
    const other = match ? pathOf(match) : "";
    // After `using namespace`, a definition does not spell its namespace. A constructor's path ends in its class's.
    const isSame = (a: string, b: string) => a === b || (a.endsWith(b) && !a.endsWith(`/${search.name}${b}`));
    if (match && (isSame(own, other) || isSame(other, own))) parts.push(match);
  }
  return parts;
}
