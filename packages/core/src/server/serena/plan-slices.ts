import path from "node:path";

/** One call to Serena: a file, or a folder with all the source files below it. */
export interface Slice {
  path: string;
  files: string[];
}

// Estimates in milliseconds. Serena polls its queue every 100 ms, so one call for a folder often beats several.
const CALL_MS = 100;
const FILE_MS = 2;
const KILOBYTE_MS = 0.8;

interface Folder {
  path: string;
  files: string[];
  wanted: string[];
  folders: Map<string, Folder>;
  cost: number;
}

function readingMs(bytes: number): number {
  return FILE_MS + (bytes / 1024) * KILOBYTE_MS;
}

/**
 * The cheapest calls that cover the `wanted` files.
 * @param sizes The size of every file that Serena would read in a folder.
 * @param maxMs The longest that a call for a folder may take.
 * @param canWalk Whether Serena may be given this folder.
 */
export function planSlices(
  wanted: readonly string[],
  sizes: ReadonlyMap<string, number>,
  maxMs: number,
  canWalk: (folder: string) => boolean,
): Slice[] {
  const top = folderAt("");
  const isWanted = new Set(wanted);
  const costOf = (file: string) => readingMs(sizes.get(file) ?? 0);
  for (const file of new Set([...sizes.keys(), ...wanted])) {
    let folder = top;
    for (const name of file.split("/")) {
      folder.files.push(file);
      folder.cost += costOf(file);
      const next = path.posix.join(folder.path, name);
      if (next === file) break;
      const child = folder.folders.get(name) ?? folderAt(next);
      folder.folders.set(name, child);
      folder = child;
    }
    if (isWanted.has(file)) folder.wanted.push(file);
  }

  const plan = (folder: Folder): { slices: Slice[]; cost: number } => {
    const parts = [
      ...folder.wanted.map((file) => ({
        slices: [{ path: file, files: [file] }],
        cost: CALL_MS + costOf(file),
      })),
      ...[...folder.folders.values()].map(plan),
    ];
    const cost = parts.reduce((sum, part) => sum + part.cost, 0);
    const whole = CALL_MS + folder.cost;
    return whole < cost && folder.cost <= maxMs && canWalk(folder.path)
      ? { slices: [{ path: folder.path, files: folder.files }], cost: whole }
      : { slices: parts.flatMap(({ slices }) => slices), cost };
  };
  return plan(top).slices;
}

function folderAt(folder: string): Folder {
  return { path: folder, files: [], wanted: [], folders: new Map(), cost: 0 };
}
