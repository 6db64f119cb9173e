import { keyOf, type Location, type TextEdit, textBefore, wordMatches } from "../../support/text/location.js";
import type { Answers, Line } from "../line.js";
import { chainAround, lastOf, nameOf } from "../symbol-node.js";
import { readNodes } from "../syntax/nodes.js";
import { merged, Variant } from "../variant.js";
import { asExpressions } from "./macro-calls.js";
import { endOfParameters, overridden } from "./overrides.js";
import { type Conditions, conditionsFor, isMacroName, macroAround, withConditions } from "./preprocessor.js";
import { isLocal, linked, type Meaning, meaningsOf, wordAt } from "./symbol-info.js";
import { isCode } from "./syntax.js";

export const answers: Answers = {
  /** A method's declaration also stands for what it overrides. */
  async definitions(line, places) {
    const own = await meaningsOf(line, places);
    const all = own.map((meanings) => [...meanings]);
    const hidden = await inPlainCode(
      line,
      places.filter((_, i) => own[i]?.length === 0),
    );
    const unwrapped = await asExpressions(line.analysis, hidden);
    const configurations = configurationsFor(hidden);
    if (configurations.length === 0 && unwrapped.length > 0) configurations.push(new Map());
    for (const conditions of configurations)
      for (const [i, more] of (await meaningsUnder(line, conditions, unwrapped, places)).entries())
        all[i]?.push(...more);
    const bodies = await meaningsOf(line, possibleBodies(line, all.flat(), places));
    return merged(linked([...all, ...bodies]).slice(0, places.length), await overridden(line, places));
  },

  async references(line, place) {
    const [own = []] = await meaningsOf(line, [place]);
    if (own.length === 0) return [];
    const isInFile = own.every(({ usr }) => isLocal(usr));
    const matches = await matchesOf(line, place, isInFile);
    const [targets = [], ...others] = linked([own, ...(await meaningsOf(line, matches))]);
    const keys = new Set(targets.map(keyOf));
    return matches.filter((_, i) => others[i]?.some((it) => keys.has(keyOf(it))));
  },

  /** The methods that override a method, or the classes that list a class as a base. */
  async implementations(line, place) {
    const matches = await matchesOf(line, place, false);
    const [targets = [], ...others] = linked(await meaningsOf(line, [place, ...matches]));
    const keys = new Set([place, ...targets].map(keyOf));
    const bases = await overridden(line, matches);
    const found = new Set<Location>();
    for (let size = -1; size !== found.size; ) {
      size = found.size;
      for (const match of matches.filter((_, i) => bases[i]?.some((it) => keys.has(keyOf(it))))) {
        found.add(match);
        keys.add(keyOf(match));
      }
    }
    for (const { source, start } of matches.filter((_, i) => others[i]?.some((it) => keys.has(keyOf(it))))) {
      if (!/[:,]\s*((public|protected|private|virtual)\s+)*[\w:]*$/.test(textBefore({ source, start }, 200)))
        continue;
      const chain = chainAround(await line.analysis.outline(source.path), start);
      const name = /^(Class|Struct)$/.test(chain.at(-1)?.kind ?? "") && nameOf(source, lastOf(chain));
      if (name && name.end < start && !source.text.slice(name.end, start).includes("{")) found.add(name);
    }
    return [...found];
  },
};

async function matchesOf({ analysis }: Line, place: Location, isInFile: boolean): Promise<Location[]> {
  const name = wordAt(place);
  const sources = isInFile ? [place.source] : analysis.holders(name, place.source.path);
  const matches = sources.flatMap((source) => wordMatches(source, name));
  const inCode = await readNodes(matches, isCode);
  return matches.filter((_, i) => inCode[i] ?? true);
}

/** The project's own places that are code, outside the body of any macro. */
async function inPlainCode({ analysis }: Line, places: readonly Location[]): Promise<Location[]> {
  const outsideMacros = places.filter(
    (it) => analysis.owns(it.source.path) && (isMacroName(it) || !macroAround(it)),
  );
  const inCode = await readNodes(outsideMacros, isCode);
  return outsideMacros.filter((_, i) => inCode[i] ?? true);
}

/** As few sets of conditions as have the preprocessor keep each of these places once. */
function configurationsFor(places: readonly Location[]): Conditions[] {
  const configurations: Conditions[] = [];
  for (const own of places.map(conditionsFor)) {
    if (own.size === 0) continue;
    const fitting = configurations.find((other) =>
      [...own].every(([key, value]) => other.get(key) !== !value),
    );
    if (!fitting) configurations.push(own);
    else for (const [key, value] of own) fitting.set(key, value);
  }
  return configurations;
}

/** clangd resolves nothing in a branch that the preprocessor drops. It is shown the files with that branch taken. */
async function meaningsUnder(
  line: Line,
  conditions: Conditions,
  more: readonly TextEdit[],
  places: readonly Location[],
): Promise<Meaning[][]> {
  const sources = [...new Set(places.map(({ source }) => source))].filter(({ path }) =>
    line.analysis.owns(path),
  );
  const variant = await Variant.of(line, [
    ...more,
    ...sources.flatMap((source) => withConditions(source, conditions)),
  ]);
  const answers = await variant.ask(places, (moved) => meaningsOf(variant.line, moved));
  return answers.map((meanings = []) =>
    meanings.flatMap((it) => {
      const declaration = variant.back(it.declaration);
      return declaration
        ? { ...it, declaration, definition: it.definition && variant.back(it.definition) }
        : [];
    }),
  );
}

/** The matches that look like the body of one of the project's functions of which only the prototype was seen. */
function possibleBodies(
  { analysis }: Line,
  meanings: readonly Meaning[],
  asked: readonly Location[],
): Location[] {
  const prototypes = meanings.filter((it) => !it.definition && analysis.owns(it.declaration.source.path));
  const known = new Set(asked.map(keyOf));
  return [...new Set(prototypes.map(({ declaration }) => wordAt(declaration)))]
    .flatMap((name) => (name ? analysis.holders(name, "any.c").flatMap((it) => wordMatches(it, name)) : []))
    .filter((match) => {
      const end = !known.has(keyOf(match)) && endOfParameters(match);
      return !!end && /^[\s\w&]*([{:]|->[^;(]*\{)/.test(match.source.text.slice(end, end + 200));
    });
}
