import { accessSync, constants, type Dirent, readdirSync } from "node:fs";
import { SerenaError, systemCode } from "../../support/errors.js";
import { some } from "../../support/words.js";

export const MAX_ENTRIES = 500_000;

/** A folder's entries, or `undefined` if they cannot be read. One that has gone has none. */
export function readFolder(folder: string): Dirent[] | undefined {
  try {
    const entries = readdirSync(folder, { withFileTypes: true });
    // Without this right the names can be listed, and no file opened.
    accessSync(folder, constants.X_OK);
    return entries;
  } catch (error) {
    return /^(ENOENT|ENOTDIR)$/.test(systemCode(error) ?? "") ? [] : undefined;
  }
}

export function unreadableFolder(folder: string): SerenaError {
  return new SerenaError("not_found", `Cannot read the folder ${folder || "."}. Check its permissions.`);
}

/** The note for an answer that leaves out these files and folders. */
export function unreadNotes(unread: readonly string[]): string[] {
  return unread.length > 0 ? [`Left out, as they cannot be read: ${some(unread, 20)}`] : [];
}

export function tooManyFiles(folder: string): SerenaError {
  return new SerenaError(
    "too_large",
    `${folder} holds more than ${MAX_ENTRIES} files. Name a smaller folder, or ignore what is not source.`,
  );
}
