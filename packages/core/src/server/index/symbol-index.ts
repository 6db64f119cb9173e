import { setImmediate as breathe } from "node:timers/promises";
import { LRUCache } from "lru-cache";
import { type Language, skippedFolderOf } from "../../languages/file-types.js";
import { withTree } from "../../languages/syntax/parser.js";
import { abortable, throwIfCancelled } from "../../support/abort.js";
import { SerenaError } from "../../support/errors.js";
import type { SourceText } from "../../support/text/source-text.js";
import type { Call, Session } from "../serena/session.js";
import type { Listing } from "../workspace/file-tree.js";
import type { ProjectFiles } from "../workspace/project-files.js";
import { filesHolding } from "../workspace/ripgrep.js";
import { isWithin } from "../workspace/select-files.js";
import { sameStamp, settled } from "../workspace/stamp.js";
import type { ChangeNotices } from "./change-notices.js";
import { fetchSymbols } from "./fetch-symbols.js";
import type { Entry } from "./index-cache.js";
import { mayDefine } from "./may-define.js";
import type { NamePattern } from "./name-path.js";
import { placeSymbols } from "./place-symbols.js";
import { planSlices, type Slice } from "./plan-slices.js";
import type { ServedLanguages } from "./served-languages.js";
import type { SymbolNode } from "./symbol-node.js";

/** A file's text and its symbols, which belong to exactly that text. */
export interface Outline {
  source: SourceText;
  symbols: SymbolNode[];
}

/** A larger file is generated code, on which language servers give up too. */
const MAX_SOURCE_BYTES = 4 * 1024 * 1024;

/** The longest that Serena works for one caller before the next has a turn. */
const CALLER_SLICE_MS = 3000;

/** Up to this many files are read sooner than ripgrep starts. */
const QUICKER_TO_READ = 20;

/** What Serena said about each file. Nothing is given out before it has been checked against the disk. */
export class SymbolIndex {
  readonly entries = new Map<string, Entry>();
  /** Counts changes, so that the cache is only saved after one. */
  version = 0;
  /** The version of each file that the running Serena was last made to open. */
  readonly opened = new Map<string, string>();
  /** By path and hash. An undo, a stash or a checkout often brings an earlier version back. */
  private readonly earlier = new LRUCache<string, Entry>({ max: 500 });
  private readonly underWay = new Map<string, Promise<unknown>>();
  private memo?: { listing: Listing; servers: string; served: string[]; unserved: Map<string, Language> };

  constructor(
    private readonly files: ProjectFiles,
    private readonly languages: ServedLanguages,
    private readonly session: Session,
    private readonly notices: ChangeNotices,
  ) {}

  /** The symbols of one file as it is now, with their places. */
  async outline(file: string, call: Call): Promise<Outline> {
    for (let attempt = 0; attempt < 6; attempt++) {
      const source = this.files.read(file);
      this.languages.require(file);
      const entry = this.entryFor(source);
      if (entry && !entry.isUnconfirmed && !entry.error) {
        await this.place(source, entry);
        return { source, symbols: entry.symbols };
      }
      if (entry?.error && attempt > 0) throw unreadable(file, entry.error);
      if (source.bytes.length > MAX_SOURCE_BYTES) {
        throw new SerenaError(
          "too_large",
          `${file} is larger than 4 MB, so it has no symbols. Use search_for_pattern.`,
        );
      }
      this.files.tree.current();
      await this.fetchSlice({ path: file, files: [file] }, call);
    }
    throw new SerenaError(
      "conflict",
      `${file} keeps changing while it is read. Try again when it is at rest.`,
    );
  }

  /**
   * The entries of the files in `scope` that may have a match, as those files are now.
   * Their symbols may lack places: `outline` gives those.
   */
  async across(scope: string, pattern: NamePattern, call: Call): Promise<Map<string, Entry>> {
    this.files.tree.current();
    const inScope = () => this.coverage().served.filter((file) => isWithin(scope, file));
    const stale = new Set(inScope().filter((file) => !this.isCurrent(file)));
    let needed = [...stale];
    for (const word of pattern.words)
      if (needed.length > QUICKER_TO_READ)
        needed = await filesHolding(this.files.root, word, needed, call.signal);
    needed = needed.filter((file) => this.mayMatch(file, pattern));
    await this.fill(needed, call);
    for (const file of needed) stale.delete(file);

    const current = new Map<string, Entry>();
    for (const file of inScope()) {
      const entry = this.entries.get(file);
      if (entry && !stale.has(file)) current.set(file, entry);
    }
    return current;
  }

