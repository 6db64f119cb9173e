import { bindingsIn, moduleOf } from "../../../languages/imports.js";
import type { Import, ImportSyntax, Moving } from "../../../languages/moving.js";
import { readNodes } from "../../../languages/syntax/nodes.js";
import { withTree } from "../../../languages/syntax/parser.js";
import {
  contains,
  keyOf,
  type Location,
  type TextEdit,
  wordMatches,
} from "../../../support/text/location.js";
import type { SourceText } from "../../../support/text/source-text.js";
import type { Span } from "../../../support/text/splice.js";
import type { Snapshot } from "../../snapshot.js";
import type { Refactoring } from "../refactor/refactoring.js";
import type { UseSearch } from "../refactor/use-search.js";

/** What the code in `spans` needs from the file that it leaves: the imports for its new file, and the exports for the old. */
export async function dependenciesOf(
  search: UseSearch,
  refactoring: Refactoring,
  from: SourceText,
  to: SourceText,
  spans: readonly Span[],
  layout: Snapshot,
) {
  const { analysis, language } = search;
  const [moves, syntax] = [language.moves as NonNullable<Moving["moves"]>, language.imports as ImportSyntax];
  const namesIn = async (source: SourceText) =>
    (await withTree(source.path, source.text, (root) => moves.topLevelNames(root, source))) ?? new Map();
  const boundIn = async (source: SourceText) =>
    (await bindingsIn(syntax, source)).filter((it) => !it.isExport && (it.isUnconditional || it.isType));
  const [declared, theirs, bindings, theirBindings] = [
    await namesIn(from),
    await namesIn(to),
    await boundIn(from),
    await boundIn(to),
  ];
  const taken = (name: string) =>
    refactoring.refusal(
      `${name} means something else in ${to.path}`,
      wordMatches(to, name)
        .slice(0, 1)
        .map((at) => ({ at })),
      "Rename one of the two first.",
    );
  const ownImport = theirBindings.find(({ local }) => local === search.name);
  const isImported =
    ownImport && search.confirmed.some((use) => use.source === to && contains(ownImport.item, use));
  if ((theirs.has(search.name) || ownImport) && !isImported) throw taken(search.name);

  const result = { names: [] as string[], imports: [] as Import[], edits: [] as TextEdit[] };
  const candidates = new Set([
    ...declared.keys(),
    ...theirs.keys(),
    ...[...bindings, ...theirBindings].map(({ local }) => local),
  ]);
  for (const name of candidates) {
    const use =
      name === search.name || name === "*"
        ? undefined
        : await freeUse(
            search,
            spans.flatMap((span) => wordMatches(from, name, span)),
            spans,
          );
    if (!use) continue;
    result.names.push(name);
    const own = bindings.filter(({ local }) => local === name);
    const there = theirBindings.find(({ local }) => local === name);
    if (use.definitions.some(({ source }) => source === to) && own[0]?.imported === name) continue;
    if (there) {
      const [[first] = [], [theirModule] = [], [ownModule] = []] = await analysis.definitions([
        { source: to, start: there.item.end - 1, end: there.item.end },
        moduleOf(there),
        moduleOf(own[0] ?? there),
      ]);
      const isSameImport =
        own[0]?.imported === there.imported &&
        (theirModule ? theirModule.source === ownModule?.source : own[0].module === there.module);
      const isSame = isSameImport || (first && use.definitions.some((it) => keyOf(it) === keyOf(first)));
      if (!isSame && !(own[0] && !own[0].imported && !there.imported)) throw taken(name);
      if (isSame && (!there.isType || own[0]?.isType || declared.get(name)?.isType)) continue;
    } else if (theirs.has(name)) throw taken(name);

    result.imports.push(
      ...own.map((binding) => ({ ...binding, module: moves.rebased(layout, binding, to) })),
    );
    if (moves.typeGuard && own.some(({ isType }) => isType)) result.imports.push(moves.typeGuard);
    const declaration = own.length === 0 && declared.get(name);
    if (!declaration) continue;
    result.imports.push({
      module:
        moves.specifier(
          layout,
          to.text.trim() ? to : to.edited([{ start: 0, end: 0, text: from.text }]),
          from.path,
        ) ?? "",
      imported: name,
      local: name,
      isType: declaration.isType ?? false,
    });
    if (declaration.exporting) result.edits.push(declaration.exporting);
  }
  return result;
}

/** The first match that is a variable or a type, and that the moved code does not declare itself. */
async function freeUse(
  { analysis, language }: UseSearch,
  matches: readonly Location[],
  spans: readonly Span[],
) {
  const roles = await readNodes(matches, (node, match) => language.roleOf(node, match));
  const places = matches.filter((_, i) => /^(variable|shorthand|string)$/.test(roles[i] ?? ""));
  const all = await analysis.definitions(places);
  for (const [i, at] of places.entries()) {
    const definitions = all[i] ?? [];
    const isLocal = definitions.some(
      (it) => it.source === at.source && spans.some((span) => contains(span, it)),
    );
    // A string counts if the server resolves it, as it does a quoted type.
    if (!isLocal && (definitions.length > 0 || roles[matches.indexOf(at)] !== "string"))
      return { at, definitions };
  }
  return undefined;
}
