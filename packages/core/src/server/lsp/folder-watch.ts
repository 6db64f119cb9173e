import { type FSWatcher, statSync, watch } from "node:fs";
import path from "node:path";
import { realOrGiven } from "../../support/paths.js";
import { readFolder } from "../workspace/read-folder.js";

/** Linux needs a watch for each folder, from a quota that all of a user's programs share. The shallowest get one. */
const MAX_WATCHES = 2000;
const IS_RECURSIVE = process.platform !== "linux";

/** Tools write here all the time, and no language server reads it. */
const SCRATCH = /^([._].*cache.*|\.(bin|git|nox|pnpm|tmp|tox|turbo|vite.*)|coverage|target|tmp)$/;

/** Hears of changes in folders that are too large to look at in each call: installed packages and build output. */
export class FolderWatch {
  private readonly watchers = new Map<string, { watcher: FSWatcher; files: Set<string> }>();
  /** Each path that an event named, and whether it has come or gone. */
  private readonly touched = new Map<string, boolean>();

  constructor(private readonly isWanted: RegExp) {}

  /** Watches these folders too, and gives the wanted files in them. */
  add(folders: readonly string[]): string[] {
    const pending = new Set(
      folders.filter((folder) => !SCRATCH.test(path.basename(folder))).map(realOrGiven),
    );
    const found: string[] = [];
    for (const folder of pending) {
      const watcher = this.watchers.size < MAX_WATCHES && !this.watchers.has(folder) && this.start(folder);
      if (!watcher) continue;
      const files = new Set<string>();
      this.watchers.set(folder, { watcher, files });
      for (const entry of readFolder(folder) ?? []) {
        if (SCRATCH.test(entry.name)) continue;
        const child = folder + path.sep + entry.name;
        if (entry.isFile() && this.isWanted.test(entry.name)) files.add(child);
        if (IS_RECURSIVE) continue;
        if (entry.isDirectory()) pending.add(child);
        // pnpm links each package from a `node_modules` of its own, into which code is generated too.
        const store = entry.isSymbolicLink() && /^.*\/node_modules(?=\/)/.exec(realOrGiven(child))?.[0];
        if (store) pending.add(store);
      }
      for (const file of files) found.push(file);
    }
    return found;
  }

  /** The wanted files that have changed since the last call, each with whether it has come or gone. */
  take(): Map<string, boolean> {
    const changed = new Map<string, boolean>();
    for (const [target, hasMoved] of this.touched) {
      if (this.isWanted.test(path.basename(target))) {
        changed.set(target, hasMoved || !!changed.get(target));
        this.watchers.get(path.dirname(target))?.files.add(target);
      }
      if (!hasMoved) continue;
      // A folder that is moved gives one event, and none for its files.
      const gone = this.watchers.has(target) ? this.close(target) : [];
      // A recursive watch covers a new folder already, and one on Windows would keep it from being moved.
      const added = !IS_RECURSIVE && isFolder(target) ? this.add([target]) : [];
      const own = IS_RECURSIVE && !path.extname(target) ? [target] : [];
      for (const file of [...gone, ...added, ...own]) changed.set(file, true);
    }
    this.touched.clear();
    return changed;
  }

  /** Stops watching a folder and those below it, or else all. Gives the wanted files that were in them. */
  close(top?: string): string[] {
    const known: string[] = [];
    for (const [folder, { watcher, files }] of this.watchers) {
      if (top && folder !== top && !folder.startsWith(top + path.sep)) continue;
      watcher.close();
      this.watchers.delete(folder);
      for (const file of files) known.push(file);
    }
    return known;
  }

  /** `undefined` for a folder that does not exist, and when the quota is used up. */
  private start(folder: string): FSWatcher | undefined {
    try {
      return watch(folder, { persistent: false, recursive: IS_RECURSIVE }, (event, name) => {
        if (!name || name.split(path.sep).some((part) => SCRATCH.test(part))) return;
        // A folder's own end is reported under its own name.
        for (const target of [path.join(folder, name), ...(name === path.basename(folder) ? [folder] : [])])
          this.touched.set(target, event === "rename" || !!this.touched.get(target));
      }).on("error", () => this.close(folder));
    } catch {
      return undefined;
    }
  }
}

function isFolder(target: string): boolean {
  try {
    return statSync(target).isDirectory();
  } catch {
    return false;
  }
}
