import { setImmediate as breathe } from "node:timers/promises";
import { LRUCache } from "lru-cache";
import { type FileType, skippedFolderOf } from "../../languages/file-types.js";
import { languageOf } from "../../languages/index.js";
import type { Outline } from "../../languages/symbol-node.js";
import { brokenLine } from "../../languages/syntax/errors.js";
import { findCuts, noteCuts } from "../../languages/syntax/parts.js";
import { placeSymbols } from "../../languages/syntax/place-symbols.js";
import { throwIfCancelled } from "../../support/abort.js";
import type { Call } from "../../support/call.js";
import { SerenaError } from "../../support/errors.js";
import { groupBy } from "../../support/group-by.js";
import type { SourceText } from "../../support/text/source-text.js";
import type { Analyzer } from "../analyzer.js";
import type { ServedLanguages } from "../served-languages.js";
import type { Listing } from "../workspace/file-tree.js";
import { changedMeanwhile, type FileView } from "../workspace/file-view.js";
import type { ProjectFiles } from "../workspace/project-files.js";
import { isWithin } from "../workspace/select-files.js";
import { sameStamp } from "../workspace/stamp.js";
import type { Entry } from "./index-cache.js";

/** What the index needs of a snapshot. */
export interface Asker {
  view: FileView;
  call: Call;
  analyzer(file: string): Promise<Analyzer>;
}

/** A larger file is generated code, on which language servers give up too. */
export const MAX_SOURCE_BYTES = 4 * 1024 * 1024;

/** How many files are read and sent to a server at a time. */
const BATCH_FILES = 64;

/** What the language servers said about each file. Nothing is given out for other text than the caller sees. */
export class SymbolIndex {
  readonly entries = new Map<string, Entry>();
  /** Counts changes, so that the cache is only saved after one. */
  version = 0;
  /** By path and hash: earlier versions of files, unwritten ones, and dependencies. */
  private readonly others = new LRUCache<string, Entry>({ max: 500 });
  private memo?: { listing: Listing; servers: string; served: string[]; unserved: Map<string, FileType> };

  constructor(
    private readonly files: ProjectFiles,
    private readonly languages: ServedLanguages,
  ) {}

  async outline(asker: Asker, file: string): Promise<Outline> {
    const source = asker.view.read(file);
    this.languages.require(file);
    if (source.bytes.length > MAX_SOURCE_BYTES)
      throw new SerenaError(
        "too_large",
        `${file} is larger than 4 MB, so it has no symbols. Use search_for_pattern.`,
      );
    const known = this.entryFor(asker.view, source);
    const { symbols, error } =
      known && !known.error ? known : ((await this.fetch(asker, [source]))[0] as Entry);
    if (error) throw unreadable(file, error);
    return { source, symbols };
  }

  /** The entry for a file as the view has it, if there is one. It reads the file only if its stamp has changed. */
  current(view: FileView, file: string): Entry | undefined {
    const entry = this.entries.get(file);
    const version = view.overlay.has(file) ? undefined : view.disk.versions.get(file);
    if (
      entry &&
      version?.isSettled &&
      sameStamp(entry.stamp, version.stamp) &&
      entry.server === this.serverOf(file)
    )
      return entry;
    const source = (entry || view.overlay.has(file) || this.others.size > 0) && view.tryRead(file);
    const same = source ? this.entryFor(view, source) : undefined;
    if (same && version?.isSettled) same.stamp = version.stamp;
    return same;
  }

  /** A warning about a file whose entry is current, if its outline cannot be trusted. */
  notesOn(view: FileView, file: string): string[] {
    const line = this.entryFor(view, view.read(file))?.brokenAt;
    return line
      ? [`${file} does not parse (near line ${line}), so symbols may be missing or end too late.`]
      : [];
  }

  /** Gives these files entries. `pause` is awaited between files, and is where background work yields to callers. */
  async fill(asker: Asker, wanted: readonly string[], pause?: () => Promise<unknown>): Promise<void> {
    const { view, call } = asker;
    const missing = wanted.filter((file) => !this.current(view, file));
    let done = wanted.length - missing.length;
    for (const files of groupBy(missing, languageOf).values()) {
      for (let at = 0; at < files.length; at += BATCH_FILES) {
        await pause?.();
        if (missing.length > BATCH_FILES) call.progress({ message: "Indexing", done, total: wanted.length });
        // Another caller may have been here meanwhile.
        const batch = files
          .slice(at, at + BATCH_FILES)
          .filter((file) => this.serverOf(file) && !this.current(view, file));
        const sources = batch.flatMap((file) => this.readable(view, file) ?? []);
        if (sources.length > 0) await this.fetch(asker, sources, pause).catch(ignoreLanguageOff);
        for (const { path } of sources) this.current(view, path);
        done += BATCH_FILES;
      }
    }
  }

  /** Forgets all that the servers said, and starts from these entries. */
  startFrom(entries: ReadonlyMap<string, Entry>): void {
    this.others.clear();
    this.entries.clear();
    for (const [file, entry] of entries) {
      this.entries.set(file, entry);
      noteCuts(file, entry);
    }
  }

