import { existsSync } from "node:fs";
import path from "node:path";
import { ancestors, foldersAbove, isInside, realPath } from "../../support/paths.js";
import { escapeRegex } from "../../support/words.js";
import type { EntryPoint, ProjectFacts } from "../language.js";
import { type Manifest, readManifest } from "./configs.js";
import { EXTENSION } from "./specifiers.js";

const SOURCE_EXTENSIONS = ["ts", "tsx", "mts", "cts", "js", "jsx", "mjs", "cjs"];
const OUTPUT_FOLDERS = /^((dist|build|lib|out|types|m?esm?|cjs|modern|legacy)([-.]\w+)?\/)+/;

const COMPILER_LIBRARY = /\/node_modules\/(typescript|@typescript\/[^/]+)\/lib\/lib(\.[\w.]+)?\.d\.ts$/;

const EXPORT =
  /^export\s+(?:(?:type\s+)?\{([^}]*)\}|\*\s+as\s+([\w$]+)|(\*\s+from\s+\S+?);?$|(default)\b|(?:(?:declare|abstract|async|const(?= enum))\s+)*[a-z]+\*?\s+([\w$]+))|^module\.exports\s*=\s*\{([^}]*)\}|^(?:module\.)?exports\.([\w$]+)/gm;

/** The compiler's own libraries, and the `node_modules` folders in which Node looks from the project. */
export function isInstalled(file: string, root: string): boolean {
  if (COMPILER_LIBRARY.test(file.replaceAll("\\", "/"))) return true;
  if (isInside(root, file)) return path.relative(root, file).split(path.sep).includes("node_modules");
  return ancestors(root)
    .map((folder) => path.join(folder, "node_modules"))
    .filter((folder) => existsSync(folder))
    .map(realPath)
    .some((folder) => path.basename(folder) === "node_modules" && isInside(folder, file));
}

/** What each `package.json` points to. Built output stands for the file of the same name in `src`. */
export function entryPoints(project: ProjectFacts): EntryPoint[] {
  const files = new Set(project.files);
  const manifests = project.files.filter((file) => path.posix.basename(file) === "package.json");
  return manifests.flatMap((file) => {
    const manifest = readManifest(project, file) ?? {};
    const { exports, bin } = manifest;
    const sourceOf = (target: string) => sourcesFor(file, target).find((it) => files.has(it)) ?? [];
    const rootExport = (exports as Record<string, unknown> | null | undefined)?.["."] ?? exports;
    const [library] = [...libraryTargets({ ...manifest, exports: rootExport }), "index"].flatMap(sourceOf);
    return [...new Set([library ?? [], ...stringsIn(bin).flatMap(sourceOf)].flat())].map((entry) => ({
      path: entry,
      exports: exportsOf(project.tryRead(entry)?.text ?? ""),
    }));
  });
}

/** Whether a manifest offers the file to the users of its package. */
export function isPublished(project: Pick<ProjectFacts, "tryRead">, file: string): boolean {
  return foldersAbove(file).some((folder) => {
    const manifest = path.posix.join(folder, "package.json");
    const targets = libraryTargets(readManifest({ tryRead: (it) => project.tryRead(it) }, manifest) ?? {});
    return targets
      .flatMap((target) => sourcesFor(manifest, target))
      .some((source) => matchesTarget(source, file));
  });
}

/** The paths that a manifest offers for import, the likeliest first. */
function libraryTargets({ exports, source, module, main }: Manifest): string[] {
  return stringsIn([exports, source, module, main]);
}

/** In a target of `exports`, a `*` stands for any text, slashes included. */
function matchesTarget(target: string, file: string): boolean {
  return new RegExp(`^${target.split("*").map(escapeRegex).join(".+")}$`).test(file);
}

/** The files from which a manifest's target may be built, the likeliest first. */
function sourcesFor(manifest: string, target: string): string[] {
  const stem = path.posix.normalize(target).replace(EXTENSION, "");
  const inner = stem.replace(OUTPUT_FOLDERS, "");
  return [`src/${inner}`, inner, stem].flatMap((name) =>
    SOURCE_EXTENSIONS.map((extension) => path.posix.join(manifest, "..", `${name}.${extension}`)),
  );
}

function stringsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value ? Object.values(value).flatMap(stringsIn) : [];
}

/** Values come before types. */
function exportsOf(text: string): string[] {
  const code = text.replace(/\/\*[\s\S]*?\*\/|(?<!\S)\/\/.*/g, "");
  const items = [...code.matchAll(EXPORT)].flatMap(([statement, ...groups]) =>
    (groups.find(Boolean) ?? "").split(",").map((item) => ({
      name: item.startsWith("*") ? item.replace(/["']/g, "") : /([\w$]+)\s*(?::|$)/.exec(item)?.[1],
      isType: /^export\s+(type|interface)\b/.test(statement) || /^\s*type\s/.test(item),
    })),
  );
  items.sort((a, b) => Number(a.isType) - Number(b.isType));
  return [...new Set(items.flatMap(({ name }) => name ?? []))];
}
