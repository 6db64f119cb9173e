import { keyOf, type Location, textOf, wordMatches } from "../../support/text/location.js";
import type { Analysis } from "../analysis.js";
import type { Answers, Line } from "../line.js";
import { closest, isField, locationOf, readNode, readNodes } from "../syntax/nodes.js";
import { merged, Variant } from "../variant.js";
import { type Options, optionsFor, withOptions } from "./cfg.js";
import { asCode, doctestAround } from "./doctests.js";
import { inactiveAmong } from "./inactive.js";
import { isInMacroRules, isOfTraitImpl, roleOf } from "./syntax.js";

/**
 * rust-analyzer cannot resolve a name under an inactive `cfg` or in a doctest. It is shown the project with the options
 * that such code needs, and with the doctests as code, and is asked about all the places again.
 */
export const answers: Answers = {
  async definitions(line, places) {
    const own = await activeDefinitions(line, places);
    const unresolved = places.filter((_, i) => own[i]?.length === 0);
    const all = [own];
    for await (const variant of variantsFor(line, unresolved))
      all.push(await variant.places(places, (moved) => activeDefinitions(variant.line, moved)));
    return merged(...all);
  },

  async references(line, place) {
    const [answer] = await line.at("references", [place], { context: { includeDeclaration: true } });
    const found = line.locations(answer);
    const inactive = await inactiveAmong(line, found);
    return found.filter((it) => !inactive.has(it));
  },

  /** Like gopls, it also gives what a type or its method implements. */
  async implementations(line, place) {
    if (await readNode(place, isOfTraitImpl)) {
      const [own = []] = await line.analysis.definitions([place]);
      return own.filter((it) => keyOf(it) !== keyOf(place));
    }
    const ask = async (other: Line, at: Location[]) =>
      (await other.at("implementation", at)).map((answer) => other.locations(answer));
    const { analysis } = line;
    const all = [await ask(line, [place])];
    const name = textOf(place);
    const matches = analysis.holders(name, place.source.path).flatMap((it) => wordMatches(it, name));
    const isInImpl = await readNodes(matches, (node) => !!closest(node, /^impl_item$/));
    const candidates = matches.filter((_, i) => isInImpl[i]);
    const resolved = await activeDefinitions(line, candidates);
    const hidden = candidates.filter((it, i) => resolved[i]?.length === 0 && !doctestAround(it));
    for await (const variant of variantsFor(line, hidden))
      all.push(await variant.places([place], (moved) => ask(variant.line, moved)));
    const [found = []] = merged(...all);
    const traits = await analysis.definitions(await traitsOf(found));
    return [...found, ...traits.flat()];
  },
};

/** The name of an implementation's item also stands for the trait's. */
async function activeDefinitions(line: Line, places: readonly Location[]): Promise<Location[][]> {
  const inactive = await inactiveAmong(line, places);
  const own = await line.definitions(places);
  const isOfTrait = await readNodes(places, isOfTraitImpl);
  const items = places.filter((place, i) => isOfTrait[i] && own[i]?.length && !inactive.has(place));
  const declared = await line.at("declaration", items);
  const inTraits = new Map(items.map((item, i) => [item, [item, ...line.locations(declared[i])]]));
  return merged(
    places.map((place, i) => (inactive.has(place) ? [] : (own[i] ?? []))),
    places.map((place) => inTraits.get(place) ?? []),
  );
}

/** One variant for each set of options that some of these places need. */
async function* variantsFor(line: Line, unresolved: readonly Location[]): AsyncGenerator<Variant> {
  const { analysis } = line;
  const hidden = await mayResolve(analysis, unresolved);
  const doctests = asCode(analysis, [...new Set(hidden.flatMap((place) => doctestAround(place) ?? []))]);
  const configurations = new Map<string, Options>();
  for (const place of hidden) {
    const options = await optionsFor(analysis, place);
    if (options.size > 0 || doctestAround(place)) configurations.set([...options].sort().join(), options);
  }
  for (const options of configurations.values()) {
    const files = options.size > 0 ? ["cfg", "cfg_attr"].flatMap((it) => analysis.holders(it, "lib.rs")) : [];
    const edits = [...new Set(files)].flatMap((source) => withOptions(source, options));
    yield Variant.of(line, [...edits, ...doctests]);
  }
}

async function mayResolve(analysis: Analysis, places: readonly Location[]): Promise<Location[]> {
  const own = places.filter(({ source }) => analysis.owns(source.path));
  const verdicts = await readNodes(own, (node, place) => {
    const role = roleOf(node, place);
    const isCode =
      role === "string" ? place.source.text[place.start - 1] === "{" : !/^(comment|other)$/.test(role);
    return !!doctestAround(place) || (isCode && !isInMacroRules(node));
  });
  return own.filter((_, i) => verdicts[i]);
}

/** The trait's name in each `impl Trait for Type` whose type is one of these places. */
async function traitsOf(places: readonly Location[]): Promise<Location[]> {
  const names = await readNodes(places, (node, { source }) => {
    const trait = isField(node, "type") ? node.parent?.childForFieldName("trait") : undefined;
    const path = trait?.childForFieldName("type") ?? trait;
    return path ? locationOf(source, path.childForFieldName("name") ?? path) : [];
  });
  return names.flatMap((name) => name ?? []);
}
