import { type Location, linePrefix } from "../../support/text/location.js";
import { replaceNested } from "../../support/text/replace-nested.js";
import type { Search } from "../analysis.js";
import { familyOf, membersNamed, ownerOf } from "../hierarchy.js";
import type { Objection } from "../language.js";
import { chainAround, extentOf, lastOf, type Match, nameOf } from "../symbol-node.js";
import { grammarOf } from "../syntax/parser.js";

/** These languages have no overloads, so a member of the same name in a base or a subtype is an override. */
const WITHOUT_OVERLOADS = /\.(php|rb)$/;

/** The members that override this one, or that it overrides, where the name alone settles that. */
export async function related(search: Search, declarations: readonly Location[]): Promise<Location[]> {
  const { analysis, name, origin } = search;
  const owner = await ownerOf(analysis, origin);
  if (!owner || !grammarOf(origin.source.path)) return [];
  const member = lastOf(chainAround(owner, origin.start).slice(0, owner.chain.length + 1));
  const memberAt = nameOf(owner.source, member);
  const isOwnMember = memberAt?.start === origin.start;
  // A caller that names an argument names it for every override.
  const isParameter = !isOwnMember && !!member.place && origin.start < member.place.headEnd;
  if (!memberAt || (!isOwnMember && !isParameter) || /\bprivate\b/.test(linePrefix(memberAt))) return [];

  const { types, unresolved } = await familyOf(search, declarations);
  for (const at of unresolved)
    search.object({ at, reason: "it may override a member of this type, which does not resolve" });
  const others = types
    .flatMap((type) => membersNamed(type, member.name))
    .filter(({ source, start }) => source !== memberAt.source || start !== memberAt.start);
  if (isOwnMember && WITHOUT_OVERLOADS.test(origin.source.path)) return others;
  const reason = isOwnMember ? "one may override the other" : `this may have the parameter ${name} too`;
  for (const at of others) search.object({ at, reason });
  return [];
}

/** Without a grammar nothing tells what a type extends, so any sign of it stops the edit. */
export async function signsOfOverriding(search: Search): Promise<Objection[]> {
  const { analysis, origin, matches, confirmed } = search;
  const owner = grammarOf(origin.source.path) ? undefined : await ownerOf(analysis, origin);
  if (!owner || !lastOf(owner.chain).children.some((it) => nameOf(owner.source, it)?.start === origin.start))
    return [];
  const others = matches.filter(
    (match) => !confirmed.includes(match) && search.definitionsOf(match).includes(match),
  );
  const ownName = nameOf(owner.source, lastOf(owner.chain));
  return [
    ...others.map((at) => ({ at, reason: "one may override the other" })),
    ...(ownName && hasBases(owner, ownName) && !/\bprivate\b/.test(linePrefix(origin))
      ? [{ at: ownName, reason: "it may override a member of a type that this one extends" }]
      : []),
  ];
}

/** Whether a name follows a type's own, outside its parameters and before its body. */
function hasBases({ source, chain }: Match, name: Location): boolean {
  let head = source.text.slice(name.end, extentOf(source, lastOf(chain)).end);
  head = replaceNested(head, /\([^()]*\)|<[^<>]*>|\[[^[\]]*\]/g);
  return /^[^{\n]*\w|^\s*(:|extends\b|implements\b|with\b)/.test(head);
}
