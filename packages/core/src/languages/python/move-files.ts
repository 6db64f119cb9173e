import path from "node:path";
import { type Location, type TextEdit, wordMatches } from "../../support/text/location.js";
import type { SourceText } from "../../support/text/source-text.js";
import type { Analysis } from "../analysis.js";
import { isWholeString } from "../generic/names.js";
import { bindingsIn, moduleOf, rewriteImports } from "../imports.js";
import type { Binding, Import, Proposal } from "../moving.js";
import { readNodes } from "../syntax/nodes.js";
import { dottedNames } from "./dotted-names.js";
import { hiddenNames, isModuleOf } from "./hidden-names.js";
import { imports } from "./imports.js";
import { absoluteName, partsOf, relativeName, resolveRelative, rootOf } from "./module-names.js";
import { isListed, withoutEntry } from "./move-symbol.js";

/** Python and pytest find these by their names and places. */
const FOUND_BY_NAME = /(^|\/)(__init__|__main__|conftest)\.py$/;

/** The server says which file each import means, and the new names follow from the paths. */
export async function moveFiles(analysis: Analysis, all: ReadonlyMap<string, string>): Promise<Proposal> {
  const moves = new Map([...all].filter(([from]) => /\.pyi?$/.test(from)));
  const proposal: Proposal = { edits: [], doubts: [] };
  const byParts = new Map([...moves].map(([from, to]) => [partsOf(from).join("/"), partsOf(to)]));
  const names = new Map(
    [...moves].map(([from, to]) => [
      absoluteName(analysis, from),
      absoluteName(analysis, to, rootOf(analysis, from)),
    ]),
  );
  const moved = [...moves.keys()].flatMap((file) => analysis.tryRead(file) ?? []);
  const holders = [...new Set([...moves.keys()].map((file) => partsOf(file).at(-1) ?? ""))].flatMap((word) =>
    analysis.holders(word),
  );

  for (const source of new Set([...moved, ...holders])) {
    const here = moves.get(source.path) ?? source.path;
    const bindings = /\.pyi?$/.test(source.path) ? await bindingsIn(imports, source) : [];
    const items = bindings.map(({ item: { start }, imported }) => ({
      source,
      start,
      end: start + imported.length,
    }));
    const definitions = await analysis.definitions([...bindings.map(moduleOf), ...items]);
    const changes = new Map<Binding, Import[]>();
    const dotted = new Map(names);
    for (const [i, binding] of bindings.entries()) {
      const { module, imported, local } = binding;
      const isRelative = module.startsWith(".");
      const tail = module.split(".");
      const endsIn = (places: Location[] | undefined, wanted: string[]) =>
        places
          ?.map(({ source: it }) => partsOf(it.path))
          .find(
            (parts, at) =>
              analysis.owns(places[at]?.source.path ?? "") &&
              wanted.every((part, n) => parts.at(n - wanted.length) === part),
          );
      // A package without `__init__.py` has no file, but a module in it has.
      const target = isRelative
        ? resolveRelative(source.path, module)
        : (endsIn(definitions[i], tail) ??
          endsIn(definitions[bindings.length + i], [...tail, imported])?.slice(0, -1));
      if (!target) {
        if (names.has(module) && definitions[i]?.length === 0)
          proposal.doubts.push({
            at: { source, ...binding.moduleSpan },
            text: names.get(module) ?? "",
            reason: "this import does not resolve",
          });
        continue;
      }
      const root = isRelative ? rootOf(analysis, source.path) : target.slice(0, -tail.length);
      const nameOf = (parts: string[]) =>
        isRelative ? relativeName(here, parts, root) : absoluteName(analysis, `${parts.join("/")}.py`, root);
      const submodule = imported && byParts.get([...target, imported].join("/"));
      let next: Import = { ...binding, module: nameOf(byParts.get(target.join("/")) ?? target) };
      if (submodule) {
        const [parent, name = ""] = [submodule.slice(0, -1), submodule.at(-1)];
        next =
          parent.length > root.length
            ? { ...binding, module: nameOf(parent), imported: name }
            : { ...binding, module: name, imported: "" };
      } else if (
        !imported &&
        local === tail[0] &&
        next.module !== module &&
        !/\sas\s/.test(source.text.slice(binding.item.start, binding.item.end))
      ) {
        // `import a` gets an alias, so its uses stay. After `import a.b`, each `a.b` in the code must change.
        if (tail.length > 1) {
          dotted.set(module, next.module);
          next = { ...next, local: next.module.split(".")[0] ?? "" };
        }
      }
      if (next.module !== module || next.imported !== imported)
        changes.set(binding, [{ ...next, isType: false }]);
    }
    proposal.edits.push(
      ...rewriteImports(imports, bindings, changes).map((edit) => withAlias(edit, changes)),
    );
    await dottedNames(analysis, source, dotted, bindings, proposal);
  }
  for (const source of moved) {
    proposal.doubts.push(...ties(analysis, source, all));
    const isTakenFrom = (module: string) => isModuleOf(module, source.path);
    proposal.doubts.push(...(await hiddenNames(analysis, all.get(source.path) ?? "", isTakenFrom)));
    const isTop = !all.has(`${partsOf(source.path).slice(0, -1).join("/")}/__init__.py`);
    if (isTop) proposal.edits.push(...(await listings(analysis, source.path, all.get(source.path) ?? "")));
  }
  return proposal;
}

