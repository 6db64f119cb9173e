import path from "node:path";
import { foldersAbove } from "../../support/paths.js";
import type { SourceText } from "../../support/text/source-text.js";
import { escapeRegex } from "../../support/words.js";
import type { Analysis } from "../analysis.js";
import type { Binding } from "../moving.js";

const { posix } = path;

/** A file's path as the parts of a module's name. A package goes by its folder. */
export function partsOf(file: string): string[] {
  return file
    .replace(/(^|\/)__init__\.pyi?$|\.pyi?$/, "")
    .split("/")
    .filter((part) => part && part !== ".");
}

/** The folder from which a file is imported. */
export function rootOf(analysis: Analysis, file: string): string[] {
  return originOf(analysis, file).root;
}

const origins = new WeakMap<Analysis, Map<string, { root: string[]; isSpelt: boolean }>>();

/**
 * The folder from which a file is imported: the one above its outermost package. If the project writes `import
 * ns.pkg`, then `ns` is a namespace package, and the root lies above that. `isSpelt` tells whether any file
 * imports the package by its absolute name.
 */
function originOf(analysis: Analysis, file: string) {
  const outermost = foldersAbove(file).findLast((folder) => folder !== "." && isPackage(analysis, folder));
  const top = partsOf(outermost ?? file);
  const known = origins.get(analysis) ?? new Map();
  origins.set(analysis, known);
  if (!known.has(top.join("/"))) {
    const isSpelt = (_: string, depth: number) => {
      const [last = "", ...above] = top.slice(depth).map(escapeRegex).reverse();
      const parent = above.reverse().join("\\.");
      const pattern = new RegExp(
        parent
          ? `(\\b(from|import) +|["'])${parent}(\\.| +import +\\(?[\\w\\s,]*?\\b)${last}\\b(?!\\.py)`
          : `\\b(from|import) +${last}\\b`,
      );
      return analysis.holders(top[depth] ?? "", "any.py").some(({ text }) => pattern.test(text));
    };
    const depth = top.findIndex(isSpelt);
    known.set(top.join("/"), { root: top.slice(0, depth), isSpelt: depth >= 0 });
  }
  return known.get(top.join("/")) as { root: string[]; isSpelt: boolean };
}

export function isPackage(analysis: Analysis, folder: string): boolean {
  return analysis.owns(posix.join(folder, "__init__.py"));
}

/** A module's absolute name. `root` is where the importer is known to search, if the file lies below that. */
export function absoluteName(analysis: Analysis, file: string, root?: readonly string[]): string {
  const parts = partsOf(file);
  const isBelow = root && root.length < parts.length && root.every((part, i) => part === parts[i]);
  return parts.slice((isBelow ? root : rootOf(analysis, file)).length).join(".");
}

/** The parts of the path that a relative import names. */
export function resolveRelative(importer: string, module: string): string[] {
  const dots = /^\.*/.exec(module)?.[0].length ?? 0;
  return [...importer.split("/").slice(0, -dots), ...module.slice(dots).split(".").filter(Boolean)];
}

/** A relative name where both lie in one package below `root`, and else an absolute one. */
export function relativeName(importer: string, target: readonly string[], root: readonly string[]): string {
  const folder = importer.split("/").slice(0, -1);
  let shared = 0;
  while (shared < folder.length && folder[shared] === target[shared]) shared++;
  if (shared <= root.length)
    return target.slice(root.every((part, i) => part === target[i]) ? root.length : 0).join(".");
  return ".".repeat(folder.length - shared + 1) + target.slice(shared).join(".");
}

export function specifier(
  analysis: Analysis,
  importer: SourceText,
  target: string,
  like?: { module: string; file: string },
): string {
  const folder = posix.dirname(importer.path);
  // A relative name is right whatever the package is called, but not in a script.
  const isSafer = () =>
    isPackage(analysis, folder) &&
    !originOf(analysis, importer.path).isSpelt &&
    !/^if __name__/m.test(importer.text);
  const isRelative = like ? like.module.startsWith(".") : /^from \./m.test(importer.text) || isSafer();
  // A folder without `__init__.py` is a package too, if its files import each other by relative names.
  const root =
    isRelative && !isPackage(analysis, folder)
      ? partsOf(posix.dirname(folder))
      : rootOf(analysis, like?.file ?? importer.path);
  if (isRelative) return relativeName(importer.path, partsOf(target), root);
  const isItsName = like && `.${partsOf(like.file).join(".")}`.endsWith(`.${like.module}`);
  return absoluteName(
    analysis,
    target,
    isItsName ? partsOf(like.file).slice(0, -like.module.split(".").length) : root,
  );
}

export function rebased(analysis: Analysis, { module, source }: Binding, to: SourceText): string {
  return module.startsWith(".")
    ? relativeName(to.path, resolveRelative(source.path, module), rootOf(analysis, source.path))
    : module;
}

/** Each new folder below the import root becomes a package. */
export function packageFiles(analysis: Analysis, from: string, to: string): string[] {
  const root = rootOf(analysis, from)
    .map((part) => `${part}/`)
    .join("");
  const isNew = (folder: string) =>
    folder !== "." && !analysis.hasFolder(folder) && !root.startsWith(`${folder}/`);
  return /\.py$/.test(to)
    ? foldersAbove(to)
        .filter(isNew)
        .map((folder) => `${folder}/__init__.py`)
    : [];
}