  /** The project's source files, by whether project-wide look-ups cover them. It goes by the last listing. */
  coverage(): { served: string[]; unserved: Map<string, FileType> } {
    const listing = this.files.tree.last;
    const servers = this.languages.servers.join();
    if (this.memo?.listing === listing && this.memo.servers === servers) return this.memo;
    const on = new Set(
      [...new Set(listing.sources.values())].filter((language) => this.languages.isOn(language)),
    );
    const { workspaceFolders } = this.files.settings;
    this.memo = { listing, servers, served: [], unserved: new Map() };
    for (const [file, language] of listing.sources) {
      if (workspaceFolders.length > 0 && !workspaceFolders.some((folder) => isWithin(folder, file))) continue;
      if (on.has(language) && !skippedFolderOf(file, language)) this.memo.served.push(file);
      else this.memo.unserved.set(file, language);
    }
    for (const file of this.entries.keys())
      if (!listing.sources.has(file) && !listing.ignoredSources.has(file)) this.entries.delete(file);
    return this.memo;
  }

  /** The files in a folder that project-wide look-ups cover. */
  servedIn(scope: string): string[] {
    return this.coverage().served.filter((file) => isWithin(scope, file));
  }

  /** How full the index was when it was last used. */
  progress(): { files: number; indexed: number } {
    const served = this.memo?.served ?? [];
    return { files: served.length, indexed: served.filter((file) => this.entries.has(file)).length };
  }

  /** A new Serena may manage what the last one could not. */
  forgetErrors(): void {
    for (const [file, { error }] of this.entries) if (error) this.entries.delete(file);
  }

  private async fetch(
    asker: Asker,
    sources: SourceText[],
    pause: () => Promise<unknown> = breathe,
  ): Promise<Entry[]> {
    const { view, call } = asker;
    const [{ path: first }] = sources as [SourceText];
    const answers = await (await asker.analyzer(first)).symbols(sources);
    const server = this.serverOf(first) ?? "";
    // The server may have read the disk, and not our text.
    const changed = sources.find(
      ({ path, hash }) => !view.overlay.has(path) && this.files.tryRead(path)?.hash !== hash,
    );
    if (changed) throw changedMeanwhile(changed.path);
    const entries: Entry[] = [];
    for (const [i, source] of sources.entries()) {
      const answer = answers[i] ?? [];
      const [symbols, error] = answer instanceof Error ? [[], answer.message] : [answer];
      await placeSymbols(source, symbols, languageOf(source.path));
      entries.push(
        this.put(view, source.path, {
          stamp: undefined,
          hash: source.hash,
          server,
          symbols,
          error,
          brokenAt: await brokenLine(source),
          cuts: languageOf(source.path).parsesInParts ? await findCuts(source) : undefined,
        }),
      );
      // Parsing holds the thread.
      if (i < sources.length - 1) await pause();
      throwIfCancelled(call.signal);
    }
    return entries;
  }

  /** A file that cannot be outlined gets an entry that says why, so that it is neither asked for again nor taken for empty. */
  private readable(view: FileView, file: string): SourceText | undefined {
    const source = view.tryRead(file);
    if (source && source.bytes.length <= MAX_SOURCE_BYTES) return source;
    const error = source ? "it is larger than 4 MB" : "it cannot be read";
    const stamp = view.disk.versions.get(file)?.stamp;
    this.put(view, file, {
      stamp,
      hash: source?.hash ?? "",
      server: this.serverOf(file) ?? "",
      symbols: [],
      error,
    });
    return undefined;
  }

  private entryFor(view: FileView, { path, hash }: SourceText): Entry | undefined {
    const server = this.serverOf(path);
    const entry = this.entries.get(path);
    if (entry?.hash === hash && entry.server === server) return entry;
    const other = this.others.get(`${path}\0${hash}`);
    return other && other.server === server ? this.put(view, path, other) : undefined;
  }

  private put(view: FileView, file: string, entry: Entry): Entry {
    const isOwn = !view.overlay.has(file) && this.files.tree.last.sources.has(file);
    const aside = isOwn ? this.entries.get(file) : entry;
    if (aside && !aside.error) this.others.set(`${file}\0${aside.hash}`, { ...aside, stamp: undefined });
    if (!view.overlay.has(file)) noteCuts(file, entry);
    if (isOwn) {
      this.entries.set(file, entry);
      this.version++;
    }
    return entry;
  }

  private serverOf(file: string): string | undefined {
    const language = this.files.tree.last.sources.get(file) ?? this.files.tree.languageOf(file);
    return language && this.languages.serverFor(language);
  }
}

/** A language that turns out not to start has no entries. The look-up says so. */
function ignoreLanguageOff(error: unknown): void {
  if (!SerenaError.is(error, "language_off")) throw error;
}

function unreadable(file: string, reason: string): SerenaError {
  if (!/is ignored/.test(reason))
    return new SerenaError("serena_failed", `The language server could not read ${file}: ${reason}`);
  return new SerenaError(
    "language_off",
    `${file} is in a folder that is left out (ignored, a dependency or another checkout). Use read_file.`,
  );
}
