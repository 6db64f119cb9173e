import {
  hasMembers,
  isAnonymous,
  lastOf,
  type Match,
  namePathOf,
  type SymbolChain,
  withoutOverloads,
} from "../../../languages/symbol-node.js";

/** The part of a chain that is read as one piece: a top-level symbol or a member, without its locals and callbacks. */
export function unitOf(chain: SymbolChain): SymbolChain {
  const last = chain.findIndex((node) => !hasMembers(node));
  const unit = last < 0 ? chain : chain.slice(0, last + 1);
  return unit.length > 0 && isAnonymous(lastOf(unit)) ? unit.slice(0, -1) : unit;
}

/** A name path without the numbers of overloads, which `explore` takes as one symbol. */
export function titleOf({ chain }: Pick<Match, "chain">): string {
  const named = chain.map((node) =>
    node.memberOf && node !== chain.at(-1) ? { ...node, name: node.memberOf } : node,
  );
  return withoutOverloads(namePathOf(named));
}

/** The query that gets exactly this symbol of the project. */
export function queryFor(match: Match): string {
  const title = titleOf(match);
  const query = `${match.source.path}:${/^[#$/\p{ID_Continue}]+$/u.test(title) ? title : lastOf(match.chain).startLine}`;
  return /[\s,;]/.test(query) ? `\`${query}\`` : query;
}
