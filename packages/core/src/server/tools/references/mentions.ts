import type { TextMatch } from "../../../catalogue/results.js";
import type { SourceText } from "../../../support/text/source-text.js";
import { byPlace } from "../../workspace/search-lines.js";
import { wordOffsets } from "./find-occurrences.js";
import { textMatch } from "./gather.js";

/** A common word can fill thousands of lines of comments and documents. */
const MAX_MENTIONS = 40;

/** Joins the matches in code, all of them, and the first mentions in comments, strings and other files. */
export function withMentions(
  name: string,
  code: readonly TextMatch[],
  comments: readonly TextMatch[],
  others: Iterable<SourceText>,
): { matches: TextMatch[]; notes: string[] } {
  const lines = new Map(code.map((match) => [`${match.path}:${match.line}`, match]));
  const limit = lines.size + MAX_MENTIONS;
  const notes: string[] = [];
  for (const match of mentions(name, comments, others)) {
    const place = `${match.path}:${match.line}`;
    if (lines.has(place)) continue;
    if (lines.size === limit) {
      notes.push(
        `Only the first ${MAX_MENTIONS} mentions outside code are listed. search_for_pattern finds the rest.`,
      );
      break;
    }
    lines.set(place, match);
  }
  return { matches: [...lines.values()].sort(byPlace), notes };
}

function* mentions(
  name: string,
  comments: readonly TextMatch[],
  others: Iterable<SourceText>,
): Iterable<TextMatch> {
  yield* comments;
  for (const source of others)
    for (const offset of wordOffsets(source, name)) yield textMatch(source, offset);
}
