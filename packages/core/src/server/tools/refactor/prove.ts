import type { ErrorReport } from "../../../catalogue/results.js";
import { languageOf } from "../../../languages/index.js";
import type { TextEdit } from "../../../support/text/location.js";
import type { Problem } from "../../analyzer.js";
import type { Snapshot } from "../../snapshot.js";
import { errorChanges } from "../check/collect-errors.js";
import { BY_RULE, mapLines } from "../check/compare-errors.js";
import { Unchecked } from "../check/reach.js";
import { Draft } from "../draft.js";
import type { Refactoring } from "./refactoring.js";
import type { UseSearch } from "./use-search.js";
import { witnesses } from "./witnesses.js";

/**
 * The third step of a rename or a delete. It refuses if the edits add an error anywhere, or if something relied on the
 * old name by structural typing. A delete has no `newName`. With `moveTo`, the declaration's file gets that path.
 */
export async function prove(
  search: UseSearch,
  refactoring: Refactoring,
  edits: readonly TextEdit[],
  newName?: string,
  moveTo?: string,
): Promise<ErrorReport> {
  const { analysis: before, language, origin } = search;
  const after = before.withEdits(edits);
  const sources = [...new Set(edits.map(({ source }) => source))];
  const changed = search.analyzer.isDirect
    ? sources.filter(({ path }) => before.isReadAs(language, path))
    : [];
  const unchecked = new Unchecked();
  const others = sources.filter(
    (source) => !changed.includes(source) && languageOf(source.path).extensions.length > 0,
  );
  unchecked.add(
    "its language server cannot check changes that are not written",
    others.map(({ path }) => path),
  );
  if (changed.length === 0)
    return refactoring.accept(after, { added: [], removed: [], checked: [] }, unchecked);

  const exposure = await search.exposure(newName ? "rename" : "delete");
  refactoring.veto(exposure?.objections ?? []);
  const files = witnesses(search, changed, newName, exposure);
  const compare = (now: Snapshot, checked: readonly string[], origins?: ReadonlyMap<string, string>) =>
    errorChanges(before, now, checked, BY_RULE, { isRename: !!newName, ...(origins && { origins }) });

  if (moveTo) {
    const draft = new Draft(after).apply([{ source: after.read(origin.source.path), splices: [], moveTo }]);
    const moved = files.map((file) => (file === origin.source.path ? moveTo : file));
    return refactoring.accept(draft.snapshot, await compare(draft.snapshot, moved, draft.origins), unchecked);
  }

  const isRemoved = (it: TextEdit) =>
    edits.some((edit) => edit.source === it.source && edit.start < it.start && it.start < edit.end);
  const tombstones = (exposure?.tombstones ?? (await language.tombstones?.(search)) ?? []).filter(
    (it) => !isRemoved(it),
  );
  if (tombstones.length === 0) return refactoring.accept(after, await compare(after, files), unchecked);

  const probed = await compare(before.withEdits([...tombstones, ...edits]), files);
  // A member's tombstone is optional, so it hides no error. That of an export can.
  const suspects = [...changed, ...probed.added.map(({ source }) => source)].map(({ path }) => path);
  const real = await compare(after, exposure ? files : [...new Set(suspects)]);
  const report = refactoring.accept(after, { ...real, checked: probed.checked }, unchecked);
  const original = ({ source, start }: Problem) => {
    const old = before.read(source.path);
    const at = old.lineStart(mapLines(source, old).lineIn(source.lineAt(start)) || source.lineAt(start));
    return {
      at: { source: old, start: at, end: at },
      reason: `structural typing matches it here to another type's ${search.name}`,
    };
  };
  if (real.added.length === 0) refactoring.veto(probed.added.map(original));
  return report;
}
