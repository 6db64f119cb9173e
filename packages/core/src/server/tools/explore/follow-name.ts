import { roleOfFile } from "../../../languages/file-roles.js";
import { identityOf, membersNamed, supertypes } from "../../../languages/hierarchy.js";
import { languageOf } from "../../../languages/index.js";
import { hasMembers, lastOf, type Match } from "../../../languages/symbol-node.js";
import { readNodes } from "../../../languages/syntax/nodes.js";
import { groupBy } from "../../../support/group-by.js";
import { isIdentifier, type Location, wordMatches } from "../../../support/text/location.js";
import { NamePattern } from "../../index/name-path.js";
import type { Snapshot } from "../../snapshot.js";
import { bestDefinition, declarationAt, listedAt } from "../queries/definitions.js";
import { holdersOf, isFolder, matchSymbols } from "../queries/match-symbols.js";
import { mayShowCode, visibilityOf } from "../queries/visibility.js";

/** How many uses of a name the server is asked about. */
const MAX = { files: 6, usesInFile: 6 };

/**
 * What a name that no outline has stands for where the project uses it: a dependency's symbol, one that is used under
 * its module's name, or a member that a type inherits.
 */
export async function followName(snapshot: Snapshot, scope: string, namePath: string): Promise<Match[]> {
  const [name = "", owner] = namePath.split(/[/.]/).reverse();
  if (!isIdentifier(name)) return [];
  const used = await meaningsOf(snapshot, await usesOf(snapshot, scope, name, owner));
  if (used.length > 0 || !owner) return used;

  const { matches } = await matchSymbols(snapshot, scope, new NamePattern(owner), false);
  const owners =
    matches.length > 0 ? matches : await meaningsOf(snapshot, await usesOf(snapshot, scope, owner));
  const found: Match[] = [];
  for (const type of owners.filter(({ chain }) => hasMembers(lastOf(chain))).slice(0, MAX.files)) {
    const family = [type, ...(await supertypes(snapshot, [type])).types];
    const [member] = family.flatMap((it) => membersNamed(it, name));
    const isShown = member && mayShowCode(visibilityOf(snapshot, member.source.path, scope));
    if (isShown) found.push(await declarationAt(snapshot, member));
  }
  return found;
}

/** With an `owner`, the places where the name follows that one and a dot. */
async function usesOf(snapshot: Snapshot, scope: string, name: string, owner?: string): Promise<Location[]> {
  const served = snapshot.project.index.servedIn(scope);
  const isAside = (file: string) => Number(roleOfFile(file, scope).role !== "product");
  const files = isFolder(snapshot, scope)
    ? holdersOf(snapshot, served, new NamePattern(name)).sort((a, b) => isAside(a) - isAside(b))
    : [scope];
  const found: Location[][] = [];
  for (const file of files) {
    const source = snapshot.read(file);
    const places = wordMatches(source, name).filter(
      ({ start }) => !owner || [".", "::"].some((dot) => source.text.endsWith(owner + dot, start)),
    );
    const roles = await readNodes(places, (node, place) => languageOf(file).roleOf(node, place));
    const code = places.filter((_, i) => !/^(comment|string)$/.test(roles[i] ?? ""));
    if (code.length > 0 && found.push(code.slice(0, MAX.usesInFile)) === MAX.files) break;
  }
  return found.flat();
}

async function meaningsOf(snapshot: Snapshot, uses: readonly Location[]): Promise<Match[]> {
  const found = new Map<string, Match>();
  for (const group of groupBy(uses, ({ source }) => languageOf(source.path)).values()) {
    for (const [i, definitions] of (await snapshot.definitions(group)).entries()) {
      const best = bestDefinition(snapshot, group[i] as Location, definitions);
      const match =
        best?.visibility === "dependency"
          ? await declarationAt(snapshot, best.at)
          : best?.visibility === "project" && (await listedAt(snapshot, best.at));
      if (match) found.set(identityOf(match), match);
    }
  }
  return [...found.values()];
}
