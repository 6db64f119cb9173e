import path from "node:path";
import type { SourceText } from "../../support/text/source-text.js";
import type { Analysis } from "../analysis.js";
import type { Binding } from "../moving.js";

const { posix } = path;
export const EXTENSION = /(\.d)?\.[cm]?[jt]sx?$/;

/** The ways in which a path can name a file: whole, as the JavaScript that it becomes, without its extension, or by its folder. */
export function spellingsOf(file: string): string[] {
  if (!EXTENSION.test(file)) return [file];
  const bare = file.replace(EXTENSION, "");
  const built = `${bare}.${/\.([cm]?)[jt]sx?$/.exec(file)?.[1]}js`;
  return [file, built, bare, posix.basename(bare) === "index" ? posix.dirname(bare) : bare];
}

export function relativeSpecifier(importer: string, target: string): string {
  const relative = posix.relative(posix.dirname(`/${importer}`), `/${target}`);
  return /^\.\.(\/|$)/.test(relative) ? relative : relative ? `./${relative}` : ".";
}

export function resolveRelative(importer: string, specifier: string): string {
  return posix.join(posix.dirname(importer), specifier).replace(/\/$/, "");
}

export function specifier(
  analysis: Analysis,
  importer: SourceText,
  target: string,
  like?: { module: string; file: string },
): string | undefined {
  const sample =
    like?.module ??
    /\bfrom\s*["'](\.[^"'\n]*)["']/.exec(importer.text)?.[1] ??
    styleOfProject(analysis, importer);
  const form = /\.[cm]?tsx?$/.test(sample) ? 0 : /\.[cm]?jsx?$/.test(sample) ? 1 : 3;
  const spelt = spellingsOf(target)[form] ?? target;
  if (!like || like.module.startsWith(".")) return relativeSpecifier(importer.path, spelt);
  // An alias stands for a folder: `@/cart/price` for `src/cart/price.ts`.
  const [alias, old] = [
    like.module.replace(EXTENSION, "").split("/"),
    (spellingsOf(like.file)[3] ?? "").split("/"),
  ];
  const depth = alias.length;
  while (alias.length > 1 && alias.at(-1) === old.at(-1)) {
    alias.pop();
    old.pop();
  }
  const folder = old.map((part) => `${part}/`).join("");
  return alias.length < depth && spelt.startsWith(folder)
    ? `${alias.join("/")}/${spelt.slice(folder.length)}`
    : undefined;
}

/** A relative specifier from a file nearby, to tell whether the project writes extensions. */
function styleOfProject(analysis: Analysis, importer: SourceText): string {
  const shared = ({ path: file }: SourceText) => [...file].findIndex((sign, i) => sign !== importer.path[i]);
  const nearest = analysis.holders("from", importer.path).sort((a, b) => shared(b) - shared(a));
  for (const { text } of nearest) {
    const found = /\bfrom\s*["'](\.[^"'\n]*?(\.[cm]?[jt]sx?)?)["']/.exec(text)?.[1];
    if (found && !/\.(json|css|svg)$/.test(found)) return found;
  }
  return /\.[cm]?js$/.test(importer.path) ? ".js" : ".";
}

export function rebased(_: Analysis, { module, source }: Binding, to: SourceText): string {
  return module.startsWith(".") ? relativeSpecifier(to.path, resolveRelative(source.path, module)) : module;
}
