import { existsSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { ancestors } from "../../support/paths.js";
import { namesIn } from "../../support/try-read.js";

const NAME = "compile_commands.json";

/**
 * Under `-Werror`, the warnings that only clang gives would use up its limit of errors. It also takes a macro for unused
 * that only other files use.
 */
const WITH_WERROR = ["-Werror", "-ferror-limit=0", "-Wno-error=unused-macros"];

interface Entry {
  directory?: string;
  command?: string;
  arguments?: string[];
}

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
 * are made absolute, and `-Werror` is tamed, in a copy in `scratch`.
 */
export function databaseFolder(root: string, scratch: string): string | undefined {
  const file = findDatabase(root);
  if (!file) return undefined;
  const folder = path.dirname(file);
  const entries = entriesOf(file);
  const amended = entries.map((entry) => ({
    ...entry,
    ...(!path.isAbsolute(entry.directory ?? "") && {
      directory: path.resolve(folder, entry.directory ?? ""),
    }),
    command: entry.command?.replace(/(?<=\s)-Werror(?=\s|$)/, WITH_WERROR.join(" ")),
    arguments: entry.arguments?.flatMap((word) => (word === "-Werror" ? WITH_WERROR : word)),
  }));
  const text = JSON.stringify(amended);
  if (text === JSON.stringify(entries))
    return [root, path.join(root, "build")].includes(folder) ? undefined : folder;
  writeFileSync(path.join(scratch, NAME), text);
  return scratch;
}

/** One that cannot be read is left to clangd, which then goes without. */
function entriesOf(file: string): Entry[] {
  try {
    return JSON.parse(readFileSync(file, "utf8")).filter(
      (it: { directory: unknown }) => typeof it.directory === "string",
    );
  } catch {
    return [];
  }
}
