import { SerenaError } from "../../support/errors.js";
import type { TextEdit } from "../../support/text/location.js";
import type { Search } from "../analysis.js";
import { chainAt, extentOf, findChains, lastOf, type Match, namePathOf } from "../symbol-node.js";

/** No translation unit sees that another defines the new name too. The linker would. */
export async function renameEdits(
  { analysis, origin, confirmed }: Search,
  name: string,
): Promise<TextEdit[]> {
  const outline = await analysis.outline(origin.source.path);
  const chain = chainAt(outline, origin.start);
  const scopeOf = (match: Match) => namePathOf(match.chain).replace(/[^/]*$/, "");
  const own = chain && { ...outline, chain };
  for (const source of own && isLinked(own) ? analysis.holders(name, origin.source.path) : []) {
    const other = await analysis.outline(source.path);
    const [taken] = findChains(other.symbols, (it) => {
      const match = { ...other, chain: it };
      return lastOf(it).name === name && isLinked(match) && scopeOf(match) === (own && scopeOf(own));
    });
    const place = taken && `${source.path}:${lastOf(taken).startLine}`;
    if (place) throw new SerenaError("edit_refused", `${name} is taken, by ${place}. Choose another name.`);
  }
  return confirmed.map((at) => ({ ...at, text: name }));
}

function isLinked({ source, chain }: Match): boolean {
  const node = lastOf(chain);
  const head = source.text.slice(extentOf(source, node).start, (node.place ?? node.range)?.nameAt);
  return /^(Function|Variable)$/.test(node.kind) && !/\bstatic\b/.test(head);
}
