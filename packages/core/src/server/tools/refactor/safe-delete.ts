import { unusedImports } from "../../../languages/imports.js";
import { lastOf, type Match, namePathOf, withoutLastOverload } from "../../../languages/symbol-node.js";
import type { Place } from "../../../languages/syntax/declaration.js";
import { confineForWrite } from "../../../support/confine.js";
import { groupBy } from "../../../support/group-by.js";
import { contains, keyOf, type Location, type TextEdit } from "../../../support/text/location.js";
import type { Snapshot } from "../../snapshot.js";
import { removalOf } from "../edits/statement-edits.js";
import { spanOf } from "../edits/symbol-edits.js";
import type { Planner } from "../handler.js";
import { matchAt, originOf, resolveSymbol } from "../queries/resolve-symbol.js";
import { withAliases } from "./find-references.js";
import { partsOf } from "./parts.js";
import { prove } from "./prove.js";
import { Refactoring } from "./refactoring.js";

import { resolveForeign } from "./through-serena.js";
import { findUses, type UseSearch } from "./use-search.js";

export const safeDelete: Planner<"safe_delete_symbol"> = async (snapshot, args) => {
  const scope = confineForWrite(snapshot.root, args.relative_path);
  const named = await resolveSymbol(snapshot, { scope, namePath: args.name_path_pattern, line: args.line });
  const [{ chain }] = named;
  const { search, audit } = await findUses(snapshot, originOf(named[0]));
  const isOneOverload = /\[\d+\]$/.test(args.name_path_pattern);
  const subject = isOneOverload ? namePathOf(chain) : plain(named[0]);
  const refactoring = new Refactoring(snapshot, `${subject} was not deleted`, args);

  const edits: TextEdit[] = [];
  const parts = search.language.declaresInParts
    ? await partsOf(snapshot, search, named)
    : isOneOverload
      ? named
      : await allParts(snapshot, search, named);
  for (const match of parts)
    edits.push({ source: match.source, ...(await removalOf(match, await spanOf(snapshot, match))) });
  const stays = (at: Location) => !edits.some((edit) => edit.source === at.source && contains(edit, at));

  const objections = await search.allObjections("delete");
  refactoring.refuseFinal(objections);
  const { uses, possible } = await withAliases(search);
  // An override outlives its base, and a link in a comment stops nothing. A Python attribute is declared by each assignment.
  const isUse = async (at: Location) =>
    search.roleOf(at) !== "comment" &&
    (!search.declarations.includes(at) ||
      !/Method|Function|Property|Field/.test(lastOf((await matchAt(snapshot, at)).chain).kind) ||
      search.roleOf(at) === "key");
  const inUse = (await resolveForeign(search, audit)).map(({ at }) => at);
  for (const { at } of uses) if (stays(at) && (await isUse(at))) inUse.push(at);
  if (inUse.length > 0)
    throw refactoring.refusal(
      "it is in use",
      inUse.map((at) => ({ at })),
      "Remove those uses first.",
    );
  refactoring.veto(
    [...[...audit.possible, ...possible].filter(({ at }) => stays(at)), ...objections],
    audit.unread,
  );
  for (const [source, own] of groupBy(edits, (edit) => edit.source))
    edits.unshift(...(await unusedImports(snapshot, search.language, source, own)));
  const report = await prove(search, refactoring, edits);

  const changes = [...groupBy(edits, (edit) => edit.source)].map(([source, splices]) => ({
    source,
    splices,
  }));
  return { summary: `Deleted ${subject}.`, changes, report, symbol: search.name, isProjectWide: true };
};

function plain({ chain }: Match): string {
  return withoutLastOverload(namePathOf(chain));
}

/** A function goes with its overloads, and a property with its setter, which pyright's outline does not list. */
export async function allParts(
  snapshot: Snapshot,
  search: UseSearch,
  named: readonly Match[],
): Promise<Match[]> {
  const [first] = named as [Match];
  const parts = new Map(named.map((match) => [keyOf(originOf(match)), match]));
  for (const at of search.declarations.filter(({ source }) => source === first.source)) {
    const match = await matchAt(snapshot, at);
    if (plain(match) === plain(first)) parts.set(keyOf(at), match);
  }
  return joinAdjacent([...parts.values()]);
}

/** Overloads that follow each other go as one statement, so that the blank lines around them come out right. */
function joinAdjacent(matches: readonly Match[]): Match[] {
  const joined: Match[] = [];
  const placeIn = (match?: Match) => match && lastOf(match.chain).place;
  for (const match of matches.toSorted((a, b) => (placeIn(a)?.start ?? 0) - (placeIn(b)?.start ?? 0))) {
    const [before, place] = [placeIn(joined.at(-1)), placeIn(match)];
    if (!before || !place || match.source.text.slice(before.end, place.start).trim()) joined.push(match);
    else joined.splice(-1, 1, withPlace(match, { ...place, start: before.start }));
  }
  return joined;
}

function withPlace(match: Match, place: Place): Match {
  return { ...match, chain: [...match.chain.slice(0, -1), { ...lastOf(match.chain), place }] };
}
