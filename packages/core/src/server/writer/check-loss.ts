import { syntaxProblems } from "../../languages/syntax/errors.js";
import { SerenaError } from "../../support/errors.js";
import { wordMatches } from "../../support/text/location.js";
import type { SourceText } from "../../support/text/source-text.js";
import type { Splice } from "../../support/text/splice.js";
import { excerpt } from "./describe-change.js";

/** A line that starts a statement, unlike one that closes a bracket, a decorator or a comment. */
const STATEMENT = /^\s*[\p{ID_Start}_$]/u;

/**
 * Fails if an edit of one symbol would remove other code, or leave part of its own. After an unclosed bracket or quote, servers and parsers take
 * all that follows for part of the symbol. Indentation still tells where the next statement starts.
 */
export async function refuseLoss(
  source: SourceText,
  splices: readonly Splice[],
  name: string,
): Promise<void> {
  for (const { start, end } of splices) {
    // An insertion, or the removal of an import that the symbol used.
    if (wordMatches(source, name, { start, end }).length === 0) continue;
    const [first, last] = [source.lineAt(start), source.lineAt(Math.max(start, end - 1))];
    const depthOf = (line: number) => source.lineText(line).search(/\S|$/);
    let depth: number | undefined;
    let hasName = false;
    let other: number | undefined;
    for (let line = first; line <= last && other === undefined; line++) {
      const text = source.lineText(line);
      if (text.trim()) depth ??= depthOf(line);
      if (!STATEMENT.test(text) || depthOf(line) > (depth ?? 0)) continue;
      // An overload or a setter repeats the name before its first bracket.
      const head = { start: source.lineStart(line), end: source.lineStart(line) + text.search(/[(=:{]|$/) };
      const isOwn: boolean =
        wordMatches(source, name, hasName ? head : { ...head, end: source.lineEnd(line) }).length > 0;
      if (!isOwn && (hasName || /[(={:]/.test(text))) other = line;
      hasName ||= isOwn;
    }
    const isName = end - start <= name.length + 1;
    const left = other === undefined && !isName ? leftBehind(source, end, depth ?? 0) : undefined;
    const line = other ?? left;
    const problems = line === undefined ? [] : await syntaxProblems(source.path, source.text);
    if (line === undefined || problems.length === 0) continue;
    const brokenAt = source.lineAt(
      (problems.findLast(({ offset }) => offset < source.lineStart(line)) ?? problems[0])?.offset ?? 0,
    );
    throw new SerenaError(
      "edit_refused",
      `${source.path} has a syntax error near line ${brokenAt}, so it is not certain where ${name} ends, and nothing was written. ` +
        `The edit would ${other ? "also have removed" : "have left"} line ${line}:\n${line}: ${excerpt(source.lineText(line))}\n` +
        "Fix the error with replace_content.",
    );
  }
}

/** The line after a symbol's supposed end that still looks like part of it: it is deeper, or closes a bracket. */
function leftBehind(source: SourceText, end: number, depth: number): number | undefined {
  let line = source.lineAt(end - 1);
  if (/^\s*[^\s;,#/]|\/\*(?!.*\*\/)/.test(source.text.slice(end, source.lineEnd(line)))) return line;
  do line++;
  while (line <= source.lineCount && /^\s*($|#|\/\/)/.test(source.lineText(line)));
  const text = line <= source.lineCount ? source.lineText(line) : "";
  const own = text.search(/\S/);
  return own > depth || (own === depth && /^\s*[)\]}]/.test(text)) ? line : undefined;
}
