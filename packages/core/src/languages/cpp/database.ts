import { existsSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { ancestors } from "../../support/paths.js";
import { namesIn } from "../../support/try-read.js";

const NAME = "compile_commands.json";

export const HOW_TO_GET =
  "cmake -B build -DCMAKE_EXPORT_COMPILE_COMMANDS=ON writes one, as do meson setup build and bear -- make";

/** Where a project's compilation database may be, best first. clangd itself looks only at the first two. */
export function databasePlaces(root: string): string[] {
  const below = (folder: string, pattern: RegExp) =>
    namesIn(folder)
      .filter((name) => pattern.test(name))
      .map((name) => path.join(folder, name));
  const builds = below(root, /^(_?build|cmake-build|out$)/i);
  const nested = [...builds, path.join(root, "out", "build")].flatMap((it) => below(it, /^(?!CMake)[\w-]+$/));
  return [...new Set([root, path.join(root, "build"), ...builds, ...nested])].map((it) =>
    path.join(it, NAME),
  );
}

export function findDatabase(root: string): string | undefined {
  return databasePlaces(root).find(existsSync);
}

/** Whether anything tells clangd the flags for a file, or for the project if that is left out. */
export function hasFlags(root: string, file = "any.c"): boolean {
  const names = [NAME, `build/${NAME}`, "compile_flags.txt", ".clangd"];
  const isIn = (folder: string) => names.some((name) => existsSync(path.join(folder, name)));
  return !!findDatabase(root) || ancestors(path.dirname(path.join(root, file))).some(isIn);
}

/**
 * The folder to name to clangd, if it would not find or understand the database by itself. Relative directories
 * are made absolute in a copy in `scratch`.
 */
export function databaseFolder(root: string, scratch: string): string | undefined {
  const file = findDatabase(root);
  if (!file) return undefined;
  const folder = path.dirname(file);
  const entries = entriesOf(file);
  if (entries.every(({ directory = "" }) => path.isAbsolute(directory)))
    return [root, path.join(root, "build")].includes(folder) ? undefined : folder;
  const absolute = entries.map((entry) => ({
    ...entry,
    directory: path.resolve(folder, entry.directory ?? ""),
  }));
  writeFileSync(path.join(scratch, NAME), JSON.stringify(absolute));
  return scratch;
}

/** One that cannot be read is left to clangd, which then goes without. */
function entriesOf(file: string): { directory?: string }[] {
  try {
    return JSON.parse(readFileSync(file, "utf8")).filter(
      (it: { directory: unknown }) => typeof it.directory === "string",
    );
  } catch {
    return [];
  }
}
