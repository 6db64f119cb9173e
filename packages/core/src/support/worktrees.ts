import { readdirSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import { realPath } from "./paths.js";

/**
 * The checkouts of the repository at `root`. A link counts only if both ends agree on it,
 * so that a file in one repository cannot claim a foreign folder.
 */
export function worktreesOf(root: string): string[] {
  const own = gitFolderOf(root);
  if (!own) return [];
  const common = commonFolderOf(own);
  const checkouts = path.basename(common) === ".git" ? [path.dirname(common)] : [];
  for (const name of attempt(() => readdirSync(path.join(common, "worktrees"))) ?? []) {
    const entry = path.join(common, "worktrees", name);
    const link = pointer(entry, "gitdir");
    if (link && gitFolderOf(path.dirname(link)) === entry) checkouts.push(path.dirname(link));
  }
  return checkouts.includes(root) ? checkouts : [];
}

/** The folder in which git keeps the state of the checkout at `root`. */
export function gitFolderOf(root: string): string | undefined {
  const dotGit = path.join(root, ".git");
  return attempt(() => statSync(dotGit).isDirectory()) ? dotGit : pointer(root, ".git");
}

/** The folder that a worktree's git folder shares with the others. For any other git folder it is that folder. */
export function commonFolderOf(gitFolder: string): string {
  return pointer(gitFolder, "commondir") ?? gitFolder;
}

function pointer(folder: string, file: string): string | undefined {
  return attempt(() => {
    const target = readFileSync(path.join(folder, file), "utf8").replace(/^gitdir:/, "");
    return realPath(path.resolve(folder, target.trim()));
  });
}

function attempt<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
