import path from "node:path";
import type { Explored, Link, Relation } from "../../../catalogue/explore-tool.js";
import { roleOfFile } from "../../../languages/file-roles.js";
import { baseNames, identityOf, membersNamed, ownerOf, supertypes } from "../../../languages/hierarchy.js";
import {
  findChains,
  hasMembers,
  lastOf,
  type Match,
  nameOf,
  type SymbolChain,
} from "../../../languages/symbol-node.js";
import { type Location, textOf } from "../../../support/text/location.js";
import type { Snapshot } from "../../snapshot.js";
import { implementationsOf } from "../queries/declarations.js";
import { listedAt } from "../queries/definitions.js";
import { mayShowCode, visibilityOf } from "../queries/visibility.js";
import { titleOf } from "./units.js";
import { type Users, usersOf } from "./users.js";

export type Rows = Explored["relations"];

/** How many links a row lists. */
const MAX_LINKS: Partial<Record<Relation, number>> = {
  methods: 30,
  callees: 16,
  tests: 3,
  indirectTests: 3,
  possibleUsers: 4,
};

/** How many functions are asked for their users in the search for a test. */
const MAX_TEST_HOPS = 5;

const TOO_COMMON = "Its name has too many matches to check each here, so users may be missing.";

/** A row, or none if it has no links. */
export function row(relation: Relation, links: readonly Link[], total = links.length): Rows {
  const limit = MAX_LINKS[relation] ?? 6;
  return links.length > 0
    ? [{ relation, links: links.slice(0, limit), omitted: total - Math.min(links.length, limit) }]
    : [];
}

export function linkTo(match: Match): Link {
  const node = lastOf(match.chain);
  const line = node.place ? match.source.lineAt(node.place.nameAt) : node.startLine;
  return { path: match.source.path, line, namePath: titleOf(match) };
}

/** An `impl` block goes by the name of its type. */
function linkToType(match: Match): Link {
  return { ...linkTo(match), namePath: lastOf(match.chain).memberOf ?? titleOf(match) };
}

/** A type's bases and subtypes, or what a member overrides and what overrides it. */
export async function hierarchyOf(snapshot: Snapshot, match: Match): Promise<{ rows: Rows; below: Match[] }> {
  const node = lastOf(match.chain);
  const origin = nameOf(match.source, node);
  const isType = hasMembers(node);
  const isMember = !isType && (match.chain.length > 1 || !!node.qualifier);
  if (!origin || !(isType || isMember)) return { rows: [], below: [] };
  const shown = (matches: Match[]) =>
    matches.filter(({ source }) => mayShowCode(visibilityOf(snapshot, source.path)));

  const type = isType ? match : await declaringType(snapshot, origin, !!node.qualifier);
  const { types } = type && baseNames(type).length > 0 ? await supertypes(snapshot, [type]) : { types: [] };
  const above: Match[] = isType ? types : [];
  for (const member of isType ? [] : types.flatMap((it) => membersNamed(it, textOf(origin)).slice(-1))) {
    const overridden = await listedAt(snapshot, member);
    if (overridden) above.push(overridden);
  }
  const related = shown((await implementationsOf(snapshot, match)).found);
  // Asked about a concrete type or its method, gopls lists the interfaces that it satisfies.
  const isAbstract = ({ chain }: Match) => chain.some(({ kind }) => kind === "Interface");
  const isAbove = (it: Match) => isAbstract(it) && !isAbstract(match) && !lastOf(it.chain).bases;
  above.push(
    ...related.filter(isAbove).filter((it) => !above.some((known) => identityOf(known) === identityOf(it))),
  );
  // A type's own `impl` blocks are not below it.
  const all = related.filter((it) => !isAbove(it) && lastOf(it.chain).memberOf !== node.name);
  // Beside the product's, those of tests and examples are only counted.
  const isProduct = ({ source }: Match) => roleOfFile(source.path).role === "product";
  const below = all.filter(isProduct);
  const listed = below.length > 0 ? below : all.slice(0, 2);
  // A dependency's path is long, and its name is enough for the next query.
  const short = (it: Match) =>
    snapshot.owns(it.source.path) ? linkTo(it) : { ...linkTo(it), isDependency: true };
  return {
    rows: [
      ...row("methods", isType ? (await methodsOutside(snapshot, match)).map(linkTo) : []),
      ...row(isType ? "bases" : "overrides", shown(above).map(short)),
      ...row(isType ? "subtypes" : "implementations", listed.map(linkToType), all.length),
    ],
    below,
  };
}

/** The type that holds a member, or that holds the prototype of one which is defined outside it. */
async function declaringType(
  snapshot: Snapshot,
  member: Location,
  isOutside: boolean,
): Promise<Match | undefined> {
  for (const place of isOutside ? (await snapshot.definitions([member])).flat() : [member]) {
    const owner = await ownerOf(snapshot, place);
    if (owner) return owner;
  }
  return undefined;
}

/** The methods that are declared outside their type: with a receiver in Go, in an `impl` block in Rust. */
async function methodsOutside(snapshot: Snapshot, { source, symbols, chain }: Match): Promise<Match[]> {
  if (!symbols.some(({ qualifier, memberOf }) => qualifier ?? memberOf)) return [];
  const { name, children } = lastOf(chain);
  const beside = snapshot
    .holders(name, source.path)
    .filter((it) => it !== source && path.dirname(it.path) === path.dirname(source.path))
    .filter((it) => visibilityOf(snapshot, it.path) === "project");
  const found: Match[] = [];
  for (const file of [source, ...beside]) {
    const outline = await snapshot.outline(file.path);
    const isMethod = (it: SymbolChain) =>
      it.at(-2)?.memberOf === name ||
      (lastOf(it).qualifier === name && !children.some((child) => child.name === lastOf(it).name));
    found.push(...findChains(outline.symbols, isMethod).map((it) => ({ ...outline, chain: it })));
  }
  return found;
}

/** Who uses a symbol and which tests reach it, with a note where that cannot be told in full. */
export async function usageOf(
  snapshot: Snapshot,
  found: Users,
  isOwn: boolean,
): Promise<{ rows: Rows; notes: string[] }> {
  const links = (users: Users["users"]) => users.map(({ link }) => link);
  const isUnused = found.isAudited && found.users.length + found.possible.length === 0;
  return {
    rows: [
      ...(isUnused
        ? [{ relation: "users" as const, links: [], omitted: 0 }]
        : row("users", links(found.users))),
      ...row("possibleUsers", links(found.possible)),
      ...row("tests", links(found.tests)),
      ...(found.tests.length > 0 ? [] : row("indirectTests", links(await testsThrough(snapshot, found)))),
    ],
    notes: found.isAudited
      ? []
      : [isOwn ? `${TOO_COMMON} find_referencing_symbols checks them all.` : TOO_COMMON],
  };
}

/** The tests of the nearest user that has any. */
async function testsThrough(snapshot: Snapshot, { users }: Users): Promise<Users["tests"]> {
  const pending = users.flatMap(({ match }) => match ?? []);
  for (let i = 0; i < Math.min(pending.length, MAX_TEST_HOPS); i++) {
    const next = await usersOf(snapshot, pending[i] as Match, false);
    if (next.tests.length > 0) return next.tests;
    pending.push(...next.users.flatMap(({ match }) => match ?? []));
  }
  return [];
}
