import { addImports, bindingsIn, onlyUsedIn, rewriteImports } from "../../../languages/imports.js";
import { languageOf } from "../../../languages/index.js";
import type { Import } from "../../../languages/moving.js";
import { namePathOf } from "../../../languages/symbol-node.js";
import { withTree } from "../../../languages/syntax/parser.js";
import { confineForWrite } from "../../../support/confine.js";
import { contains, type Location, type TextEdit, wordMatches } from "../../../support/text/location.js";
import { count } from "../../../support/words.js";
import type { Snapshot } from "../../snapshot.js";
import { refuseLoss } from "../../writer/check-loss.js";
import { Draft } from "../draft.js";
import type { Planner } from "../handler.js";
import { originOf, resolveSymbol } from "../queries/resolve-symbol.js";
import { textMatches } from "../refactor/places.js";
import { Refactoring } from "../refactor/refactoring.js";
import { allParts } from "../refactor/safe-delete.js";
import { findUses } from "../refactor/use-search.js";
import { dependenciesOf } from "./dependencies.js";
import { mendImporters } from "./importers.js";
import { cutOut, exported, insertion } from "./moved-text.js";
import { proveMove, targetOf } from "./prove-move.js";

export const moveSymbol: Planner<"move_symbol"> = async (snapshot, args) => {
  const scope = confineForWrite(snapshot.root, args.relative_path);
  const target = targetOf(snapshot, args.new_path);
  const named = await resolveSymbol(snapshot, { scope, namePath: args.name_path, line: args.line });
  const [{ source: from, chain }] = named;
  const refactoring = new Refactoring(
    snapshot,
    `${namePathOf(chain).replace(/\[\d+\]$/, "")} was not moved`,
    args,
  );
  const language = languageOf(from.path);
  const { moves, imports } = language;
  if (!moves || !imports || !(await snapshot.analyzer(from.path)).isDirect)
    throw refactoring.refusal(
      `the ${language.name} language server cannot move symbols`,
      [],
      "Insert and delete it with apply_edits.",
    );
  if (target === from.path) throw refactoring.refusal("it is in that file already");
  if (languageOf(target) !== language) throw refactoring.refusal(`${target} is not a ${language.name} file`);

  // The target exists from here on, so that imports can be added to it like to any other file.
  const draft = new Draft(snapshot).apply([{ source: from, splices: [] }]);
  const created = snapshot.view.exists(target)
    ? []
    : [...new Set([target, ...(moves.packageFiles?.(snapshot, from.path, target) ?? [])])];
  draft.apply(created.map((create) => ({ create, text: "" })));
  const to = created.length > 0 ? draft.snapshot.read(target) : snapshot.read(target);

  const { search, audit } = await findUses(snapshot, originOf(named[0]));
  const { name } = search;
  const parts = await allParts(snapshot, search, named);
  const { text, removals } = await cutOut(parts, refactoring);
  await refuseLoss(from, removals, name);
  const isMoved = (at: Location) => at.source === from && removals.some((span) => contains(span, at));
  const own = (await withTree(from.path, from.text, (root) => moves.topLevelNames(root, from)))?.get(name);
  const exportedAs = moves.exportedAs?.(text) ?? name;
  const isExported = !!moves.exportKeyword && `\n${text}`.includes(`\n${moves.exportKeyword}`);
  const stillUsing = search.confirmed.filter(
    (use) => use.source === from && !isMoved(use) && search.roleOf(use) !== "comment",
  );
  if (stillUsing.some((use) => search.declarations.includes(use)))
    throw refactoring.refusal(
      "it is assigned in more than one place",
      stillUsing.map((at) => ({ at })),
    );
  const isStillUsed = stillUsing.some((use) => !moves.isListed?.(use));

  const needed = await dependenciesOf(search, refactoring, from, to, removals, draft.snapshot);
  const extra = await moves.symbol({
    search,
    from,
    to,
    spans: removals,
    needs: needed.names,
    isStillUsed,
    exportedAs,
  });
  const importers = await mendImporters(
    search,
    refactoring,
    { from, to, exportedAs, isType: own?.isType },
    draft.snapshot,
  );
  const registered = isStillUsed
    ? []
    : (await search.allObjections("delete")).filter(({ reason }) =>
        /decorator|run time|subclasses/.test(reason),
      );
  const doubts = [
    ...audit.possible.filter(({ at }) => !isMoved(at) && !/^(variable|shorthand)$/.test(search.roleOf(at))),
    ...extra.doubts,
    ...registered,
  ];
  refactoring.refuseFinal([...search.objections, ...extra.doubts]);
  refactoring.veto(doubts, audit.unread);

  const bindings = await bindingsIn(imports, from);
  const kept = draft.base.withEdits(extra.edits);
  const unused = (await onlyUsedIn(kept, language, bindings, removals)).map(
    (binding) => [binding, []] as const,
  );
  const keepsExport = extra.keepsExport || importers.keepsExport;
  const isImported = isStillUsed || keepsExport || created.length > 0 || importers.count > 0;
  const code =
    isImported && !isExported && moves.exportKeyword ? await exported(parts, moves.exportKeyword) : text;

  draft.edit(
    onto(draft.snapshot, [
      ...removals,
      ...rewriteImports(imports, bindings, new Map(unused)),
      ...needed.edits,
      ...extra.edits,
      ...importers.edits,
      insertion(to, code, name, language),
    ]),
  );

  const back = {
    module: moves.specifier(draft.snapshot, from, to.path) ?? "",
    imported: exportedAs,
    isType: own?.isType ?? false,
  };
  const isReexported = keepsExport && isExported;
  const wanted = new Map<string, Import[]>(importers.added);
  wanted.set(from.path, [
    ...(isStillUsed || (keepsExport && !isReexported) ? [{ ...back, local: name }] : []),
    ...(isReexported ? [{ ...back, local: exportedAs, isExport: true }] : []),
  ]);
  wanted.set(to.path, [...(extra.added ?? []), ...needed.imports]);
  for (const [file, list] of wanted) {
    const like = file === to.path && !to.text.trim() ? from : undefined;
    draft.edit(await addImports(imports, draft.snapshot.read(file), list, like));
  }
  if (!to.text && /\r\n/.test(from.text))
    draft.apply([{ create: to.path, text: draft.snapshot.read(to.path).text.replaceAll("\n", "\r\n") }]);

  const [moved] = wordMatches(draft.snapshot.read(to.path), name);
  return {
    summary: `Moved ${name} to ${to.path}${importers.count > 0 ? `, and mended imports in ${count(importers.count, "other file")}` : ""}.`,
    changes: draft.changes(),
    leftovers: textMatches(snapshot, doubts),
    report: await proveMove(draft, refactoring, moved),
    isProjectWide: true,
  };
};

/** The same edits for the same text in another snapshot. */
function onto(snapshot: Snapshot, edits: readonly TextEdit[]): TextEdit[] {
  return edits.map((edit) => ({ ...edit, source: snapshot.read(edit.source.path) }));
}
