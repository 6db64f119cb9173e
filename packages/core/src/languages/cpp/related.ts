import { contains, type Location } from "../../support/text/location.js";
import type { Search } from "../analysis.js";
import { chainAround, chainAt, extentOf, lastOf, nameOf, type SymbolNode } from "../symbol-node.js";
import { macroAround } from "./preprocessor.js";

const CLASS = /^(Class|Struct|Enum)$/;

/** Each further declaration of the symbol, and what bears a class's name: its constructors and its specialisations. */
export async function related(search: Search, declarations: readonly Location[]): Promise<Location[]> {
  const { analysis, name, confirmed } = search;
  if (search.kind === "local") return [];
  const found: Location[] = [];
  const isNamed = (node: SymbolNode) => node.name.replace(/^~|<.*/, "") === name;
  for (const { source, start } of declarations) {
    const outline = await analysis.outline(source.path);
    const chain = chainAt(outline, start);
    if (!chain) continue;
    const [own, parent] = [lastOf(chain), chain.at(-2)];
    const siblings = (parent?.children ?? outline.symbols).filter(
      (it) => isNamed(it) && it.kind === own.kind,
    );
    const nodes = [
      ...(CLASS.test(own.kind) ? own.children : []),
      ...(parent && CLASS.test(parent.kind) ? [parent] : []),
      ...(CLASS.test(own.kind) ? siblings : []),
    ];
    found.push(...nodes.filter(isNamed).flatMap((node) => nameOf(source, node) ?? []));
  }
  for (const use of confirmed)
    if (chainAt(await analysis.outline(use.source.path), use.start)) found.push(use);
  return found;
}

/** Leaves out the matches that cannot reach the symbol, by what clangd's outline says that it is. */
export async function narrow(search: Search, possible: readonly Location[]): Promise<Location[]> {
  const { analysis, origin, declarations } = search;
  const outline = await analysis.outline(origin.source.path);
  const chain = chainAt(outline, origin.start);
  const around = chainAround(outline, origin.start).at(-1);
  const isAfterDot = (match: Location) => search.roleOf(match) === "member";
  const isLocal =
    declarations.length === 1 &&
    !macroAround(origin) &&
    /^(Function|Method|Constructor)$/.test(around?.kind ?? "");
  if (!chain && around && isLocal)
    return possible.filter((it) => it.source === origin.source && contains(extentOf(it.source, around), it));
  const isFree = chain?.every(
    (node) => !node.qualifier && (node === lastOf(chain) || node.kind === "Namespace"),
  );
  return isFree && chain && !CLASS.test(lastOf(chain).kind)
    ? possible.filter((it) => !isAfterDot(it))
    : [...possible];
}
