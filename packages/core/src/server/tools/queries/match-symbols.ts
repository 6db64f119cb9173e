import { roleOfFile } from "../../../languages/file-roles.js";
import { type FileType, skippedFolderOf } from "../../../languages/file-types.js";
import { languageOf } from "../../../languages/index.js";
import { findChains, lastOf, type Match, namePathOf, symbolNames } from "../../../languages/symbol-node.js";
import { SerenaError } from "../../../support/errors.js";
import { groupBy } from "../../../support/group-by.js";
import { wordMatches } from "../../../support/text/location.js";
import { escapeRegex, nearest, some } from "../../../support/words.js";
import type { NamePattern } from "../../index/name-path.js";
import { SerenaAnalyzer } from "../../serena/analyzer.js";
import { hasGuessedNumber } from "../../serena/overload-numbers.js";
import type { Snapshot } from "../../snapshot.js";
import { unreadNotes } from "../../workspace/read-folder.js";
import { statOrFail } from "../../workspace/read-source.js";
import { isWithin } from "../../workspace/select-files.js";

export interface Matches {
  matches: Match[];
  /** Which files hold the name and could not be asked. */
  notes: string[];
}

/** The symbols in a confined file or folder that match, by path and then in source order. */
export async function matchSymbols(
  snapshot: Snapshot,
  scope: string,
  pattern: NamePattern,
  /** Whether a miss may start the server of another language whose files hold the name. */
  mayTurnOn = true,
): Promise<Matches> {
  const { matches, notes } = await matchNames(snapshot, scope, pattern, mayTurnOn);
  const guessed = matches.filter(
    (match) => hasGuessedNumber(match) && !languageOf(match.source.path).servers,
  );
  const analyzer = guessed[0] && (await snapshot.analyzer(guessed[0].source.path));
  if (analyzer instanceof SerenaAnalyzer) await analyzer.confirmNumbers(guessed, pattern, scope);
  return { matches: matches.filter(({ chain }) => pattern.matches(chain)), notes };
}

export function isFolder({ root, view }: Snapshot, scope: string): boolean {
  return !view.overlay.has(scope) && statOrFail(root, scope).isDirectory();
}

async function matchNames(
  snapshot: Snapshot,
  scope: string,
  pattern: NamePattern,
  mayTurnOn: boolean,
): Promise<Matches> {
  const {
    view,
    project: { index, languages },
  } = snapshot;
  const inFile = async (file: string): Promise<Match[]> => {
    const outline = await snapshot.outline(file);
    return findChains(outline.symbols, (chain) => pattern.matches(chain, true)).map((chain) => ({
      ...outline,
      chain,
    }));
  };
  if (!isFolder(snapshot, scope)) return { matches: await inFile(scope), notes: index.notesOn(view, scope) };

  checkListed(snapshot, scope);
  const inScope = index.servedIn(scope).filter((file) => view.overlay.get(file) !== null);
  const entries = new Map(inScope.map((file) => [file, index.current(view, file)]));
  const needed = holdersOf(
    snapshot,
    inScope.filter((file) => !entries.get(file)),
    pattern,
  ).filter((file) => mayDefine(snapshot, file, pattern));
  await index.fill(snapshot, needed);
  for (const file of needed) entries.set(file, index.current(view, file));

  const matches: Match[] = [];
  const notes = unreadNotes(view.disk.listing.unread.filter((folder) => isWithin(scope, folder)));
  for (const [file, entry] of entries) {
    if (
      entry?.error &&
      (holdersOf(snapshot, [file], pattern).length > 0 || !view.disk.versions.get(file)?.isReadable)
    )
      notes.push(`Not searched: ${file} (${entry.error.slice(0, 120)})`);
    if (entry?.brokenAt && holdersOf(snapshot, [file], pattern).length > 0)
      notes.push(...index.notesOn(view, file));
    if (!entry || !pattern.mayMatch(symbolNames(entry.symbols))) continue;
    if (findChains(entry.symbols, (chain) => pattern.matches(chain, true)).length > 0)
      for (const match of await inFile(file)) matches.push(match);
  }
  if (matches.length === 0 && !mayTurnOn) return { matches, notes };
  const { unserved } = index.coverage();
  const others = holdersOf(
    snapshot,
    [...unserved.keys()].filter((file) => isWithin(scope, file)),
    pattern,
  );
  // Beside a match, another language is worth a note only where its product code may define the name too.
  const mayHoldAnother = (file: string) =>
    roleOfFile(file, scope).role === "product" && mayDefine(snapshot, file, pattern);
  for (const [language, files] of groupBy(others, (file) => unserved.get(file) as FileType)) {
    const reachable = files.filter((file) => !skippedFolderOf(file, language));
    if (reachable.length === 0) {
      notes.push(
        `Not searched, as their folders usually hold output. Name one as relative_path: ${some(files)}`,
      );
    } else if (matches.length === 0 && !language.onDemand && languages.turnOn(language)) {
      return matchNames(snapshot, scope, pattern, mayTurnOn);
    } else if (matches.length === 0 && languages.hasFailed(language)) {
      throw new SerenaError(
        "language_off",
        `The name occurs in ${some(reachable)}, but ${languages.whyOff(language)}`,
      );
    } else if (matches.length === 0 || (!language.onDemand && reachable.some(mayHoldAnother))) {
      notes.push(`Not searched: ${some(reachable, 3)}. ${languages.whyOff(language)}`);
    }
  }
  return { matches, notes };
}

