import type { Listing } from "./file-tree.js";

const MIN_ENTRIES = 100;

/** Each pattern costs Serena a little on every path that it looks at. */
const MAX_FOLDERS = 30;

/** Folders of translations, pictures and the like. Serena walks the whole project before every question across files. */
export function largeFoldersWithoutSource({ files, folders, sources, ignoredSources }: Listing): string[] {
  const withSource = new Set([...sources.keys(), ...ignoredSources.keys()].flatMap(foldersAbove));
  const entries = new Map<string, number>();
  for (const entry of [...files, ...folders]) {
    const outermost = foldersAbove(entry).find((folder) => !withSource.has(folder));
    if (outermost) entries.set(outermost, (entries.get(outermost) ?? 0) + 1);
  }
  return [...entries]
    .filter(([, size]) => size >= MIN_ENTRIES)
    .sort((a, b) => b[1] - a[1])
    .slice(0, MAX_FOLDERS)
    .map(([folder]) => folder);
}

function foldersAbove(file: string): string[] {
  return Array.from(file.matchAll(/\//g), ({ index }) => file.slice(0, index));
}
