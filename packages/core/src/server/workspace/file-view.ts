import { existsSync } from "node:fs";
import path from "node:path";
import { SerenaError } from "../../support/errors.js";
import type { SourceText } from "../../support/text/source-text.js";
import { changedBetween, type DiskState, isSource } from "./disk-state.js";
import type { ProjectFiles } from "./project-files.js";
import { sameStamp } from "./stamp.js";
import { WordFilter } from "./word-filter.js";

/** The new text of files, or `null` for one that is deleted. */
export type Overlay = ReadonlyMap<string, SourceText | null>;

export const NO_OVERLAY: Overlay = new Map();

/**
 * The files that one call sees: the disk, plus changes that are not written. A file reads the same for the whole
 * call. If the disk turns out to have moved on, the call fails with `conflict` and is run again.
 */
export class FileView {
  /** The files whose diagnostics were asked for and may lack errors, each with the cause. */
  readonly unchecked = new Map<string, string>();

  constructor(
    readonly files: ProjectFiles,
    readonly overlay: Overlay = NO_OVERLAY,
    private readonly base: { disk?: DiskState; read: Map<string, SourceText> } = { read: new Map() },
  ) {}

  /** The whole project is looked at only when a question first needs it. */
  get disk(): DiskState {
    this.base.disk ??= this.files.scan();
    return this.base.disk;
  }

  with(changes: Overlay): FileView {
    return new FileView(this.files, new Map([...this.overlay, ...changes]), this.base);
  }

  read(file: string): SourceText {
    const changed = this.overlay.get(file);
    if (changed === null)
      throw new SerenaError("not_found", `${file} was moved or deleted by an earlier step.`);
    return changed ?? this.readFromDisk(file);
  }

  exists(file: string): boolean {
    if (this.overlay.has(file)) return this.overlay.get(file) !== null;
    return existsSync(path.resolve(this.files.root, file)) && !this.files.isPlaceholder(file);
  }

  /** `undefined` for a file that has gone or cannot be read. */
  tryRead(file: string): SourceText | undefined {
    try {
      return this.read(file);
    } catch (error) {
      if (SerenaError.is(error, "conflict")) throw error;
      return undefined;
    }
  }

  private readFromDisk(file: string): SourceText {
    const known = this.base.read.get(file);
    if (known) return known;
    if (this.files.isPlaceholder(file)) throw new SerenaError("not_found", `${file} does not exist.`);
    const version = this.base.disk?.versions.get(file);
    let source = version && this.files.textOf(version);
    if (!source) {
      source = this.files.read(file);
      if (version && !sameStamp(version.stamp, this.files.stamp(file))) throw changedMeanwhile(file);
      if (version?.isSettled) version.source = new WeakRef(source);
    }
    this.base.read.set(file, source);
    return source;
  }

  /** The project's files in which a name can occur. */
  paths(): readonly string[] {
    const { versions } = this.disk;
    if (this.overlay.size === 0) return this.disk.paths;
    const all = [...versions.keys(), ...[...this.overlay.keys()].filter((file) => !versions.has(file))];
    return all.filter((file) => this.overlay.get(file) !== null);
  }

  /** False for a dependency, for build output and for a file outside the project. */
  owns(file: string): boolean {
    return !path.isAbsolute(file) && (this.overlay.has(file) || this.disk.versions.has(file));
  }

  /** Whether a file is somebody else's code: outside the project, or installed into it. */
  isDependency(file: string): boolean {
    return path.isAbsolute(file) || /(^|\/)(node_modules|site-packages)\//.test(file);
  }

  /** Whether a file lies in the project, and neither counts nor is a dependency. Its text may hold secrets. */
  isIgnored(file: string): boolean {
    return !this.isDependency(file) && (!this.owns(file) || this.disk.listing.ignoredSources.has(file));
  }

  /** The source files and the folders that cannot be read. */
  unread(): string[] {
    const { listing, versions } = this.disk;
    this.disk.unread ??= [...listing.sources.keys(), ...listing.ignoredSources.keys()].filter(
      (file) => !versions.get(file)?.isReadable,
    );
    // A file that was removed or replaced a moment ago is not an unreadable one.
    const now = this.disk.unread.length > 0 ? this.files.scan() : this.disk;
    const changed = this.disk.unread.find(
      (file) => !isSource(now.listing, file) || now.versions.get(file) !== versions.get(file),
    );
    if (changed) throw changedMeanwhile(changed);
    return [...listing.unread, ...this.disk.unread];
  }

  /** The files that may hold all of these words whole. A few of them will not. */
  holders(words: string, among?: readonly string[]): string[] {
    const hashes = WordFilter.hashes(words);
    const { versions, paths } = this.disk;
    if (!among && this.overlay.size === 0) {
      const all = this.disk.inOrder;
      return paths.filter((_, i) => all[i]?.mayHold(hashes));
    }
    return (among ?? this.paths()).filter(
      (file) => this.overlay.get(file) ?? versions.get(file)?.mayHold(hashes),
    );
  }

  /** Fails if a file that was read has changed since. With `all`, also if any source file has. */
  verify(all = false): void {
    const { disk, read } = this.base;
    if (!disk) return;
    const now = all ? this.files.scan() : disk;
    const changed =
      changedBetween(disk, now).find((file) => isSource(disk.listing, file) || isSource(now.listing, file)) ??
      [...read.keys()].find((file) => disk.versions.get(file)?.isCurrent(this.files.stamp(file)) === false);
    if (changed) throw changedMeanwhile(changed);
  }
}

export function changedMeanwhile(file: string): SerenaError {
  return new SerenaError("conflict", `${file} keeps changing during the call. Try again when it is at rest.`);
}
