import * as fs from "node:fs";
import path from "node:path";
import { ancestors } from "../../support/paths.js";
import { orphanedNames, ownedName, stateFolder } from "../../support/state.js";
import { removeEmptyFolders } from "./file-step.js";

interface Placeholder {
  target: string;
  /** The folders that were made for it, innermost first. */
  folders: string[];
}

/**
 * ty, pyright and tsserver resolve an import only to a file that is on the disk. So while a change that creates a
 * source file is checked, an empty file stands at its path. A record in the state folder removes it after a crash.
 */
export class Placeholders {
  private readonly held = new Map<string, Placeholder & { record: string; holders: Set<object> }>();

  constructor(
    private readonly home: string,
    private readonly root: string,
  ) {}

  has(file: string): boolean {
    return this.held.has(file) && isEmptyFile(path.join(this.root, file));
  }

  /** Makes sure that these files exist until `holder` releases them. */
  hold(holder: object, files: readonly string[]): void {
    for (const file of files) {
      const target = path.join(this.root, file);
      const known = this.held.get(file);
      known?.holders.add(holder);
      if (known || fs.existsSync(target)) continue;
      const folders = ancestors(path.dirname(target)).filter((folder) => !fs.existsSync(folder));
      const record = path.join(stateFolder(this.home, "placeholders"), ownedName());
      fs.writeFileSync(record, JSON.stringify({ target, folders }), { mode: 0o600 });
      this.held.set(file, { target, folders, record, holders: new Set([holder]) });
      fs.mkdirSync(path.dirname(target), { recursive: true });
      fs.writeFileSync(target, "", { flag: "wx" });
    }
  }

  release(holder: object): void {
    for (const [file, placeholder] of [...this.held].reverse()) {
      if (!placeholder.holders.delete(holder) || placeholder.holders.size > 0) continue;
      this.held.delete(file);
      remove(placeholder, placeholder.record);
    }
  }
}

export async function removeOrphanedPlaceholders(home: string): Promise<void> {
  const folder = path.join(home, "placeholders");
  const orphans = (await orphanedNames(folder)).flatMap((name) => {
    const record = path.join(folder, name);
    try {
      return { record, ...(JSON.parse(fs.readFileSync(record, "utf8")) as Placeholder) };
    } catch {
      // A record that was cut short has no file yet.
      fs.rmSync(record, { force: true });
      return [];
    }
  });
  // The one that made a folder goes last, when the folder is empty.
  for (const orphan of orphans.sort((a, b) => a.folders.length - b.folders.length))
    remove(orphan, orphan.record);
}

/** A file that someone has written to since is theirs. */
function remove({ target, folders }: Placeholder, record: string): void {
  if (isEmptyFile(target)) fs.rmSync(target, { force: true });
  removeEmptyFolders(folders);
  fs.rmSync(record, { force: true });
}

function isEmptyFile(file: string): boolean {
  const stats = fs.existsSync(file) ? fs.lstatSync(file) : undefined;
  return !!stats?.isFile() && stats.size === 0;
}
