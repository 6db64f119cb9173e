import {
  addImports,
  bindingsIn,
  onlyUsedIn,
  rewriteImports,
  topLevelNamesIn,
} from "../../../languages/imports.js";
import { languageOf } from "../../../languages/index.js";
import type { Binding, Import } from "../../../languages/moving.js";
import { namePathOf, withoutLastOverload } from "../../../languages/symbol-node.js";
import { readNodes } from "../../../languages/syntax/nodes.js";
import { confineForWrite } from "../../../support/confine.js";
import { contains, type Location } from "../../../support/text/location.js";
import { count } from "../../../support/words.js";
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
import type { Move } from "./move.js";
import { doubtsOf, finalObjections } from "./move-doubts.js";
import { insertion, movedText, removalsOf } from "./moved-text.js";
import { loadFailure, proveMove, refuseLostUses, targetOf } from "./prove-move.js";

export const moveSymbol: Planner<"move_symbol"> = async (snapshot, args) => {
  const scope = confineForWrite(snapshot.root, args.relative_path);
  const target = targetOf(snapshot, args.new_path);
  const named = await resolveSymbol(snapshot, { scope, namePath: args.name_path, line: args.line });
  const [{ source: from, chain }] = named;
  const refactoring = new Refactoring(
    snapshot,
    `${withoutLastOverload(namePathOf(chain))} was not moved`,
    args,
  );
  const language = languageOf(from.path);
  const { moves, imports: syntax } = language;
  if (!moves || !syntax || !(await snapshot.analyzer(from.path)).isDirect)
    throw refactoring.refusal(
      `the ${language.name} language server cannot move symbols`,
      [],
      "Insert and delete it with apply_edits.",
    );
  if (target === from.path) throw refactoring.refusal("it is in that file already");
  if (languageOf(target) !== language) throw refactoring.refusal(`${target} is not a ${language.name} file`);

  // The target exists from here on, so that imports can be added to it like to any other file.
  const draft = new Draft(snapshot).apply([{ source: from, splices: [] }]);
  const isNew = !snapshot.view.exists(target);
  const created = isNew
    ? [...new Set([target, ...(moves.packageFiles?.(snapshot, from.path, target) ?? [])])]
    : [];
  draft.apply(created.map((create) => ({ create, text: "" })));
  const to = (isNew ? draft.snapshot : snapshot).read(target);

  const { search, audit } = await findUses(snapshot, originOf(named[0]));
  const { name } = search;
  const parts = await allParts(snapshot, search, named);
  const spans = await removalsOf(parts, refactoring);
  await refuseLoss(from, spans, name);
  const text = await movedText(parts);
  const [own, theirs] = [(await topLevelNamesIn(moves, from)).get(name), await topLevelNamesIn(moves, to)];
  const exportedAs = moves.defaultKeyword && text.match(moves.defaultKeyword) ? "default" : name;
  const isExported = !!moves.exportKeyword && `\n${text}`.includes(`\n${moves.exportKeyword}`);
  const isMoved = (at: Location) => at.source === from && spans.some((span) => contains(span, at));
  const move: Move = {
    search,
    refactoring,
    moves,
    syntax,
    from,
    to,
    spans,
    isMoved,
    exportedAs,
    isExported,
    newExport:
      theirs.has(exportedAs) || (await bindingsIn(syntax, to)).some(isOtherDefault) ? name : exportedAs,
    isType: own?.isType ?? false,
    layout: draft.snapshot,
  };
  refactoring.refuseFinal(await finalObjections(move));
  const staying = search.confirmed.filter(
    (use) => use.source === from && !isMoved(use) && search.roleOf(use) !== "comment",
  );
  const isStillUsed = (await readNodes(staying, (node) => moves.isListed?.(node))).some(
    (isListed) => !isListed,
  );

  const needed = await dependenciesOf(move);
  const extra = await moves.symbol({ ...move, needs: needed.uses, isStillUsed });
  refactoring.refuseFinal(extra.doubts);
  const importers = await mendImporters(move);
  const updated = importers.filter((it) => it.source !== to && it.edits.length + it.added.length > 0).length;
  const keepsExport = [extra, ...importers].some((it) => it.keepsExport);
  const isLoadedStill = isStillUsed || keepsExport;
  const isOfferedStill = moves.exportKeyword ? keepsExport : isLoadedStill;
  const doubts = [
    ...(await doubtsOf(move, audit.possible, { isLoadedStill, isOfferedStill, hasImporters: updated > 0 })),
    ...extra.doubts,
  ];
  refactoring.veto(doubts, audit.unread);

  const edits = [...needed.edits, ...extra.edits];
  const keyword = !isExported && (isLoadedStill || isNew || updated > 0) ? moves.exportKeyword : "";
  let code = await movedText(parts, edits.filter(isMoved), keyword);
  if (moves.defaultKeyword && move.newExport !== exportedAs) code = code.replace(moves.defaultKeyword, "");
  const bindings = await bindingsIn(syntax, from);
  const outer = edits.filter((edit) => !isMoved(edit));
  // A patch target that is updated no longer needs its import in the old file.
  const kept = snapshot.withEdits(outer.filter(({ source }) => source !== from && source !== to));
  const removable = bindings.filter(({ local }) => !needed.staying.has(local));
  const unused = await onlyUsedIn(kept, language, bindings, spans, removable);
  const after = Math.max(0, ...[...needed.uses.keys()].map((it) => theirs.get(it)?.statement.end ?? 0));
  draft.edit(
    [
      ...spans,
      ...rewriteImports(syntax, bindings, new Map(unused.map((binding) => [binding, []]))),
      ...outer,
      ...importers.flatMap((it) => it.edits),
      await insertion(move, code, after),
    ].map((edit) => ({ ...edit, source: draft.snapshot.read(edit.source.path) })),
  );

  const module = moves.specifier(draft.snapshot, from, to.path) ?? "";
  const back = { module, imported: move.newExport, isType: move.isType };
  const isReexported = keepsExport && isExported;
  const wanted = new Map<string, Import[]>(importers.map(({ source, added }) => [source.path, added]));
  wanted.set(from.path, [
    ...(isStillUsed || (keepsExport && !isReexported) ? [{ ...back, local: name }] : []),
    ...(isReexported ? [{ ...back, local: exportedAs, isExport: true }] : []),
  ]);
  wanted.set(to.path, [...(extra.unnamed ?? []), ...needed.imports]);
  for (const [file, list] of wanted) {
    const like = file === to.path && !to.text.trim() ? from : undefined;
    draft.edit(await addImports(syntax, draft.snapshot.read(file), list, like));
  }
  draft.edit(moves.keepModule?.(draft.snapshot.read(from.path)) ?? []);
  if (!to.text.trim()) {
    const whole = [...moves.directives(from), draft.snapshot.read(to.path).text.replaceAll("\r", "")].join(
      "\n\n",
    );
    draft.apply([
      { create: to.path, text: from.text.includes("\r\n") ? whole.replaceAll("\n", "\r\n") : whole },
    ]);
  }

  const notes = await avoidCycle(move, draft);
  const source = draft.snapshot.read(to.path);
  const start = (await topLevelNamesIn(moves, source)).get(name)?.nameAt ?? 0;
  const moved = { source, start, end: start + name.length };
  const report = await proveMove(draft, refactoring, moved);
  if (!args.allow_errors) await refuseLostUses(move, draft.snapshot, moved);
  return {
    summary: `Moved ${name} to ${to.path}${updated > 0 ? `, and updated imports in ${count(updated, "other file")}` : ""}.`,
    changes: draft.changes(),
    notes,
    leftovers: textMatches(snapshot, doubts),
    report,
    isProjectWide: true,
  };
};

function isOtherDefault({ isExport, local, imported }: Import): boolean {
  return !!isExport && local === "default" && imported !== "default";
}

/** If the target's new imports close a cycle that fails, those from the project go into the functions that use them. */
async function avoidCycle({ moves, syntax, search, to }: Move, draft: Draft): Promise<string[]> {
  if (!moves.deferImports || !(await loadFailure(draft, search.language))) return [];
  const { resolve } = moves.loading.resolver(draft.snapshot, draft.paths);
  const earlier = await topLevelNamesIn(moves, to);
  const closing: Binding[] = [];
  for (const binding of await bindingsIn(syntax, draft.snapshot.read(to.path)))
    if (binding.isUnconditional && !earlier.has(binding.local) && (await resolve(binding)))
      closing.push(binding);
  draft.edit(await moves.deferImports(draft.snapshot, closing));
  return ["The moved code imports inside its functions, since at the top that would close an import cycle."];
}
