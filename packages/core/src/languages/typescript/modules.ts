import path from "node:path";
import { createPathsMatcher } from "get-tsconfig";
import { foldersAbove } from "../../support/paths.js";
import type { SourceText } from "../../support/text/source-text.js";
import { escapeRegex } from "../../support/words.js";
import type { Analysis } from "../analysis.js";
import type { ProjectFacts } from "../language.js";
import type { ModuleKeys } from "../module-keys.js";
import { readConfigs, readManifest } from "./configs.js";
import { exposureOf } from "./namespaces.js";
import { EXTENSION } from "./specifiers.js";

/** The first alternative passes over the imports of an example in a doc comment. */
const SPECIFIER =
  /^[ \t]*\* import (?:(?!\*\/).)*|\b(?:from|import|require|module|path\s*=)\s*\(?\s*["']([^"'\n]+)["']/gm;

/** Every file requires this key, and one that declares globals provides it. */
const GLOBALS = "*";

export function isModule({ text }: SourceText): boolean {
  return /^\s*(import|export)\b/m.test(text);
}

export function isInExportList(name: string, { text }: SourceText): boolean {
  return new RegExp(
    `\\bexport\\s*(type\\s*)?(\\{[^}]*|default\\s+|=\\s*)(?<![\\w$])${escapeRegex(name)}(?![\\w$])`,
  ).test(text);
}

/** A file goes by its path without the extension, and by its package's name, behind which any of its files may be. */
export function modules(project: ProjectFacts): ModuleKeys {
  const packages = new Map(
    project.files
      .filter((file) => path.posix.basename(file) === "package.json")
      .map((file) => [path.posix.dirname(file), readManifest(project, file)?.name]),
  );
  const aliases = [...readConfigs(project)].flatMap(([file, config]) => {
    try {
      const match = config && createPathsMatcher(config);
      return match ? { folder: path.posix.dirname(file), match } : [];
    } catch {
      return [];
    }
  });
  const packageOf = (file: string) => foldersAbove(file).find((folder) => packages.has(folder)) ?? ".";
  const keyOf = (file: string) =>
    path.posix
      .normalize(file)
      .replace(EXTENSION, "")
      .replace(/(?<=.)\/$/, "");
  const inProject = (file: string) => keyOf(path.relative(project.root, file).replaceAll("\\", "/"));
  const provides = (source: SourceText) => [
    keyOf(source.path),
    keyOf(source.path).replace(/(^|\/)index$/, "") || ".",
    `#${packageOf(source.path)}`,
    `package ${packages.get(packageOf(source.path))}`,
    ...(declaresGlobals(source) ? [GLOBALS] : []),
  ];
  const keysOf = (file: string, specifier: string) => {
    const folders = foldersAbove(file);
    if (specifier.startsWith(".")) {
      const key = keyOf(path.posix.join(folders[0] ?? "", specifier));
      return packages.has(key) ? [key, `#${key}`] : [key];
    }
    return [
      specifier.startsWith("#")
        ? `#${packageOf(file)}`
        : `package ${/^(@[^/]+\/)?[^/]+/.exec(specifier)?.[0]}`,
      ...aliases
        .filter(({ folder }) => folders.includes(folder))
        .flatMap(({ match }) => match(specifier).map(inProject)),
    ];
  };
  const read = new WeakMap<SourceText, { quote: number; keys: string[] }[]>();
  const specifiersIn = (source: SourceText) => {
    const found =
      read.get(source) ??
      [...source.text.matchAll(SPECIFIER)].flatMap(({ index, 0: all, 1: specifier }) =>
        specifier
          ? { quote: index + all.length - specifier.length - 2, keys: keysOf(source.path, specifier) }
          : [],
      );
    read.set(source, found);
    return found;
  };
  return {
    provides,
    requires: (source) => [GLOBALS, ...specifiersIn(source).flatMap(({ keys }) => keys)],
    async exposure(search, change) {
      const { origin, name, confirmed } = search;
      const users = [...new Set(confirmed.map(({ source }) => source))];
      const exporters = users.filter((source) => source === origin.source || isInExportList(name, source));
      if (exporters.some((it) => !isModule(it) || /^\s*export\s*=/m.test(it.text))) return undefined;
      const provided = new Map<SourceText, string[]>();
      return exposureOf(search, change, exporters, (source, module) => {
        const own = provided.get(module) ?? provides(module);
        provided.set(module, own);
        return specifiersIn(source).flatMap(({ quote, keys }) =>
          keys.some((key) => own.includes(key)) ? quote : [],
        );
      });
    },
    takesAll: ({ text }) =>
      /\b(import|export)\s*(type\s*)?(\w+\s*,\s*)?\*|\b(import|require)\s*\(/.test(text),
  };
}

function declaresGlobals(source: SourceText): boolean {
  return (
    /\bdeclare\s+(global|module)\b/.test(source.text) ||
    (!isModule(source) && !/\brequire\(|\bexports\b/.test(source.text))
  );
}

/** The types that a build wrote for the original's package. */
export function isCopyOf(file: string, original: string, analysis: Analysis): boolean {
  if (!/\.d\.[cm]?ts$/.test(file) || path.isAbsolute(file) || file.includes("node_modules/")) return false;
  if (analysis.owns(file) && !/(^|\/)(dist|build)\//.test(file)) return false;
  const folder = foldersAbove(original).find((it) => analysis.owns(path.posix.join(it, "package.json")));
  return foldersAbove(file).includes(folder ?? ".");
}