  /** Makes the entries of these files current, in as little time as Serena allows. */
  async fill(wanted: readonly string[], call: Call): Promise<void> {
    for (let round = 0; ; round++) {
      const missing = wanted.filter((file) => this.isServed(file) && !this.isCurrent(file));
      if (missing.length === 0) return;
      if (round === 6)
        throw new SerenaError("conflict", `${missing[0]} keeps changing while it is read. Try again.`);
      await this.fetch(missing, call);
    }
  }

  /** Asks Serena for these files, whatever their entries say. */
  async fetch(wanted: readonly string[], call: Call): Promise<void> {
    const slices = this.plan(wanted, CALLER_SLICE_MS);
    for (const [done, slice] of slices.entries()) {
      if (slices.length > 3) call.progress({ message: "Reading symbols", done, total: slices.length });
      await this.fetchSlice(slice, call);
    }
  }

  plan(wanted: readonly string[], maxMs: number): Slice[] {
    if (wanted.length < 2) return wanted.map((file) => ({ path: file, files: [file] }));
    const { sources, ignoredSources, unwalked } = this.files.tree.last;
    const visible = [...sources.keys(), ...ignoredSources.keys()].filter((file) => this.isServed(file));
    const sizes = new Map(visible.map((file) => [file, this.files.stamp(file)?.[0] ?? 0]));
    // Serena would walk into what has appeared since its start, such as a new worktree.
    const known = new Set(this.session.serena?.setup.unwalked ?? unwalked);
    const avoided = unwalked.filter((folder) => !known.has(folder));
    const canWalk = (folder: string) =>
      this.isInWorkspace(folder) && !avoided.some((other) => isWithin(folder, other));
    return planSlices(wanted, sizes, maxMs, canWalk);
  }

  /** Does one slice, unless another caller is already asking for its files. Callers check what they got. */
  async fetchSlice(slice: Slice, call: Call): Promise<void> {
    const others = slice.files.map((file) => this.underWay.get(file));
    if (others.every(Boolean)) return void (await abortable(Promise.allSettled(others), call.signal));
    const work = this.ask(slice, call);
    for (const file of slice.files) this.underWay.set(file, work);
    try {
      await work;
    } finally {
      for (const file of slice.files) if (this.underWay.get(file) === work) this.underWay.delete(file);
    }
  }

  /** True also for a file that has gone or cannot be read, as there is nothing to ask about it. */
  isCurrent(file: string): boolean {
    const stamp = this.files.stamp(file);
    const entry = this.entries.get(file);
    if (entry && stamp && sameStamp(entry.stamp, stamp)) return true;
    if (stamp && stamp[0] <= MAX_SOURCE_BYTES && !entry) return false;
    const kept = settled(stamp);
    const source = stamp && stamp[0] <= MAX_SOURCE_BYTES ? this.files.tryRead(file) : undefined;
    if (!source) {
      this.entries.delete(file);
      return true;
    }
    const current = this.entryFor(source);
    if (current) current.stamp = kept;
    return !!current;
  }

  /** Forgets all that Serena said, and starts from these entries. */
  startFrom(entries: ReadonlyMap<string, Entry>): void {
    this.earlier.clear();
    this.entries.clear();
    for (const [file, entry] of entries) this.entries.set(file, entry);
  }

  async place(source: SourceText, entry: Entry): Promise<void> {
    if (entry.isPlaced) return;
    await placeSymbols(source, entry.symbols);
    entry.isPlaced = true;
    this.version++;
    // Parsing holds the thread, and a caller may go through hundreds of files.
    await breathe();
  }

