import path from "node:path";
import picomatch from "picomatch";
import { foldersAbove } from "../../support/paths.js";
import type { SourceText } from "../../support/text/source-text.js";
import type { Analysis } from "../analysis.js";
import { bindingsIn } from "../imports.js";
import type { Proposal } from "../moving.js";
import { tagsInName } from "./constraints.js";
import { imports } from "./imports.js";
import { moduleNameIn } from "./modules.js";

const { basename, dirname, join, relative } = path.posix;

type Moves = ReadonlyMap<string, string>;

/** A file can get another name in its package, and a whole package another folder in its module. */
export async function moveFiles(analysis: Analysis, moves: Moves): Promise<Proposal> {
  const sources = analysis.filesLike("main.go").flatMap((file) => analysis.tryRead(file) ?? []);
  const doubts: Proposal["doubts"] = sources.flatMap((source) => embedded(source, moves));
  for (const [from, to] of moves) {
    const source = analysis.tryRead(from);
    const reason = source && whyNot(analysis, sources, moves, from, to);
    if (reason) return { edits: [], doubts: [{ at: { source, start: 0, end: 0 }, reason, isFinal: true }] };
    if (source && basename(from) !== basename(to)) doubts.push(...reordered(sources, source, to));
  }

  const paths = new Map(
    sources.map(({ path: file }) => [
      importPathOf(analysis, file),
      importPathOf(analysis, moves.get(file) ?? file),
    ]),
  );
  const edits: Proposal["edits"] = [];
  const hasMoved = [...paths].some(([from, to]) => from !== to);
  for (const source of hasMoved ? sources : []) {
    const importer = importPathOf(analysis, moves.get(source.path) ?? source.path);
    for (const { module, moduleSpan } of await bindingsIn(imports, source)) {
      const [at, text] = [{ source, ...moduleSpan }, paths.get(module) ?? module];
      if (text !== module) edits.push({ ...at, text });
      const parent = /^(.*\/)internal(\/|$)/.exec(text)?.[1];
      if (parent && !`${importer}/`.startsWith(parent) && (text !== module || moves.has(source.path)))
        doubts.push({ at, reason: `${text} would be internal to another part of the module`, isFinal: true });
    }
  }
  return { edits, doubts };
}

function whyNot(analysis: Analysis, sources: readonly SourceText[], moves: Moves, from: string, to: string) {
  const siblings = sources.filter((it) => dirname(it.path) === dirname(from));
  if (/^go\.(mod|work)$/.test(basename(from)))
    return "a module would move, and go.work or a replace may name it";
  // Go builds a package's assembly and C files with it.
  if (!/\.(go|s|syso)$/.test(from) || siblings.length === 0) return undefined;
  if (tagsInName(from).join() !== tagsInName(to).join() || isPassedOver(from) !== isPassedOver(to))
    return "Go builds a file by its name, and the new one would change when it is built";
  if (dirname(from) === dirname(to)) return undefined;
  const isWhole = siblings.every((it) => dirname(moves.get(it.path) ?? it.path) === dirname(to));
  if (!isWhole || sources.some((it) => dirname(it.path) === dirname(to)))
    return "it would join another package, and gopls cannot update its uses. A whole package's folder can be moved";
  const home = manifestOf(analysis, from);
  return !home || home.path !== manifestOf(analysis, to)?.path
    ? "it would not stay in one module"
    : undefined;
}

function isPassedOver(file: string): boolean {
  return /(^|\/)([._]|testdata\/|vendor\/)/.test(file);
}

/** A package's files are initialised in the order of their names. */
function reordered(sources: readonly SourceText[], moved: SourceText, to: string): Proposal["doubts"] {
  const initOf = (source: SourceText) => source.text.search(/^func init\(/m);
  return sources
    .filter((it) => it !== moved && dirname(it.path) === dirname(moved.path) && initOf(moved) >= 0)
    .filter((it) => initOf(it) >= 0 && it.path < moved.path !== it.path < to)
    .map((source) => ({
      at: { source, start: initOf(source), end: initOf(source) },
      reason: "the order of this init and the moved file's would change",
    }));
}

/** The `//go:embed` patterns that would lose a file. */
function embedded(source: SourceText, moves: Moves): Proposal["doubts"] {
  const folders = [dirname(source.path), dirname(moves.get(source.path) ?? source.path)] as const;
  return [...source.text.matchAll(/^\s*\/\/go:embed (.*)/gm)].flatMap(({ index, 0: all, 1: list = "" }) => {
    const patterns = (list.match(/"[^"]*"|`[^`]*`|\S+/g) ?? []).map((it) =>
      it.replace(/^["`]?(all:)?|["`]$/g, ""),
    );
    const takes = picomatch(
      patterns.flatMap((it) => [it, `${it}/**`]),
      { dot: true },
    );
    const isLost = (from: string, to: string) =>
      takes(relative(folders[0], from)) && relative(folders[0], from) !== relative(folders[1], to);
    const at = { source, start: index + all.length, end: index + all.length };
    const isLeft =
      folders[0] !== folders[1] && ![...moves.keys()].some((it) => takes(relative(folders[0], it)));
    return isLeft || [...moves].some(([from, to]) => isLost(from, to))
      ? { at, reason: "this embeds a file by its path" }
      : [];
  });
}

function manifestOf(analysis: Analysis, file: string): SourceText | undefined {
  return foldersAbove(file).flatMap((folder) => analysis.tryRead(join(folder, "go.mod")) ?? [])[0];
}

function importPathOf(analysis: Analysis, file: string): string {
  const manifest = manifestOf(analysis, file);
  return manifest ? join(moduleNameIn(manifest.text), relative(dirname(manifest.path), dirname(file))) : "";
}
