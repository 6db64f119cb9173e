import { type Dirent, readdirSync } from "node:fs";
import path from "node:path";
import { type FileType, languageFinder } from "../../languages/file-types.js";
import { SerenaError } from "../../support/errors.js";
import { comparePaths } from "../../support/paths.js";
import { gitFolderOf } from "../../support/worktrees.js";
import { type IgnoreRules, isIgnored, readRules, rulesInside, rulesOf } from "./ignore-rules.js";
import type { ProjectSettings } from "./project-settings.js";
import { type Stamp, sameStamp, settled, stampOf } from "./stamp.js";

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
  /** The folders that were not entered, and the links. Serena must not walk them either. */
  unwalked: string[];
}

/** Never part of a project, whether or not an ignore file says so. */
export const FOREIGN_FOLDERS = [".git", ".hg", ".svn", "node_modules", "__pycache__", ".venv"];

/** When git ignores a folder of such a name, it holds output or dependencies, not source. */
const OUTPUT_FOLDER = /^(\..*|dist|build|out|target|coverage|vendor|venv|env|obj|bin|tmp|site-packages)$/;

/** An ignored folder with more entries than this is treated as output too. */
const MAX_IGNORED_ENTRIES = 2000;

export const MAX_ENTRIES = 500_000;

interface Folder {
  /** "" for the root; else it ends in `/`. */
  prefix: string;
  absolute: string;
  stamp: Stamp | undefined;
  /** The stamp of its `.gitignore`, if it has one. */
  rulesStamp: Stamp | undefined;
  inherited: IgnoreRules;
  isIgnored: boolean;
  /** Another checkout or a virtual environment. */
  isForeign: boolean;
  files: string[];
  ignoredFiles: string[];
  unwalked: string[];
  folders: Folder[];
}

/** Lists a project. After the first walk, one `stat` for each folder tells what must be read again. */
export class FileTree {
  readonly languageOf: (file: string) => FileType | undefined;
  private readonly configured: IgnoreRules;
  private readonly excludeFile: string;
  private excludeStamp?: Stamp | undefined;
  private top?: Folder;
  private listing?: Listing;
  private entriesRead = 0;

  constructor(
    private readonly root: string,
    private readonly settings: ProjectSettings,
  ) {
    this.languageOf = languageFinder(settings.servers);
    this.configured = rulesOf([...settings.ignoredPaths, "/.serena/cache/"]);
    this.excludeFile = path.join(root, ".git", "info", "exclude");
  }

  /** The listing as the disk is now. It is the same object for as long as nothing has changed. */
  current(): Listing {
    this.entriesRead = 0;
    const excludeStamp = stampOf(this.excludeFile);
    if (!this.top || !sameStamp(excludeStamp, this.excludeStamp)) {
      const rules = this.settings.useGitignore ? readRules(this.excludeFile, "") : [];
      this.top = this.read("", rules, false);
      this.excludeStamp = settled(excludeStamp);
    } else {
      this.top = this.refresh(this.top);
    }
    this.listing ??= this.flatten(this.top);
    return this.listing;
  }

  /** The listing as it was when it was last looked at. */
  get last(): Listing {
    return this.listing ?? this.current();
  }

  private refresh(folder: Folder): Folder {
    const { absolute, rulesStamp } = folder;
    const hasSameRules = !rulesStamp || sameStamp(rulesStamp, stampOf(path.join(absolute, ".gitignore")));
    if (!hasSameRules || !sameStamp(folder.stamp, stampOf(absolute))) {
      return this.read(folder.prefix, folder.inherited, folder.isIgnored, folder);
    }
    folder.folders = folder.folders.map((child) => this.refresh(child));
    return folder;
  }

