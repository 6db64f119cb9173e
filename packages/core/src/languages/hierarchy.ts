import { keyOf, type Location, textOf } from "../support/text/location.js";
import { escapeRegex } from "../support/words.js";
import type { Analysis, Search } from "./analysis.js";
import { chainAround, chainAt, findChains, lastOf, type Match, nameOf } from "./symbol-node.js";

// Few servers have a type hierarchy. Outlines give each class's list of bases, and the server resolves those names.

const TYPE_KINDS = /^(Class|Interface|Struct|Enum)$/;

export interface Relatives {
  types: Match[];
  /** The names in lists of bases that did not resolve to a class. */
  unresolved: Location[];
}

/** The class whose member is declared at a place. */
export async function ownerOf(analysis: Analysis, member: Location): Promise<Match | undefined> {
  const outline = await analysis.outline(member.source.path);
  const around = chainAround(outline, member.start).filter(
    (node) => nameOf(outline.source, node)?.start !== member.start,
  );
  const chain = around.slice(0, around.findLastIndex(({ kind }) => TYPE_KINDS.test(kind)) + 1);
  return chain.length > 0 ? { ...outline, chain } : undefined;
}

export function membersNamed({ source, chain }: Match, name: string): Location[] {
  return lastOf(chain).children.flatMap(
    (child) => ((child.name === name || child.name === `$${name}`) && nameOf(source, child)) || [],
  );
}

/** All that these types extend or implement. Without `libraries`, the walk ends where the project does. */
export async function supertypes(
  analysis: Analysis,
  start: readonly Match[],
  libraries = true,
): Promise<Relatives> {
  const found = new Map(start.map((type) => [identityOf(type), type]));
  const unresolved: Location[] = [];
  for (let level = start; level.length > 0; ) {
    const bases = level.flatMap(baseNames);
    const definitions = await analysis.definitions(bases);
    const next: Match[] = [];
    for (const [i, base] of bases.entries()) {
      const places = definitions[i] ?? [];
      if (!libraries && places.some(({ source }) => !analysis.owns(source.path))) continue;
      const types = await typesAt(analysis, places);
      if (types.length === 0) unresolved.push(base);
      for (const type of types) if (!found.has(identityOf(type))) next.push(type);
      for (const type of types) found.set(identityOf(type), type);
    }
    level = next;
  }
  return { types: [...found.values()].slice(start.length), unresolved };
}

/** The project's types that extend or implement this one, at any depth. */
export async function subtypes(analysis: Analysis, start: Match): Promise<Relatives> {
  const found = new Map([[identityOf(start), start]]);
  const unresolved: Location[] = [];
  for (const [identity, type] of found) {
    const candidates = await typesNaming(analysis, type);
    const definitions = await analysis.definitions(candidates.map(({ base }) => base));
    for (const [i, { base, subtype }] of candidates.entries()) {
      const places = definitions[i] ?? [];
      if (places.some((place) => keyOf(place) === identity)) found.set(identityOf(subtype), subtype);
      else if (!places.some((place) => analysis.owns(place.source.path) && place.source !== base.source))
        unresolved.push(base);
    }
  }
  return { types: [...found.values()].slice(1), unresolved };
}

/** For each search, the types whose subtypes have been looked at. */
const walked = new WeakMap<object, Set<string>>();

/**
 * The types whose members of one name must keep the same name: the subtypes of each type that has the member, and
 * all that those extend. So with `class C(A, Mixin)`, `Mixin` belongs to the family of `A`. A later call for the
 * same search gives only the types that are new.
 */
export async function familyOf(
  search: Search,
  members: readonly Location[],
  libraries = true,
): Promise<Relatives> {
  const { analysis } = search;
  const done = walked.get(search) ?? new Set();
  walked.set(search, done);
  const family = new Map<string, Match>();
  const unresolved: Location[] = [];
  const pending: Match[] = [];
  for (const member of members) {
    const owner = await ownerOf(analysis, member);
    if (owner) pending.push(owner);
  }
  for (const owner of pending) {
    if (done.has(identityOf(owner))) continue;
    const below = [owner, ...(await subtypes(analysis, owner)).types].filter(
      (type) => !done.has(identityOf(type)),
    );
    for (const type of below) done.add(identityOf(type));
    const above = await supertypes(analysis, below, libraries);
    for (const type of [...below, ...above.types]) family.set(identityOf(type), type);
    unresolved.push(...above.unresolved);
    const hasMember = (type: Match) =>
      analysis.owns(type.source.path) && membersNamed(type, textOf(members[0] as Location)).length > 0;
    // The farthest first, as its subtypes include the others'.
    pending.push(...above.types.filter(hasMember).reverse());
  }
  return { types: [...family.values()], unresolved };
}

export function baseNames({ source, chain }: Match): Location[] {
  return (lastOf(chain).bases ?? []).map((span) => ({ source, ...span }));
}

export function identityOf({ source, chain }: Match): string {
  return keyOf(nameOf(source, lastOf(chain)) ?? { source, start: -lastOf(chain).startLine });
}

async function typesAt(analysis: Analysis, places: readonly Location[]): Promise<Match[]> {
  const types: Match[] = [];
  for (const { source, start } of places) {
    const outline = await analysis.outline(source.path);
    const chain = chainAt(outline, start);
    if (chain && TYPE_KINDS.test(lastOf(chain).kind)) types.push({ ...outline, chain });
  }
  return types;
}

/** The types that list a base by this type's name, or by an alias for it. */
async function typesNaming(analysis: Analysis, type: Match) {
  const names = new Set([lastOf(type.chain).name]);
  const found: { base: Location; subtype: Match }[] = [];
  for (const name of names) {
    const word = escapeRegex(name);
    for (const source of analysis.holders(name, type.source.path)) {
      for (const [, alias = ""] of source.text.matchAll(new RegExp(`\\b${word}\\s+as\\s+(\\w+)`, "g")))
        names.add(alias);
      if (!/\b(class|interface|struct|enum|record)\s/.test(source.text)) continue;
      const outline = await analysis.outline(source.path);
      for (const chain of findChains(outline.symbols, (it) => !!lastOf(it).bases)) {
        const subtype = { ...outline, chain };
        for (const base of baseNames(subtype)) if (textOf(base) === name) found.push({ base, subtype });
      }
    }
  }
  return found;
}
