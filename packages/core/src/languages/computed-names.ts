import type { Location } from "../support/text/location.js";
import type { SourceText } from "../support/text/source-text.js";
import type { Search } from "./analysis.js";
import type { Objection } from "./language.js";

/** A string that is part of a name and gets the rest at run time. */
export interface NameTemplate extends Location {
  prefix: string;
  suffix: string;
}

/** `f"get_{x}_display"`, `"do_%s"` and `` `on${x}` ``; `"visit_" + x` and `startswith("test_")`; `x + "_handler"`. */
const TEMPLATE =
  /["'`](\w*)(?:\$?\{[^{}\n]{0,200}\}|%s)(\w*)["'`]|["'`](\w+)["'`]\s*\+|(?<=[sS]tarts[wW]ith\()["'`](_*[^\W_]\w*)["'`]|\+\s*["'`](\w+)["'`]/g;

const known = new WeakMap<SourceText, NameTemplate[]>();

export function templatesIn(source: SourceText): NameTemplate[] {
  const templates =
    known.get(source) ??
    [...source.text.matchAll(TEMPLATE)].map(({ index: start, 0: all, 1: a, 2: b, 3: c, 4: d, 5: e }) => ({
      source,
      start,
      end: start + all.length,
      prefix: a ?? c ?? d ?? "",
      suffix: b ?? e ?? "",
    }));
  known.set(source, templates);
  return templates;
}

/**
 * Objects to each string that can spell the symbol's name at run time, if `isLookUp` says that it is used to look
 * a name up.
 */
export function computedNames(
  { analysis, name, origin }: Search,
  isLookUp: (template: NameTemplate) => boolean,
  libraries: readonly SourceText[] = [],
): Objection[] {
  const cuts = [...name.matchAll(/(?<=_)(?=[^_])|(?<=[^_])(?=_)|(?<=[a-z\d])(?=[A-Z])/g)].map(
    ({ index }) => index,
  );
  const prefixes = cuts.map((cut) => name.slice(0, cut));
  const suffixes = cuts.map((cut) => name.slice(cut));
  const words = [...prefixes, ...suffixes, ...suffixes.map((suffix) => `s${suffix}`)];
  const sources = new Set([
    ...words.flatMap((word) => analysis.holders(word, origin.source.path)),
    ...libraries,
  ]);
  return [...sources]
    .flatMap(templatesIn)
    .filter(
      ({ prefix, suffix }) =>
        (!prefix || prefixes.includes(prefix)) && (!suffix || suffixes.includes(suffix)),
    )
    .filter((template) => (template.prefix || template.suffix) && isLookUp(template))
    .map((at) => ({ at, reason: "a name is put together here at run time", needs: "export" }));
}
