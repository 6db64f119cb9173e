import MiniSearch from "minisearch";
import { roleOfFile } from "../../languages/file-roles.js";
import {
  extentOf,
  findChains,
  hasMembers,
  isBareName,
  lastOf,
  type Match,
  nameOf,
  qualified,
  type SymbolChain,
  type SymbolNode,
} from "../../languages/symbol-node.js";
import { docLines, textOfLines } from "./doc-lines.js";
import { shortlist } from "./shortlist.js";
import type { Asker, SymbolIndex } from "./symbol-index.js";
import { Terms, wordsOf } from "./terms.js";

const MAX_FILES = 60;

/**
 * MiniSearch options for one term, which is already stemmed. BM25 is tuned for code: repeats count for more than
 * in prose, and length for less.
 */
const ONE_TERM = {
  tokenize: (term: string) => [term],
  processTerm: (term: string) => term,
  boost: { name: 0.25 },
  bm25: { k: 3, b: 0.4, d: 0.2 },
};

/** Tests, examples and the like count this much, unless the question speaks of them. */
const ASIDE = 0.3;

/**
 * Each further symbol of one name has its score multiplied by this once more, so that copies do not fill an
 * answer.
 */
const REPEAT = 0.85;

const LONG_LINES = 120;

export interface Hit {
  match: Match;
  /** The best has 1. */
  score: number;
}

/** The symbols of some files, ranked by BM25 on their names split into words, their paths, doc comments and code. */
export async function searchWords(
  asker: Asker,
  index: SymbolIndex,
  { files, scope, question }: { files: readonly string[]; scope: string; question: string },
): Promise<Hit[]> {
  const terms = new Terms(question);
  const weights = new Map(
    files.map((file) => {
      const { role } = roleOfFile(file, scope);
      return [file, role === "product" || terms.has(role) ? 1 : ASIDE];
    }),
  );
  const chosen = await shortlist(asker, weights, terms, MAX_FILES);
  await index.fill(asker, chosen);
  const matches = chosen.flatMap((file) => {
    const symbols = index.current(asker.view, file)?.symbols ?? [];
    const source = symbols.length > 0 && asker.view.read(file);
    if (!source) return [];
    const chains = findChains(symbols, isSearched);
    return chains
      .filter((chain) => nameOf(source, lastOf(chain)))
      .map((chain) => ({ source, symbols, chain }));
  });

  const scores = scoreAll(matches, terms);
  const seen = new Map<string, number>();
  const hits = matches
    .flatMap((match, i) => {
      const score = scores[i];
      return score
        ? { match, score: score * (weights.get(match.source.path) ?? 1) * substanceOf(match) }
        : [];
    })
    .sort(byScore)
    .map(({ match, score }) => {
      const { name } = lastOf(match.chain);
      const earlier = seen.get(name) ?? 0;
      seen.set(name, earlier + 1);
      return { match, score: score * REPEAT ** earlier };
    })
    .sort(byScore);
  return hits.map(({ match, score }) => ({ match, score: score / (hits[0]?.score ?? 1) }));
}

/** Top-level symbols and members, and the functions inside one that is too long to be shown whole. */
function isSearched(chain: SymbolChain): boolean {
  const linesIn = ({ startLine, endLine }: SymbolNode) => endLine - startLine;
  const isLocal = !chain.slice(0, -1).every(hasMembers);
  const outer = chain.find((node) => !hasMembers(node));
  return isLocal
    ? !!outer && linesIn(outer) > LONG_LINES && linesIn(lastOf(chain)) > 3
    : !isBareName(lastOf(chain));
}

function byScore(a: Hit, b: Hit): number {
  return b.score - a.score;
}

/** The search lasts for one question and keeps only its terms, so nothing can go stale or take up memory. */
function scoreAll(matches: readonly Match[], terms: Terms): number[] {
  const search = new MiniSearch({
    fields: ["name", "text"],
    tokenize: wordsOf,
    processTerm: (word) => terms.of(word),
  });
  search.addAll(matches.map((match, id) => ({ id, name: lastOf(match.chain).name, text: textFor(match) })));
  const byTerm = new Map(
    terms.all.map((term) => [
      term,
      new Map(search.search(term, ONE_TERM).map(({ id, score }) => [id, score])),
    ]),
  );
  return matches.map((_, id) => terms.score((term) => byTerm.get(term)?.get(id) ?? 0));
}

/**
 * One text, in which the parts that say more are repeated. As separate fields, one word in all of them would outweigh
 * the question's other words. A type's code is its head alone, as its members are searched by themselves.
 */
function textFor({ source, chain }: Match): string {
  const node = lastOf(chain);
  const doc = docLines(source, node);
  const { start, end } = extentOf(source, node);
  const docText = doc ? textOfLines(source, doc) : "";
  const code = source.text.slice(start, hasMembers(node) ? (node.place?.headEnd ?? start) : end);
  const place = [source.path.replace(/\.\w+$/, ""), ...qualified(chain).map(({ name }) => name)].join(" ");
  return [node.name, place, place, docText, code.replace(docText, "").slice(0, 20_000)].join(" ");
}

/** A question is about what code does, which data and signatures do not show. A very long body matches anything. */
function substanceOf({ source, chain }: Match): number {
  const node = lastOf(chain);
  if (hasMembers(node)) return 0.7;
  const runs =
    /^(Function|Method|Constructor)$/.test(node.kind) || /=>|\bfunction\b/.test(textOfLines(source, node));
  const headEnd = node.place ? source.lineAt(node.place.headEnd) : node.startLine;
  const bodyLines = Math.max(0, node.endLine - Math.max(headEnd, docLines(source, node)?.endLine ?? 0));
  return runs ? Math.min(1, 0.6 + 0.1 * bodyLines, (60 / bodyLines) ** 0.25) : 0.6;
}
