import type { Link } from "../../../catalogue/explore-tool.js";
import { roleOfFile } from "../../../languages/file-roles.js";
import { languageOf } from "../../../languages/index.js";
import { chainAround, chainAt, lastOf, type Match, nameOf } from "../../../languages/symbol-node.js";
import { readNodes } from "../../../languages/syntax/nodes.js";
import { type Location, textOf, wordMatches } from "../../../support/text/location.js";
import type { Snapshot } from "../../snapshot.js";
import { visibilityOf } from "../queries/visibility.js";
import { withAliases } from "../refactor/find-references.js";
import { findUses } from "../refactor/use-search.js";
import { titleOf, unitOf } from "./units.js";

/** With more matches of a name than this, only the server's references are used, and no match is audited. */
const MAX_AUDITED = { direct: 400, throughSerena: 30 };

/** How many files are outlined to name the symbols around uses. */
const MAX_OUTLINED = 12;

export interface User {
  link: Link;
  /** The function or type that holds the use. */
  match?: Match | undefined;
}

export interface Users {
  /** Outside tests. The product's come first, and the nearest of those. */
  users: User[];
  tests: User[];
  possible: User[];
  /** False if the name's other matches were not looked at, so that possible uses are unknown. */
  isAudited: boolean;
}

/** Who uses a symbol, one row for each function. References show more than a call hierarchy: callbacks, types, reads. */
export async function usersOf(snapshot: Snapshot, target: Match, mayAudit: boolean): Promise<Users> {
  const origin = nameOf(target.source, lastOf(target.chain));
  if (!origin) return { users: [], tests: [], possible: [], isAudited: true };
  const { uses, possible, isAudited } = snapshot.owns(origin.source.path)
    ? await placesOf(snapshot, origin, mayAudit)
    : await placesOfDependency(snapshot, origin);
  const own = origin.source.path;
  const shown = (places: Location[]) =>
    places
      .filter(({ source }) => visibilityOf(snapshot, source.path) === "project")
      .sort((a, b) => distance(a.source.path, own) - distance(b.source.path, own));
  const isCode = ({ source }: Location) => languageOf(source.path) === languageOf(own);
  return {
    users: await describe(snapshot, target, shown(uses.filter((it) => !isTest(it)))),
    tests: await describe(snapshot, target, shown(uses.filter(isTest))),
    possible: await describe(snapshot, target, shown(possible.filter(isCode))),
    isAudited,
  };
}

async function placesOf(snapshot: Snapshot, origin: Location, mayAudit: boolean) {
  const analyzer = await snapshot.analyzer(origin.source.path);
  const name = textOf(origin);
  const countMatches = () =>
    snapshot.holders(name, origin.source.path).reduce((sum, it) => sum + wordMatches(it, name).length, 0);
  const limit = analyzer.isDirect ? MAX_AUDITED.direct : MAX_AUDITED.throughSerena;
  if ((mayAudit || !analyzer.isDirect) && countMatches() <= limit) {
    const { search, audit } = await findUses(snapshot, origin);
    const { uses, possible } = await withAliases(search);
    // A string in a test may patch the symbol. Elsewhere it only lists it, as among a module's exports.
    const isUse = (at: Location) =>
      search.roleOf(at) !== "comment" &&
      (search.roleOf(at) !== "string" || search.kind === "member" || isTest(at));
    return {
      uses: uses.filter(({ at, isImport }) => !isImport && isUse(at)).map(({ at }) => at),
      possible: [...audit.possible, ...possible].map(({ at }) => at),
      isAudited: true,
    };
  }
  const references = (await analyzer.references(origin)).filter(({ source }) => snapshot.owns(source.path));
  const code = await inCode(references);
  // For a member of a class that implements `Map`, a server also lists the uses of every other map's.
  const definitions = await analyzer.definitions(code.slice(0, limit));
  const isForeign = (found: Location[] = []) =>
    found.length > 0 && !found.some(({ source }) => snapshot.owns(source.path));
  return { uses: code.filter((_, i) => !isForeign(definitions[i])), possible: [], isAudited: false };
}

/** Servers list no references from a library's source, so each match of the name in the project is resolved. */
async function placesOfDependency(snapshot: Snapshot, origin: Location) {
  const { source } = origin;
  const name = textOf(origin);
  const matches = snapshot.holders(name, source.path).flatMap((it) => wordMatches(it, name));
  const asked = await inCode(matches.slice(0, MAX_AUDITED.direct));
  const definitions = await snapshot.definitions(asked);
  const outline = await snapshot.outline(source.path);
  const titleAt = ({ start }: Location) =>
    titleOf({ chain: chainAt(outline, start) ?? chainAround(outline, start) });
  const isTarget = (it: Location) => it.source === source && titleAt(it) === titleAt(origin);
  return {
    uses: asked.filter((_, i) => definitions[i]?.some(isTarget)),
    possible: asked.filter((_, i) => definitions[i]?.length === 0),
    isAudited: matches.length <= MAX_AUDITED.direct,
  };
}

async function inCode(places: readonly Location[]): Promise<Location[]> {
  const roles = await readNodes(places, (node, it) => languageOf(it.source.path).roleOf(node, it));
  return places.filter((_, i) => !/^(import|comment|string|other)$/.test(roles[i] ?? ""));
}

/** Declarations, such as overloads and overrides, and the symbol's uses of itself give no row. */
async function describe(snapshot: Snapshot, target: Match, places: readonly Location[]): Promise<User[]> {
  const outlined = [...new Set(places.map(({ source }) => source.path))].slice(0, MAX_OUTLINED);
  const { index } = snapshot.project;
  await index.fill(snapshot, outlined);
  const rows = new Map<string, User>();
  for (const { source, start } of places) {
    const symbols =
      (outlined.includes(source.path) && index.current(snapshot.view, source.path)?.symbols) || [];
    const declared = chainAt({ source, symbols }, start);
    const chain = unitOf(chainAround({ source, symbols }, start));
    if ((declared && declared.length <= chain.length) || chain.includes(lastOf(target.chain))) continue;
    const link = { path: source.path, line: source.lineAt(start), namePath: titleOf({ chain }) };
    const key = `${link.path} ${link.namePath}`;
    if (!rows.has(key))
      rows.set(key, { link, match: chain.length > 0 ? { source, symbols, chain } : undefined });
  }
  return [...rows.values()];
}

function isTest({ source }: Location): boolean {
  return roleOfFile(source.path).role === "tests";
}

function distance(file: string, from: string): number {
  const [a, b] = [file.split("/"), from.split("/")];
  const shared = a.findIndex((part, i) => part !== b[i]);
  return 100 * Number(roleOfFile(file).role !== "product") - (shared < 0 ? a.length : shared);
}
