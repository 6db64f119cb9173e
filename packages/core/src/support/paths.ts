import { lstatSync, readlinkSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import { systemCode } from "./errors.js";

/** Whether `target` is `folder` or lies below it. Both are absolute. */
export function isInside(folder: string, target: string): boolean {
  const relative = path.relative(folder, target);
  return relative !== ".." && !relative.startsWith(`..${path.sep}`) && !path.isAbsolute(relative);
}

/** The real path of a file, or the one that it would have once created. Dangling links are followed. */
export function realPath(target: string): string {
  try {
    return realpathSync.native(target);
  } catch (error) {
    const parent = path.dirname(target);
    if (systemCode(error) !== "ENOENT" || parent === target) throw error;
    const folder = realPath(parent);
    const candidate = path.join(folder, path.basename(target));
    const dangling = lstatSync(candidate, { throwIfNoEntry: false })?.isSymbolicLink();
    return dangling ? realPath(path.resolve(folder, readlinkSync(candidate))) : candidate;
  }
}

/** A path that cannot be resolved, such as one below a file, cannot be reached under another name either. */
export function realOrGiven(target: string): string {
  try {
    return realPath(target);
  } catch {
    return target;
  }
}

/** Resolves a path from a setting, where no shell has expanded `~`. */
export function resolveUserPath(base: string, target: string): string {
  return path.resolve(
    base,
    target.replace(/^~(?=$|[/\\])/, () => homedir()),
  );
}

/** `folder` and its parents, nearest first. */
export function ancestors(folder: string): string[] {
  const parent = path.dirname(folder);
  return parent === folder ? [folder] : [folder, ...ancestors(parent)];
}

/** Orders paths by code unit, so that results are the same in every locale. */
export function comparePaths(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

/** The folders that hold a project's file, nearest first. The root is ".". */
export function foldersAbove(file: string): string[] {
  const folder = path.posix.dirname(file);
  return folder === file ? [] : [folder, ...foldersAbove(folder)];
}