/** `import a` becomes `import pkg.a as a`, where only its module was replaced. */
function withAlias<T extends Location & { text: string }>(
  edit: T,
  changes: ReadonlyMap<Binding, Import[]>,
): T {
  const [binding, [next] = []] =
    [...changes].find(
      ([{ moduleSpan, item }]) =>
        moduleSpan.start === edit.start && item.end === edit.end && item.start === edit.start,
    ) ?? [];
  return binding && next && next.module.split(".")[0] !== next.local
    ? { ...edit, text: `${edit.text} as ${next.local}` }
    : edit;
}

/** Whether a file keeps its neighbours and its depth, as when its folder is renamed. */
function movesWhole(moves: ReadonlyMap<string, string>, from: string, to: string): boolean {
  return moves.size > 1 && from.split("/").length === to.split("/").length;
}

/** What speaks against moving a file without its neighbours. */
function ties(
  analysis: Analysis,
  source: SourceText,
  moves: ReadonlyMap<string, string>,
): Proposal["doubts"] {
  const { path: from, text } = source;
  const to = moves.get(from) ?? from;
  const doubt = (start: number, reason: string) => ({ at: { source, start, end: start }, reason });
  const doubts =
    to.endsWith(".py") && !movesWhole(moves, from, to) && path.posix.dirname(to) !== path.posix.dirname(from)
      ? [...text.matchAll(/\b__file__\b/g)].map(({ index }) =>
          doubt(index, "this depends on the folder that the file is in"),
        )
      : [];
  if (moves.size > 1) return doubts;
  if (FOUND_BY_NAME.test(from)) doubts.push(doubt(0, "this file is found by its name and its folder"));
  const twin = from.endsWith("i") ? from.slice(0, -1) : `${from}i`;
  if (analysis.tryRead(twin)) doubts.push(doubt(0, `${twin} belongs to it, and would stay`));
  return doubts;
}

/** A package's `__all__` can name a submodule that it does not import. */
async function listings(analysis: Analysis, from: string, to: string): Promise<TextEdit[]> {
  const [old, now] = [partsOf(from), partsOf(to)];
  const [name = "", folder] = [old.pop(), old.join("/")];
  const source = analysis.tryRead(`${folder}/__init__.py`);
  if (!source || (await bindingsIn(imports, source)).some(({ local }) => local === name)) return [];
  const matches = wordMatches(source, name).filter(isWholeString);
  const listed = await readNodes(matches, isListed);
  const text = now.pop() ?? "";
  return matches
    .filter((_, i) => listed[i])
    .map((at) => (now.join("/") === folder ? { ...at, text } : withoutEntry(at)));
}
