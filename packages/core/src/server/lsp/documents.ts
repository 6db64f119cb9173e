import { existsSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { FileChangeType } from "vscode-languageserver-protocol";
import type { Language, ServerDefinition } from "../../languages/language.js";
import { foldersAbove } from "../../support/paths.js";
import { SourceText } from "../../support/text/source-text.js";
import { changedBetween, type DiskState } from "../workspace/disk-state.js";
import { type FileView, NO_OVERLAY, type Overlay } from "../workspace/file-view.js";
import type { ProjectFiles } from "../workspace/project-files.js";
import { documentText } from "./positions.js";

/** Beyond those that must stay open, this many documents do. */
const MAX_OPEN = 64;

/** With more changed files than this, a server that must be shown each is quicker to restart. */
const MAX_REOPENED = 200;

/** Decides what one language server process believes about the project's files. Nothing else tells it. */
export class Documents {
  /** In order of last use. */
  private readonly opened = new Map<string, SourceText>();
  private overlay = NO_OVERLAY;
  /** Opened with the text of some call, which may be older than the disk. */
  private readonly unverified = new Set<string>();
  /** The files that the server would misread from the disk. */
  private pinned?: Set<string>;
  private mustReload = false;
  /** The untitled documents, one for each language id. Opening one costs far more than changing it. */
  private readonly untitled = new Set<string>();
  private version = 0;

  constructor(
    private readonly files: ProjectFiles,
    private readonly language: Language,
    /** Those of the files that the server reads. */
    private readonly extensions: readonly string[],
    private readonly definition: ServerDefinition,
    private readonly notify: (method: string, params: object) => void,
    /** The disk before the process started. */
    private disk: DiskState,
  ) {}

  uriOf(file: string): string {
    return pathToFileURL(path.resolve(this.files.root, file)).href;
  }

  /** Whether only a new process would take in what has changed. */
  needsRestart(disk: DiskState): boolean {
    const changed = disk.serial > this.disk.serial ? changedBetween(this.disk, disk) : [];
    if (changed.some((file) => this.language.buildFiles.test(file))) return true;
    return !!this.definition.reload && changed.filter((file) => this.serves(file)).length > MAX_REOPENED;
  }

  /** Makes the server see the view, or a newer disk if it has seen one. True if source files have come or gone. */
  sync({ disk, overlay }: FileView): boolean {
    const before = this.disk;
    if (disk.serial > before.serial) {
      this.setOverlay(NO_OVERLAY);
      this.disk = disk;
    }
    const { versions } = this.disk;
    const changed = changedBetween(before, this.disk);
    const sources = changed.filter((file) => this.serves(file));
    if (changed.length > 0) {
      for (const file of this.opened.keys()) if (!versions.has(file)) this.close(file);
      this.notify("workspace/didChangeWatchedFiles", { changes: this.events(changed, before, this.disk) });
      for (const file of sources) if (this.opened.has(file) || this.definition.reload) this.showDisk(file);
    }
    for (const file of this.unverified) {
      const isOutdated = this.opened.get(file)?.text !== this.files.tryRead(file)?.text;
      if (this.opened.has(file) && !this.overlay.has(file) && isOutdated) this.showDisk(file);
    }
    this.unverified.clear();
    if (changed.length > 0 || !this.pinned) {
      this.pinned = new Set(
        [...versions.keys()].filter((it) => this.serves(it) && !versions.get(it)?.isPlain),
      );
      for (const file of this.pinned) if (!this.opened.has(file)) this.showDisk(file);
    }
    this.setOverlay(overlay);
    const mustReload =
      this.mustReload || sources.some((file) => before.versions.has(file) !== versions.has(file));
    this.mustReload = false;
    return mustReload;
  }

  /** Tells of changed files outside the listing, each with whether it has come or gone. True if there are any. */
  announce(changed: ReadonlyMap<string, boolean>): boolean {
    if (changed.size === 0) return false;
    for (const file of this.opened.keys())
      if (!this.disk.versions.has(file) && !this.overlay.has(file)) this.close(file);
    const changes = [...changed].flatMap(([file, hasMoved]) => {
      const { Created, Changed, Deleted } = FileChangeType;
      // A file that was replaced by a rename is new and changed at once.
      const types = !existsSync(file) ? [Deleted] : hasMoved ? [Created, Changed] : [Changed];
      return types.map((type) => ({ uri: this.uriOf(file), type }));
    });
    this.notify("workspace/didChangeWatchedFiles", { changes });
    return true;
  }

  /** Opens the documents that the next requests are about, and closes those that were not used for longest. */
  open(sources: readonly SourceText[]): void {
    for (const source of sources) {
      const known = this.opened.get(source.path);
      this.opened.delete(source.path);
      this.opened.set(source.path, source);
      if (!known) this.didOpen(source.path, documentText(source));
      else if (known !== source && known.text !== source.text) this.change(source);
      if (known !== source) this.unverified.add(source.path);
    }
    const closable = [...this.opened.keys()].filter(
      (file) => !this.pinned?.has(file) && !this.overlay.has(file),
    );
    for (const file of closable.slice(0, -Math.max(MAX_OPEN, sources.length))) this.close(file);
  }

  /** The copy is emptied afterwards, so that no other answer can point into it. */
  async withCopy<T>(source: SourceText, ask: (uri: string) => Promise<T>): Promise<T> {
    const uri = `untitled:${this.languageIdOf(source.path)}`;
    if (!this.untitled.has(uri)) this.didOpen(source.path, "", uri);
    this.untitled.add(uri);
    this.didChange(uri, documentText(source));
    return ask(uri).finally(() => this.didChange(uri, ""));
  }

  /** Shows these unwritten changes, and takes back the last ones. For most servers a deleted file can only be empty. */
  setOverlay(overlay: Overlay): void {
    if (overlay === this.overlay) return;
    const [before, now] = [this.listed(this.overlay), this.listed(overlay)];
    for (const file of this.overlay.keys())
      if (!overlay.has(file) && this.opened.has(file)) this.showDisk(file);
    for (const [file, source] of overlay) {
      if (!this.serves(file) || this.opened.get(file) === source) continue;
      if (source || !this.definition.seesUnwrittenFiles)
        this.change(source ?? new SourceText(file, Buffer.alloc(0)));
      else if (this.opened.has(file)) this.close(file);
    }
    this.overlay = overlay;
    const flipped = [
      ...[...before].filter((file) => !now.has(file)),
      ...[...now].filter((file) => !before.has(file)),
    ];
    const changes = flipped.flatMap((file) => {
      const exists = overlay.has(file) ? overlay.get(file) !== null : this.disk.versions.has(file);
      const folders = foldersAbove(file).filter(
        (folder) => folder !== "." && !this.disk.listing.walked.includes(folder),
      );
      const type = exists ? FileChangeType.Created : FileChangeType.Deleted;
      return [...folders.reverse(), file].map((it) => ({ uri: this.uriOf(it), type }));
    });
    if (changes.length > 0) this.notify("workspace/didChangeWatchedFiles", { changes });
    this.mustReload ||= changes.length > 0;
  }

  /** The files that an overlay adds, and those that it takes away if the server can be told so. */
  private listed(overlay: Overlay): Set<string> {
    // A dependency's file is on the disk without being listed. An empty file may be the placeholder of a new one.
    const isNew = (file: string) => !this.disk.versions.has(file) && !this.files.tryRead(file)?.text;
    const isListed = ([file, source]: [string, SourceText | null]) =>
      this.serves(file) && (source ? isNew(file) : this.definition.seesUnwrittenFiles);
    return new Set([...overlay].filter(isListed).map(([file]) => file));
  }

  private showDisk(file: string): void {
    const source = this.files.tryRead(file);
    if (source || this.opened.has(file)) this.change(source ?? new SourceText(file, Buffer.alloc(0)));
    if (!source && this.opened.has(file)) this.close(file);
  }

  private serves(file: string): boolean {
    return this.extensions.includes(path.extname(file).slice(1));
  }

  /** pyright checks a file's importers again only after `didChange`, whatever text `didOpen` brought. */
  private change(source: SourceText): void {
    const text = documentText(source);
    if (!this.opened.has(source.path)) this.didOpen(source.path, this.definition.reload ? "" : text);
    if (this.opened.has(source.path) || this.definition.reload) this.didChange(this.uriOf(source.path), text);
    this.opened.set(source.path, source);
  }

  private didOpen(file: string, text: string, uri = this.uriOf(file)): void {
    const textDocument = { uri, languageId: this.languageIdOf(file), version: ++this.version, text };
    this.notify("textDocument/didOpen", { textDocument });
  }

  private didChange(uri: string, text: string): void {
    const textDocument = { uri, version: ++this.version };
    this.notify("textDocument/didChange", { textDocument, contentChanges: [{ text }] });
  }

  private languageIdOf(file: string): string {
    return this.language.languageId?.(file) ?? this.language.name;
  }

  private close(file: string): void {
    this.opened.delete(file);
    this.notify("textDocument/didClose", { textDocument: { uri: this.uriOf(file) } });
  }

  /** ty finds a file in a new folder only if it is told of the folder too. */
  private events(changed: readonly string[], before: DiskState, now: DiskState) {
    const types = new Map<string, FileChangeType>();
    const compare = (old: readonly string[], current: readonly string[], type: FileChangeType) => {
      const known = new Set(old);
      for (const folder of current) if (!known.has(folder)) types.set(folder, type);
    };
    if (before.listing !== now.listing) {
      compare(before.listing.walked, now.listing.walked, FileChangeType.Created);
      compare(now.listing.walked, before.listing.walked, FileChangeType.Deleted);
    }
    for (const file of changed) {
      const type = before.versions.has(file) ? FileChangeType.Changed : FileChangeType.Created;
      types.set(file, now.versions.has(file) ? type : FileChangeType.Deleted);
    }
    return [...types].map(([file, type]) => ({ uri: this.uriOf(file), type }));
  }
}
