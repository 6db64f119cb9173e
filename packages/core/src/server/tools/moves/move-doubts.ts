import path from "node:path";
import { namesAround } from "../../../languages/generic/names.js";
import type { Objection } from "../../../languages/language.js";
import { readNodes } from "../../../languages/syntax/nodes.js";
import { wordMatches } from "../../../support/text/location.js";
import type { Doubt } from "../refactor/places.js";
import type { Move } from "./move.js";

/** What makes a move wrong whatever the caller decides. */
export async function finalObjections({
  search,
  moves,
  from,
  to,
  spans,
  isMoved,
}: Move): Promise<Objection[]> {
  const own = await moves.whyImmovable?.(search);
  if (own) return [own];
  const found = search.declarations
    .filter((at) => !isMoved(at))
    .map((at) => ({ at, reason: "it is declared or assigned in more than one place" }));
  const unknown = [from, to].find((source) => source.isEncodingUnknown);
  if (unknown && spans.some(({ start, end }) => /[^\0-\x7f]/.test(from.text.slice(start, end))))
    found.push({
      at: search.origin,
      reason: `it is not ASCII, and ${unknown.path} is not valid in the project's encoding. Ask the user to set \`encoding\` in .serena/project.yml`,
    });
  return [...search.objections, ...found.map((it) => ({ ...it, isFinal: true }))];
}

/**
 * The audit of a move. The name stays, so a possible use matters only if it can reach the symbol through its old file.
 * `isLoadedStill` and `isOfferedStill` say whether that file goes on importing it, and offering it to others.
 */
export async function doubtsOf(
  { search, moves, from, to, isMoved }: Move,
  possible: readonly Doubt[],
  { isLoadedStill, isOfferedStill, hasImporters }: Record<string, boolean>,
): Promise<Doubt[]> {
  const { analysis, language, origin } = search;
  const doubts = possible.filter(({ at }) => {
    const role = search.roleOf(at);
    if (isMoved(at) || /^(variable|shorthand)$/.test(role)) return false;
    if (role !== "string") return role !== "member" || !isOfferedStill;
    const line = at.source.lineAt(at.start);
    const span = { start: at.source.lineStart(line), end: at.source.lineEnd(line) };
    const namesFile = wordMatches(at.source, path.posix.parse(from.path).name, span).length > 0;
    return at.source === from || namesFile || !!namesAround(at) || language.isRunExample?.(at, analysis);
  });
  const objections = await search.allObjections("delete");
  doubts.push(
    ...objections.filter(
      ({ needs }) => (needs === "loading" && !isLoadedStill) || (needs === "export" && !isOfferedStill),
    ),
  );

  if (!isOfferedStill) doubts.push(...((await search.exposure("move"))?.objections ?? []));

  const staying = search.confirmed.filter((use) => use.source === from && !isMoved(use));
  const isSetUp = await readNodes(hasImporters ? staying : [], (node) => {
    const statement = node.tree.rootNode.childWithDescendant(node);
    return statement?.type === "expression_statement" && !/^[\w$]+\s*[:=]|^__all__/.test(statement.text);
  });
  for (const at of staying.filter((_, i) => isSetUp[i]))
    doubts.push({ at, reason: "this may set it up, and would no longer run for its importers" });

  const [own, theirs] = [from, to].map((source) => moves.directives(source).join(" ").replace(/["';]/g, ""));
  if (to.text.trim() && own !== theirs)
    doubts.push({
      at: origin,
      reason: `its file starts with ${own || "no directive"}, and ${to.path} with ${theirs || "none"}`,
    });
  return doubts;
}
