import { LRUCache } from "lru-cache";
import { stemmer } from "stemmer";
import { SYNONYMS } from "./synonyms.js";

/** Words that a question is made of, whatever it is about. */
const FILLERS = new Set(
  (
    "a about an and any are as at be been by can code could did do does done e each else every for from g given " +
    "happen happens has have how i if implemented in into is it its like me my of on one or our s several should so " +
    "some something such than that the their them then there these they this to too two us use used using was we " +
    "were what when where whether which while who why will with work works would you"
  ).split(" "),
);

/** The parts of `parseHTTPDate2` and `parse_http_date`. */
const WORD = /\p{Lu}+s?(?!\p{Ll})|\p{Lu}?[\p{Ll}\p{Lo}]+|\p{N}+/gu;

// The weight of a word in the code that only begins or ends like a word of the question, and that of a synonym.
const PARTIAL = 0.6;
const SYNONYM = 0.45;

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
  /** For each word of the question, the terms that stand for it and what each counts. Only the best one is counted. */
  private readonly concepts: Map<string, number>[];
  private readonly words: string[];
  private readonly known = new Map<string, string[]>();

  constructor(question: string) {
    const all = wordsOf(question).map((word) => word.toLowerCase());
    const telling = all.filter((word) => !FILLERS.has(word));
    this.words = [...new Map((telling.length > 0 ? telling : all).map((it) => [stemOf(it), it])).values()];
    this.concepts = this.words.map((word) => {
      // "time zone" and "e-mail" are one word in code.
      const at = all.indexOf(word);
      const joined = [all.slice(Math.max(0, at - 1), at + 1), all.slice(at, at + 2)].map((it) => it.join(""));
      return new Map([
        ...synonymsOf(word).map((it) => [stemOf(it), SYNONYM] as const),
        [`~${stemOf(word)}`, PARTIAL],
        ...[...joined, word].map((it) => [stemOf(it), 1] as const),
      ]);
    });
  }

  get all(): string[] {
    return [...new Set(this.concepts.flatMap((concept) => [...concept.keys()]))];
  }

  /** Whether the question itself holds a word, in some form. */
  has(word: string): boolean {
    return this.words.some((it) => stemOf(it) === stemOf(word));
  }

  /** The terms that a word of code stands for. One that is short for a word of the question, or holds it, gets a `~`. */
  of(word: string): string[] {
    let terms = this.known.get(word);
    if (!terms) {
      const lower = word.toLowerCase();
      const stem = stemOf(lower);
      terms = this.concepts.some((concept) => concept.has(stem)) ? [stem] : [];
      for (const it of this.words)
        if (stemOf(it) === stem || isPartOf(lower, it)) terms.push(`~${stemOf(it)}`);
      this.known.set(word, terms);
    }
    return terms;
  }

  /** Adds up, over the question's words, the best that `scoreOf` gives for a term of each. */
  score(scoreOf: (term: string) => number): number {
    let sum = 0;
    for (const concept of this.concepts) {
      let best = 0;
      for (const [term, weight] of concept) best = Math.max(best, weight * scoreOf(term));
      sum += best;
    }
    return sum;
  }
}

function synonymsOf(word: string): string[] {
  return SYNONYMS.filter((group) => group.some((it) => stemOf(it) === stemOf(word))).flat();
}

/** `dict` for "dictionary", and `splitlevel` for "split" and for "levels". */
function isPartOf(word: string, asked: string): boolean {
  if (FILLERS.has(word)) return false;
  const stem = stemOf(asked);
  const isShortFor = word.length >= 3 && asked.startsWith(word);
  const isCompound = stem.length >= 4 && word.length >= stem.length + 2;
  return isShortFor || (isCompound && (word.startsWith(stem) || stemOf(word).endsWith(stem)));
}
