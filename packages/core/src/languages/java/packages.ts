import path from "node:path";
import type { SourceText } from "../../support/text/source-text.js";
import type { ModuleKeys } from "../module-keys.js";

const COMMENT_OR_PACKAGE =
  /\/\/.*|\/\*[\s\S]*?\*\/|\bpackage\s+([^;\s]+)\s*;|\b(?:import|class|interface|enum)\s/g;

export function packageOf({ text }: SourceText): string {
  for (const [all, name = ""] of text.matchAll(COMMENT_OR_PACKAGE)) if (!all.startsWith("/")) return name;
  return "";
}

/** The folder in which a file's package starts, if its path agrees with its package. The project's root is ".". */
export function sourceRootOf(source: SourceText): string | undefined {
  const folder = path.posix.dirname(source.path);
  const own = packageOf(source).replaceAll(".", "/");
  if (!own) return folder;
  return `/${folder}`.endsWith(`/${own}`) ? folder.slice(0, -own.length - 1) || "." : undefined;
}

/** The name of the type that a file is named after. */
export function typeNameOf(file: string): string {
  return path.posix.basename(file, ".java");
}

/** A package needs no import of its own types, so a file depends on each file whose type it names. */
export function modules(): ModuleKeys {
  return {
    provides: ({ path: file, text }) => [
      typeNameOf(file),
      ...(text.match(/(?<=^(?:[a-z-]+ +)*(?:class|@?interface|enum|record) +)[$\p{ID_Continue}]+/gmu) ?? []),
      ...(file.endsWith("module-info.java") ? ["*"] : []),
    ],
    requires: ({ text }) => ["*", ...(text.match(/[$\p{ID_Continue}]+/gu) ?? [])],
  };
}
