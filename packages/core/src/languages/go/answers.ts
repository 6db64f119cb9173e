import path from "node:path";
import { groupBy } from "../../support/group-by.js";
import type { Location, TextEdit } from "../../support/text/location.js";
import type { Answers, Line } from "../line.js";
import { readNodes } from "../syntax/nodes.js";
import { merged, Variant } from "../variant.js";
import { buildLineOf } from "./constraints.js";
import { forPlatforms } from "./platforms.js";
import { isCode } from "./syntax.js";

// gopls reads each file for one platform on which it is built, and no file that needs a tag of the project's own.

export const answers: Answers = {
  async definitions(line, places) {
    const own = await line.definitions(places);
    const all = [own];
    for (const edits of [...(await withTags(line, places, own)), ...(await forPlatforms(line, places, own))])
      all.push(await (await Variant.of(line, edits)).definitions(places));
    return merged(...all);
  },
  async implementations(line, place) {
    const ask = async (other: Line, at: Location[]) =>
      (await other.at("implementation", at)).map((answer) => other.locations(answer));
    const [edits] = await withTags(line, [place], await line.definitions([place]));
    if (!edits) return (await ask(line, [place])).flat();
    const variant = await Variant.of(line, edits);
    return (await variant.places([place], (moved) => ask(variant.line, moved))).flat();
  },
};

/** For each constraint that hides one of the places, the edits that have it hold. */
async function withTags({ analysis }: Line, places: readonly Location[], found: Location[][]) {
  const unresolved = places.filter((place, i) => found[i]?.length === 0 && analysis.owns(place.source.path));
  const tagged = unresolved.filter(({ source }) => buildLineOf(source));
  const inCode = await readNodes(tagged, isCode);
  const hidden = groupBy(
    tagged.filter((_, i) => inCode[i]),
    ({ source }) => buildLineOf(source)?.expression ?? "",
  );
  return [...hidden].map(([expression, own]) => {
    const folders = new Set(own.map(({ source }) => path.posix.dirname(source.path)));
    const opposites = termsOf(expression).map((term) => (term.startsWith("!") ? term.slice(1) : `!${term}`));
    return analysis
      .holders("build", own[0]?.source.path)
      .filter((source) => folders.has(path.posix.dirname(source.path)))
      .flatMap((source) => buildLineOf(source) ?? [])
      .flatMap((it): TextEdit | [] => {
        if (it.expression === expression) return { ...it, text: "" };
        const isExcluded = termsOf(it.expression).some((term) => opposites.includes(term));
        return isExcluded ? { ...it, text: "//go:build never" } : [];
      });
  });
}

function termsOf(expression: string): string[] {
  return expression.match(/!?[\w.]+/g) ?? [];
}
