import type { ErrorReport } from "../../../catalogue/results.js";
import { languageOf } from "../../../languages/index.js";
import type { Language } from "../../../languages/language.js";
import { newLoadFailure } from "../../../languages/load-order.js";
import { confineForWrite } from "../../../support/confine.js";
import { SerenaError } from "../../../support/errors.js";
import { groupBy } from "../../../support/group-by.js";
import type { Location } from "../../../support/text/location.js";
import type { Snapshot } from "../../snapshot.js";
import { errorChanges } from "../check/collect-errors.js";
import { BY_MESSAGE, BY_RULE } from "../check/compare-errors.js";
import { checkable, Unchecked } from "../check/reach.js";
import type { Draft } from "../draft.js";
import type { Refactoring } from "../refactor/refactoring.js";
import { findUses, type UseSearch } from "../refactor/use-search.js";
import type { Move } from "./move.js";

/** The confined path of a move's target. */
export function targetOf({ root, project }: Snapshot, named: string): string {
  const target = project.files.rules.writable(confineForWrite(root, named));
  if (target === "")
    throw new SerenaError("invalid_argument", "new_path is the project's root. Give the whole new path.");
  return target;
}

/**
 * Checks a finished move: no import cycle that fails at load time, and no new error where the moved code is
 * imported.
 */
export async function proveMove(
  draft: Draft,
  refactoring: Refactoring,
  moved?: Location,
): Promise<ErrorReport> {
  const { base: before, snapshot: after, origins } = draft;
  const unchecked = new Unchecked();
  const files: string[] = [];
  for (const [language, changed] of checkable(after, draft.paths, unchecked)) {
    // Moving a whole file keeps the load order, unless its new packages load before it, as in Python.
    const failure = (moved || language.moves?.packageFiles) && (await loadFailure(draft, language));
    if (failure) {
      const { name, files: cycle } = failure;
      const when =
        cycle.length > 2 ? `this import cycle loads: ${cycle.join(" → ")}` : `${cycle[0]} needs it`;
      const advice = "Move what both need to a third file first, or move the code that closes the cycle too.";
      throw refactoring.refusal(`${name} would not be defined yet when ${when}`, [], advice);
    }
    // Names and types stay the same, so only those who import a changed file, or take on all its names, can notice.
    const graph = after.importGraph(language);
    const sources = changed.flatMap((file) => after.tryRead(file) ?? before.tryRead(file) ?? []);
    const hosts = sources.filter(
      ({ path }) =>
        !after.view.exists(path) || path === moved?.source.path || !moved || draft.paths[0] === path,
    );
    const passing = graph.dependents(hosts, true).flatMap((file) => after.tryRead(file) ?? []);
    files.push(
      ...changed,
      ...[...hosts, ...passing].flatMap((source) => [source.path, ...graph.importersOf(source)]),
    );
  }
  const found = await errorChanges(before, after, [...new Set(files)], BY_RULE, { origins });
  // An import that did not resolve before does not resolve in the file that it was copied to.
  const known = new Set(draft.paths.flatMap((file) => found.old.get(file) ?? []).map(BY_MESSAGE));
  const added = found.added.filter(
    (problem) => problem.source.path !== moved?.source.path || !known.has(BY_MESSAGE(problem)),
  );
  return refactoring.accept(after, { ...found, added }, unchecked);
}

export async function loadFailure({ base, snapshot, paths, origins }: Draft, language: Language) {
  const changed = paths.filter((file) => languageOf(file) === language);
  return language.moves && newLoadFailure(language.moves.loading, base, snapshot, changed, origins);
}

/**
 * A checker says nothing of untyped code, or of a name that another now hides. So the search is run again on the
 * result, and must find as many uses in each file.
 */
export async function refuseLostUses(
  { search, refactoring, from, to }: Move,
  after: Snapshot,
  moved: Location,
) {
  const byFile = (it: UseSearch) =>
    groupBy(
      it.confirmed.filter((use) => /^(variable|member|shorthand|binding)$/.test(it.roleOf(use))),
      ({ source }) => (source.path === to.path ? from.path : source.path),
    );
  const [old, now] = [byFile(search), byFile((await findUses(after, moved)).search)];
  for (const file of new Set([...old.keys(), ...now.keys()])) {
    const gained = (now.get(file)?.length ?? 0) - (old.get(file)?.length ?? 0);
    if (gained === 0) continue;
    throw refactoring.refusal(
      gained > 0
        ? `it would hide another ${search.name} in ${file === from.path ? to.path : file}`
        : "one of these uses would no longer resolve to it",
      gained > 0 ? [] : (old.get(file) ?? []).map((at) => ({ at })),
      "Fix the cause first, or repeat the call with allow_errors: true.",
    );
  }
}
