import type { Location } from "../../support/text/location.js";
import type { Search } from "../analysis.js";
import type { Objection } from "../language.js";
import { closest, locationOf, readNode, readNodes } from "../syntax/nodes.js";

/** The keys of an object literal or an enum are data where the whole object is handed on or indexed. */
export async function keysAsData(search: Search): Promise<Objection[]> {
  const holder = search.declarations.length === 1 ? await holderOf(search.origin) : undefined;
  // The checker follows a returned object to those who read it.
  const places = holder && !holder.isReturned ? await wholeUses(search, holder) : [];
  return places.map((at) => ({ at, reason: "the object's keys may be read as data here" }));
}

/** An object that is only ever read key by key cannot stand in for another type, so its keys are its own. */
export async function narrow(search: Search, possible: readonly Location[]): Promise<Location[]> {
  const own = new Set<Location>();
  for (const key of possible.filter((match) => /^(key|shorthand)$/.test(search.roleOf(match)))) {
    const holder = await holderOf(key);
    if (holder?.isVariable && !holder.isNested && (await wholeUses(search, holder)).length === 0)
      own.add(key);
  }
  return possible.filter(
    (match) => !own.has(match) && !search.definitionsOf(match).some((it) => own.has(it)),
  );
}

type Holder = NonNullable<Awaited<ReturnType<typeof holderOf>>>;

/** The variable or enum that holds a key, or else its object. */
function holderOf(key: Location) {
  return readNode(key, (node) => {
    const list = [node.parent, node.parent?.parent].find(
      (it) => it?.type === "object" || it?.type === "enum_body",
    );
    if (!list) return undefined;
    const user = closest(list.parent, /^(?!parenthesized_|as_|satisfies_|pair$|object$)/);
    const name =
      /^(variable_declarator|enum_declaration)$/.test(user?.type ?? "") && user?.childForFieldName("name");
    const isVariable = !!name && name.type === "identifier";
    return {
      at: locationOf(key.source, isVariable ? name : list),
      isVariable,
      isNested: list.parent?.id !== user?.id,
      isReturned: /^(return_statement|arrow_function)$/.test(user?.type ?? ""),
    };
  });
}

async function wholeUses(search: Search, { at, isVariable }: Holder): Promise<Location[]> {
  if (!isVariable) return [at];
  const uses = await search.usesOf(at);
  const isWhole = await readNodes(
    uses,
    ({ type, parent }) =>
      type !== "type_identifier" &&
      !/^(member_expression|nested_type_identifier|type_query)$/.test(parent?.type ?? ""),
  );
  return uses.filter((_, i) => isWhole[i] ?? true);
}
