import { existsSync } from "node:fs";
import path from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { Ignore } from "ignore";
import { type FileType, languageFinder } from "../../languages/file-types.js";
import { comparePaths } from "../../support/paths.js";
import { commonFolderOf, gitFolderOf } from "../../support/worktrees.js";
import { Checkout } from "./checkout.js";
import { type Entry, type Folder, folderState, isLarge } from "./folder-state.js";
import { patternsOf } from "./ignore-files.js";
import type { ProjectSettings } from "./project-settings.js";
import { MAX_ENTRIES, tooManyFiles } from "./read-folder.js";
import { sameStamp, stampOf } from "./stamp.js";

/** The project's files at one moment. Paths are relative and sorted; links are left out. */
export interface Listing {
  /** The files that are not ignored. */
  files: string[];
  folders: string[];
  /** The folders that were entered, ignored ones included. */
  walked: string[];
  /** Those of `files` that are source code. */
  sources: Map<string, FileType>;
  /** Source files that git ignores, outside dependencies and build output. They can still use a symbol. */
  ignoredSources: Map<string, FileType>;
  /** The folders that were not entered, the links, and built files. Serena must not walk them either. */
  unwalked: string[];
  /** The folders that hold ignored build output. */
  output: string[];
  /** What is not ignored and cannot be listed. A folder ends in `/`. */
  unread: string[];
}

/** What git ignores in a folder of such a name is output or dependencies, not source. */
const OUTPUT_FOLDER = /^(\..*|dist|build|out|target|coverage|vendor|venv|env|obj|bin|tmp|site-packages)$/;

/** A folder that the walk has come to. */
interface Visit {
  /** "" for the root; else it ends in `/`. */
  prefix: string;
  /** The prefix of the root or the submodule that it belongs to. */
  owner: string;
  isIgnored: boolean;
  isOutput: boolean;
}

/**
 * Lists a project. After the first walk, one `stat` for each folder tells what must be read again. Git is asked only
 * about names that are new, and about all again when ignore rules have changed.
 */
export class FileTree {
  readonly languageOf: (file: string) => FileType | undefined;
  private readonly configured: Ignore;
  /** Both by prefix, and as the last walk met them. */
  private folders = new Map<string, Folder>();
  private checkouts = new Map<string, Checkout>();
  private listing?: Listing;
  private isStale = true;

  constructor(
    private readonly root: string,
    private readonly settings: ProjectSettings,
    private readonly env: Record<string, string>,
  ) {
    this.languageOf = languageFinder(settings.servers);
    this.configured = patternsOf([...settings.ignoredPaths, "/.serena/cache/"]);
  }

  /** The listing as the disk is now. It is the same object for as long as nothing has changed. */
  current(): Listing {
    this.refresh();
    if (this.listing && !this.isStale) return this.listing;
    const listing = this.walk();
    this.isStale = false;
    if (!this.listing || !isDeepStrictEqual(listing, this.listing)) this.listing = listing;
    return this.listing;
  }

  /** The listing as it was when it was last looked at. */
  get last(): Listing {
    return this.listing ?? this.current();
  }

  /** Why git gives no answer for the project's repository. */
  get gitProblem(): string | undefined {
    return this.checkouts.get("")?.problem;
  }

  private refresh(): void {
    let hasNewRules = false;
    for (const [prefix, checkout] of this.checkouts) {
      if (!checkout.isCurrent) hasNewRules = this.checkouts.delete(prefix);
      else if (checkout.refresh()) this.isStale = true;
    }
    for (const [prefix, folder] of this.folders) {
      const { absolute, rulesStamp } = folder;
      const hasSameRules = !rulesStamp || sameStamp(rulesStamp, stampOf(path.join(absolute, ".gitignore")));
      if (hasSameRules && sameStamp(folder.stamp, stampOf(absolute))) continue;
      const now = folderState(this.root, prefix, this.configured, folder);
      this.folders.set(prefix, now);
      hasNewRules ||= !hasSameRules || !rulesStamp !== !now.rulesStamp || now.kind !== folder.kind;
      this.isStale ||= !isDeepStrictEqual(now.entries, folder.entries);
    }
    if (!hasNewRules) return;
    this.isStale = true;
    for (const { entries } of this.folders.values()) for (const entry of entries) entry.isMatched = undefined;
  }

