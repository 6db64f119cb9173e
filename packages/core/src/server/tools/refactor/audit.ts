import type { Role, SymbolScope } from "../../../languages/language.js";
import { readNodes } from "../../../languages/syntax/nodes.js";
import type { Location } from "../../../support/text/location.js";
import { foreignVerdict } from "./foreign-files.js";
import type { Doubt } from "./places.js";
import type { UseSearch } from "./use-search.js";

export type Verdict = "other-symbol" | "prose" | "possible-use";

export interface Audit {
  possible: Doubt[];
  /** How many matches are prose. */
  mentions: number;
  /** Source files that could not be searched. */
  unread: string[];
}

/** The roles in which a name that does not resolve can still be a symbol of each kind. */
const CAN_NAME: Record<SymbolScope["kind"], Role[]> = {
  local: ["variable", "shorthand", "unknown"],
  parameter: ["variable", "argument", "unknown"],
  member: ["member", "key", "shorthand", "binding", "argument", "unknown"],
  "top-level": ["variable", "member", "shorthand", "binding", "import", "unknown"],
};

/**
 * The second step of a refactoring: a verdict on each match of the name that is not a confirmed use. It adds no use
 * on a guess and dismisses none on one. Doubt means possible use.
 */
export async function audit(search: UseSearch): Promise<Audit> {
  const { language, kind, analysis } = search;
  const rest = search.matches.filter((match) => !search.isConfirmed(match));
  const reasons = new Map<Location, string>();

  const isUnresolved = (match: Location): boolean => {
    const role = search.roleOf(match);
    const definitions = search.definitionsOf(match);
    const copy = definitions.find(({ source }) => search.isCopy(source.path));
    if (copy) reasons.set(match, "it resolves to a built or installed copy, and not to the source");
    // The key of `{ name }` has a definition of its own only if the object has a type.
    if (copy || definitions.length < (role === "shorthand" && kind === "member" ? 2 : 1)) return true;
    // An import that does not resolve is its own definition, as is the key of an object that has no type.
    return definitions.some((it) => {
      const declaredAs = it === match ? role : search.roleOf(it);
      if (!/^(import|key|binding|shorthand)$/.test(declaredAs) || search.isConfirmed(it)) return false;
      return (
        it === match ||
        (CAN_NAME[kind].includes(declaredAs) && search.definitionsOf(it).every((next) => next === it))
      );
    });
  };
  const unresolved = rest.filter(isUnresolved);
  const needsContext = unresolved.filter(
    (it) => /^(comment|string|key)$/.test(search.roleOf(it)) && !CAN_NAME[kind].includes(search.roleOf(it)),
  );
  const mayName = await readNodes(needsContext, (node, match) => language.mayName(node, match, search));
  const naming = new Set(needsContext.filter((_, i) => mayName[i]));

  const verdictOf = (match: Location): Verdict => {
    const role = search.roleOf(match);
    if (CAN_NAME[kind].includes(role) || naming.has(match)) return "possible-use";
    return role === "comment" || role === "string" ? "prose" : "other-symbol";
  };
  const verdicts = new Map([
    ...unresolved.map((match) => [match, verdictOf(match)] as const),
    ...search.foreign.map((match) => [match, foreignVerdict(search, match)] as const),
  ]);
  const those = (verdict: Verdict) => [...verdicts.keys()].filter((match) => verdicts.get(match) === verdict);
  const possible = (await language.narrow?.(search, those("possible-use"))) ?? those("possible-use");

  const unexplained = language.whyUnresolved
    ? possible.filter((match) => !search.foreign.includes(match))
    : [];
  const causes = await readNodes(unexplained, (node, match) => language.whyUnresolved?.(node, match, search));
  for (const [i, cause] of causes.entries()) if (cause) reasons.set(unexplained[i] as Location, cause);

  const unread = search.scope ? [] : analysis.view.unread();
  return {
    possible: possible.map((at) => ({ at, reason: reasons.get(at) })),
    mentions: those("prose").length,
    unread,
  };
}
