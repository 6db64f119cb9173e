import type { Answers } from "../line.js";
import { readNodes } from "../syntax/nodes.js";
import { merged, Variant } from "../variant.js";
import { type Options, optionsFor, withOptions } from "./cfg.js";
import { asCode, doctestAround } from "./doctests.js";
import { isInMacroRules, roleOf } from "./syntax.js";

/**
 * rust-analyzer resolves nothing under an inactive `cfg` or in a doctest. It is shown the project with the options that
 * such code needs, and with the doctests as code, and is asked about all the places again.
 */
export const answers: Answers = {
  async definitions(line, places) {
    const { analysis } = line;
    const own = await line.definitions(places);
    const unresolved = places.filter((place, i) => own[i]?.length === 0 && analysis.owns(place.source.path));
    const mayResolve = await readNodes(unresolved, (node, place) => {
      const role = roleOf(node, place);
      const isCode =
        role === "string" ? place.source.text[place.start - 1] === "{" : !/^(comment|other)$/.test(role);
      return !!doctestAround(place) || (isCode && !isInMacroRules(node));
    });
    const hidden = unresolved.filter((_, i) => mayResolve[i]);
    const doctests = asCode(analysis, [...new Set(hidden.flatMap((place) => doctestAround(place) ?? []))]);

    const configurations = new Map<string, Options>();
    for (const place of hidden) {
      const options = await optionsFor(analysis, place);
      if (options.size > 0 || doctestAround(place)) configurations.set([...options].sort().join(), options);
    }
    const all = [own];
    for (const options of configurations.values()) {
      const files =
        options.size > 0 ? ["cfg", "cfg_attr"].flatMap((it) => analysis.holders(it, "lib.rs")) : [];
      const edits = [...new Set(files)].flatMap((source) => withOptions(source, options));
      all.push(await (await Variant.of(line, [...edits, ...doctests])).definitions(places));
    }
    return merged(...all);
  },
};
