import { type Location, textBefore } from "../../support/text/location.js";
import { escapeRegex } from "../../support/words.js";
import type { Search } from "../analysis.js";
import type { Objection } from "../language.js";
import { closest, readNodes } from "../syntax/nodes.js";

const DOUBLE_CAST = "\\bas\\s+(?:unknown|any|never)\\s+as\\s+";

/**
 * `x as unknown as { secret: number }` declares a member of its own, which the checker never compares with that of
 * `x`. Tests reach private members in this way.
 */
export async function throughCasts(search: Search): Promise<Objection[]> {
  const { kind, matches } = search;
  const casting = new Set(kind === "member" ? matches.map(({ source }) => source) : []);
  for (const source of casting) if (!new RegExp(DOUBLE_CAST).test(source.text)) casting.delete(source);
  const confirmed = new Set(search.confirmed);
  const uses = matches.filter(
    (it) => casting.has(it.source) && search.roleOf(it) !== "comment" && !confirmed.has(it),
  );
  const found: Location[] = [];
  for (const use of uses) {
    const isCast = await readNodes(search.definitionsOf(use), (node, { source }) => {
      const signature = node.parent;
      if (!/^(property|method)_signature$/.test(signature?.type ?? "")) return false;
      const owner = closest(signature, /^(as_expression|interface_declaration|type_alias_declaration)$/);
      const name = owner?.childForFieldName("name")?.text;
      if (name) return new RegExp(`${DOUBLE_CAST}${escapeRegex(name)}(?![\\w$])`).test(use.source.text);
      const start = owner?.lastChild?.startIndex ?? 0;
      return new RegExp(`${DOUBLE_CAST}$`).test(textBefore({ source, start }, 80));
    });
    if (isCast.some(Boolean) && !search.definitionsOf(use).includes(use)) found.push(use);
  }
  return found.map((at) => ({ at, reason: "this reads a member of that name through a cast" }));
}
