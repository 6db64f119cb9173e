import type { Language } from "../../../languages/language.js";
import { lastOf, type Match } from "../../../languages/symbol-node.js";
import { docComments } from "../../../languages/syntax/doc-comment.js";
import { type TextEdit, wordMatches } from "../../../support/text/location.js";
import { type SourceText, withLineFeeds } from "../../../support/text/source-text.js";
import { endOfTrailingComment, removalOf } from "../edits/statement-edits.js";
import { originOf } from "../queries/resolve-symbol.js";
import type { Refactoring } from "../refactor/refactoring.js";

/** The text of a symbol's statements, with their comments, and the edits that remove them. */
export async function cutOut(parts: readonly Match[], refactoring: Refactoring) {
  const removals: TextEdit[] = [];
  for (const part of parts) {
    const { source, chain } = part;
    const { place } = lastOf(chain);
    if (chain.length > 1 || !place || source.lineStart(source.lineAt(place.start)) !== place.start)
      throw refactoring.refusal("only a top-level symbol with a statement of its own can be moved", [
        { at: originOf(part) },
      ]);
    removals.push({ source, ...(await removalOf(part)) });
  }
  return { text: await exported(parts, ""), removals };
}

/** The same text with a keyword before each declaration. */
export async function exported(parts: readonly Match[], keyword: string): Promise<string> {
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
    texts.push(source.text.slice(docStart, headStart) + keyword + source.text.slice(headStart, last));
  }
  return withLineFeeds(texts.join("\n\n"));
}

/** The code goes to the end of its new file, or above the first statement there that names it. */
export function insertion(
  to: SourceText,
  code: string,
  name: string,
  { topLevelGap, moves }: Language,
): TextEdit {
  const blank = "\n".repeat(topLevelGap);
  const isImport = (line: number) => /^(import|from|export\s*(type\s*)?[{*])/.test(to.lineText(line));
  const topOf = (line: number): number =>
    line > 1 && !/^[\w@]/.test(to.lineText(line)) ? topOf(line - 1) : line;
  const ending = moves?.ending?.exec(to.text)?.index;
  const lines = [
    ...wordMatches(to, name).map(({ start }) => start),
    ...(ending === undefined ? [] : [ending]),
  ].map((at) => topOf(to.lineAt(at)));
  let line = Math.min(...lines.filter((it) => !isImport(it) && /^[\w@]/.test(to.lineText(it))));
  if (line === Infinity) {
    const end = to.text.trimEnd().length;
    return { source: to, start: end, end: to.text.length, text: `${end > 0 ? `\n${blank}` : ""}${code}\n` };
  }
  while (line > 1 && /^(@|#|\/[/*]| \*)/.test(to.lineText(line - 1))) line--;
  return { source: to, start: to.lineStart(line), end: to.lineStart(line), text: `${code}\n${blank}` };
}
