import { bindingsIn, moduleOf, onlyUsedIn, rewriteImports } from "../../../languages/imports.js";
import type { Binding, Import, ImportSyntax, Moving } from "../../../languages/moving.js";
import { contains, type Location, type TextEdit, wordMatches } from "../../../support/text/location.js";
import type { SourceText } from "../../../support/text/source-text.js";
import type { Snapshot } from "../../snapshot.js";
import type { Refactoring } from "../refactor/refactoring.js";
import type { UseSearch } from "../refactor/use-search.js";

interface Moved {
  from: SourceText;
  to: SourceText;
  exportedAs: string;
  isType: boolean | undefined;
}

/**
 * Points the imports of a moved symbol at its new file. Those that go through a barrel stay, as the barrel is mended.
 * `layout` is a snapshot in which the new file and its packages exist.
 */
export async function mendImporters(
  search: UseSearch,
  refactoring: Refactoring,
  { from, to, exportedAs, isType }: Moved,
  layout: Snapshot,
) {
  const { analysis, language, name } = search;
  const [moves, syntax] = [language.moves as NonNullable<Moving["moves"]>, language.imports as ImportSyntax];
  const result = {
    edits: [] as TextEdit[],
    added: new Map<string, Import[]>(),
    count: 0,
    keepsExport: false,
  };
  const isPrivate = search.scope !== undefined;
  const candidates = isPrivate
    ? []
    : [...search.confirmed.map(({ source }) => source), ...analysis.importersOf(from)];
  for (const source of new Set(candidates.filter((it) => it !== from))) {
    const uses = search.confirmed.filter((use) => use.source === source);
    if (uses.length === 0 && exportedAs === name && !/\*\s*(from\b|$)/m.test(source.text)) continue;
    const bindings = await bindingsIn(syntax, source);
    const files = (await analysis.definitions(bindings.map(moduleOf))).map((places) =>
      places.map((it) => it.source),
    );
    const direct = bindings.filter((_, i) => files[i]?.includes(from));
    const moduleFor = (like: Binding | undefined) =>
      moves.specifier(layout, source, to.path, like && { module: like.module, file: from.path });
    const changes = new Map<Binding, Import[]>();
    const added: Import[] = [];
    const edits: TextEdit[] = [];

    for (const binding of source === to ? bindings : direct) {
      const isOurs = direct.includes(binding)
        ? binding.imported === exportedAs
        : uses.some((use) => contains(binding.item, use));
      const module = moduleFor(binding);
      if (isOurs && source === to) {
        if (binding.local !== name && binding.local !== exportedAs)
          throw refactoring.refusal(
            `${to.path} imports it as ${binding.local}`,
            [{ at: { source, ...binding.item } }],
            "Rename that alias first.",
          );
        changes.set(binding, []);
      } else if ((isOurs || binding.imported === "*") && !module) result.keepsExport = true;
      else if (isOurs && module)
        changes.set(binding, [{ ...binding, module, isType: !!binding.isType && binding.isUnconditional }]);
      else if (
        binding.imported === "*" &&
        module &&
        source !== to &&
        exportedAs === name &&
        (uses.length > 0 || !name.startsWith("_"))
      ) {
        const isCovered =
          bindings.some((other, i) => other.imported === "*" && files[i]?.includes(to)) && binding.isExport;
        const isPassedOn = binding.isExport || uses.length > 0 || moves.passesOn?.(source.path);
        if (!isCovered && isPassedOn)
          added.push({ ...binding, module, imported: name, local: name, isType: isType ?? false });
      }
    }

    for (const use of uses.filter((it) => search.roleOf(it) === "member")) {
      const receiver = receiverOf(use);
      const [definitions = []] = receiver
        ? await analysis.definitions([{ ...receiver, start: receiver.end - 1 }])
        : [];
      const binding = bindings.find(
        ({ local }) => receiver && local === source.text.slice(receiver.start, receiver.end).split(".")[0],
      );
      const isDirect =
        definitions.some((it) => it.source === from) ||
        (!!binding && direct.includes(binding) && binding.imported === "");
      if (!receiver || !isDirect) continue;
      const like =
        binding &&
        (binding.imported
          ? { ...binding, module: `${binding.module.replace(/\.$/, "")}.${binding.imported}` }
          : binding);
      const module = source === to ? "" : moduleFor(like);
      if (module === undefined) {
        result.keepsExport = true;
        continue;
      }
      const qualified = source === to ? undefined : moves.qualifiedUse(module, name);
      const local = qualified?.added.local ?? name;
      const isBound = bindings.some((it) => it.local === local && it.module === qualified?.added.module);
      const clash =
        source === to || isBound
          ? undefined
          : wordMatches(source, local).find(
              (it) =>
                !/[.\w"'/]/.test(source.text[it.start - 1] ?? "") &&
                !uses.some(({ start }) => start === it.start),
            );
      if (clash)
        throw refactoring.refusal(`it would need the name ${local} in ${source.path}, which is taken`, [
          { at: clash },
        ]);
      edits.push({ source, start: receiver.start, end: use.end, text: qualified?.text ?? name });
      if (qualified) added.push({ ...qualified.added, isType: isType ?? false });
    }
    for (const binding of await onlyUsedIn(analysis, language, bindings, edits))
      if (binding.local !== name) changes.set(binding, []);

    result.edits.push(...edits, ...rewriteImports(syntax, bindings, changes));
    if (added.length > 0) result.added.set(source.path, added);
    if (source !== to && changes.size + edits.length + added.length > 0) result.count++;
  }
  return result;
}

/** The `a.b` of `a.b.name`. */
function receiverOf({ source, start }: Location): Location | undefined {
  const chain = /(?<![\w$.)\]])([\w$]+\.)+$/.exec(source.text.slice(Math.max(0, start - 300), start))?.[0];
  return chain ? { source, start: start - chain.length, end: start - 1 } : undefined;
}
