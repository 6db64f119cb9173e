import * as fs from "node:fs";
import path from "node:path";
import { retryWhileBusy } from "../../support/busy-file.js";
import { systemCode } from "../../support/errors.js";
import { ancestors, realPath } from "../../support/paths.js";
import { ownedName } from "../../support/state.js";

/** One file's bytes before and after an edit. Where they are absent, so is the file. */
export interface Write {
  /** Confined, or absolute for a memory in a central folder. */
  path: string;
  before?: Buffer | undefined;
  after?: Buffer | undefined;
  /** For a new file: the confined path whose mode and owner it takes. */
  like?: string | undefined;
}

/** A write with all that is needed to make it, finish it or take it back. Its paths are absolute. */
export interface Step extends Write {
  target: string;
  /** Where new bytes wait to be renamed over the target. Absent: the target is written in place. */
  staged?: string | undefined;
  stats?: Pick<fs.Stats, "mode" | "uid" | "gid" | "dev" | "ino" | "mtimeMs"> | undefined;
  /** The folders that the write creates, innermost first. */
  newFolders: string[];
}

/** Decides how a file is written, and fails if this user may not. */
export function planStep(root: string, write: Write): Step {
  const target = path.resolve(root, write.path);
  const parents = ancestors(path.dirname(target));
  const depth = parents.findIndex((folder) => fs.existsSync(folder));
  const folder = parents[depth] ?? root;
  const found = fs.statSync(write.like ? path.resolve(root, write.like) : target, { throwIfNoEntry: false });
  if (found && write.before) fs.accessSync(target, fs.constants.W_OK);
  // A write in place would also change the file's hard links, such as that in a package store.
  const isInPlace =
    found?.nlink === 1 && write.before && write.after && !(canOwn(found) && isWritable(folder));
  if (!isInPlace) fs.accessSync(folder, fs.constants.W_OK);
  const { mode, uid, gid, dev, ino, mtimeMs } = found ?? ({} as fs.Stats);
  return {
    ...write,
    target,
    staged: isInPlace ? undefined : path.join(path.dirname(target), `.serena-kit-${ownedName()}.tmp`),
    stats: found && { mode, uid, gid, dev, ino, mtimeMs },
    newFolders: parents.slice(0, depth),
  };
}

/** Whether this user can give a new file that owner and group. */
function canOwn({ uid, gid }: Pick<fs.Stats, "uid" | "gid">): boolean {
  const user = process.geteuid?.() ?? 0;
  return user === 0 || (uid === user && !!process.getgroups?.().includes(gid));
}

function isWritable(folder: string): boolean {
  try {
    fs.accessSync(folder, fs.constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

/**
 * Writes the new bytes to a temporary file beside the target. This is the slow part of a write, and the part that
 * a full disk stops.
 */
export function stage({ staged, stats }: Step, bytes: Buffer | undefined): void {
  if (!staged || !bytes) return;
  fs.mkdirSync(path.dirname(staged), { recursive: true });
  fs.rmSync(staged, { force: true });
  const descriptor = fs.openSync(staged, "wx", stats ? 0o600 : 0o666);
  try {
    fs.writeFileSync(descriptor, bytes);
    const own = fs.fstatSync(descriptor);
    if (stats && canOwn(stats) && (own.uid !== stats.uid || own.gid !== stats.gid)) {
      fs.fchownSync(descriptor, stats.uid, stats.gid);
    }
    if (stats && own.mode !== stats.mode)
      fs.fchmodSync(descriptor, canOwn(stats) ? stats.mode : stats.mode & 0o777);
    fs.fsyncSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

/** Makes the target hold the bytes that were staged. */
export function replace({ target, staged }: Step, bytes: Buffer | undefined): void {
  if (!bytes) retryWhileBusy(target, () => fs.unlinkSync(target));
  else if (staged) retryWhileBusy(target, () => fs.renameSync(staged, target));
  else {
    // Without truncating first, so that the old bytes keep their space on a full disk.
    fs.writeFileSync(target, bytes, { flag: "r+", flush: true });
    fs.truncateSync(target, bytes.length);
  }
}

/** Removes what staging left. A folder that holds anything stays. */
export function tidy(steps: readonly Step[]): void {
  for (const { staged } of steps) if (staged && fs.existsSync(staged)) fs.unlinkSync(staged);
  removeEmptyFolders(steps.flatMap((step) => step.newFolders));
}

/** Inner folders go first, so that one which held only empty folders goes too. */
export function removeEmptyFolders(folders: readonly string[]): void {
  for (const folder of [...new Set(folders)].sort((a, b) => b.length - a.length)) {
    try {
      fs.rmdirSync(folder);
    } catch {}
  }
}

/** What the target holds now. `torn` is a write in place that stopped half way; `other` is someone's change. */
export function stateOf({ target, staged, before, after }: Step): "old" | "new" | "torn" | "other" {
  let now: Buffer | undefined;
  try {
    // A folder on the way may have become a link since the path was confined.
    if (realPath(target) !== target || !fs.statSync(target).isFile()) return "other";
    now = fs.readFileSync(target);
  } catch (error) {
    if (systemCode(error) !== "ENOENT") return "other";
  }
  if (!now) return !before ? "old" : !after ? "new" : "other";
  if (before?.equals(now)) return "old";
  if (after?.equals(now)) return "new";
  if (staged || !before || !after) return "other";
  return isTorn(now, before, after) || isTorn(now, after, before) ? "torn" : "other";
}

function isTorn(now: Buffer, from: Buffer, to: Buffer): boolean {
  let written = 0;
  while (written < now.length && now[written] === to[written]) written++;
  return now.length >= from.length && now.subarray(written).equals(from.subarray(written));
}

/** Whether the target has not been written since the step was planned, not even with the same bytes. */
export function isUntouched({ target, before, stats }: Step): boolean {
  const now = fs.statSync(target, { throwIfNoEntry: false });
  return before ? now?.mtimeMs === stats?.mtimeMs && now?.ino === stats?.ino : !now;
}