  /** The project's source files, by whether Serena reads them. It goes by the last listing. */
  coverage(): { served: string[]; unserved: Map<string, Language> } {
    const listing = this.files.tree.last;
    const servers = this.languages.servers.join();
    if (this.memo?.listing === listing && this.memo.servers === servers) return this.memo;
    const on = new Set(
      [...new Set(listing.sources.values())].filter((language) => this.languages.isOn(language)),
    );
    this.memo = { listing, servers, served: [], unserved: new Map() };
    for (const [file, language] of listing.sources) {
      if (!this.isInWorkspace(file)) continue;
      if (on.has(language) && !skippedFolderOf(file, language)) this.memo.served.push(file);
      else this.memo.unserved.set(file, language);
    }
    for (const file of this.entries.keys()) {
      if (!listing.sources.has(file) && !listing.ignoredSources.has(file)) this.entries.delete(file);
    }
    return this.memo;
  }

  /** How full the index was when it was last used. */
  progress(): { files: number; indexed: number } {
    const served = this.memo?.served ?? [];
    return { files: served.length, indexed: served.filter((file) => this.entries.has(file)).length };
  }

  isServed(file: string): boolean {
    const language = this.files.tree.languageOf(file);
    return !!language && this.languages.isOn(language) && !skippedFolderOf(file, language);
  }

  /** A new Serena has opened nothing, and may manage what the last one could not. */
  onSerenaStarted(): void {
    this.opened.clear();
    for (const [file, { error }] of this.entries) if (error) this.entries.delete(file);
  }

  private async ask(slice: Slice, call: Call): Promise<void> {
    throwIfCancelled(call.signal);
    const { files, session, notices } = this;
    const only = slice.files.length === 1 && files.tryRead(slice.path);
    // The parser keeps the tree for `place`, and so works while Serena does.
    if (only) setImmediate(() => withTree(only.path, only.text, () => {}).catch(() => {}));
    try {
      for (const [file, entry] of await fetchSymbols({ files, session, notices }, slice, call)) {
        // Serena has no true answer for a language that turned out not to start.
        if (!this.isServed(file)) continue;
        this.put(file, entry);
        this.opened.set(file, entry.hash);
      }
      // A file that cannot be read here is not asked for again and again.
      for (const file of slice.files)
        if (!this.entries.has(file) && !this.files.tryRead(file)) this.markUnreadable(file);
    } catch (error) {
      if (slice.path === slice.files[0] || !SerenaError.is(error, "serena_failed")) throw error;
      // One file that Serena cannot read fails the call for its whole folder.
      for (const file of slice.files)
        if (this.isServed(file)) await this.ask({ path: file, files: [file] }, call);
    }
  }

  private entryFor({ path, hash }: SourceText): Entry | undefined {
    const entry = this.entries.get(path);
    if (entry?.hash === hash) return entry;
    const earlier = this.earlier.get(`${path}\0${hash}`);
    if (earlier) this.put(path, earlier);
    return earlier;
  }

  private put(file: string, entry: Entry): void {
    const old = this.entries.get(file);
    if (old && !old.error) this.earlier.set(`${file}\0${old.hash}`, { ...old, stamp: undefined });
    this.entries.set(file, entry);
    this.version++;
  }

  private mayMatch(file: string, { words, substring }: NamePattern): boolean {
    const source = words.length > 0 && this.files.tryRead(file);
    if (!source) return true;
    const { servers } = this.languages;
    return words.every(
      (word) => source.text.includes(word) && (substring || mayDefine(source, word, servers)),
    );
  }

  private markUnreadable(file: string): void {
    const entry = { stamp: this.files.stamp(file), hash: "", symbols: [], isPlaced: true };
    this.entries.set(file, { ...entry, error: "it cannot be opened" });
  }

  private isInWorkspace(file: string): boolean {
    const { workspaceFolders } = this.files.settings;
    return workspaceFolders.length === 0 || workspaceFolders.some((folder) => isWithin(folder, file));
  }
}

function unreadable(file: string, reason: string): SerenaError {
  if (!/is ignored/.test(reason))
    return new SerenaError("serena_failed", `Serena could not read ${file}: ${reason}`);
  return new SerenaError(
    "language_off",
    `${file} is in a folder that is left out (ignored, a dependency or another checkout). Use read_file.`,
  );
}
