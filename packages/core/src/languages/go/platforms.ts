import { groupBy } from "../../support/group-by.js";
import { keyOf, type Location, type TextEdit } from "../../support/text/location.js";
import type { SourceText } from "../../support/text/source-text.js";
import type { Line } from "../line.js";
import { readNodes } from "../syntax/nodes.js";
import { buildLineOf, canHold, constraintOf } from "./constraints.js";

/**
 * On another platform `x.Name` in a shared file can be another type's member. For each constraint under which such a
 * member is declared, these edits have gopls read the files of the other places for that platform. Each changed build
 * line has it list the packages again for every platform, so a file is left alone where that can tell nothing new.
 */
export async function forPlatforms(
  line: Line,
  places: readonly Location[],
  found: Location[][],
): Promise<TextEdit[][]> {
  const meanings = new Map(places.map((place, i) => [keyOf(place), found[i] ?? []]));
  const meaningsOf = (place: Location) => meanings.get(keyOf(place)) ?? [];
  const isDeclared = (place: Location) => meaningsOf(place).some((it) => keyOf(it) === keyOf(place));
  const declared = places.filter((place) => isDeclared(place) && constraintOf(place.source));
  const isMember = await readNodes(declared, (node) => node.type === "field_identifier");
  const members = declared.filter((_, i) => isMember[i]);
  // A use in a file that is built together with its declaration means that one on every platform.
  const shared = places.filter((place) => {
    const own = constraintOf(place.source);
    return !isDeclared(place) && meaningsOf(place).some((it) => !own || constraintOf(it.source) !== own);
  });
  const all: TextEdit[][] = [];
  for (const [constraint, own] of groupBy(members, ({ source }) => constraintOf(source))) {
    const users = [...new Set(shared.map(({ source }) => source))].filter(
      (it) => constraintOf(it) !== constraint && canHold(constraint, constraintOf(it)),
    );
    if (users.length === 0) continue;
    const differing = await filesThatDiffer(line, own, meaningsOf);
    // The references cover a file only if it is built wherever the members are.
    const isCovered = (it: SourceText) => !constraintOf(it) || !canHold(constraint, `!(${constraintOf(it)})`);
    const unsure = users.filter((it) => !differing || differing.has(it.path) || !isCovered(it));
    if (unsure.length > 0) all.push(unsure.map((it) => restricted(it, constraint)));
  }
  return all;
}

/**
 * gopls lists a member's references for that member's platform. These are the files in which one of those means
 * something else on its own platform, and that no interface ties to the member. `undefined` if gopls cannot tell.
 */
async function filesThatDiffer(
  line: Line,
  members: readonly Location[],
  meaningsOf: (place: Location) => Location[],
): Promise<Set<string> | undefined> {
  const references = await line.at("references", members, { context: { includeDeclaration: true } });
  const ties = await line.at("implementation", members);
  const files = new Set<string>();
  for (const [i, member] of members.entries()) {
    const uses = line.locations(references[i]);
    if (!uses.some((it) => keyOf(it) === keyOf(member))) return undefined;
    const tied = line.locations(ties[i]).filter(({ source }) => line.analysis.owns(source.path));
    const same = new Set([member, ...tied].map(keyOf));
    for (const use of uses)
      if (meaningsOf(use).some((it) => !same.has(keyOf(it)))) files.add(use.source.path);
  }
  return files;
}

function restricted(source: SourceText, constraint: string): TextEdit {
  const line = buildLineOf(source);
  return line
    ? { ...line, text: `//go:build (${line.expression}) && (${constraint})` }
    : { source, start: 0, end: 0, text: `//go:build ${constraint}\n\n` };
}
