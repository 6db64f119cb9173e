import path from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { Environment, Language, Launch } from "../../languages/language.js";
import type { Listing } from "../workspace/file-tree.js";
import type { ProjectFiles } from "../workspace/project-files.js";
import { settled, stampOf } from "../workspace/stamp.js";
import { FolderWatch } from "./folder-watch.js";

/** With more changed files than this, a server is quicker to restart. */
const MAX_CHANGES = 2000;

/** Keeps track of what one language server process reads outside the listing: installed packages and build output. */
export class Packages {
  private readonly folders: string[];
  private readonly installed: unknown;
  private readonly watch: FolderWatch | undefined;
  private searched?: { paths: string[]; stamps: unknown };
  private output: Listing["output"];
  private readonly changes = new Map<string, boolean>();

  constructor(
    private readonly files: ProjectFiles,
    private readonly language: Language,
    private readonly environment: Environment,
    /** What the process is started with. */
    readonly launch: Launch,
  ) {
    this.folders = [
      ...new Set([...(this.environment.packageFolders ?? []), ...(launch.packageFolders ?? [])]),
    ];
    this.installed = this.stamps();
    this.watch = language.packageFiles && new FolderWatch(language.packageFiles);
    this.output = files.tree.last.output;
    this.watch?.add([...this.output.map((folder) => path.join(files.root, folder)), ...this.folders]);
  }

  /** Whether the environment is another now, or a package has come or gone. It costs a `stat` for each folder. */
  needsRestart(): boolean {
    if (!isDeepStrictEqual(this.stamps(), this.installed) || this.hasNewEnvironment()) return true;
    for (const [file, hasMoved] of this.watch?.take() ?? [])
      this.changes.set(file, hasMoved || !!this.changes.get(file));
    const { output } = this.files.tree.last;
    const added = output === this.output ? [] : output.filter((folder) => !this.output.includes(folder));
    this.output = output;
    for (const file of this.watch?.add(added.map((folder) => path.join(this.files.root, folder))) ?? [])
      this.changes.set(file, true);
    return this.changes.size > MAX_CHANGES;
  }

  /** The files that `needsRestart` has found changed, each with whether it has come or gone. */
  takeChanges(): Map<string, boolean> {
    const changes = new Map(this.changes);
    this.changes.clear();
    return changes;
  }

  close(): void {
    this.watch?.close();
  }

  private stamps(): unknown {
    return [...this.folders, ...(this.environment.inputs ?? [])].map(stampOf);
  }

  private hasNewEnvironment(): boolean {
    const { files, searched, environment } = this;
    if (searched && isDeepStrictEqual(searched.paths.map(stampOf), searched.stamps)) return false;
    const {
      choices,
      packageFolders,
      searched: paths = [],
    } = this.language.environment(files.facts, files.variables);
    this.searched = { paths, stamps: paths.map((folder) => settled(stampOf(folder))) };
    return !isDeepStrictEqual([choices, packageFolders], [environment.choices, environment.packageFolders]);
  }
}
