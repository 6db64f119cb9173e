import { roleOfFile } from "../../../languages/file-roles.js";
import { identityOf } from "../../../languages/hierarchy.js";
import {
  chainAround,
  hasMembers,
  isBareName,
  lastOf,
  type Match,
  namePathOf,
  qualified,
  withoutOverloads,
} from "../../../languages/symbol-node.js";
import { tryConfine } from "../../../support/confine.js";
import { SerenaError } from "../../../support/errors.js";
import { NamePattern } from "../../index/name-path.js";
import { Usage } from "../../index/usage.js";
import { type Hit, searchWords } from "../../index/word-search.js";
import type { Snapshot } from "../../snapshot.js";
import { isWithin } from "../../workspace/select-files.js";
import { implementationOf, withoutPrototypes } from "../queries/definitions.js";
import { checkListed, isFolder, matchSymbols } from "../queries/match-symbols.js";
import { followName } from "./follow-name.js";
import { unitOf } from "./units.js";

/** A query of more words than this is a question, whatever its words name. */
const MAX_NAMES = 12;

/** `src/cart.ts:Cart/total` or `src/cart.ts:12`. */
const IN_FILE = /^(.+\.\w+):(.+)$/;

/** No word of a sentence looks like this. */
const CODE_LIKE = /^`|[_$#]|\w[./:]+\w|\w\(\)|\p{Ll}\p{Lu}|^\p{Lu}{2,}\p{Ll}{2}/u;

export interface Targets {
  /** For each name its symbols, the likeliest first. */
  named: Match[][];
  /** What the plain words found. */
  hits: Hit[];
  /** The names that no symbol has. */
  unknown: string[];
  notes: string[];
}

/** A query is a list of names if each of its words is one. Otherwise it is a question, which may hold names. */
export async function findTargets(snapshot: Snapshot, scope: string, query: string): Promise<Targets> {
  const files = filesIn(snapshot, scope);
  const words = [...new Set(query.match(/`[^`]+`|[^\s,;`]+/g))];
  const code = words.filter((word) => CODE_LIKE.test(word)).slice(0, MAX_NAMES);
  const found = new Map<string, Match[]>();
  const notesOn = new Map<string, string[]>();
  const lookUp = async (word: string) => {
    const result = await symbolsNamed(
      snapshot,
      scope,
      word,
      words.length === 1 || code.includes(word),
      words.length === 1,
    );
    notesOn.set(word, result.notes);
    found.set(word, result.matches);
    return result.matches.length > 0;
  };
  for (const word of code) await lookUp(word);
  const plain = words.filter((word) => !code.includes(word));
  let isList = words.length <= MAX_NAMES;
  // Nearly any lower-case word is the name of some field. So it counts as a name only for a type, a function or a
  // longer definition.
  const isName = (word: string, [best]: Match[] = []) =>
    /\P{Ll}/u.test(word) || (!!best && isSubstantial(best));
  for (const word of plain) isList &&= (await lookUp(word)) && isName(word, found.get(word));

  const names = isList ? words : code;
  const named = names.map((word) => found.get(word) ?? []).filter((matches) => matches.length > 0);
  const unknown = code.filter((word) => !found.get(word)?.length);
  const isDone = isList && (named.length > 0 || words.every((word) => IN_FILE.test(word)));
  const hits = isDone
    ? []
    : await searchWords(snapshot, snapshot.project.index, { files, scope, question: query });
  // A word of a question may have been tried as a name. What was not searched for that matters only if nothing is found.
  const isEmpty = named.length + hits.length === 0;
  const noted = isEmpty ? words : named.length > 0 ? names : [];
  const about = [...new Set(noted.flatMap((word) => notesOn.get(word) ?? []))];
  return {
    named,
    hits,
    unknown,
    notes: isDone ? about : [...about, ...failuresIn(snapshot, scope, isEmpty)],
  };
}

/** Names the languages whose server did not start. Beside a result, one that only tests or examples use is left out. */
function failuresIn({ project: { index, languages } }: Snapshot, scope: string, isEmpty: boolean): string[] {
  const off = [...index.coverage().unserved].flatMap(([file, language]) =>
    isWithin(scope, file) && (isEmpty || roleOfFile(file, scope).role === "product") ? language : [],
  );
  return [...new Set(off)].filter((it) => languages.hasFailed(it)).map((it) => languages.whyOff(it));
}

function filesIn(snapshot: Snapshot, scope: string): string[] {
  const { index, languages } = snapshot.project;
  if (!isFolder(snapshot, scope)) {
    languages.require(scope);
    return [scope];
  }
  checkListed(snapshot, scope);

  const [other] = [...index.coverage().unserved.keys()].filter((file) => isWithin(scope, file));
  // A folder that is all in a language with few files turns that on, as naming one of them does.
  if (other && index.servedIn(scope).length === 0) languages.require(other);
  return index.servedIn(scope);
}

async function symbolsNamed(
  snapshot: Snapshot,
  scope: string,
  word: string,
  mayFollow: boolean,
  mayTurnOn: boolean,
): Promise<{ matches: Match[]; notes: string[] }> {
  const bare = word.replace(/^[`"'(]+|(\(\))?[`"'?!.:)]*$/g, "").replaceAll("::", "/");
  const [, file, name = bare] = IN_FILE.exec(bare) ?? [];
  // The path of a dependency outside the project is passed over, and its name is followed from a use.
  const within = file && tryConfine(snapshot.root, file);
  if ((within && !snapshot.view.exists(within)) || !/[\p{L}\d]/u.test(name))
    return { matches: [], notes: [] };
  if (within && /^\d+([-:]\d+)?$/.test(name))
    return { matches: await atLine(snapshot, within, Number.parseInt(name, 10)), notes: [] };

  const pattern = new NamePattern(name);
  const where = within || scope;
  let { matches, notes } = await matchSymbols(snapshot, where, pattern, false);
  // A local or a re-export stands for the name only if nothing else does.
  const isMinor = ({ chain }: Match) =>
    isBareName(lastOf(chain)) || (unitOf(chain).length < chain.length && lastOf(chain).kind !== "Function");
  if (matches.some((match) => !isMinor(match)) || !mayFollow)
    matches = matches.filter((match) => !isMinor(match));
  else {
    const followed = await followName(snapshot, where, name);
    if (followed.length > 0) matches = followed;
  }
  if (matches.length === 0 && mayTurnOn) ({ matches, notes } = await matchSymbols(snapshot, where, pattern));
  const unique = new Map(
    withoutPrototypes(matches)
      .map(implementationOf)
      .map((match) => [identityOf(match), match]),
  );
  if (unique.size < 2) return { matches: [...unique.values()], notes };
  const usage = new Usage(snapshot.view, snapshot.project.index.coverage().served);
  const rated = [...unique.values()].map((match) => ({ match, rank: rankOf(match, name, where, usage) }));
  return { matches: rated.sort((a, b) => b.rank - a.rank).map(({ match }) => match), notes };
}

async function atLine(snapshot: Snapshot, file: string, line: number): Promise<Match[]> {
  const outline = await snapshot.outline(file);
  const { source } = outline;
  if (line < 1 || line > source.lineCount)
    throw new SerenaError(
      "invalid_argument",
      `${file} has no line ${line}. Its last is ${source.lineCount}.`,
    );
  const offset = source.lineStart(line) + Math.max(0, source.lineText(line).search(/\S/));
  const around = chainAround(outline, offset);
  const chain = unitOf(around).length > 0 ? unitOf(around) : around.slice(0, 1);
  return chain.length > 0 ? [{ ...outline, chain }] : [];
}

/** Of several symbols of one name: the product's, then by use of it or of its type, and by length. */
function rankOf(match: Match, name: string, scope: string, usage: Usage): number {
  const { source, chain } = match;
  const node = lastOf(chain);
  return (
    40 * Number(roleOfFile(source.path, scope).role === "product") +
    20 * Number(isSubstantial(match)) +
    3 * Number(withoutOverloads(namePathOf(chain)) === name) +
    2 * Math.log2(1 + usage.ofName(source.path, qualified(chain)[0]?.name ?? "")) +
    Math.log2(1 + node.endLine - node.startLine)
  );
}

function isSubstantial({ source, chain }: Match): boolean {
  const node = lastOf(chain);
  const isFunction = /^(Function|Method)$/.test(node.kind) || source.lineText(node.startLine).includes("=>");
  return hasMembers(node) || isFunction || node.endLine > node.startLine;
}
