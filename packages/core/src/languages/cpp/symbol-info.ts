import { groupBy } from "../../support/group-by.js";
import { keyOf, type Location, textOf, wordMatches } from "../../support/text/location.js";
import type { Line } from "../line.js";

/** clangd's `textDocument/symbolInfo`. A macro has no ranges. */
interface SymbolDetails {
  name: string;
  usr?: string;
  declarationRange?: object;
  definitionRange?: object;
}

/** What a name stands for, as far as its own translation unit tells. */
export interface Meaning {
  /** Clang's name for the symbol, which is the same in every translation unit. */
  usr: string;
  declaration: Location;
  definition: Location | undefined;
}

const known = new WeakMap<object, Map<string, Meaning[]>>();

/**
 * Asks about each place. Unlike `textDocument/definition`, the answer comes from the syntax tree alone, and does not
 * switch between a declaration and its definition. A call in a template that several overloads may take has none.
 */
export async function meaningsOf(line: Line, places: readonly Location[]): Promise<Meaning[][]> {
  const cache = known.get(line.analysis) ?? new Map<string, Meaning[]>();
  known.set(line.analysis, cache);
  const missing = places.filter((place) => !cache.has(keyOf(place)));
  const answers = await line.at<SymbolDetails[]>("symbolInfo", missing);
  const macros: [Location, string][] = [];
  for (const [i, place] of missing.entries()) {
    const name = wordAt(place);
    const details = (answers[i] ?? []).filter((it) => it.name.replace(/^~|<.*/, "") === name);
    const macro = details.find(({ usr }) => usr?.includes("@macro@"));
    if (macro) macros.push([place, macro.usr ?? ""]);
    const meanings = details.flatMap(({ usr = "", declarationRange, definitionRange }) => {
      const [declaration, definition] = [declarationRange, definitionRange].map((it) =>
        nameIn(line.locations(it)[0], name),
      );
      return declaration ? { usr, declaration, definition } : [];
    });
    const functions = new Set(
      meanings.map(({ usr }) => usr).filter((usr) => isFunction(usr) && !isConstructor(usr, name)),
    );
    cache.set(keyOf(place), functions.size > 1 ? [] : meanings);
  }
  for (const [i, [definition]] of (await line.definitions(macros.map(([place]) => place))).entries()) {
    const [place, usr] = macros[i] as [Location, string];
    cache.set(keyOf(place), definition ? [{ usr, declaration: definition, definition }] : []);
  }
  return places.map((place) => cache.get(keyOf(place)) ?? []);
}

/**
 * For each place, the definitions and the first declarations of its symbol. Where a translation unit has no
 * definition, those of the others count, as they do for the linker.
 */
export function linked(meanings: readonly Meaning[][]): Location[][] {
  const byUsr = groupBy(meanings.flat(), ({ usr }) => usr);
  const placesOf = (list: readonly Meaning[]) => [
    ...new Map(
      [...list.flatMap((it) => it.definition ?? []), ...list.map((it) => it.declaration)].map((it) => [
        keyOf(it),
        it,
      ]),
    ).values(),
  ];
  const everywhere = new Map([...byUsr].map(([usr, list]) => [usr, placesOf(list)]));
  return meanings.map((own) => {
    const all = own.flatMap((it) =>
      it.definition || !it.usr ? placesOf([it]) : (everywhere.get(it.usr) ?? []),
    );
    return [...new Map(all.map((it) => [keyOf(it), it])).values()];
  });
}

/** That of a local starts with its file and its offset. */
export function isLocal(usr: string): boolean {
  return /^c:[^@]+@\d+@/.test(usr) && !usr.includes("@macro@");
}

function isFunction(usr: string): boolean {
  return /@FT?@/.test(usr) && !isLocal(usr);
}

function isConstructor(usr: string, name: string): boolean {
  return new RegExp(`@${name}(>[^]*)?@(F@|FT@[^@]*)~?${name}\\b`).test(usr);
}

export function wordAt({ source, start }: Location): string {
  return /^[\p{ID_Continue}$]*/u.exec(source.text.slice(start, start + 500))?.[0] ?? "";
}

/** A destructor's range is its `~`. That of a name which a macro has put together is the macro's. */
function nameIn(range: Location | undefined, name: string): Location | undefined {
  if (!range || !textOf(range).startsWith("~")) return range;
  return (
    wordMatches(range.source, name, { start: range.start, end: range.start + name.length + 8 })[0] ?? range
  );
}