/** Those of `files` that hold the pattern's words, or cannot be read. */
export function holdersOf({ view }: Snapshot, files: string[], { words, substring }: NamePattern): string[] {
  const whole = substring ? words.slice(0, -1) : words;
  const likely = new Set(view.holders(whole.join(" "), files));
  return files.filter((file) => {
    if (!likely.has(file)) return view.disk.versions.get(file)?.isReadable === false;
    const source = words.length > 0 && (view.overlay.get(file) ?? view.files.tryRead(file));
    return (
      !source ||
      words.every((word) => (substring ? source.text.includes(word) : wordMatches(source, word).length > 0))
    );
  });
}

function mayDefine(snapshot: Snapshot, file: string, { words, substring }: NamePattern): boolean {
  const test = languageOf(file).mayDefine;
  const text = test && !substring && snapshot.tryRead(file)?.text;
  return !text || words.every((word) => test(text, `(?<![\\w$])${escapeRegex(word)}(?![\\w$])`));
}

/** Fails for a folder that is not part of the project, where "none" would be a false answer. */
export function checkListed({ view }: Snapshot, folder: string): void {
  if (view.disk.listing.folders.includes(folder) || folder === "") return;
  throw new SerenaError(
    "language_off",
    `${folder} is left out (ignored, a dependency or another checkout). search_for_pattern and read_file reach it.`,
  );
}

/** Name paths close to one that was not found. */
export async function suggest(snapshot: Snapshot, scope: string, { name }: NamePattern): Promise<string[]> {
  const {
    view,
    project: { index },
  } = snapshot;
  const inScope = isFolder(snapshot, scope) ? index.servedIn(scope) : [scope];
  const stale = inScope.filter((file) => !index.current(view, file));
  // Suggestions are worth a moment, not the indexing of a large project.
  if (stale.length <= 50) await index.fill(snapshot, stale);

  const chainByName = new Map<string, string>();
  for (const file of inScope) {
    findChains(index.current(view, file)?.symbols ?? [], (chain) => {
      if (!chainByName.has(lastOf(chain).name)) chainByName.set(lastOf(chain).name, namePathOf(chain));
      return false;
    });
  }
  const close = nearest(name, chainByName.keys(), Math.min(3, Math.ceil(name.length / 4)));
  const longer = name.length < 3 ? [] : [...chainByName.keys()].filter((other) => other.includes(name));
  return [...new Set([...close, ...longer])].slice(0, 5).map((near) => chainByName.get(near) ?? near);
}
