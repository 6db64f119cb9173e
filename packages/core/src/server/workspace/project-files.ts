import path from "node:path";
import { LRUCache } from "lru-cache";
import { isBuildFile } from "../../languages/file-types.js";
import type { ProjectFacts } from "../../languages/language.js";
import { sharedEnvironment, withSafePaths } from "../../support/launch/environment.js";
import { pacer } from "../../support/pacer.js";
import type { SourceText } from "../../support/text/source-text.js";
import { changedBetween, type DiskState, type FileVersion, scanDisk } from "./disk-state.js";
import { FileRules } from "./file-rules.js";
import { FileTree } from "./file-tree.js";
import { type ProjectSettings, readProjectSettings } from "./project-settings.js";
import { readSource } from "./read-source.js";
import { type Stamp, sameStamp, settled, stampOf } from "./stamp.js";

/** A project as it is on disk: its settings, its listing and its files. Paths are confined ones. */
export class ProjectFiles {
  private state?: { settings: ProjectSettings; tree: FileTree };
  /** Says which files stand empty on the disk only for a check. */
  isPlaceholder = (_file: string) => false;
  private disk?: DiskState;
  private knownFacts?: ProjectFacts;
  private settingsStamps: [string, Stamp | undefined][] = [];
  private currentRules?: FileRules | undefined;

  private readonly recent = new LRUCache<string, SourceText>({
    maxSize: 16 * 1024 * 1024,
    sizeCalculation: ({ bytes }) => bytes.length + 4096,
  });

  constructor(
    readonly root: string,
    private readonly userHome: string,
    /** What the project's clients have in their environments. */
    public variables = sharedEnvironment(),
  ) {}

  /** The environment of every process that is run for the project. Unless it is trusted, none loads anything from it. */
  get env(): Record<string, string> {
    return this.settings.isTrusted ? this.variables : withSafePaths(this.variables, this.root);
  }

  get settings(): ProjectSettings {
    return (this.state ?? this.reload()).settings;
  }

  get tree(): FileTree {
    return (this.state ?? this.reload()).tree;
  }

  /** Made anew after each `reload`, as links among the memories may have changed. */
  get rules(): FileRules {
    const { settings } = this;
    this.currentRules ??= new FileRules(this.root, settings);
    return this.currentRules;
  }

  /** Reads the settings again if their files changed. `settings` stays the same object while they say the same. */
  reload(): { settings: ProjectSettings; tree: FileTree } {
    this.currentRules = undefined;
    if (this.state && this.settingsStamps.every(([file, stamp]) => sameStamp(stamp, stampOf(file))))
      return this.state;
    const kept: typeof this.settingsStamps = [];
    const settings = readProjectSettings(this.root, this.userHome, (file) =>
      kept.push([file, settled(stampOf(file))]),
    );
    if (!this.state || JSON.stringify(settings) !== JSON.stringify(this.state.settings)) {
      this.state = {
        settings,
        tree: new FileTree(this.root, settings, withSafePaths(this.variables, this.root)),
      };
      this.recent.clear();
      this.disk = this.knownFacts = undefined;
    }
    this.settingsStamps = kept;
    return this.state;
  }

  /** What a language's folder may know of the project. It is the same object until a build file changes. */
  get facts(): ProjectFacts {
    const { root, settings, tree } = this;
    this.knownFacts ??= {
      root,
      files: tree.last.files,
      unwalked: tree.last.unwalked,
      serverSettings: settings.serverSettings,
      tryRead: (file) => this.tryRead(file),
    };
    return this.knownFacts;
  }

  scan(): DiskState {
    const last = this.disk;
    this.disk = scanDisk(this, this.tree.current(), last);
    if (last && changedBetween(last, this.disk).some(isBuildFile)) this.knownFacts = undefined;
    return this.disk;
  }

  /** Reads what the first question will need of every file. It is for the seconds in which Serena loads. */
  async preload(signal: AbortSignal): Promise<void> {
    const giveWay = pacer();
    for (const version of this.scan().inOrder) {
      await giveWay();
      if (signal.aborted) return;
      version.load();
    }
  }

  /** An absolute path reads a file outside the project, to which a language server has pointed. */
  read(file: string): SourceText {
    this.rules.checkRead(file);
    const source = readSource(this.root, file, this.settings.encoding, this.recent.get(file));
    this.recent.set(file, source);
    return source;
  }

  /** The text of a version, if it was read lately. */
  textOf({ path, source }: FileVersion): SourceText | undefined {
    const known = source?.deref();
    if (!known || known !== this.recent.get(path)) return undefined;
    this.rules.checkRead(path);
    return known;
  }

  /** `undefined` for a file that has gone or cannot be read. */
  tryRead(file: string): SourceText | undefined {
    try {
      return this.read(file);
    } catch {
      return undefined;
    }
  }

  stamp(file: string): Stamp | undefined {
    return stampOf(this.root + path.sep + file);
  }
}
