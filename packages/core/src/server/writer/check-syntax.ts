import { languageOf } from "../../languages/index.js";
import { type SyntaxProblem, syntaxProblems } from "../../languages/syntax/errors.js";
import { SerenaError } from "../../support/errors.js";
import { splitLines } from "../../support/text/line-endings.js";
import type { SourceText } from "../../support/text/source-text.js";
import { movedOffset, type Span, type Splice, spliced } from "../../support/text/splice.js";
import { excerpt } from "./describe-change.js";

/** A line at which a top-level statement seems to start. */
const TOP_LEVEL = /^(?!(else|elif|except|finally|end)\b)([\w@]|\/\*\*)/;

/** An edit can empty a block that opens this far above it, across comments. */
const NEAR_LINES = 50;

/** Fails if ordered splices add a syntax error. One that the file already has does not count. */
export async function refuseNewSyntaxErrors(source: SourceText, splices: readonly Splice[]): Promise<void> {
  const edited = () => source.edited(splices);
  const problems =
    (await problemsInPart(source, splices)) ?? (await addedProblems(source, edited(), splices));
  // An error can make the parser give up on all that stands around it, so the innermost says most.
  const firstChange = splices[0]?.start ?? 0;
  const problem = problems.find(({ offset }) => offset > firstChange) ?? problems.at(-1);
  if (!problem) return;
  const after = edited();
  const line = after.lineAt(problem.offset);
  const place = `${source.path}:${line}:${problem.offset - after.lineStart(line) + 1}`;
  throw new SerenaError(
    "edit_refused",
    `The edit would add a syntax error at ${place} (${problem.message}), so nothing was written.\n` +
      `${line}: ${excerpt(after.lineText(line))}\n` +
      "Correct the code. If it is valid as it is, replace_content writes it unchecked.",
  );
}

/**
 * Parses only the top-level statements that change, if they parsed without error before. That is quick in a long
 * file, and a parse error further up cannot affect it.
 */
async function problemsInPart(source: SourceText, splices: readonly Splice[]) {
  const part = partAround(source, splices);
  const name = `part ${source.path}`;
  const rowOf = (offset = 0) => source.lineAt(offset) - source.lineAt(part.start);
  const [first, last] = [
    Math.max(0, rowOf(splices[0]?.start) - NEAR_LINES),
    rowOf(splices.at(-1)?.end) + NEAR_LINES,
  ];
  const before = source.text.slice(part.start, part.end);
  if ((await syntaxProblems(name, before, [first, last])).length > 0) return undefined;
  const after = spliced(source.text, splices, part);
  const growth = splitLines(after).length - splitLines(before).length;
  const problems = await syntaxProblems(name, after, [first, last + growth]);
  return problems.map((problem) => ({ ...problem, offset: problem.offset + part.start }));
}

function partAround(source: SourceText, splices: readonly Splice[]): Span {
  let first = source.lineAt(splices[0]?.start ?? 0);
  let next = source.lineAt(splices.at(-1)?.end ?? 0) + 1;
  while (first > 1 && !TOP_LEVEL.test(source.lineText(first))) first--;
  while (next <= source.lineCount && !TOP_LEVEL.test(source.lineText(next))) next++;
  return {
    start: languageOf(source.path).needsFileStart ? 0 : source.lineStart(first),
    end: source.lineStart(next),
  };
}

async function addedProblems(
  source: SourceText,
  edited: SourceText,
  splices: readonly Splice[],
): Promise<SyntaxProblem[]> {
  const lineOf = (file: SourceText, offset: number) => file.lineText(file.lineAt(offset)).trim();
  const old = (await syntaxProblems(source.path, source.text)).map(({ offset, message }) => ({
    message,
    offset: movedOffset(offset, splices),
    line: lineOf(source, offset),
  }));
  return (await syntaxProblems(source.path, edited.text)).filter(({ offset, message }) => {
    const line = lineOf(edited, offset);
    const twin = old.findIndex((it) => it.message === message && (it.offset === offset || it.line === line));
    return twin < 0 || old.splice(twin, 1).length === 0;
  });
}
