import path from "node:path";
import { confine } from "../../support/confine.js";
import { comparePaths } from "../../support/paths.js";
import { matchGlob } from "../../support/text/glob.js";
import type { ProjectFiles } from "./project-files.js";
import { MAX_ENTRIES, readFolder, tooManyFiles, unreadableFolder } from "./read-folder.js";
import { statOrFail } from "./read-source.js";

export interface Selection {
  relative_path?: string | undefined;
  paths_include_glob?: string | undefined;
  paths_exclude_glob?: string | undefined;
  skip_ignored_files?: boolean | undefined;
}

/** Whether `file` is `scope` or lies below it. "" is the root. */
export function isWithin(scope: string, file: string): boolean {
  return (
    scope === "" || (file.startsWith(scope) && (file.length === scope.length || file[scope.length] === "/"))
  );
}

export interface Selected {
  files: string[];
  folders: string[];
  /** What cannot be listed. A folder ends in `/`. */
  unread: string[];
}

/** What a call's path and globs select. A file or a folder that is named outright counts even if it is ignored. */
export function selectFiles({ root, tree, rules }: ProjectFiles, selection: Selection): Selected {
  const { skip_ignored_files = true } = selection;
  const scope = confine(root, selection.relative_path);
  rules.checkRead(scope);
  const stats = statOrFail(root, scope);
  let found: Selected = { files: stats.isFile() ? [scope] : [], folders: [], unread: [] };
  if (stats.isDirectory()) {
    const listing = tree.current();
    const below = (paths: string[]) => paths.filter((file) => file !== scope && isWithin(scope, file));
    found =
      skip_ignored_files && (scope === "" || listing.folders.includes(scope))
        ? { files: below(listing.files), folders: below(listing.folders), unread: below(listing.unread) }
        : walkAll(root, scope);
  }
  if (found.unread.includes(`${scope || "."}/`)) throw unreadableFolder(scope);
  return { ...found, files: passingGlobs(found.files, selection).filter((file) => !rules.isHidden(file)) };
}

/** The files that a selection's globs include and do not exclude. */
export function passingGlobs(files: string[], selection: Selection): string[] {
  const { paths_include_glob: include, paths_exclude_glob: exclude } = selection;
  const included = include ? matchGlob(files, include) : files;
  const excluded = new Set(exclude ? matchGlob(files, exclude) : []);
  return included.filter((file) => !excluded.has(file));
}

function walkAll(root: string, scope: string): Selected {
  const files: string[] = [];
  const folders = [scope];
  const unread: string[] = [];
  for (const folder of folders) {
    const entries = readFolder(path.join(root, folder));
    if (!entries) unread.push(`${folder || "."}/`);
    for (const entry of entries ?? []) {
      const relative = path.posix.join(folder, entry.name);
      if (entry.name === ".git") continue;
      if (entry.isFile()) files.push(relative);
      else if (entry.isDirectory()) folders.push(relative);
    }
    if (files.length + folders.length > MAX_ENTRIES) throw tooManyFiles(path.join(root, scope));
  }
  return { files: files.sort(comparePaths), folders: folders.slice(1).sort(comparePaths), unread };
}
