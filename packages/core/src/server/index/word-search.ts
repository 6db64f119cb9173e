import MiniSearch from "minisearch";
import { roleOfFile } from "../../languages/file-roles.js";
import {
  extentOf,
  findChains,
  hasMembers,
  lastOf,
  type Match,
  nameOf,
  qualified,
} from "../../languages/symbol-node.js";
import { docLines, textOfLines } from "./doc-lines.js";
import { shortlist } from "./shortlist.js";
import type { Asker, SymbolIndex } from "./symbol-index.js";
import { Terms, wordsOf } from "./terms.js";

const MAX_FILES = 60;

/** What a match counts in each field. */
const BOOST = { name: 2.5, owner: 1, path: 0.7, doc: 1.2, ownerDoc: 0.4, code: 1.2 };

/** Tests, examples and the like count this much, unless the question speaks of them. */
const ASIDE = 0.3;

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
      return [file, role === "product" || terms.of(role).length > 0 ? 1 : ASIDE];
    }),
  );
  const chosen = await shortlist(asker, weights, terms, MAX_FILES);
  await index.fill(asker, chosen);
  const matches = chosen.flatMap((file) => {
    const symbols = index.current(asker.view, file)?.symbols ?? [];
    const source = symbols.length > 0 && asker.view.read(file);
    if (!source) return [];
    const chains = findChains(symbols, (chain) => chain.slice(0, -1).every(hasMembers));
    return chains
      .filter((chain) => nameOf(source, lastOf(chain)))
      .map((chain) => ({ source, symbols, chain }));
  });

  // The search lasts for one question and keeps only its terms, so nothing can go stale or take up memory.
  const search = new MiniSearch({
    fields: Object.keys(BOOST),
    tokenize: wordsOf,
    processTerm: (word) => terms.of(word),
  });
  search.addAll(matches.map((match, id) => ({ id, ...fieldsOf(match) })));
  const results = search.search([...terms.weights.keys()].join(" "), {
    tokenize: (text) => text.split(" "),
    processTerm: (term) => term,
    boost: BOOST,
    boostTerm: (term) => terms.weights.get(term) ?? 1,
  });
  const hits = results
    .map(({ id, score }) => {
      const match = matches[id] as Match;
      return { match, score: score * (weights.get(match.source.path) ?? 1) * substanceOf(match) };
    })
    .sort((a, b) => b.score - a.score);
  return hits.map(({ match, score }) => ({ match, score: score / (hits[0]?.score ?? 1) }));
}

/** A type's code is its head alone, as its members are searched by themselves. */
function fieldsOf({ source, chain }: Match): Record<keyof typeof BOOST, string> {
  const node = lastOf(chain);
  const [doc, ownerDoc] = [node, chain.at(-2)].map((it) => it && docLines(source, it));
  const { start, end } = extentOf(source, node);
  const docText = doc ? textOfLines(source, doc) : "";
  const code = source.text.slice(start, hasMembers(node) ? (node.place?.headEnd ?? start) : end);
  return {
    name: node.name,
    owner: qualified(chain)
      .slice(0, -1)
      .map(({ name }) => name)
      .join(" "),
    path: source.path.replace(/\.\w+$/, ""),
    doc: docText,
    ownerDoc: ownerDoc ? textOfLines(source, ownerDoc) : "",
    code: code.replace(docText, "").slice(0, 20_000),
  };
}

/** A question is about what code does, which a field, a signature or a type's head does not show. */
function substanceOf({ source, chain }: Match): number {
  const node = lastOf(chain);
  const doc = docLines(source, node);
  const headEnd = node.place ? source.lineAt(node.place.headEnd) : node.startLine;
  const bodyLines = node.endLine - Math.max(headEnd, doc?.endLine ?? 0);
  return hasMembers(node) ? 0.7 : Math.min(1, 0.5 + 0.1 * Math.max(0, bodyLines));
}
