import { languageOf } from "../../../languages/index.js";
import type { Role, SymbolScope } from "../../../languages/language.js";
import { readNodes } from "../../../languages/syntax/nodes.js";
import type { Location } from "../../../support/text/location.js";
import type { Analyzer } from "../../analyzer.js";
import type { Snapshot } from "../../snapshot.js";

/** Git's marks of a conflict. The file holds two programs, and neither parser nor server can be believed. */
const CONFLICT = /^<{7} .*^={7}\r?$.*^>{7} /ms;

/** What syntax and the language server say about each match of a name. */
export async function resolveMatches(
  snapshot: Snapshot,
  analyzer: Analyzer,
  matches: readonly Location[],
  kind: SymbolScope["kind"],
) {
  const torn = new Set(
    [...new Set(matches.map(({ source }) => source))].filter(
      ({ text }) => text.includes("<<<<<<<") && CONFLICT.test(text),
    ),
  );
  const sound = matches.filter(({ source }) => !torn.has(source));
  const read = await readNodes(sound, (node, match) => languageOf(match.source.path).roleOf(node, match));
  const roles = new Map<Location, Role>(sound.map((match, i) => [match, read[i] ?? "unknown"]));

  const isAsked = (role: Role | undefined) =>
    role !== "comment" && role !== "other" && (role !== "string" || analyzer.isDirect);
  const asked = sound.filter((match) => isAsked(roles.get(match)));
  const answers = await analyzer.definitions(asked);
  const definitions = new Map(asked.map((match, i) => [match, answers[i] ?? []]));

  const strings = asked.filter(
    (match) => roles.get(match) === "string" && definitions.get(match)?.length === 0,
  );
  if (kind !== "local")
    for (const [match, found] of await resolveStrings(snapshot, strings)) definitions.set(match, found);
  return { roles, definitions };
}

/** Shows the server the code that some strings stand for, such as `getattr(x, "name")`, and asks about that. */
async function resolveStrings(
  snapshot: Snapshot,
  strings: readonly Location[],
): Promise<Map<Location, Location[]>> {
  const probes = await readNodes(strings, (node, match) =>
    languageOf(match.source.path).probe?.(node, match),
  );
  const texts = new Map<string, string>();
  const asked: { match: Location; start: number }[] = [];
  for (const [i, probe] of probes.entries()) {
    if (!probe) continue;
    const { source, start, end, text } = probe.edit;
    const before = texts.get(source.path) ?? source.text;
    const at = start === source.text.length ? before.length : start;
    // One string's rewriting must not undo another's.
    if (at === start && before.slice(start, end) !== source.text.slice(start, end)) continue;
    texts.set(source.path, before.slice(0, at) + text + before.slice(at + end - start));
    for (const offset of probe.names) asked.push({ match: strings[i] as Location, start: at + offset });
  }
  const whole = (file: string) => ({
    source: snapshot.read(file),
    start: 0,
    end: snapshot.read(file).text.length,
  });
  const probed = snapshot.withEdits([...texts].map(([file, text]) => ({ ...whole(file), text })));
  const answers = await probed.definitions(
    asked.map(({ match, start }) => ({ source: probed.read(match.source.path), start, end: start })),
  );

  const found = new Map<Location, Location[]>();
  for (const [i, { match }] of asked.entries()) {
    // Offsets are the same in both texts, up to the old end.
    const places = (answers[i] ?? []).map((place) => ({
      ...place,
      source: snapshot.read(place.source.path),
    }));
    const real = places.filter(({ source, start }) => start < source.text.length);
    if (real.length > 0 && !found.has(match)) found.set(match, real);
  }
  return found;
}
