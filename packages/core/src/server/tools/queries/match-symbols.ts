import { type Language, skippedFolderOf } from "../../../languages/file-types.js";
import { SerenaError } from "../../../support/errors.js";
import { groupBy } from "../../../support/group-by.js";
import { nearest, some } from "../../../support/words.js";
import { NamePattern } from "../../index/name-path.js";
import { fromServerLine } from "../../index/positions.js";
import type { SerenaSymbol } from "../../index/serena-symbols.js";
import type { Outline } from "../../index/symbol-index.js";
import { findChains, lastOf, namePathOf, namesIn, type SymbolChain } from "../../index/symbol-node.js";
import type { Project } from "../../project.js";
import type { Call } from "../../serena/session.js";
import { statOrFail } from "../../workspace/read-source.js";
import { isWithin } from "../../workspace/select-files.js";

import { confirmNumbers } from "./overload-numbers.js";

/** A symbol, with the text and the other symbols of its file. */
export interface Match extends Outline {
  chain: SymbolChain;
}

export interface Matches {
  matches: Match[];
  /** Which files hold the name and could not be asked. */
  notes: string[];
}

/** The symbols in a confined file or folder that match, by path and then in source order. */
export async function matchSymbols(
  project: Project,
  scope: string,
  pattern: NamePattern,
  call: Call,
): Promise<Matches> {
  const { matches, notes } = await matchNames(project, scope, pattern, call);
  await confirmNumbers(project, matches, pattern, scope, call);
  return { matches: matches.filter(({ chain }) => pattern.matches(chain)), notes };
}

async function matchNames(
  project: Project,
  scope: string,
  pattern: NamePattern,
  call: Call,
): Promise<Matches> {
  const { index, languages } = project;
  const inFile = async (file: string): Promise<Match[]> => {
    const outline = await index.outline(file, call);
    return findChains(outline.symbols, (chain) => pattern.matches(chain, true)).map((chain) => ({
      ...outline,
      chain,
    }));
  };
  if (!statOrFail(project.root, scope).isDirectory()) return { matches: await inFile(scope), notes: [] };

  const entries = await index.across(scope, pattern, call);
  checkListed(project, scope);
  const matches: Match[] = [];
  const notes: string[] = [];
  for (const [file, { symbols, error }] of entries) {
    if (error) notes.push(`Not searched: ${file} (${error.slice(0, 120)})`);
    if (
      pattern.mayMatch(namesIn(symbols)) &&
      findChains(symbols, (chain) => pattern.matches(chain, true)).length > 0
    ) {
      for (const match of await inFile(file)) matches.push(match);
    }
  }

  for (const [language, files] of unservedHolders(project, scope, pattern)) {
    const reachable = files.filter((file) => !skippedFolderOf(file, language));
    if (reachable.length === 0) {
      notes.push(`Not searched, as Serena skips their folders: ${some(files)}`);
    } else if (matches.length === 0 && !language.onDemand && languages.turnOn(language)) {
      return matchNames(project, scope, pattern, call);
    } else if (matches.length === 0 && languages.hasFailed(language)) {
      throw new SerenaError(
        "language_off",
        `The name occurs in ${some(reachable)}, but ${languages.whyOff(language)}`,
      );
    } else {
      notes.push(`Not searched: ${some(reachable, 3)}. ${languages.whyOff(language)}`);
    }
  }
  return { matches, notes };
}

/** The symbol of a confined file that one of Serena's answers names; `undefined` if the file has changed since. */
export async function matchOf(
  project: Project,
  file: string,
  found: SerenaSymbol,
  call: Call,
): Promise<Match | undefined> {
  const outline = await project.index.outline(file, call);
  const line = fromServerLine(outline.source, found.body_location.start_line);
  const plain = (namePath: string) => namePath.replace(/\[\d+\]/g, "");
  const [chain] = findChains(
    outline.symbols,
    (c) => lastOf(c).startLine === line && plain(namePathOf(c)) === plain(found.name_path),
  );
  if (!chain) return undefined;
  await confirmNumbers(project, [{ ...outline, chain }], lastOf(chain), file, call);
  return { ...outline, chain };
}

