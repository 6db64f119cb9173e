import { readFileSync, type Stats, statSync } from "node:fs";
import path from "node:path";
import { tryConfine } from "../../support/confine.js";
import { messageOf, SerenaError, systemCode } from "../../support/errors.js";
import { SourceText } from "../../support/text/source-text.js";

const MAX_FILE_BYTES = 64 * 1024 * 1024;

/** The stats of a confined path that must exist. */
export function statOrFail(root: string, file: string): Stats {
  try {
    return statSync(path.resolve(root, file));
  } catch (cause) {
    if (systemCode(cause) !== "ENOENT") throw unreadable(file, cause);
    throw new SerenaError("not_found", `${file} does not exist in ${root}. find_file finds files by name.`, {
      cause,
    });
  }
}

/** The stats of what a link leads to, if that exists inside the project. */
export function linkedStats(root: string, link: string): Stats | undefined {
  try {
    const target = tryConfine(root, link);
    return target === undefined ? undefined : statOrFail(root, target);
  } catch {
    return undefined;
  }
}

/** Reads a confined path as text. If its bytes are those of `last`, that is given back with all it has worked out. */
export function readSource(root: string, file: string, encoding: string, last?: SourceText): SourceText {
  const stats = statOrFail(root, file);
  if (!stats.isFile()) {
    const what = stats.isDirectory() ? "a folder" : "not a regular file";
    throw new SerenaError("invalid_argument", `${file || "The project's root"} is ${what}. Name a file.`);
  }
  if (stats.size > MAX_FILE_BYTES) {
    throw new SerenaError(
      "too_large",
      `${file} is larger than 64 MB. Use search_for_pattern to look into it.`,
    );
  }
  try {
    const bytes = readFileSync(path.resolve(root, file));
    return last?.bytes.equals(bytes) ? last : new SourceText(file, bytes, encoding);
  } catch (cause) {
    throw unreadable(file, cause);
  }
}

function unreadable(file: string, cause: unknown): SerenaError {
  return new SerenaError("not_found", `Cannot read ${file}: ${messageOf(cause)}`, { cause });
}
