import type { Location } from "../support/text/location.js";
import type { Analysis } from "./analysis.js";
import { chainAt, findChains, lastOf, nameOf, qualified, type SymbolChain } from "./symbol-node.js";

/** The declarations with the same name path in some files, such as a stub, or the file for another platform. */
export async function sameSymbolIn(
  analysis: Analysis,
  declaration: Location,
  files: readonly string[],
): Promise<Location[]> {
  const others = files.filter((file) => analysis.owns(file));
  const own =
    others.length > 0 && chainAt(await analysis.outline(declaration.source.path), declaration.start);
  if (!own) return [];
  const pathOf = (chain: SymbolChain) =>
    qualified(chain)
      .map(({ name }) => name)
      .join("/");
  const found: Location[] = [];
  for (const file of others) {
    const { source, symbols } = await analysis.outline(file);
    const chains = findChains(symbols, (chain) => pathOf(chain) === pathOf(own));
    found.push(...chains.flatMap((chain) => nameOf(source, lastOf(chain)) ?? []));
  }
  return found;
}
