import { lastOf, type Match } from "../../../languages/symbol-node.js";
import { docComments } from "../../../languages/syntax/doc-comment.js";
import { readNodes } from "../../../languages/syntax/nodes.js";
import { contains, type TextEdit, wordMatches } from "../../../support/text/location.js";
import { withLineFeeds } from "../../../support/text/source-text.js";
import { ordered, spliced } from "../../../support/text/splice.js";
import { endOfTrailingComment, removalOf } from "../edits/statement-edits.js";
import { originOf } from "../queries/resolve-symbol.js";
import type { Refactoring } from "../refactor/refactoring.js";
import type { Move } from "./move.js";

/** The edits that remove a symbol's statements, with their comments. */
export async function removalsOf(parts: readonly Match[], refactoring: Refactoring): Promise<TextEdit[]> {
  const removals: TextEdit[] = [];
  for (const part of parts) {
    const { source, chain } = part;
    const { place } = lastOf(chain);
    const startsLine =
      chain.length === 1 && place && source.lineStart(source.lineAt(place.start)) === place.start;
    const removal = startsLine && (await removalOf(part));
    // Of `a = b = 1`, only a part would go.
    if (!removal || !contains(removal, place))
      throw refactoring.refusal("only a top-level symbol with a statement of its own can be moved", [
        { at: originOf(part) },
      ]);
    removals.push({ source, ...removal });
  }
  return removals;
}

/** The text of those statements after some edits within them, with a keyword before each declaration. */
export async function movedText(parts: readonly Match[], edits: readonly TextEdit[] = [], keyword = "") {
  const texts: string[] = [];
  for (const part of parts) {
    const { source, chain } = part;
    const { start = 0, end = 0, headStart = 0 } = lastOf(chain).place ?? {};
    const [docStart = start] = await docComments(source, start);
    const removal = await removalOf(part);
    const last = Math.max(
      endOfTrailingComment(source, end),
      source.text.slice(0, removal.end).trimEnd().length,
    );
    const span = { start: docStart, end: last };
    const own = [
      { start: headStart, end: headStart, text: keyword },
      ...edits.filter((it) => contains(span, it)),
    ];
    texts.push(spliced(source.text, ordered(source, own), span));
  }
  return withLineFeeds(texts.join("\n\n"));
}

/** The code goes to the end of its new file, or above the first statement from `after` on that uses it. */
export async function insertion({ search, moves, to }: Move, code: string, after: number): Promise<TextEdit> {
  const blank = "\n".repeat(search.language.topLevelGap);
  const ending = moves.ending?.exec(to.text)?.index;
  const places = [
    ...wordMatches(to, search.name).filter((it) => /^(variable|member|shorthand)$/.test(search.roleOf(it))),
    ...(ending === undefined ? [] : [{ source: to, start: ending, end: ending + 1 }]),
  ];
  const tops = await readNodes(places, (node) => node.tree.rootNode.childWithDescendant(node)?.startIndex);
  const top = Math.min(...tops.map((at = -1) => (at >= after ? at : Infinity)));
  if (top === Infinity) {
    const end = to.text.trimEnd().length;
    return { source: to, start: end, end: to.text.length, text: `${end > 0 ? `\n${blank}` : ""}${code}\n` };
  }
  const [start = top] = await docComments(to, top);
  return { source: to, start, end: start, text: `${code}\n${blank}` };
}
