import { bindingsIn, moduleOf, onlyUsedIn, rewriteImports } from "../../../languages/imports.js";
import type { Binding, Import } from "../../../languages/moving.js";
import { readNodes } from "../../../languages/syntax/nodes.js";
import {
  contains,
  type Location,
  type TextEdit,
  textBefore,
  textOf,
  wordMatches,
} from "../../../support/text/location.js";
import type { SourceText } from "../../../support/text/source-text.js";
import type { Move } from "./move.js";

/** What changes in one file that imports the moved symbol. */
interface Mending {
  source: SourceText;
  edits: TextEdit[];
  added: Import[];
  /** It has no way to name the new file, so the old one must go on offering the symbol. */
  keepsExport: boolean;
}

/** Points the imports of a moved symbol at its new file. Those that go through a barrel stay, as the barrel is updated. */
export async function mendImporters(move: Move): Promise<Mending[]> {
  const { search, from } = move;
  const candidates = search.scope
    ? []
    : [...search.confirmed.map(({ source }) => source), ...search.analysis.importersOf(from)];
  const all: Mending[] = [];
  for (const source of new Set(candidates.filter((it) => it !== from))) {
    const mayUse =
      source.text.includes(search.name) ||
      move.exportedAs !== search.name ||
      /\*\s*(from\b|$)/m.test(source.text);
    if (mayUse) all.push(await mend(move, source));
  }
  return all;
}

async function mend(move: Move, source: SourceText): Promise<Mending> {
  const { search, refactoring, moves, syntax, from, to, exportedAs, newExport, isType, layout } = move;
  const { analysis, language, name } = search;
  const result: Mending = { source, edits: [], added: [], keepsExport: false };
  const uses = search.confirmed.filter((use) => use.source === source);
  const bindings = await bindingsIn(syntax, source);
  const files = await analysis.definitions(bindings.map(moduleOf));
  const importing = (file: SourceText) =>
    bindings.filter((_, i) => files[i]?.some((it) => it.source === file));
  const [direct, present] = [importing(from), importing(to)];
  const moduleFor = (like?: string) =>
    moves.specifier(layout, source, to.path, like ? { module: like, file: from.path } : undefined);
  const changes = new Map<Binding, Import[]>();

  for (const binding of source === to ? bindings : direct) {
    const { imported, local, isExport, isUnconditional } = binding;
    const isOurs = direct.includes(binding)
      ? imported === exportedAs
      : uses.some((use) => contains(binding.item, use));
    const module = moduleFor(binding.module);
    if (isOurs && source === to) {
      if (local !== name && local !== newExport)
        throw refactoring.refusal(
          `${to.path} imports it as ${local}`,
          [{ at: { source, ...binding.item } }],
          "Rename that alias first.",
        );
      changes.set(binding, []);
    } else if (imported === "") result.keepsExport ||= exportedAs !== name || !!isExport;
    else if (!module) result.keepsExport ||= isOurs || imported === "*";
    else if (isOurs) {
      const next = { ...binding, module, imported: newExport, isType: !!binding.isType && isUnconditional };
      const isPlain = (it: Binding) =>
        it.isUnconditional && !it.isExport && !it.isType && !/^(|\*|default)$/.test(it.imported);
      const joins =
        isPlain(binding) &&
        present.some((it) => isPlain(it) && it.module === module && it.item.start < binding.item.start);
      changes.set(binding, joins ? [] : [next]);
      if (joins) result.added.push(next);
    } else if (imported === "*" && source !== to && exportedAs === name) {
      const isCovered = isExport && present.some((other) => other.imported === "*");
      const isPassedOn = isExport ? move.isExported : moves.passesOn?.(source.path) && !name.startsWith("_");
      if (!isCovered && (isPassedOn || uses.length > 0))
        result.added.push({ ...binding, module, imported: name, local: name, isType });
    }
  }

  for (const use of uses.filter((it) => /^(member|binding)$/.test(search.roleOf(it)))) {
    const receiver = receiverOf(use);
    const [definitions = []] = await analysis.definitions(
      receiver ? [{ ...receiver, start: receiver.end - 1 }] : [],
    );
    const binding = receiver && bindings.find(({ local }) => local === textOf(receiver).split(".")[0]);
    const isDirect =
      definitions.some((it) => it.source === from) || direct.some((it) => it === binding && !it.imported);
    // `const { name } = all` has no receiver to respell.
    result.keepsExport ||= !receiver && direct.some(({ imported }) => !imported);
    if (!receiver || !isDirect) continue;
    const module = moduleFor(
      binding?.imported ? `${binding.module.replace(/\.$/, "")}.${binding.imported}` : binding?.module,
    );
    const forms =
      source === to ? [{ text: name, added: undefined }] : module ? moves.qualifiedUses(module, name) : [];
    const free = [];
    for (const form of forms)
      if (!form.added || !(await isTaken(move, source, bindings, form.added))) free.push(form);
    const [{ text, added } = { text: undefined, added: undefined }] = free;
    result.keepsExport ||= !text;
    if (text) result.edits.push({ source, start: receiver.start, end: use.end, text });
    // An import that waits for a call, or for the type checker, must not become one that runs at once.
    if (added && binding && !binding.isUnconditional)
      changes.set(binding, [{ ...binding, isType: false }, added]);
    else if (added) result.added.push({ ...added, isType: !!binding?.isType || isType });
  }
  for (const binding of await onlyUsedIn(analysis, language, bindings, result.edits))
    if (binding.local !== name) changes.set(binding, changes.get(binding)?.slice(1) ?? []);

  result.edits.push(...rewriteImports(syntax, bindings, changes));
  return result;
}

/** Whether a file has a variable of the name that an import would bind, other than by that same import. */
async function isTaken({ search }: Move, source: SourceText, bindings: readonly Binding[], wanted: Import) {
  const { local, module, imported } = wanted;
  const bound = bindings.find((it) => it.local === local && !it.isExport);
  if (bound) return bound.module !== module || bound.imported !== imported;
  const roles = await readNodes(wordMatches(source, local), (node, at) => search.language.roleOf(node, at));
  return roles.some((role = "unknown") => /^(variable|shorthand|binding|unknown)$/.test(role));
}

/** The `a.b` of `a.b.name`. */
function receiverOf({ source, start }: Location): Location | undefined {
  const before = textBefore({ source, start }, 300);
  const chain = /(?<![\p{ID_Continue}$)\]]|[^.]\.)([\p{ID_Continue}$]+\.)+$/u.exec(before)?.[0];
  return chain ? { source, start: start - chain.length, end: start - 1 } : undefined;
}
