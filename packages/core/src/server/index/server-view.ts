import { setTimeout as sleep } from "node:timers/promises";
import { isPython } from "../../languages/file-types.js";
import { abortable } from "../../support/abort.js";
import type { Call, Session } from "../serena/session.js";
import type { ProjectFiles } from "../workspace/project-files.js";
import { changedBetween, type Stamps } from "../workspace/stamp.js";
import type { ChangeNotices } from "./change-notices.js";
import type { SymbolIndex } from "./symbol-index.js";

/** With more changed files than this, a new Serena is quicker than showing each to the old one. */
const MAX_REFRESHED = 200;

/** tsserver and pyright take in new and deleted files on timers of up to a second. */
const SETTLE_MS = 1200;

/** Keeps what the language servers believe about the project as new as the disk. */
export class ServerView {
  private seen: Stamps = new Map();

  constructor(
    private readonly files: ProjectFiles,
    private readonly index: SymbolIndex,
    private readonly session: Session,
    private readonly notices: ChangeNotices,
  ) {}

  /** Call this for a new Serena, which reads the disk as it is now, or later. */
  reset(): void {
    this.seen = this.notices.stamps();
    this.notices.reset(this.seen);
  }

  /**
   * Must come before any question to Serena whose answer depends on more than one file.
   * References, implementations, declarations and diagnostics announce changed files themselves.
   * Any other tool needs `mustAnnounce`.
   */
  async sync(call: Call, { mustAnnounce = false } = {}): Promise<void> {
    const { index, notices, session } = this;
    this.files.tree.current();
    await session.ready(call);
    const { seen } = this;
    const now = notices.stamps();
    const touched = changedBetween(seen, now);

    const isBeyondRepair =
      touched.length > MAX_REFRESHED ||
      touched.some((f) => notices.isUnannounceable(f, seen.get(f), now.get(f)));
    if (!isBeyondRepair) {
      const isListingNew = touched.some((file) => !seen.get(file) || !now.get(file));
      if (
        isListingNew ||
        (mustAnnounce && [...now].some(([file, stamp]) => notices.isPending(file, stamp)))
      ) {
        await notices.announce(call);
      }
      const settled = isListingNew && abortable(sleep(SETTLE_MS), call.signal);
      const isLogged = (file: string) => seen.get(file) && now.get(file) && notices.isFollowed(file);
      notices.log(touched.filter(isLogged));
      // Apart from Python's, a server may ignore what Serena announces, but reads a file that Serena opens.
      const toOpen = touched.filter((f) => now.get(f) && !isLogged(f) && !isPython(f) && index.isServed(f));
      await Promise.all([settled, this.open(toOpen, call)]);
    }
    if (isBeyondRepair || notices.isMissed) {
      await session.renew("Files changed in a way that the language servers would miss", call);
      await session.ready(call);
    }
    if (this.seen === seen) this.seen = now;
  }

  private async open(files: string[], call: Call): Promise<void> {
    const { index } = this;
    const isOpened = (file: string) =>
      index.isCurrent(file) && index.opened.get(file) === index.entries.get(file)?.hash;
    for (let round = 0; round < 3 && !files.every(isOpened); round++) {
      await index.fetch(
        files.filter((file) => !isOpened(file)),
        call,
      );
    }
  }
}
