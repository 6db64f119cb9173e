import path from "node:path";
import { isPython, servedBy } from "../../languages/file-types.js";
import { logChanges } from "../serena/add-ons/add-on.js";
import type { Call, Session } from "../serena/session.js";
import type { ProjectFiles } from "../workspace/project-files.js";
import { type Stamp, type Stamps, sameStamp } from "../workspace/stamp.js";

/** Language servers read these once, or notice a change only late. */
const BUILD_FILE =
  /(^|\/)([jt]sconfig[^/]*\.json|package\.json|pyrightconfig\.json|pyproject\.toml|go\.(mod|work)|Cargo\.toml)$/;

/**
 * Tells the language servers which files changed, and knows when that cannot work. Those that core runs follow a log.
 * Any other learns of a change when Serena opens the file, or for Python when Serena announces it.
 */
export class ChangeNotices {
  /** A change has gone past the language servers. Only new ones can be believed. */
  isMissed = false;
  private announced: Stamps = new Map();

  constructor(
    private readonly files: ProjectFiles,
    private readonly session: Session,
  ) {}

  /** The stamps of all that language servers read, by the last listing. */
  stamps(): Stamps {
    const { files, sources, ignoredSources } = this.files.tree.last;
    const watched = [...sources.keys(), ...ignoredSources.keys(), ...files.filter((f) => BUILD_FILE.test(f))];
    return new Map(watched.map((file) => [file, this.files.stamp(file)]));
  }

  reset(stamps: Stamps): void {
    this.announced = stamps;
    this.isMissed = false;
  }

  /** Whether every server that reads this file follows the log. */
  isFollowed(file: string): boolean {
    const name = this.files.tree.languageOf(file)?.name ?? "";
    const { followers = [], setup } = this.session.serena ?? {};
    const readers = setup?.servers.filter((server) => servedBy(server).includes(name)) ?? [];
    return readers.length > 0 && readers.every((server) => followers.includes(server));
  }

  /** pyright checks a file's importers again only if it hears of the change before Serena opens the file. */
  needsAnnouncing(file: string): boolean {
    return isPython(file) && !this.isFollowed(file);
  }

  log(files: readonly string[]): void {
    const run = this.session.serena?.serena.run;
    const absolute = files.map((file) => path.join(this.files.root, file));
    if (run && files.length > 0) logChanges(run.folder, absolute);
  }

  /** Serena (1.7, 2.1) announces a change only if the mtime has gone forward, and none of a build file. */
  isUnannounceable(file: string, before: Stamp | undefined, now: Stamp | undefined): boolean {
    if (sameStamp(before, now)) return false;
    return BUILD_FILE.test(file) || (!!before && !!now && now[1] <= before[1] && !this.isFollowed(file));
  }

  /** Whether this version of a file must be announced, and has not been. */
  isPending(file: string, stamp: Stamp | undefined): boolean {
    return !sameStamp(this.announced.get(file), stamp) && this.needsAnnouncing(file);
  }

  async announce(call: Call): Promise<void> {
    const { announced } = this;
    const now = this.stamps();
    for (const [file, stamp] of now)
      this.isMissed ||= this.isUnannounceable(file, announced.get(file), stamp);
    // Serena looks for changes at the start of `find_declaration`. With no such file, the rest fails at once.
    await this.session.nudge("find_declaration", { relative_path: "serena-kit-probe", regex: "()" }, call);
    if (this.announced === announced) this.announced = now;
  }
}
