import path from "node:path";
import type { Ignore } from "ignore";
import { readFolder } from "./read-folder.js";
import { type Stamp, settled, stampOf } from "./stamp.js";

/** Never part of a project, whether or not an ignore file says so. */
export const FOREIGN_FOLDERS = [".git", ".hg", ".svn", "node_modules", "__pycache__", ".venv"];

/** An ignored folder with more entries than this is treated as output. */
const MAX_IGNORED_ENTRIES = 2000;

export interface Entry {
  /** Relative to the root. That of a folder ends in `/`. */
  path: string;
  /** Also true for a socket, a pipe or a device. */
  isLink: boolean;
  /** Whether the ignore rules match it. Absent until git has been asked. */
  isMatched?: boolean | undefined;
  isLarge?: boolean;
}

/** A folder as it was last read. */
export interface Folder {
  absolute: string;
  stamp: Stamp | undefined;
  /** The stamp of its `.gitignore`, if it has one. */
  rulesStamp: Stamp | undefined;
  kind: "plain" | "checkout" | "environment" | "unreadable";
  entries: Entry[];
}

/** Reads a folder, less what is `leftOut`. An entry that `previous` had stays the same object, with what is known of it. */
export function folderState(root: string, prefix: string, leftOut: Ignore, previous?: Folder): Folder {
  const absolute = path.join(root, prefix);
  const stamp = settled(stampOf(absolute));
  const found = readFolder(absolute);
  const has = (name: string) => found?.some((entry) => entry.name === name);
  const known = new Map(previous?.entries.map((entry) => [entry.path, entry]));
  const entries = (found ?? []).flatMap((it) => {
    const entry = {
      path: prefix + it.name + (it.isDirectory() ? "/" : ""),
      isLink: !it.isDirectory() && !it.isFile(),
    };
    if (FOREIGN_FOLDERS.includes(it.name) || leftOut.ignores(entry.path)) return [];
    const old = known.get(entry.path);
    return old?.isLink === entry.isLink ? old : entry;
  });
  const rulesStamp = has(".gitignore") ? settled(stampOf(path.join(absolute, ".gitignore"))) : undefined;
  const folder: Folder = { absolute, stamp, rulesStamp, entries, kind: found ? "plain" : "unreadable" };
  if (prefix && has(".git")) folder.kind = "checkout";
  if (prefix && (has("pyvenv.cfg") || has("conda-meta"))) folder.kind = "environment";
  return folder;
}

export function isLarge(folder: string): boolean {
  const pending = [folder];
  let entries = 0;
  for (const current of pending) {
    for (const entry of readFolder(current) ?? []) {
      if (++entries > MAX_IGNORED_ENTRIES) return true;
      if (entry.isDirectory() && !FOREIGN_FOLDERS.includes(entry.name))
        pending.push(path.join(current, entry.name));
    }
  }
  return false;
}
