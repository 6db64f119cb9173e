import path from "node:path";
import { confineForWrite } from "../../support/confine.js";
import { SerenaError } from "../../support/errors.js";
import { isInside, realOrGiven } from "../../support/paths.js";
import { bounded, compilePattern } from "../../support/text/pattern.js";
import { patternsOf } from "./ignore-files.js";
import { type MemoryEntry, MemoryFiles } from "./memory-files.js";
import type { ProjectSettings } from "./project-settings.js";
import { statOrFail } from "./read-source.js";

/**
 * What Serena's settings forbid for single files, whichever tool asks. A memory's rule belongs to its file, so it
 * holds under every name that links give it. Where a method takes a `name`, the file was reached as that memory.
 */
export class FileRules {
  private readonly memories: MemoryFiles;
  private entries?: { names: Map<string, string[]>; folders: MemoryEntry[] };
  private controls?: string[];

  constructor(
    private readonly root: string,
    private readonly settings: ProjectSettings,
  ) {
    this.memories = new MemoryFiles(root, settings.memoryFolder);
  }

  isHidden(file: string, name?: string): boolean {
    return this.matches(this.settings.ignoredMemories, file, name);
  }

  /** Fails for a hidden memory. */
  checkRead(file: string, name?: string): void {
    if (!this.isHidden(file, name)) return;
    throw new SerenaError(
      "denied",
      `${name ?? file} is a memory that ignored_memory_patterns in Serena's settings hides.`,
    );
  }

  /** Why a file may be read but not changed, if that is so. */
  protection(file: string, name?: string): string | undefined {
    if (this.matches(this.settings.readOnlyMemories, file, name))
      return "is a memory that read_only_memory_patterns in Serena's settings protects";
    // File systems of macOS and Windows take other cases for the same name.
    this.controls ??= this.settings.controls.map((control) => realOrGiven(control).toLowerCase());
    const target = path.resolve(this.root, file).toLowerCase();
    return this.controls.some((control) => isInside(control, target)) ? "controls Serena" : undefined;
  }

  /** The path to write for `named`: confined, or that of a memory in a central folder. Fails if it may not be. */
  writable(named: string, name?: string): string {
    const file =
      this.memories.inCentralFolder(path.resolve(this.root, named)) ?? confineForWrite(this.root, named);
    this.checkRead(file, name);
    const protection = this.protection(file, name);
    if (!protection) return file;
    throw new SerenaError("denied", `${name ?? file} ${protection}, so no tool may write it.`);
  }

  /** Fails for a file or folder in `ignored_paths`. Serena makes no replacement across files there, even by name. */
  checkNotIgnored(scope: string): void {
    const rules = patternsOf(this.settings.ignoredPaths);
    if (scope === "" || !rules.ignores(statOrFail(this.root, scope).isDirectory() ? `${scope}/` : scope))
      return;
    throw new SerenaError("denied", `ignored_paths in Serena's settings leaves out ${scope}.`);
  }

  private matches(patterns: readonly string[], file: string, name: string | undefined): boolean {
    if (patterns.length === 0) return false;
    return [...this.namesOf(file), ...(name ? [name] : [])].some((each) => matchesAny(patterns, each));
  }

  /** The names that a file has as a memory, or would have once created. */
  private namesOf(file: string): string[] {
    this.entries ??= this.findEntries();
    const { names, folders } = this.entries;
    const linked = names.get(file) ?? [];
    if (!/\.md$/i.test(file)) return linked;
    const target = path.resolve(this.root, file);
    const byFolder = folders.flatMap(({ name, file: folder }) => {
      const base = path.resolve(this.root, folder);
      if (!isInside(base, target)) return [];
      return name + path.relative(base, target).slice(0, -3).replaceAll(path.sep, "/");
    });
    return [...new Set([...linked, ...byFolder])];
  }

  private findEntries() {
    const entries = this.memories.walk();
    const names = new Map<string, string[]>();
    for (const { name, file, isFolder } of entries) {
      if (!isFolder) names.set(file, [...(names.get(file) ?? []), name]);
    }
    return { names, folders: entries.filter(({ isFolder }) => isFolder) };
  }
}

function matchesAny(patterns: readonly string[], name: string): boolean {
  return patterns.some((pattern) => {
    const { source, flags } = compilePattern(pattern);
    return bounded(() => new RegExp(`^(?:${source})$`, flags).test(name));
  });
}
