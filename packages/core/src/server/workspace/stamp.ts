import { type Stats, statSync } from "node:fs";

/** What tells that a file is unchanged without reading it. Whoever changes a file cannot set its ctime. */
export type Stamp = readonly [size: number, mtimeMs: number, ctimeMs: number, inode: number];

export function stampOf(file: string): Stamp | undefined {
  let stats: Stats | undefined;
  try {
    stats = statSync(file, { throwIfNoEntry: false });
  } catch {}
  return stats && [stats.size, stats.mtimeMs, stats.ctimeMs, stats.ino];
}

export function sameStamp(a: Stamp | undefined, b: Stamp | undefined): boolean {
  return a === b || (!!a && !!b && a[0] === b[0] && a[1] === b[1] && a[2] === b[2] && a[3] === b[3]);
}

/** A second write within one tick of the file system's clock would leave the same stamp, so a fresh one proves nothing. */
export function isSettled(stamp: Stamp): boolean {
  const tickMs = stamp[2] % 10 === 0 ? 2000 : 25;
  return Math.abs(Date.now() - stamp[2]) > tickMs;
}

const UNSETTLED: Stamp = [-1, 0, 0, 0];

/** The stamp to keep for what is read next. That of a fresh file is replaced by one that matches nothing. */
export function settled(stamp: Stamp | undefined): Stamp | undefined {
  return stamp && (isSettled(stamp) ? stamp : UNSETTLED);
}