/** The arguments that name exactly this symbol to Serena. */
export function serenaName({ source, chain }: Match) {
  // Serena splits a name path at every slash, also within the name of `declare module "./a"`.
  const below = chain.slice(chain.findLastIndex(({ name }) => name.includes("/")) + 1);
  return {
    name_path: (below.length < chain.length ? "" : "/") + namePathOf(below),
    relative_path: source.path,
  };
}

/** Fails for a folder that is not part of the project, where "none" would be a false answer. */
export function checkListed({ files }: Project, folder: string): void {
  if (folder === "" || files.tree.last.folders.includes(folder)) return;
  throw new SerenaError(
    "language_off",
    `${folder} is left out (ignored, a dependency or another checkout). search_for_pattern and read_file reach it.`,
  );
}

/** The source files that Serena does not read and that may define the name. */
function unservedHolders({ index, words }: Project, scope: string, pattern: NamePattern) {
  const { unserved } = index.coverage();
  const holders = [...unserved.keys()].filter(
    (file) => isWithin(scope, file) && words.holds(file, pattern.words, !pattern.substring),
  );
  return groupBy(holders, (file) => unserved.get(file) as Language);
}

/** Name paths close to one that was not found. */
export async function suggest(
  project: Project,
  scope: string,
  pattern: NamePattern,
  call: Call,
): Promise<string[]> {
  const { index } = project;
  const inScope = [...new Set([scope, ...index.coverage().served])].filter(
    (file) => isWithin(scope, file) && index.isServed(file),
  );
  const stale = new Set(inScope.filter((file) => !index.isCurrent(file)));
  // Suggestions are worth a moment, not the indexing of a large project.
  if (stale.size <= 50) await index.fill([...stale], call);
  const chainByName = new Map<string, string>();
  for (const file of inScope.filter((name) => stale.size <= 50 || !stale.has(name))) {
    findChains(index.entries.get(file)?.symbols ?? [], (chain) => {
      if (!chainByName.has(lastOf(chain).name)) chainByName.set(lastOf(chain).name, namePathOf(chain));
      return false;
    });
  }
  const { name } = pattern;
  const close = nearest(name, chainByName.keys(), Math.min(3, Math.ceil(name.length / 4)));
  const longer = name.length < 3 ? [] : [...chainByName.keys()].filter((other) => other.includes(name));
  return [...new Set([...close, ...longer])].slice(0, 5).map((near) => chainByName.get(near) ?? near);
}

/**
 * The one symbol that a name path means: its only match, or all the overloads of one name in one place.
 * As in Serena, a match of the whole name path wins over matches of its end.
 */
export async function resolveSymbol(
  project: Project,
  scope: string,
  namePath: string,
  call: Call,
): Promise<[Match, ...Match[]]> {
  const pattern = new NamePattern(namePath);
  const { matches, notes } = await matchSymbols(project, scope, pattern, call);
  const plain = ({ chain }: Match) =>
    [namePathOf(chain.slice(0, -1)), lastOf(chain).name].filter(Boolean).join("/");
  const wanted = namePath.replace(/^\//, "").replace(/\[\d+\]$/, "");
  const exact = matches.filter((match) => [wanted, wanted.replaceAll(".", "/")].includes(plain(match)));
  const inOneFile = new Set(matches.map(({ source }) => source.path)).size === 1;
  const [first, ...rest] = exact.length > 0 && inOneFile ? exact : matches;
  if (!first) {
    const near = await suggest(project, scope, pattern, call);
    const advice = near.length ? `Near: ${near.join(", ")}` : "get_symbols_overview lists a file's symbols.";
    throw new SerenaError(
      "not_found",
      [`No symbol matches ${namePath} in ${scope || "the project"}. ${advice}`, ...notes].join("\n"),
    );
  }
  if (rest.every((match) => match.source.path === first.source.path && plain(match) === plain(first)))
    return [first, ...rest];
  const rows = [first, ...rest]
    .slice(0, 20)
    .map(({ source, chain }) => `${source.path}:${lastOf(chain).startLine} ${namePathOf(chain)}`);
  throw new SerenaError(
    "ambiguous",
    `${namePath} matches ${rest.length + 1} symbols. Give the name path and relative_path of one:\n${rows.join("\n")}`,
  );
}
