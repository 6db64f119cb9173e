import { keyOf, type Location } from "../../support/text/location.js";
import type { Search } from "../analysis.js";
import { chainAt, namePathOf, withoutOverloads } from "../symbol-node.js";
import { closest, readNodes } from "../syntax/nodes.js";
import { attributesOf, isOfTraitImpl, itemNamed } from "./syntax.js";

/**
 * A trait's item with its implementations, and the same item under another `cfg`. The name of an implementation
 * also resolves to the trait's.
 */
export async function related(search: Search, declarations: readonly Location[]): Promise<Location[]> {
  const { analysis, matches, confirmed } = search;
  const items = await readNodes(matches, (node) => {
    const item = itemNamed(node);
    const hasCfg = [item, closest(item?.parent, /_item$/)]
      .flatMap(attributesOf)
      .some(({ text }) => /\bcfg\b/.test(text));
    return item && { hasCfg, isOfTrait: isOfTraitImpl(node) };
  });
  const pathAt = async ({ source, start }: Location) => {
    const chain = chainAt(await analysis.outline(source.path), start);
    return chain && `${source.path} ${withoutOverloads(namePathOf(chain))}`;
  };
  const found: Location[] = [];
  const conditional = new Set<string | undefined>();
  for (const declaration of declarations) {
    const item = items[matches.indexOf(declaration)];
    if (item?.hasCfg) conditional.add(await pathAt(declaration));
    if (!item?.isOfTrait) continue;
    const inTrait = search.definitionsOf(declaration).filter((it) => keyOf(it) !== keyOf(declaration));
    if (inTrait.length === 0)
      search.object({ at: declaration, reason: "it implements a trait that does not resolve" });
    found.push(...inTrait);
  }
  conditional.delete(undefined);
  for (const [i, match] of matches.entries()) {
    const isTwin = items[i]?.hasCfg && conditional.size > 0 && conditional.has(await pathAt(match));
    if (isTwin || (items[i] && confirmed.includes(match))) found.push(match);
  }
  return found;
}
