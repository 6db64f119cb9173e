import { contains, type Location } from "../../support/text/location.js";
import type { Search } from "../analysis.js";
import { childrenOf, isField, locationOf, readNode, readNodes } from "../syntax/nodes.js";
import { functionOf } from "./syntax.js";

/**
 * A keyword argument that does not resolve, or a key in a string, reaches a parameter only through a call that may be
 * one of its function. So if the function is only ever called by name, and never with `**`, only those calls count.
 */
export async function narrow(search: Search, possible: readonly Location[]): Promise<Location[]> {
  const { kind, scope, origin } = search;
  const isInside = (match: Location) => !!scope && match.source === origin.source && contains(scope, match);
  if (kind !== "parameter" || possible.every(isInside)) return [...possible];
  const name = await readNode(origin, (node) => {
    const own = functionOf(node)?.childForFieldName("name");
    return own && !/^__\w+__$/.test(own.text) ? locationOf(origin.source, own) : undefined;
  });
  if (!name) return [...possible];
  const calls = await readNodes(await search.usesOf(name), (node, { source }) => {
    const callee = isField(node, "attribute") ? (node.parent ?? node) : node;
    const list = isField(callee, "function") ? callee.parent?.childForFieldName("arguments") : undefined;
    return list && !childrenOf(list).some(({ type }) => type === "dictionary_splat")
      ? locationOf(source, list)
      : undefined;
  });
  if (calls.includes(undefined)) return [...possible];
  return possible.filter(
    (match) =>
      isInside(match) || calls.some((call) => call?.source === match.source && contains(call, match)),
  );
}
