import { splitLines } from "../../../support/text/line-endings.js";
import type { SourceText } from "../../../support/text/source-text.js";
import { excerpt } from "../../writer/describe-change.js";
import type { Replacement } from "./find-text.js";

const MAX_SHOWN_LINES = 12;

/** Text past this many characters is not searched for a likeness. */
const MAX_CHARS = 4 * 1024 * 1024;

/** The lines that are most like a needle that did not match, or "" if none are. */
export function nearestMatch(sources: readonly SourceText[], replacement: Replacement): string {
  const wanted = splitLines(plainText(replacement).trim());
  const grams = new Set(wanted.flatMap((line) => [...trigrams(line)]));
  let best = { score: 0, source: undefined as SourceText | undefined, last: 0 };
  let budget = MAX_CHARS;
  for (const source of sources) {
    const scores: number[] = [];
    let score = 0;
    for (let line = 1; line <= source.lineCount && budget > 0; line++) {
      const text = source.lineText(line).slice(0, budget);
      budget -= text.length;
      const own = trigrams(text);
      const shared = [...own].filter((gram) => grams.has(gram)).length;
      // Of two lines that hold as much of the needle, the shorter is nearer.
      scores.push(shared && shared + shared / own.size);
      score += (scores.at(-1) ?? 0) - (scores.at(-1 - wanted.length) ?? 0);
      if (score > best.score + 1e-6) best = { score, source, last: line };
    }
  }
  const { source, last } = best;
  if (!source || best.score < grams.size / 4) return "";

  const start = Math.max(1, last - wanted.length + 1);
  const differsAt = wanted.findIndex((line, i) => !source.lineText(start + i).includes(line));
  const first = wanted.length > MAX_SHOWN_LINES ? start + Math.max(0, differsAt - 2) : start;
  const rows = [`The nearest text is at ${source.path}:${first}`];
  for (let line = first; line <= Math.min(last, first + MAX_SHOWN_LINES - 1); line++) {
    rows.push(`${line}: ${excerpt(source.lineText(line))}`);
  }
  return rows.join("\n");
}

/** A needle without the signs of a regular expression. */
export function plainText({ needle, mode }: Replacement): string {
  if (mode !== "regex") return needle;
  return needle.replace(/\\(.)|[.*+?^$()|]/gs, (_, escaped = " ") =>
    escaped === "n" ? "\n" : escaped.replace(/\w/, " "),
  );
}

function trigrams(line: string): Set<string> {
  const text = line.replace(/\s+/g, "").toLowerCase();
  const grams = new Set<string>();
  for (let at = 0; at + 3 <= text.length; at++) grams.add(text.slice(at, at + 3));
  return grams;
}
