import path from "node:path";
import { createPathsMatcher } from "get-tsconfig";
import { foldersAbove } from "../../support/paths.js";
import type { SourceText } from "../../support/text/source-text.js";
import type { Analysis } from "../analysis.js";
import type { ModuleKeys, ProjectFacts } from "../language.js";
import { readConfigs, readManifest } from "./configs.js";

const SPECIFIER = /\b(?:from|import|require|module|path\s*=)\s*\(?\s*["']([^"'\n]+)["']/g;
const EXTENSION = /(\.d)?\.[cm]?[jt]sx?$/;

/** Every file requires this key, and one that declares globals provides it. */
const GLOBALS = "*";

export function isModule({ text }: SourceText): boolean {
  return /^\s*(import|export)\b/m.test(text);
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
  return {
    provides: (source) => [
      keyOf(source.path),
      keyOf(source.path).replace(/(^|\/)index$/, "") || ".",
      `#${packageOf(source.path)}`,
      `package ${packages.get(packageOf(source.path))}`,
      ...(declaresGlobals(source) ? [GLOBALS] : []),
    ],
    requires(source) {
      const folders = foldersAbove(source.path);
      const keys = [...source.text.matchAll(SPECIFIER)].flatMap(([, specifier = ""]) => {
        if (specifier.startsWith(".")) {
          const key = keyOf(path.posix.join(folders[0] ?? "", specifier));
          return packages.has(key) ? [key, `#${key}`] : key;
        }
        return [
          specifier.startsWith("#")
            ? `#${packageOf(source.path)}`
            : `package ${/^(@[^/]+\/)?[^/]+/.exec(specifier)?.[0]}`,
          ...aliases
            .filter(({ folder }) => folders.includes(folder))
            .flatMap(({ match }) => match(specifier).map(inProject)),
        ];
      });
      return [GLOBALS, ...keys];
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
