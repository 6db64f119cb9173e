import { LRUCache } from "lru-cache";
import { stemmer } from "stemmer";

/** Words that a question is made of, whatever it is about. */
const FILLERS = new Set(
  (
    "a about an and any are as at be been by can code could did do does done e each else for from g given happen " +
    "happens has have how i if in into is it its like me my of on one or our s should so some something such than " +
    "that the their them then there these they this to us was we were what when where whether which while who why " +
    "will with work works would you"
  ).split(" "),
);

/** The parts of `parseHTTPDate2` and `parse_http_date`. */
const WORD = /\p{Lu}+(?!\p{Ll})|\p{Lu}?[\p{Ll}\p{Lo}]+|\p{N}+/gu;

/** A word of the code that only begins or ends like a word of the question counts this much. */
const PARTIAL = 0.5;

const stems = new LRUCache<string, string>({ max: 50_000 });

export function wordsOf(text: string): string[] {
  return text.match(WORD) ?? [];
}

function stemOf(word: string): string {
  const stem = stems.get(word) ?? stemmer(word);
  stems.set(word, stem);
  return stem;
}

/** The words of a question, and the words of code that stand for each. */
export class Terms {
  /** The stems to search for, each with its weight. */
  readonly weights = new Map<string, number>();
  private readonly words: string[];
  private readonly known = new Map<string, string[]>();

  constructor(question: string) {
    const all = wordsOf(question).map((word) => word.toLowerCase());
    const telling = all.filter((word) => !FILLERS.has(word));
    this.words = [...new Set(telling.length > 0 ? telling : all)];
    for (const word of this.words) this.weights.set(stemOf(word), 1).set(`~${stemOf(word)}`, PARTIAL);
    // "time zone" and "e-mail" are one word in code.
    for (const [i, word] of all.entries()) {
      const next = all[i + 1];
      if (next && !FILLERS.has(next) && !/\d/.test(word + next)) this.weights.set(stemOf(word + next), 1);
    }
  }

  /** The terms that a word of code stands for. One that is short for a word of the question, or holds it, gets a `~`. */
  of(word: string): string[] {
    let terms = this.known.get(word);
    if (!terms) {
      const lower = word.toLowerCase();
      const stem = stemOf(lower);
      terms = this.weights.has(stem)
        ? [stem]
        : this.words.filter((it) => isPartOf(lower, it)).map((it) => `~${stemOf(it)}`);
      this.known.set(word, terms);
    }
    return terms;
  }
}

/** `dict` for "dictionary", and `splitlevel` for "split" and for "levels". */
function isPartOf(word: string, asked: string): boolean {
  if (FILLERS.has(word)) return false;
  const stem = stemOf(asked);
  const isShortFor = word.length >= 3 && asked.startsWith(word);
  const isCompound = stem.length >= 4 && word.length >= stem.length + 2;
  return isShortFor || (isCompound && (word.startsWith(stem) || stemOf(word).endsWith(stem)));
}
