import { bindingsIn, moduleOf, topLevelNamesIn } from "../../../languages/imports.js";
import type { Binding, Import } from "../../../languages/moving.js";
import { readNodes } from "../../../languages/syntax/nodes.js";
import {
  contains,
  keyOf,
  type Location,
  type TextEdit,
  wordMatches,
} from "../../../support/text/location.js";
import type { SourceText } from "../../../support/text/source-text.js";
import type { Span } from "../../../support/text/splice.js";
import type { UseSearch } from "../refactor/use-search.js";
import type { Move } from "./move.js";

/** What the moved code needs from the file that it leaves: the imports for its new file, and the exports for the old. */
export async function dependenciesOf(move: Move) {
  const { search, refactoring, moves, syntax, from, to, spans, layout } = move;
  const boundIn = async (source: SourceText) =>
    (await bindingsIn(syntax, source)).filter((it) => !it.isExport && (it.isUnconditional || it.isType));
  const [declared, theirs] = [await topLevelNamesIn(moves, from), await topLevelNamesIn(moves, to)];
  const [bindings, theirBindings] = [await boundIn(from), await boundIn(to)];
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

  const result = {
    uses: new Map<string, Location[]>(),
    imports: [] as Import[],
    edits: [] as TextEdit[],
    /** The names that the old file must go on offering. */
    staying: new Set<string>(),
  };
  const locals = (list: Binding[]) => list.map(({ local }) => local);
  for (const name of new Set([
    ...locals(bindings),
    ...declared.keys(),
    ...locals(theirBindings),
    ...theirs.keys(),
  ])) {
    const uses = name === search.name || name === "*" ? [] : await freeUses(search, from, name, spans);
    if (uses.length === 0) continue;
    result.uses.set(
      name,
      uses.map(({ at }) => at),
    );
    const meanings = uses.flatMap(({ definitions }) => definitions);
    const own = declared.get(name)?.isComputed ? [] : bindings.filter(({ local }) => local === name);
    const declaration = own.length === 0 ? declared.get(name) : undefined;
    if (declaration) result.staying.add(name);
    const there = theirBindings.find(({ local }) => local === name);
    const isTheirs = meanings.some(
      ({ source, start }) => source === to && start === theirs.get(name)?.nameAt,
    );
    if (isTheirs && !there && own[0]?.imported) continue;

    const isSame = there && (await isSameImport(search, there, own[0], meanings));
    const isType = own[0]?.isType ?? declaration?.isType ?? false;
    if (isSame && (!there.isType || isType) && own.every((it) => !isDotted(it))) continue;
    // The target may also use the name without declaring it, as it does a built-in.
    const isTaken = there
      ? !isSame || (there.isType && !isType)
      : theirs.has(name) ||
        (await freeUses(search, to, name, [{ start: 0, end: to.text.length }])).length > 0;
    let local = name;
    if (isTaken) {
      const canAlias = uses.every(({ role, definitions }) => role === "variable" && definitions.length > 0);
      if (!canAlias || own.some(isDotted) || (own.length === 0 && !declaration)) throw taken(name);
      for (let n = 2; [from, to].some((it) => wordMatches(it, local).length > 0); n++) local = name + n;
      result.edits.push(...uses.map(({ at }) => ({ ...at, text: local })));
    }
    result.imports.push(...own.map((it) => ({ ...it, local, module: moves.rebased(layout, it, to) })));
    if (moves.typeGuard && (declaration?.isType || own.some((it) => it.isType)))
      result.imports.push(moves.typeGuard);
    if (!declaration) continue;
    const styled = to.text.trim() ? to : to.edited([{ start: 0, end: 0, text: from.text }]);
    result.imports.push({
      module: moves.specifier(layout, styled, from.path) ?? "",
      imported: name,
      local,
      isType,
    });
    if (declaration.exporting) result.edits.push(declaration.exporting);
  }
  return result;
}

/** `import a.b` binds `a`. */
function isDotted({ imported, module, local }: Binding): boolean {
  return imported === "" && module.startsWith(`${local}.`);
}

/** Whether an import of the target stands for what the moved code means by its name. */
async function isSameImport(
  { analysis }: UseSearch,
  there: Binding,
  own: Binding | undefined,
  meanings: readonly Location[],
) {
  const isWhole = (it: Binding) => isDotted(it) || (it.imported === "" && it.module === it.local);
  if (own && isWhole(own) && isWhole(there) && [own, there].some(isDotted)) return true;
  const [[first] = [], [theirModule] = [], [ownModule] = []] = await analysis.definitions([
    { source: there.source, start: there.item.end - 1, end: there.item.end },
    moduleOf(there),
    moduleOf(own ?? there),
  ]);
  const isSameModule = theirModule ? theirModule.source === ownModule?.source : own?.module === there.module;
  return (
    (own?.imported === there.imported && isSameModule) ||
    meanings.some((it) => first && keyOf(it) === keyOf(first))
  );
}

/** The matches in `spans` that are a variable or a type, and that the code there does not declare itself. */
async function freeUses(
  { analysis, language }: UseSearch,
  source: SourceText,
  name: string,
  spans: readonly Span[],
) {
  const matches = spans.flatMap((span) => wordMatches(source, name, span));
  const roles = await readNodes(matches, (node, match) => language.roleOf(node, match));
  const places = matches.flatMap((at, i) =>
    /^(variable|shorthand|string)$/.test(roles[i] ?? "") ? { at, role: roles[i] } : [],
  );
  const all = await analysis.definitions(places.map(({ at }) => at));
  const isOwn = (it: Location) => it.source === source && spans.some((span) => contains(span, it));
  return places.flatMap(({ at, role }, i) => {
    const found = all[i] ?? [];
    // The key of `{ name }` is a definition too.
    const definitions = role === "shorthand" ? found.filter((it) => !isOwn(it)) : found;
    const isLocal = found.length > 0 && found.every(isOwn);
    // A string counts if the server resolves it, as it does a quoted type.
    return isLocal || (role === "string" && found.length === 0) ? [] : { at, role, definitions };
  });
}
