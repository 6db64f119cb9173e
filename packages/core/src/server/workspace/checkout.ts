import { existsSync } from "node:fs";
import path from "node:path";
import { ancestors } from "../../support/paths.js";
import { gitFolderOf } from "../../support/worktrees.js";
import { askGit } from "./git.js";
import { folderOf, gitSettingsOf, IgnoreFiles } from "./ignore-files.js";
import { type Stamp, sameStamp, settled, stampOf } from "./stamp.js";

/**
 * What git says about the files below one folder: which it tracks, and which it ignores. Where there is no repository,
 * or git gives no answer, the ignore files are read instead. Paths are relative to the folder.
 */
export class Checkout {
  /** Why git gives no answer, though there is a repository. */
  problem?: string | undefined;
  private top: string | undefined;
  private readonly ruleFiles: (readonly [string, Stamp | undefined])[];
  private readonly indexFile?: string;
  private indexStamp?: Stamp | undefined;
  private listed = "";
  /** With the folders above them, which end in `/`. A submodule is listed like a file. */
  private tracked = new Set<string>();
  private ignoreFiles: IgnoreFiles;

  constructor(
    private readonly folder: string,
    private readonly env: Record<string, string>,
  ) {
    const all = ancestors(folder);
    const top = all.find((above) => existsSync(path.join(above, ".git")));
    const below = top ? all.slice(0, all.indexOf(top)) : all;
    const { configFiles, excludeFiles } = top
      ? gitSettingsOf(top, env)
      : { configFiles: [], excludeFiles: [] };
    this.ruleFiles = [
      ...below.map((above) => path.join(above, ".git")),
      ...(top ? below.map((above) => path.join(above, "..", ".gitignore")) : []),
      ...configFiles,
      ...excludeFiles,
    ].map((file) => [file, settled(stampOf(file))]);
    this.top = top;
    this.ignoreFiles = new IgnoreFiles(top ?? folder, folder, excludeFiles);
    if (!top) return;
    this.indexFile = path.join(gitFolderOf(top) ?? top, "index");
    this.readIndex();
    // A project in an ignored folder, as in a repository of dotfiles, is no part of that repository.
    if (top !== folder && this.tracked.size === 0 && this.ignoredAmong([""]).size > 0) {
      this.top = undefined;
      this.ruleFiles.push([this.indexFile, this.indexStamp]);
      this.ignoreFiles = new IgnoreFiles(folder, folder, excludeFiles);
    }
  }

  /** False once a file has changed that holds ignore rules or git's settings, other than those below the folder. */
  get isCurrent(): boolean {
    return this.ruleFiles.every(([file, stamp]) => sameStamp(stamp, stampOf(file)));
  }

  /** Takes in a changed index. True if other files are tracked now. */
  refresh(): boolean {
    return !!this.indexFile && !sameStamp(this.indexStamp, stampOf(this.indexFile)) && this.readIndex();
  }

  /** A folder ends in `/`, and is tracked if a file below it is. */
  tracks(file: string): boolean {
    return this.tracked.has(file);
  }

  /** Those of `paths` that the rules match, tracked or not. A folder ends in `/`. */
  ignoredAmong(paths: readonly string[]): Set<string> {
    // With `./`, a name that starts with a colon is no pathspec. With `/` at its end, `a/*` would match `a` itself.
    const spelt = (file: string) => `./${file}`.replace(/\/$/, "");
    const input = paths.map((file) => `${spelt(file)}\0`).join("");
    const answer = this.problem
      ? undefined
      : this.ask(["check-ignore", "--no-index", "--stdin", "-z"], input);
    if (typeof answer !== "string") return this.ignoreFiles.ignoredAmong(paths);
    const ignored = new Set(answer.split("\0"));
    return new Set(paths.filter((file) => ignored.has(spelt(file))));
  }

  private readIndex(): boolean {
    this.indexStamp = settled(stampOf(this.indexFile ?? ""));
    const answer = this.ask(["ls-files", "--cached", "-z"]);
    this.problem = answer instanceof Error ? answer.message : undefined;
    const listed = typeof answer === "string" ? answer : "";
    if (listed === this.listed) return false;
    this.listed = listed;
    this.tracked = new Set();
    for (let file of listed.split("\0")) {
      for (; file && !this.tracked.has(file); file = folderOf(file)) this.tracked.add(file);
    }
    return true;
  }

  /** The output of a git command in this folder. Outside a repository there is none. */
  run(args: string[], input?: string): Buffer | Error | undefined {
    const { folder, top, env } = this;
    return top ? askGit({ folder, top, env }, args, input) : undefined;
  }

  private ask(args: string[], input?: string): string | Error | undefined {
    const answer = this.run(args, input);
    return answer instanceof Error ? answer : answer?.toString();
  }
}
