import { familyOf, membersNamed } from "../../../languages/hierarchy.js";
import { languageOf } from "../../../languages/index.js";
import type { Role } from "../../../languages/language.js";
import { findChains, hasMembers, lastOf, nameOf } from "../../../languages/symbol-node.js";
import { readNodes } from "../../../languages/syntax/nodes.js";
import { groupBy } from "../../../support/group-by.js";
import { keyOf, type Location, wordMatches } from "../../../support/text/location.js";
import type { Audit } from "./audit.js";
import { resolveMatches } from "./resolve-matches.js";
import type { UseSearch } from "./use-search.js";

// What a refactoring needs where no direct line reaches. Serena gives one definition for a name, and sees only the disk.

export interface ForeignUse {
  at: Location;
  role: Role;
}

/**
 * Puts the possible uses in another language's code, such as a Svelte component, to that language's server. Gives those
 * that are the symbol, and takes them out of the audit with those that are not.
 */
export async function resolveForeign(search: UseSearch, audit: Audit): Promise<ForeignUse[]> {
  const { analysis, language, kind } = search;
  const { files, languages } = analysis.project;
  const isAsked = ({ source }: Location) => {
    const type = files.tree.languageOf(source.path);
    return (
      type && languageOf(source.path) !== language && language.isUsedFrom(source) && languages.isOn(type)
    );
  };
  const matches = analysis.view.overlay.size > 0 ? [] : audit.possible.map(({ at }) => at).filter(isAsked);
  const confirmed = new Set(search.confirmed.map(keyOf));
  const uses: ForeignUse[] = [];
  const settled = new Set<Location>();
  for (const group of groupBy(matches, ({ source }) => languageOf(source.path)).values()) {
    const analyzer = await analysis.analyzer((group[0] as Location).source.path);
    const { roles, definitions } = await resolveMatches(analysis, analyzer, group, kind);
    for (const at of group) {
      const [role = "unknown", [definition] = []] = [roles.get(at), definitions.get(at)];
      const isOurs = !!definition && confirmed.has(keyOf(definition));
      if (isOurs && !mayBeKey(search, role)) uses.push({ at, role });
      // Another symbol of the name can still match a member by structural typing.
      else if (role !== "comment" && (isOurs || !definition || kind === "member" || role === "import"))
        continue;
      if (role === "comment") audit.mentions++;
      settled.add(at);
    }
  }
  audit.possible = audit.possible.filter(({ at }) => !settled.has(at));
  return uses;
}

/** After `{ size }`, a server resolves `x.size` to the variable first, although it is the key. */
export function mayBeKey(search: UseSearch, role: Role): boolean {
  const isVariable = !/^(member|key)$/.test(search.roleOf(search.origin));
  const isShorthand = (use: Location) => search.roleOf(use) === "shorthand";
  return isVariable && /^(member|binding)$/.test(role) && search.confirmed.some(isShorthand);
}

/** The places where a new name stands in code already, and could come to mean the symbol or be hidden by it. */
export async function takenIn(places: readonly Location[], name: string): Promise<Location[]> {
  const existing = [...new Set(places.map(({ source }) => source))].flatMap((it) => wordMatches(it, name));
  const roles = await readNodes(existing, (node, it) => languageOf(it.source.path).roleOf(node, it));
  return existing.filter((_, i) => !/^(comment|string)$/.test(roles[i] ?? ""));
}

/** The declarations of a new name in other files, with which the symbol would clash or which it would override. */
export async function declaredElsewhere(search: UseSearch, name: string): Promise<Location[]> {
  const { analysis, kind, scope, origin, declarations } = search;
  const holders = scope ? [] : analysis.holders(name, origin.source.path);
  if (holders.length === 0) return [];
  if (kind === "member") {
    // `familyOf` gives each type only once for a search, so this question needs a search object of its own.
    const { types } = await familyOf(Object.create(search), declarations);
    return types.flatMap((type) => membersNamed(type, name));
  }
  // Where a name must be imported, the files that use the symbol are all that matter.
  if (search.language.hasShorthand) return [];
  const found: Location[] = [];
  for (const { path } of holders) {
    const { source, symbols } = await analysis.outline(path);
    const chains = findChains(
      symbols,
      (chain) =>
        lastOf(chain).name === name &&
        chain.slice(0, -1).every((it) => hasMembers(it) && /^(Module|Namespace|Package)$/.test(it.kind)),
    );
    found.push(...chains.flatMap((chain) => nameOf(source, lastOf(chain)) ?? []));
  }
  return found;
}
