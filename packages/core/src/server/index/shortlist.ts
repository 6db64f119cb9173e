import { setImmediate as breathe } from "node:timers/promises";
import { throwIfCancelled } from "../../support/abort.js";
import type { Asker } from "./symbol-index.js";
import { type Terms, wordsOf } from "./terms.js";

/** About the length of a function. Words that stand further apart are seldom about one thing. */
const PASSAGE_CHARS = 2000;

/** A larger file is generated. */
const MAX_CHARS = 1024 * 1024;

/**
 * The files whose path and best passage hold most of the rarer terms. Only they are outlined, so a search takes the
 * same time and gives the same answer whatever the index holds.
 */
export async function shortlist(
  { view, call }: Asker,
  files: ReadonlyMap<string, number>,
  terms: Terms,
  limit: number,
): Promise<string[]> {
  const termsIn = (text: string) => {
    const found = new Set<string>();
    for (const word of wordsOf(text)) for (const term of terms.of(word)) found.add(term);
    return [...found];
  };
  const holders = new Map<string, number>();
  const passagesByFile = new Map<string, string[][]>();
  for (const file of files.keys()) {
    const text = view.files.tryRead(file)?.text.slice(0, MAX_CHARS) ?? "";
    const passages: string[][] = [];
    for (let at = 0; at < text.length; at += PASSAGE_CHARS)
      passages.push(termsIn(text.slice(at, at + PASSAGE_CHARS + 50)));
    for (const term of new Set(passages.flat())) holders.set(term, (holders.get(term) ?? 0) + 1);
    if (passagesByFile.set(file, passages).size % 100 === 0) await breathe();
    throwIfCancelled(call.signal);
  }
  const scoreOf = (found: string[]) =>
    terms.score((term) => (found.includes(term) ? Math.log(1 + files.size / (holders.get(term) ?? 1)) : 0));
  return [...passagesByFile]
    .map(([file, passages]) => {
      const score = scoreOf(termsIn(file)) + Math.max(0, ...passages.map(scoreOf));
      return { file, score: score * (files.get(file) ?? 1) };
    })
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .slice(0, limit)
    .map(({ file }) => file);
}
