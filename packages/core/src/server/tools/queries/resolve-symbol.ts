import { membersNamed, supertypes } from "../../../languages/hierarchy.js";
import { languageOf } from "../../../languages/index.js";
import {
  chainAround,
  chainAt,
  extentOf,
  hasMembers,
  isAnonymous,
  lastOf,
  type Match,
  nameOf,
  namePathOf,
  type SymbolNode,
  withoutLastOverload,
} from "../../../languages/symbol-node.js";
import { declarationOf, placeOf } from "../../../languages/syntax/declaration.js";
import { readNode, readNodes } from "../../../languages/syntax/nodes.js";
import { SerenaError } from "../../../support/errors.js";
import {
  contains,
  isIdentifier,
  keyOf,
  type Location,
  textBefore,
  textOf,
  wordMatches,
} from "../../../support/text/location.js";
import { NamePattern } from "../../index/name-path.js";
import type { Snapshot } from "../../snapshot.js";
import { isFolder, matchSymbols, suggest } from "./match-symbols.js";

export interface SymbolName {
  /** A confined file or folder. */
  scope: string;
  namePath: string;
  /** Picks the name on this line of the file. */
  line?: number | undefined;
  /** Whether `Child/method` may mean the method that `Child` inherits, and a name in a file what it imports. */
  mayFollow?: boolean;
}

export type Matches = [Match, ...Match[]];

/**
 * The one symbol that a name path means: its only match, or all the overloads of one name in one place.
 * As in Serena, a match of the whole name path wins over matches of its end.
 */
