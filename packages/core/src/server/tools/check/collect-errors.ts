import { languageOf } from "../../../languages/index.js";
import { groupBy } from "../../../support/group-by.js";
import type { Problem } from "../../analyzer.js";
import { MAX_SOURCE_BYTES } from "../../index/symbol-index.js";
import type { Snapshot } from "../../snapshot.js";
import { compareErrors, type Errors, type Identity } from "./compare-errors.js";

/** How many files are checked between two reports of progress. */
const SLICE_FILES = 256;

/** The diagnostics of those of `files` that exist in a snapshot and are not too large. */
export async function diagnosticsIn(
  snapshot: Snapshot,
  files: readonly string[],
  isProof = false,
): Promise<Map<string, Problem[]>> {
  const all = new Map<string, Problem[]>();
  for (const [language, own] of groupBy(files, languageOf)) {
    const isRead = (file: string) => snapshot.isReadAs(language, file);
    const analyzer = await snapshot.analyzer(own.find(isRead) ?? (own[0] as string));
    const group = own.filter(isRead);
    for (let at = 0; at < group.length; at += SLICE_FILES) {
      if (at > 0) snapshot.call.progress({ message: "Checking types", done: all.size, total: files.length });
      const sources = group
        .slice(at, at + SLICE_FILES)
        .flatMap((file) => snapshot.tryRead(file) ?? [])
        .filter(({ bytes }) => bytes.length <= MAX_SOURCE_BYTES);
      for (const [i, problems] of (await analyzer.diagnostics(sources, isProof)).entries())
        all.set(sources[i]?.path ?? "", problems);
    }
  }
  return all;
}

export async function errorsIn(
  snapshot: Snapshot,
  files: readonly string[],
  isProof = false,
): Promise<Errors> {
  const all = [...(await diagnosticsIn(snapshot, files, isProof))];
  return new Map(
    all.map(([file, problems]) => [file, problems.filter(({ severity }) => severity === "error")]),
  );
}

interface Comparison {
  /** The old path of each moved file. */
  origins?: ReadonlyMap<string, string>;
  /** The changes only replace a name, which fixes no error. */
  isRename?: boolean;
}

/**
 * What unwritten changes do to the errors of some files. A file that ends up without errors is checked in its old state
 * only if it changed, may have been fixed, and is quick to check. So `removed` covers only the rest.
 */
export async function errorChanges(
  before: Snapshot,
  after: Snapshot,
  files: readonly string[],
  identity: Identity,
  { origins = new Map(), isRename = false }: Comparison = {},
) {
  const now = await errorsIn(after, files, true);
  const isChanged = (file: string) => after.view.overlay.get(file) !== before.view.overlay.get(file);
  const wanted = files.filter(
    (file) => now.get(file)?.length || (!isRename && isChanged(file) && !languageOf(file).isSlowToCheck),
  );
  const old = await errorsIn(
    before,
    wanted.map((file) => origins.get(file) ?? file),
    true,
  );
  return { ...compareErrors(old, now, identity, origins), old, checked: [...now.keys()] };
}
