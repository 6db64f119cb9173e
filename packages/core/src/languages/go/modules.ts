import path from "node:path";
import type { ProjectFacts } from "../language.js";
import type { ModuleKeys } from "../module-keys.js";

export function moduleNameIn(manifest: string): string {
  return /^module\s+"?([^\s"]+)/m.exec(manifest)?.[1] ?? "";
}

/** A package goes by its folder, and by its import path. */
export function modules({ files, tryRead }: ProjectFacts): ModuleKeys {
  const roots = files
    .filter((file) => path.posix.basename(file) === "go.mod")
    .map((file) => ({
      folder: file.slice(0, -"go.mod".length),
      name: moduleNameIn(tryRead(file)?.text ?? ""),
    }));
  const importPaths = (file: string) =>
    roots
      .filter(({ folder }) => file.startsWith(folder))
      .map(({ folder, name }) => path.posix.join(name, file.slice(folder.length), ".."));
  return {
    provides: (source) => [path.posix.dirname(source.path), ...importPaths(source.path)],
    requires: ({ path: file, text }) => [
      path.posix.dirname(file),
      ...[...text.matchAll(/^import\s*(\([^)]*\)|.*)/gm)].flatMap(
        ([list]) => list.match(/(?<=["`])[^"`\s]+(?=["`])/g) ?? [],
      ),
    ],
  };
}
