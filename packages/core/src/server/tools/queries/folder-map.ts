import path from "node:path";
import type { Overview } from "../../../catalogue/symbol-tools.js";
import { roleOfFile } from "../../../languages/file-roles.js";
import { languageOf } from "../../../languages/index.js";
import { extentOf, isBareName, type Outline } from "../../../languages/symbol-node.js";
import { groupBy } from "../../../support/group-by.js";
import { comparePaths } from "../../../support/paths.js";
import { count, some } from "../../../support/words.js";
import { type Detail, describeSymbol } from "../../index/describe-symbol.js";
import { Usage } from "../../index/usage.js";
import type { Snapshot } from "../../snapshot.js";
import { unreadNotes } from "../../workspace/read-folder.js";
import { isWithin } from "../../workspace/select-files.js";

/** The budget of a map. Only `outlined` files are put to a server, however large the folder is. */
const MAP = { outlined: 40, files: 14, symbols: 48, entryPoints: 4, exports: 60, folders: 30, names: 40 };

/** A folder's most used files with their most used symbols, what it exports, and a line for each other part. */
export async function mapFolder(snapshot: Snapshot, scope: string, detail: Detail): Promise<Overview> {
  const { view, project } = snapshot;
  const { served } = project.index.coverage();
  const byRole = groupBy(
    served.filter((file) => isWithin(scope, file)),
    (file) => roleOfFile(file, scope).role,
  );
  // A project that is all tests or examples has those as its product.
  const product = byRole.get("product") ?? [...byRole.values()].flat();
  const usage = new Usage(view, served);
  const imported = usage.ofFiles(product);
  const sizeOf = (file: string) => view.disk.versions.get(file)?.stamp[0] ?? 0;
  const promise = (file: string) => (1 + (imported.get(file) ?? 0)) * Math.min(sizeOf(file), 30_000) ** 0.3;
  const candidates = product.toSorted((a, b) => promise(b) - promise(a)).slice(0, MAP.outlined);
  await project.index.fill(snapshot, candidates);

  const ranked = candidates
    .flatMap((file) => {
      const entry = project.index.current(view, file);
      if (!entry || entry.error) return [];
      const symbols = rankSymbols({ source: view.read(file), symbols: entry.symbols }, usage);
      return {
        file,
        symbols,
        score: symbols.slice(0, 4).reduce((sum, { score }, i) => sum + score / (i + 1), 0),
      };
    })
    .filter(({ symbols }) => symbols.length > 0 || product.length <= MAP.files)
    .sort((a, b) => b.score - a.score || comparePaths(a.file, b.file))
    .slice(0, MAP.files);
  const chosen = new Set(
    ranked
      .flatMap(({ symbols }) =>
        symbols.map(({ node, score }, i) => ({ node, score: i ? score / i : Infinity })),
      )
      .sort((a, b) => b.score - a.score || 0)
      .slice(0, MAP.symbols)
      .map(({ node }) => node),
  );
  const files = ranked.map(({ file }) => {
    const source = view.read(file);
    const all = project.index.current(view, file)?.symbols.filter((it) => !isBareName(it)) ?? [];
    const symbols = all.filter((it) => chosen.has(it)).map((it) => describeSymbol(source, [it], detail));
    return { path: file, lineCount: source.lineCount, symbols, omitted: all.length - symbols.length };
  });

  const stillServed = new Set(project.index.coverage().served);
  const rest = product
    .filter((file) => stillServed.has(file) && !ranked.some((it) => it.file === file))
    .sort((a, b) => promise(b) - promise(a));
  const { loose, folders } = divide(scope, rest);
  return {
    entryPoints: entryPointsOf(
      snapshot,
      product,
      ranked.map(({ file }) => file),
      usage,
    ),
    files,
    folders,
    folded: [...(byRole.has("product") ? byRole : [])]
      .filter(([role]) => role !== "product")
      .map(([role, group]) => ({ role, files: group.length, paths: placesOf(group, scope) })),
    notes: [
      ...unreadNotes(snapshot.view.disk.listing.unread.filter((file) => isWithin(scope, file))),
      ...(loose.length > 0 ? [`${count(loose.length, "more file")}: ${listFiles(loose)}`] : []),
      ...languageNotes(snapshot, scope, files.length === 0),
    ],
  };
}

