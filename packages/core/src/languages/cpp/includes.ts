import { existsSync } from "node:fs";
import path from "node:path";
import { ancestors, isInside } from "../../support/paths.js";
import type { Analysis } from "../analysis.js";
import type { ModuleKeys } from "../module-keys.js";
import type { Proposal } from "../moving.js";

const INCLUDE = /^[ \t]*#[ \t]*(?:include|include_next|import|embed)[ \t]*["<]([^">\n]+)/gm;

export const HEADER = /\.(h|hh|hpp|hxx|inc|inl|ipp|tpp|tcc|def)$/;

/** The base names of the files that a text includes, under any condition. */
export function includedBy(text: string): string[] {
  return [...text.matchAll(INCLUDE)].map(([, file = ""]) => path.posix.basename(file));
}

export function modules(): ModuleKeys {
  return {
    provides: (source) => [path.posix.basename(source.path)],
    requires: ({ text }) => includedBy(text),
    // A macro or a template can use a name in a file that does not spell it.
    takesAll: () => true,
  };
}

/** Headers below an installation's prefix, and the sources that CMake or vcpkg has fetched into the project. */
export function isInstalled(file: string, root: string): boolean {
  if (isInside(root, file)) return /[/\\](_deps[/\\][^/\\]+-src|vcpkg_installed)[/\\]/.test(file);
  const isPrefix = (folder: string) =>
    !existsSync(path.join(folder, ".git")) && (existsSync(path.join(folder, "lib")) || /\d$/.test(folder));
  return ancestors(path.dirname(file)).some(
    (it) => /^include$/i.test(path.basename(it)) && isPrefix(path.dirname(it)),
  );
}

/** clangd has no edits for a move. Which file an include means depends on the flags, so each that may is a doubt. */
export async function moveFiles(analysis: Analysis, moves: ReadonlyMap<string, string>): Promise<Proposal> {
  const code = new Set(analysis.filesLike("any.c"));
  const doubts: Proposal["doubts"] = [];
  for (const file of moves.keys()) {
    const own = code.has(file) && analysis.tryRead(file);
    const reason =
      "clangd cannot update includes and build files for a move. Use the shell and replace_in_files";
    if (own) return { edits: [], doubts: [{ at: { source: own, start: 0, end: 0 }, reason, isFinal: true }] };
    const name = path.posix.basename(file);
    for (const source of analysis.holders(name, "any.c"))
      for (const { index: start, 1: named = "" } of source.text.matchAll(INCLUDE))
        if (path.posix.basename(named) === name)
          doubts.push({ at: { source, start, end: start }, reason: "this may include it" });
  }
  return { edits: [], doubts };
}
