import { type Stats, statSync } from "node:fs";
import path from "node:path";
import { confine, tryConfine } from "../../support/confine.js";
import { isInside, realPath } from "../../support/paths.js";
import { readFolder } from "./read-folder.js";

export interface MemoryEntry {
  /** A folder's name ends in `/`, and the top one's is empty. */
  name: string;
  file: string;
  isFolder: boolean;
  isUnreadable?: boolean;
}

/**
 * Where a project's memories are on disk. Paths are confined ones, or absolute real ones in a central folder.
 * Links are followed while they stay in the project or that folder, as that is how a monorepo shares memories.
 */
export class MemoryFiles {
  constructor(
    private readonly root: string,
    readonly folder: string,
  ) {}

  /** The path of a file or folder among the memories, which need not exist. */
  locate(relative: string): string {
    const target = path.join(this.folder, relative);
    return this.inCentralFolder(target) ?? confine(this.root, path.relative(this.root, target));
  }

  /** The real path of `target`, if the user keeps the memories outside the project and it lies among them. */
  inCentralFolder(target: string): string | undefined {
    if (isInside(this.root, this.folder)) return undefined;
    const real = realPath(target);
    return isInside(realPath(this.folder), real) && !isInside(this.root, real) ? real : undefined;
  }

  /** The folder whose name is `prefix`, and all folders and memories below it. */
  walk(prefix = "", above: readonly string[] = []): MemoryEntry[] {
    const file = this.tryLocate(prefix);
    if (file === undefined || above.includes(file)) return [];
    const entries = readFolder(path.resolve(this.root, file));
    const below = (entries ?? []).flatMap((entry) => {
      const name = prefix + entry.name;
      const target = this.tryLocate(name);
      if (target === undefined) return [];
      const stats = entry.isSymbolicLink() ? this.statsOf(target) : entry;
      if (stats?.isDirectory()) return name === "global" ? [] : this.walk(`${name}/`, [...above, file]);
      const isMemory = stats?.isFile() && /.\.md$/.test(entry.name);
      return isMemory ? { name: name.slice(0, -3), file: target, isFolder: false } : [];
    });
    return [{ name: prefix, file, isFolder: true, isUnreadable: !entries }, ...below];
  }

  /** `undefined` for a link that leads elsewhere or in a circle. */
  private tryLocate(relative: string): string | undefined {
    const target = path.join(this.folder, relative);
    try {
      return this.inCentralFolder(target) ?? tryConfine(this.root, target);
    } catch {
      return undefined;
    }
  }

  private statsOf(file: string): Stats | undefined {
    return statSync(path.resolve(this.root, file), { throwIfNoEntry: false });
  }
}