/** By use, and a class or a long function before a small helper that is used as much. Overloads count once. */
function rankSymbols({ source, symbols }: Outline, usage: Usage) {
  const lastOfName = new Map(symbols.map((node) => [`${node.qualifier}/${node.name}`, node]));
  return [...lastOfName.values()]
    .filter((node) => !isBareName(node))
    .map((node) => {
      const { start, end } = extentOf(source, node);
      const isPublic =
        languageOf(source.path).isPublic?.(node.name, source.text.slice(start, end), source) ?? true;
      // The name of a type variable is in many files that mean another.
      const uses = isPublic && node.name.length > 1 ? usage.ofName(source.path, node.name) : 0;
      const size = Math.log2(4 + node.endLine - node.startLine);
      const weight = /^(Class|Struct|Function)$/.test(node.kind) ? 1 : 0.6;
      return { node, score: (uses + (isPublic ? 0.1 : 0.001)) ** 0.6 * size * weight };
    })
    .sort((a, b) => b.score - a.score);
}

/** The entry points nearest to the most used files, each with its most used exports first. */
function entryPointsOf({ project }: Snapshot, product: string[], best: string[], usage: Usage) {
  const inProduct = new Set(product);
  const merit = (file: string) =>
    best.reduce((sum, it, i) => sum + (isWithin(path.posix.dirname(file), it) ? 1 / (i + 1) : 0), 0);
  const found = [...new Set(product.map(languageOf))]
    .flatMap((language) => language.entryPoints?.(project.files.facts) ?? [])
    .filter((entry) => inProduct.has(entry.path) && entry.exports.length > 0)
    .sort((a, b) => merit(b.path) - merit(a.path) || b.exports.length - a.exports.length)
    .slice(0, MAP.entryPoints);
  return found.map(({ path: file, exports }) => {
    const uses = new Map(exports.map((name) => [name, usage.ofName(file, name)]));
    const sorted = exports.toSorted((a, b) => (uses.get(b) ?? 0) - (uses.get(a) ?? 0));
    const shown = sorted.slice(0, Math.floor(MAP.exports / Math.max(found.length, 2)));
    return { path: file, exports: shown, omitted: exports.length - shown.length };
  });
}

/** The folders or files that make up a folded part, the largest first. */
function placesOf(files: string[], scope: string): string[] {
  const groups = groupBy(files, (file) => roleOfFile(file, scope).folder?.concat("/") ?? file);
  return [...groups]
    .sort(([, a], [, b]) => b.length - a.length)
    .slice(0, 4)
    .map(([place]) => place)
    .concat(groups.size > 4 ? "…" : []);
}

/** Names each folder once. */
function listFiles(files: string[]): string {
  const shown = [...groupBy(files.slice(0, MAP.names), path.posix.dirname)].map(([folder, group]) => {
    const names = group.map((file) => path.posix.basename(file));
    return folder === "." || group.length === 1 ? group.join(", ") : `${folder}/{${names.join(",")}}`;
  });
  return shown.join(", ") + (files.length > MAP.names ? ", …" : "");
}

/** Why a language is off matters if it failed, or if there is nothing else to map. Otherwise its files are counted. */
function languageNotes(
  { project: { index, languages } }: Snapshot,
  scope: string,
  isEmpty: boolean,
): string[] {
  const off = groupBy(
    [...index.coverage().unserved].filter(
      ([file, language]) =>
        isWithin(scope, file) &&
        !languages.isOn(language) &&
        (isEmpty || (!language.onDemand && roleOfFile(file, scope).role === "product")),
    ),
    ([, language]) => language,
  );
  const explained = [...off.keys()].filter((language) => isEmpty || languages.hasFailed(language));
  const counted = [...off].filter(([language]) => !explained.includes(language));
  return [
    ...explained.map((language) => languages.whyOff(language)),
    ...(counted.length > 0
      ? [`Not mapped: ${some(counted.map(([{ name }, files]) => count(files.length, `${name} file`)))}`]
      : []),
  ];
}

/** Opens folders, the shallowest first, for as long as the map has room for their files and subfolders. */
function divide(scope: string, all: string[]) {
  const loose: string[] = [];
  const folders: Overview["folders"] = [];
  const pending = [{ folder: scope, below: all }];
  let rows = 1;
  for (const { folder, below } of pending) {
    const start = folder ? folder.length + 1 : 0;
    const children = groupBy(below, (file) => file.slice(start, Math.max(start, file.indexOf("/", start))));
    const direct = children.get("") ?? [];
    children.delete("");
    const fits = loose.length + direct.length <= MAP.names && rows + children.size <= MAP.folders;
    // A folder that holds most of the files is the project, and one line would say nothing about it.
    const isMain = below.length > all.length / 2 && children.size <= 2 * MAP.folders;
    if (folder !== scope && !fits && !isMain) {
      folders.push({ path: folder, files: below.length });
      continue;
    }
    for (const file of direct) loose.push(file);
    rows += children.size - 1;
    for (const [name, group] of children)
      pending.push({ folder: path.posix.join(folder, name), below: group });
  }
  return { loose, folders: folders.sort((a, b) => comparePaths(a.path, b.path)) };
}