  private read(prefix: string, inherited: IgnoreRules, ignored: boolean, previous?: Folder): Folder {
    this.listing = undefined;
    const absolute = path.join(this.root, prefix);
    const stamp = settled(stampOf(absolute));
    const entries = readFolder(absolute);
    this.entriesRead += entries.length;
    if (this.entriesRead > MAX_ENTRIES) throw tooManyFiles(this.root);

    const ruleFile = path.join(absolute, ".gitignore");
    const hasRules =
      this.settings.useGitignore && entries.some((entry) => entry.name === ".gitignore" && entry.isFile());
    const rulesStamp = hasRules ? stampOf(ruleFile) : undefined;
    const rules = hasRules ? [...readRules(ruleFile, prefix), ...inherited] : inherited;
    const known = new Map(
      sameStamp(rulesStamp, previous?.rulesStamp) ? previous?.folders.map((f) => [f.prefix, f]) : [],
    );
    const isForeign =
      prefix !== "" && entries.some(({ name }) => name === "pyvenv.cfg" || isCheckout(name, absolute));
    const folder: Folder = {
      ...{
        prefix,
        absolute,
        stamp,
        rulesStamp: settled(rulesStamp),
        inherited,
        isIgnored: ignored,
        isForeign,
      },
      ...{ files: [], ignoredFiles: [], unwalked: [], folders: [] },
    };

    for (const entry of isForeign ? [] : entries) {
      const relative = prefix + entry.name;
      const tested = entry.isDirectory() ? `${relative}/` : relative;
      if (FOREIGN_FOLDERS.includes(entry.name) || isIgnored(this.configured, tested)) continue;
      const isOut = ignored || isIgnored(rules, tested);
      if (entry.isFile()) {
        (isOut ? folder.ignoredFiles : folder.files).push(relative);
        continue;
      }
      const old = known.get(tested);
      if (!entry.isDirectory() || (isOut && isOutput(path.join(absolute, entry.name), !ignored && !old))) {
        folder.unwalked.push(relative);
      } else {
        folder.folders.push(
          old ? this.refresh(old) : this.read(tested, isOut ? [] : rulesInside(rules, tested), isOut),
        );
      }
    }
    return folder;
  }

  private flatten(top: Folder): Listing {
    const all = [top];
    for (const folder of all) for (const child of folder.folders) all.push(child);
    const sorted = (pick: (folder: Folder) => string | string[]) => all.flatMap(pick).sort(comparePaths);
    const byLanguage = (files: string[]) => {
      const sources = new Map<string, FileType>();
      for (const file of files) {
        const language = this.languageOf(file);
        if (language) sources.set(file, language);
      }
      return sources;
    };
    const files = sorted((folder) => folder.files);
    return {
      files,
      folders: sorted((folder) =>
        folder.isIgnored || folder.isForeign || !folder.prefix ? [] : folder.prefix.slice(0, -1),
      ),
      walked: sorted((folder) => (folder.isForeign || !folder.prefix ? [] : folder.prefix.slice(0, -1))),
      sources: byLanguage(files),
      ignoredSources: byLanguage(sorted((folder) => folder.ignoredFiles)),
      unwalked: sorted((folder) => (folder.isForeign ? folder.prefix.slice(0, -1) : folder.unwalked)),
    };
  }
}

/** A folder that cannot be read counts as empty. */
export function readFolder(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}

export function tooManyFiles(folder: string): SerenaError {
  return new SerenaError(
    "too_large",
    `${folder} holds more than ${MAX_ENTRIES} files. Name a smaller folder, or ignore what is not source.`,
  );
}

/** A submodule is part of the project. A worktree or a clone inside it is not. */
function isCheckout(name: string, folder: string): boolean {
  return (
    name === ".git" && !/\.git[/\\](worktrees[/\\][^/\\]+[/\\])?modules[/\\]/.test(gitFolderOf(folder) ?? "")
  );
}

/** Whether an ignored folder holds output. Its size is measured once, and only at the top. */
function isOutput(folder: string, measure: boolean): boolean {
  return OUTPUT_FOLDER.test(path.basename(folder)) || (measure && isLarge(folder));
}

function isLarge(folder: string): boolean {
  const pending = [folder];
  let entries = 0;
  for (const current of pending) {
    for (const entry of readFolder(current)) {
      if (++entries > MAX_IGNORED_ENTRIES) return true;
      if (entry.isDirectory() && !FOREIGN_FOLDERS.includes(entry.name))
        pending.push(path.join(current, entry.name));
    }
  }
  return false;
}
