import path from "node:path";
import { git, writeFiles } from "@serena/testing";

/**
 * A checkout as it was at the start. It is kept in a git repository of its own that holds the ignored files too,
 * so that an edit of a dependency is seen and taken back like any other.
 */
export class Snapshot {
  private readonly root: string;
  private readonly repository: string;

  constructor(root: string, scratch: string) {
    this.root = root;
    this.repository = path.join(scratch, "snapshot.git");
    this.git("init", "--quiet");
    writeFiles(this.repository, { "info/exclude": ".serena/\n" });
    this.git("-c", "core.looseCompression=0", "add", "--force", "--", ".", ":!.serena", ":!*.pyc");
  }

  /** The files that have been changed, added or removed. */
  changes(): string[] {
    return this.git("ls-files", "-z", "--modified", "--others", "--exclude-standard")
      .split("\0")
      .filter(Boolean);
  }

  /** The first of these files that the project's own repository ignores. */
  firstIgnored(files: string[]): string | undefined {
    if (files.length === 0) return undefined;
    const flags = ["-z", "--others", "--ignored", "--exclude-standard"];
    return git(this.root, "ls-files", ...flags, "--", ...files).split("\0")[0] || undefined;
  }

  original(file: string): string {
    return this.git("show", `:${file}`);
  }

  diff(): string {
    return this.git("diff", "--no-color", "--no-ext-diff", "--unified=0");
  }

  restore(): void {
    this.git("checkout", "--quiet", "--", ".");
    this.git("clean", "--quiet", "--force", "-d");
  }

  private git(...args: string[]): string {
    return git(this.root, `--git-dir=${this.repository}`, `--work-tree=${this.root}`, ...args);
  }
}