export async function resolveSymbol(snapshot: Snapshot, name: SymbolName): Promise<Matches> {
  const { scope, namePath } = name;
  const pattern = new NamePattern(namePath);
  const { matches: all, notes } = await findMatches(snapshot, name, pattern);
  // A name that matches a class and its constructors means the class.
  const types = new Set(
    all.map(({ chain }) => lastOf(chain)).flatMap((it) => (hasMembers(it) ? it.name : [])),
  );
  const matches = all.filter(
    ({ chain }) => lastOf(chain).kind !== "Constructor" || !types.has(lastOf(chain).name),
  );
  const plain = ({ chain }: Match) => withoutLastOverload(namePathOf(chain));
  const wanted = withoutLastOverload(namePath.replace(/^\//, ""));
  // The method in `impl Cart` is as much `Cart/total` as the field in `Cart` is.
  const byOwner = ({ chain }: Match) =>
    namePathOf(
      chain.map((it) =>
        it.memberOf && it !== lastOf(chain) ? { ...it, name: it.memberOf, overload: undefined } : it,
      ),
    );
  const exact = matches.filter((match) =>
    [wanted, wanted.replaceAll(".", "/")].some((it) => it === plain(match) || it === byOwner(match)),
  );
  const inOneFile = new Set(matches.map(({ source }) => source.path)).size === 1;
  const [first, ...rest] = exact.length > 0 && inOneFile ? exact : matches;
  if (!first) {
    const near = await suggest(snapshot, scope, pattern);
    const advice = near.length ? `Near: ${near.join(", ")}` : "get_symbols_overview lists a file's symbols.";
    throw new SerenaError(
      "not_found",
      [`No symbol matches ${namePath} in ${scope || "the project"}. ${advice}`, ...notes].join("\n"),
    );
  }
  const isOverload = (match: Match) =>
    match.source === first.source &&
    plain(match) === plain(first) &&
    lastOf(match.chain).overload !== undefined;
  if (rest.every(isOverload)) return [first, ...rest];
  const rows = [first, ...rest]
    .slice(0, 20)
    .map(({ source, chain }) => `${source.path}:${lastOf(chain).startLine} ${namePathOf(chain)}`);
  const advice =
    new Set(rows).size === 1
      ? "One line declares them all. Give another line that uses only the one you mean. If there is none, split this line first, or edit it with replace_content"
      : "Give the name path and relative_path of one, or its line";
  throw new SerenaError(
    "ambiguous",
    `${namePath} matches ${rest.length + 1} symbols. ${advice}:\n${[...new Set(rows)].join("\n")}`,
  );
}

/** The outline's matches. Failing those, what outlines leave out: parameters, locals, members of type literals. */
export async function findMatches(snapshot: Snapshot, name: SymbolName, pattern: NamePattern) {
  if (name.line !== undefined) return { matches: await onLine(snapshot, name, pattern), notes: [] };
  const found = await matchSymbols(snapshot, name.scope, pattern);
  if (found.matches.length > 0 || pattern.substring || /\[\d+\]$/.test(name.namePath)) return found;
  const parent = name.namePath.slice(0, name.namePath.lastIndexOf(pattern.name)).replace(/([/.]|::)$/, "");
  if (!parent) {
    if (isFolder(snapshot, name.scope)) return found;
    const places = wordMatches(snapshot.read(name.scope), pattern.name);
    const declared = await declaredAt(snapshot, places, pattern);
    return {
      ...found,
      matches: declared.length > 0 || !name.mayFollow ? declared : await meaningsOf(snapshot, places),
    };
  }
  const matches: Match[] = [];
  for (const owner of (await matchSymbols(snapshot, name.scope, new NamePattern(parent))).matches) {
    const places = wordMatches(owner.source, pattern.name, extentOf(owner.source, lastOf(owner.chain)));
    const own = await declaredAt(snapshot, places, pattern);
    matches.push(
      ...(own.length > 0 || !name.mayFollow ? own : await inherited(snapshot, owner, pattern.name)),
    );
  }
  return { ...found, matches };
}

/** The symbol that is declared at a place. One that the outline lacks is made up from the syntax. */
export async function matchAt(snapshot: Snapshot, at: Location): Promise<Match> {
  const outline = await snapshot.outline(at.source.path);
  const listed = chainAt(outline, at.start);
  if (listed) return { ...outline, chain: listed };
  const around = chainAround(outline, at.start);
  const name = textOf(at);
  if (!isIdentifier(name) && around.length > 0) return { ...outline, chain: around };
  const syntax = await readNode(at, (node) => ({
    place: node.startIndex === at.start ? placeOf(node, declarationOf(node)) : undefined,
    kind: languageOf(at.source.path).scopeOf(node, at.source).kind,
  }));
  const line = at.source.lineAt(at.start);
  const node: SymbolNode = {
    name: name.split(/\s/)[0] || "(file)",
    kind: syntax?.kind === "member" ? "Property" : "Variable",
    children: [],
    startLine: line,
    endLine: line,
    place: syntax?.place,
    range: { start: at.start, end: at.end, nameAt: at.start },
  };
  return {
    ...outline,
    chain: [
      ...around.filter(
        (it) => !/^(Variable|Constant)$/.test(it.kind) || it.endLine > it.startLine || around.length === 1,
      ),
      node,
    ],
  };
}

/** Where a symbol's name stands. */
export function originOf({ source, chain }: Match): Location {
  const origin = nameOf(source, lastOf(chain));
  if (origin) return origin;
  throw new SerenaError(
    "invalid_argument",
    `${namePathOf(chain)} has no name in ${source.path}, so nothing can refer to it by one.`,
  );
}

/** The match of a name within a server's range, which may take in `self.` before it or a type after it. */
export function nameWithin(range: Location, name: string): Location | undefined {
  const text = textOf(range);
  const at = text.startsWith(name)
    ? 0
    : text.endsWith(name)
      ? text.length - name.length
      : /^["'`]/.test(text)
        ? 1
        : -1;
  if (at < 0 || text.includes("\n")) return undefined;
  return wordMatches(range.source, name, { start: range.start + at, end: range.start + at + name.length })[0];
}

/** A name that is declared on the line wins over one that is only used there, so `self.x = x` means the attribute. */
async function onLine(
  snapshot: Snapshot,
  { scope, line = 1 }: SymbolName,
  pattern: NamePattern,
): Promise<Match[]> {
  if (isFolder(snapshot, scope))
    throw new SerenaError("invalid_argument", "line needs relative_path to name a file.");
  const source = snapshot.read(scope);
  const places = wordMatches(source, pattern.name, {
    start: source.lineStart(line),
    end: source.lineEnd(line),
  });
  if (places.length === 0) {
    const lines = new Set(wordMatches(source, pattern.name).map(({ start }) => source.lineAt(start)));
    const advice =
      lines.size > 0 ? `It is on line ${[...lines].slice(0, 20).join(", ")}.` : "The file does not hold it.";
    throw new SerenaError("not_found", `${pattern.name} is not on line ${line} of ${scope}. ${advice}`);
  }
  const declared = await declaredAt(snapshot, places);
  const all = declared.length > 0 ? declared : await meaningsOf(snapshot, places);
  const fitting = all.filter(({ chain }) => pattern.matches(chain, true));
  if (all.length > 0) return fitting.length > 0 ? fitting : all;
  throw new SerenaError(
    "not_found",
    `The language server cannot tell what ${pattern.name} at ${scope}:${line} stands for.`,
  );
}

/** The symbols that are declared at these matches of a name, each once. */
async function declaredAt(
  snapshot: Snapshot,
  places: readonly Location[],
  pattern?: NamePattern,
): Promise<Match[]> {
  const roles = await readNodes(places, (node, place) => languageOf(place.source.path).roleOf(node, place));
  const code = places.filter((_, i) => roles[i] !== "other" && (roles[i] !== "import" || isAlias(places[i])));
  const definitions = await snapshot.definitions(code);
  const matches: Match[] = [];
  const seen = new Set<string>();
  for (const [i, place] of code.entries()) {
    const outline = await snapshot.outline(place.source.path);
    const role = roles[places.indexOf(place)];
    const isOwn = definitions[i]?.some((it) => it.source === place.source && contains(it, place));
    const isListed = !/^(key|shorthand)$/.test(role ?? "") && chainAt(outline, place.start);
    if (!(isOwn || isListed || role === "binding" || role === "import") || seen.has(keyOf(place))) continue;
    const match = await matchAt(snapshot, place);
    if (pattern && !pattern.matches(match.chain, true) && !pattern.matches(withoutCallbacks(match), true))
      continue;
    matches.push(match);
    // Python assigns to one variable in many places.
    if (role === "variable" && places.length > 1)
      for (const use of await snapshot.references(place)) seen.add(keyOf(use));
  }
  // In `({ k }: { k: number })` both are the same argument.
  const types = matches.filter(
    (match) => roles[places.findIndex(({ start }) => start === originOf(match).start)] !== "binding",
  );
  return types.length > 0 &&
    roles.includes("binding") &&
    lastOf((types[0] as Match).chain).kind === "Property"
    ? types
    : matches;
}

function withoutCallbacks({ chain }: Match): SymbolNode[] {
  return chain.filter((node) => !isAnonymous(node));
}

/** The `b` of `import a as b`. */
export function isAlias(place: Location | undefined): boolean {
  return !!place && /\bas\s+$/.test(textBefore(place, 12));
}

/** The project's symbols that these uses stand for. */
async function meaningsOf(snapshot: Snapshot, places: readonly Location[]): Promise<Match[]> {
  const found = new Map<string, Location>();
  for (const [i, definitions] of (await snapshot.definitions(places)).entries()) {
    const place = places[i] as Location;
    const named = definitions.flatMap((it) => nameWithin(it, textOf(place)) ?? []);
    const alias =
      named.length === 0 && definitions.length > 0 && wordMatches(place.source, textOf(place)).find(isAlias);
    const [meaning] = alias ? [alias] : named;
    if (meaning) found.set(keyOf(meaning), meaning);
  }
  const own = [...found.values()].filter(({ source }) => snapshot.owns(source.path));
  const [outside] = found.values();
  if (outside && own.length === 0) {
    const message = `${textOf(outside)} is declared outside the project, or in built output. find_declaration shows it.`;
    throw new SerenaError("outside_roots", message);
  }
  const matches: Match[] = [];
  for (const place of own) matches.push(await matchAt(snapshot, place));
  return matches;
}

async function inherited(snapshot: Snapshot, owner: Match, name: string): Promise<Match[]> {
  const { types } = await supertypes(snapshot, [owner], false);
  const members = types.map((type) => membersNamed(type, name)).find((list) => list.length > 0) ?? [];
  const matches: Match[] = [];
  for (const member of members) matches.push(await matchAt(snapshot, member));
  return matches;
}
