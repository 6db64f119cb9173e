import path from "node:path";
import { contains, type Location } from "../../support/text/location.js";
import type { SourceText } from "../../support/text/source-text.js";
import { escapeRegex } from "../../support/words.js";
import type { Analysis } from "../analysis.js";
import { addImports, bindingsIn, moduleOf, rewriteImports } from "../imports.js";
import type { Binding, Import, Proposal } from "../moving.js";
import { closest, readNodes } from "../syntax/nodes.js";
import { imports } from "./imports.js";
import { absoluteName, partsOf, relativeName, resolveRelative, rootOf } from "./module-names.js";
import { callOf, isDoctest } from "./strings.js";
import { roleOf } from "./syntax.js";

/** These take a module's dotted name, or a path that starts with one. */
const TAKES_MODULE =
  /^((\w+\.)*(patch(\.multiple|\.dict)?|import_module|importorskip)|monkeypatch\.(set|del)attr|__import__)$/;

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
        // `import a` keeps its name by an alias. The uses of `import a.b` are spelt anew.
        if (tail.length > 1) dotted.set(module, next.module);
        if (tail.length > 1) next = { ...next, local: next.module.split(".")[0] ?? "" };
      }
      if (next.module !== module || next.imported !== imported)
        changes.set(binding, [{ ...next, isType: false }]);
    }
    proposal.edits.push(
      ...rewriteImports(imports, bindings, changes).map((edit) => withAlias(edit, changes)),
    );
    await dottedNames(analysis, source, dotted, bindings, proposal);
    if (
      path.posix.dirname(here) !== path.posix.dirname(source.path) &&
      /\.py$/.test(here) &&
      !movesWhole(all, source.path, here)
    )
      for (const { index } of source.text.matchAll(/\b__file__\b/g))
        proposal.doubts.push({
          at: { source, start: index, end: index },
          reason: "this depends on the folder that the file is in",
        });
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

/** The modules' dotted names outside import statements: in expressions, in strings and in settings. */
async function dottedNames(
  analysis: Analysis,
  source: SourceText,
  names: ReadonlyMap<string, string>,
  bindings: readonly Binding[],
  proposal: Proposal,
): Promise<void> {
  const changed = [...names]
    .filter(([from, to]) => from && from !== to)
    .map(([from]) => from)
    .sort((a, b) => b.length - a.length);
  if (changed.length === 0) return;
  const pattern = new RegExp(`(?<![\\w./-])(${changed.map(escapeRegex).join("|")})(?![\\w/-]|\\.py\\b)`, "g");
  const places = [...source.text.matchAll(pattern)]
    .map(({ index, 0: name }) => ({ source, start: index, end: index + name.length, name }))
    .filter((at) => !bindings.some(({ statement }) => contains(statement, at)));
  const firstWords = places.map((at) => ({ ...at, end: at.start + 1 }));
  const syntax = /\.pyi?$/.test(source.path)
    ? await readNodes(firstWords, (node) => {
        const string = closest(node, /^string$/);
        return {
          role: roleOf(node),
          callee: string ? callOf(string).callee : "",
          isDoc: string?.parent?.type === "expression_statement",
        };
      })
    : [];
  const missing: Import[] = [];
  for (const [i, { name, ...at }] of places.entries()) {
    const { role, callee = "", isDoc } = syntax[i] ?? {};
    const text = names.get(name) ?? name;
    const [before, after] = [source.text[at.start - 1] ?? "", source.text.slice(at.end, at.end + 2)];
    const isDotted = name.includes(".") || /^[.:]\w/.test(after);
    if (
      role === "variable" &&
      name.includes(".") &&
      bindings.some(({ local, imported }) => !imported && local === name.split(".")[0])
    ) {
      proposal.edits.push({ ...at, text });
      if (
        !bindings.some(
          ({ module, imported }) => !imported && (module === name || module.startsWith(`${name}.`)),
        )
      )
        missing.push({ module: text, imported: "", local: text.split(".")[0] ?? "" });
    } else if (role === "string" && /["']/.test(before) && TAKES_MODULE.test(callee))
      proposal.edits.push({ ...at, text });
    else if (
      isDoc || /\.(md|rst|txt)$|^[A-Z-]+$/.test(source.path)
        ? isDoctest(at, analysis)
        : role
          ? role === "string" && isDotted && /["']/.test(before)
          : isDotted || /\bimport\b|-m /.test(source.lineText(source.lineAt(at.start)))
    )
      proposal.doubts.push({ at, text, reason: "this may be the module's name" });
  }
  if (missing.length > 0) proposal.edits.push(...(await addImports(imports, source, missing)));
}
