import path from "node:path";
import { contains, wordMatches } from "../../support/text/location.js";
import type { SourceText } from "../../support/text/source-text.js";
import type { Analysis } from "../analysis.js";
import type { Proposal } from "../moving.js";
import { packageOf, qualifiedNameOf, sourceRootOf, typeNameOf } from "./packages.js";

const { basename, dirname, relative } = path.posix;

/** jdtls moves files of one package into one other package, and mends their package lines and all imports. */
export async function moveFiles(analysis: Analysis, all: ReadonlyMap<string, string>): Promise<Proposal> {
  const moves = new Map([...all].filter(([from]) => from.endsWith(".java")));
  const sources = [...moves.keys()].flatMap((file) => analysis.tryRead(file) ?? []);
  const [first] = sources;
  if (!first) return { edits: [], doubts: [] };
  const refusal = (source: SourceText, reason: string): Proposal => ({
    edits: [],
    doubts: [{ at: { source, start: 0, end: 0 }, reason, isFinal: true }],
  });
  const folder = dirname(moves.get(first.path) ?? "");
  for (const source of sources) {
    const to = moves.get(source.path) ?? "";
    if (basename(to) !== basename(source.path))
      return refusal(source, "a file has its type's name. rename_symbol on the type renames both");
    if (dirname(to) !== folder) return refusal(source, "jdtls moves one package at a time, without those below it");
  }
  const roots = analysis.filesLike(first.path).flatMap((file) => {
    const source = folder.startsWith(file.split("/")[0] ?? "") && analysis.tryRead(file);
    return (source && sourceRootOf(source)) || [];
  });
  const [root] = [...new Set([...roots, sourceRootOf(first) ?? []].flat())]
    .filter((it) => !relative(it, folder).startsWith(".."))
    .sort((a, b) => b.length - a.length);
  if (!root) return refusal(first, `${folder} is in no folder of Java sources`);
  const target = relative(root, folder).replaceAll("/", ".");
  if (target === packageOf(first)) return { edits: [], doubts: [] };

  const edits = await analysis.fileRenames(moves, sources);
  const left = sources.find((source) => !edits.some((edit) => edit.source.path === source.path));
  if (left) return refusal(left, "jdtls offers no edits for this move");
  const doubts = sources.flatMap((source) => {
    const name = qualifiedNameOf(source);
    const moved = [target, typeNameOf(source.path)].filter(Boolean).join(".");
    return [...namesInText(analysis, name, moved, edits), ...resourcesOf(analysis, source, name)];
  });
  return { edits, doubts };
}

/** The qualified name in strings and in files that are not Java. One within an edit cannot be changed beside it. */
function namesInText(analysis: Analysis, name: string, text: string, edits: Proposal["edits"]): Proposal["doubts"] {
  if (!name.includes(".")) return [];
  return analysis
    .holders(name.slice(name.lastIndexOf(".") + 1))
    .filter((source) => !/\.(md|adoc|rst|txt)$/.test(source.path))
    .flatMap((source) => {
      const starts = [...source.text.matchAll(new RegExp(`(?<![\\w.])${name.replace(/[.$]/g, "\\$&")}(?!\\w)`, "g"))];
      return starts.map(({ index: start }) => ({ source, start, end: start + name.length }));
    })
    .filter(({ source, start }) => {
      const line = source.text.slice(source.lineStart(source.lineAt(start)), start);
      return !source.path.endsWith(".java") || line.includes('"');
    })
    .map((at) => ({
      at,
      reason: "this may be its qualified name",
      ...(!edits.some((edit) => edit.source === at.source && contains(edit, at)) && { text }),
    }));
}

/** A class finds its resources beside its package, and a service's providers in a file of its qualified name. */
function resourcesOf(analysis: Analysis, source: SourceText, name: string): Proposal["doubts"] {
  const loads = ["getResource", "getResourceAsStream"]
    .flatMap((word) => wordMatches(source, word))
    .filter(({ end }) => !source.text.startsWith('("/', end))
    .map((at) => ({ at, reason: "this may look for a resource beside its package" }));
  const services = analysis
    .filesLike("services")
    .filter((file) => file.endsWith(`META-INF/services/${name}`))
    .flatMap((file) => analysis.tryRead(file) ?? [])
    .map((list) => ({ at: { source: list, start: 0, end: 0 }, reason: "this file is named after it" }));
  return [...loads, ...services];
}
