import * as z from "zod";
import type { SymbolNode } from "../../languages/symbol-node.js";
import { SerenaError } from "../../support/errors.js";
import { groupBy } from "../../support/group-by.js";
import type { SourceText } from "../../support/text/source-text.js";
import type { Listing } from "../workspace/file-tree.js";
import type { FileView } from "../workspace/file-view.js";
import { isWithin } from "../workspace/select-files.js";
import { planSlices, type Slice } from "./plan-slices.js";
import { everySymbolIn, parseAnswer, serenaSymbol, toNodes } from "./symbols.js";

/** The longest that Serena works for one caller before the next has a turn. */
const SLICE_MS = 1000;

/** Asks Serena for the symbols of some files, a whole folder at a time where that is quicker. */
export async function fetchSymbols(
  read: (tool: string, args: object) => Promise<string>,
  view: FileView,
  sources: readonly SourceText[],
  /** What the running Serena was told to leave out. */
  leftOut: readonly string[],
): Promise<(SymbolNode[] | Error)[]> {
  const wanted = new Map(sources.map((source) => [source.path, source]));
  const results = new Map<string, SymbolNode[] | Error>();
  const ask = async ({ path, files }: Slice): Promise<void> => {
    const isFile = path === files[0];
    const answer = await read("find_symbol", everySymbolIn(path)).catch((error) => {
      if (!SerenaError.is(error, "serena_failed")) throw error;
      if (isFile) results.set(path, error);
      return undefined;
    });
    const byFile = groupBy(
      parseAnswer(z.array(serenaSymbol), answer ?? "[]"),
      (symbol) => symbol.relative_path,
    );
    for (const file of files) {
      const source = wanted.get(file);
      if (!source || results.has(file)) continue;
      // A folder's answer is silent about a file that Serena passed over, and one bad file fails it whole.
      if (!isFile && !byFile.has(file)) await ask({ path: file, files: [file] });
      else results.set(file, toNodes(source, byFile.get(file) ?? []));
    }
  };
  for (const slice of plan([...wanted.keys()], view, leftOut)) await ask(slice);
  return sources.map(({ path }) => results.get(path) ?? []);
}

function plan(wanted: string[], view: FileView, leftOut: readonly string[]): Slice[] {
  if (wanted.length < 2) return wanted.map((file) => ({ path: file, files: [file] }));
  const { listing, versions } = view.disk;
  const sizes = new Map(sourcesOf(listing).map((file) => [file, versions.get(file)?.stamp[0] ?? 0]));
  // Serena would walk into what has appeared since its start, such as a new worktree.
  const avoided = listing.unwalked.filter((folder) => !leftOut.includes(folder));
  const { workspaceFolders } = view.files.settings;
  const canWalk = (folder: string) =>
    (workspaceFolders.length === 0 || workspaceFolders.some((it) => isWithin(it, folder))) &&
    !avoided.some((other) => isWithin(folder, other));
  return planSlices(wanted, sizes, SLICE_MS, canWalk);
}

function sourcesOf({ sources, ignoredSources }: Listing): string[] {
  return [...sources.keys(), ...ignoredSources.keys()];
}