  /** Goes down one level at a time, so that git is asked once for each. */
  private walk(): Listing {
    const found = {
      files: [],
      folders: [],
      walked: [],
      ignored: [],
      unwalked: [],
      output: [],
      unread: [],
    } as Found;
    const [folders, checkouts] = [this.folders, this.checkouts];
    this.folders = new Map();
    this.checkouts = new Map();
    let count = 0;
    for (
      let level: Visit[] = [{ prefix: "", owner: "", isIgnored: false, isOutput: false }];
      level.length > 0;
    ) {
      const entered = level.flatMap((visit) => {
        const { prefix } = visit;
        const folder = folders.get(prefix) ?? folderState(this.root, prefix, this.configured);
        this.folders.set(prefix, folder);
        count += folder.entries.length;
        if (count > MAX_ENTRIES) throw tooManyFiles(this.root);
        // Git looks past a `.git` in a folder whose files it tracks.
        const isCheckout = folder.kind === "checkout" && !this.tracks(visit, prefix);
        if (folder.kind === "environment" || (isCheckout && !this.isSubmodule(visit))) {
          found.unwalked.push(prefix.slice(0, -1));
          return [];
        }
        if (prefix && !isCheckout) return { visit, folder };
        this.checkouts.set(
          prefix,
          checkouts.get(prefix) ?? new Checkout(path.resolve(this.root, prefix), this.env),
        );
        return { visit: { ...visit, owner: prefix }, folder };
      });
      this.askGit(entered);
      level = entered.flatMap(({ visit, folder }) => this.sort(visit, folder, found));
    }

    for (const paths of Object.values(found)) paths.sort(comparePaths);
    const byLanguage = (files: string[]) => {
      const sources = new Map<string, FileType>();
      for (const file of files) {
        const language = this.languageOf(file);
        if (language) sources.set(file, language);
      }
      return sources;
    };
    const { ignored, ...rest } = found;
    return { ...rest, sources: byLanguage(found.files), ignoredSources: byLanguage(ignored) };
  }

  /** The output of a git command in the root, as of the last walk. */
  git(...args: string[]): Buffer | Error | undefined {
    return this.checkouts.get("")?.run(args);
  }

  private askGit(level: readonly { visit: Visit; folder: Folder }[]): void {
    for (const [owner, checkout] of this.settings.useGitignore ? this.checkouts : []) {
      const unknown = level
        .filter(({ visit }) => visit.owner === owner && !visit.isIgnored)
        .flatMap(({ visit, folder }) =>
          folder.entries.filter((it) => it.isMatched === undefined && !this.isTracked(visit, it.path)),
        );
      if (unknown.length === 0) continue;
      const ignored = checkout.ignoredAmong(unknown.map((entry) => entry.path.slice(owner.length)));
      for (const entry of unknown) entry.isMatched = ignored.has(entry.path.slice(owner.length));
    }
  }

  /** Puts a folder and its files into their lists, and gives the folders to enter next. */
  private sort(visit: Visit, { entries, kind }: Folder, found: Found): Visit[] {
    const own = visit.prefix.slice(0, -1);
    if (own) found.walked.push(own);
    if (own && !visit.isIgnored) found.folders.push(own);
    if (kind === "unreadable" && !visit.isIgnored) found.unread.push(visit.prefix || "./");

    const isIgnored = (entry: Entry) =>
      visit.isIgnored || (!!entry.isMatched && !this.isTracked(visit, entry.path));
    // A `dist` with a tracked `.gitkeep` holds output. An `env` with tracked code is a package.
    const isOutput = visit.isOutput && !entries.some((it) => !isIgnored(it) && this.languageOf(it.path));
    if (isOutput && entries.some(isIgnored)) found.output.push(own);
    const next: Visit[] = [];
    for (const entry of entries) {
      const { path: file } = entry;
      if (entry.isLink) found.unwalked.push(file);
      else if (!isIgnored(entry) && this.isMisspelt(file)) found.unread.push(file);
      else if (!file.endsWith("/")) {
        if (!isIgnored(entry)) found.files.push(file);
        else if (this.languageOf(file)) (isOutput ? found.unwalked : found.ignored).push(file);
      } else {
        const child = { ...visit, prefix: file, isIgnored: isIgnored(entry) };
        child.isOutput = isOutput || OUTPUT_FOLDER.test(path.basename(file));
        // The size of an ignored folder is measured once, and only at its top.
        if (child.isIgnored && !child.isOutput && !visit.isIgnored)
          entry.isLarge ??= isLarge(path.join(this.root, file));
        if (!child.isIgnored || !(child.isOutput || entry.isLarge)) next.push(child);
        else found.unwalked.push(file.slice(0, -1));
        if (child.isIgnored && child.isOutput) found.output.push(file.slice(0, -1));
      }
    }
    return next;
  }

  /** Whether a folder or a source file has a name that is not UTF-8. No string reaches it. */
  private isMisspelt(file: string): boolean {
    if (!file.includes("\uFFFD") || existsSync(path.join(this.root, file))) return false;
    return file.endsWith("/") || !!this.languageOf(file);
  }

  private tracks({ owner }: Visit, file: string): boolean {
    return this.checkouts.get(owner)?.tracks(file.slice(owner.length)) ?? false;
  }

  /** The index lists a submodule like a file. */
  private isTracked(visit: Visit, file: string): boolean {
    return this.tracks(visit, file) || (file.endsWith("/") && this.tracks(visit, file.slice(0, -1)));
  }

  /** A submodule is part of the project. A clone inside it is not, nor is a worktree that was added by mistake. */
  private isSubmodule(visit: Visit): boolean {
    const gitFolder = gitFolderOf(path.join(this.root, visit.prefix)) ?? "";
    if (!existsSync(gitFolder) || commonFolderOf(gitFolder) !== gitFolder) return false;
    return (
      this.isTracked(visit, visit.prefix) ||
      /\.git[/\\](worktrees[/\\][^/\\]+[/\\])?modules[/\\]/.test(gitFolder)
    );
  }
}

type Found = Record<"files" | "folders" | "walked" | "ignored" | "unwalked" | "output" | "unread", string[]>;
