import { languageFor, languageOf } from "../../languages/index.js";
import type { Call } from "../../support/call.js";
import { changedBetween, type DiskState, isSource } from "../workspace/disk-state.js";
import type { FileView } from "../workspace/file-view.js";
import type { ProjectFiles } from "../workspace/project-files.js";
import { type Stamp, sameStamp, stampOf } from "../workspace/stamp.js";
import { type SerenaAccess, SerenaAnalyzer } from "./analyzer.js";
import type { Session } from "./session.js";
import { everySymbolIn } from "./symbols.js";

/** With more changed files than this, a new Serena is quicker than showing each to the old one. */
const MAX_REOPENED = 200;

/** The way to Serena's own tools. It keeps the servers that have no direct line as new as the disk. */
export class SerenaGateway {
  private seen?: DiskState;
  /** Each folder of installed packages as it was at Serena's start, with a file of its language. */
  private installed: { file: string; folder: string; stamp: Stamp | undefined }[] = [];

  constructor(
    private readonly files: ProjectFiles,
    readonly session: Session,
    /** Whether a file's language is on, and has no direct line. */
    private readonly isSerenas: (file: string) => boolean,
  ) {}

  /** Call this for a new Serena, which reads the disk as it is now, or later. */
  reset(): void {
    const { files } = this;
    this.seen = files.scan();
    const samples = new Map([...this.seen.listing.sources].map(([file, type]) => [type, file]));
    this.installed = [...samples].flatMap(([type, file]) => {
      const { packageFolders = [] } = languageFor(type).environment(files.facts, files.variables);
      return packageFolders.map((folder) => ({ file, folder, stamp: stampOf(folder) }));
    });
  }

  analyzer(view: FileView, call: Call, outline: SerenaAccess["outline"]): SerenaAnalyzer {
    const { session } = this;
    const leftOut = session.serena?.setup.unwalked ?? [];
    const read = (tool: string, args: object) => session.read(tool, args, call);
    return new SerenaAnalyzer({ view, leftOut, outline, read, sync: () => this.sync(view.disk, call) });
  }

  async sync(now: DiskState, call: Call): Promise<void> {
    const { session } = this;
    await session.ready(call);
    if (
      this.installed.some(
        ({ file, folder, stamp }) => this.isSerenas(file) && !sameStamp(stamp, stampOf(folder)),
      )
    ) {
      await session.renew("Installed packages changed", call);
      return session.ready(call);
    }
    const { seen } = this;
    if (!seen || seen.serial >= now.serial) return;
    const languages = new Set([...now.listing.sources.keys()].filter(this.isSerenas).map(languageOf));
    const all = changedBetween(seen, now);
    const changed = all.filter(
      (file) => (isSource(seen.listing, file) || isSource(now.listing, file)) && this.isSerenas(file),
    );
    const isMissed = (file: string) => {
      const [before, after] = [seen.versions.get(file)?.stamp, now.versions.get(file)?.stamp];
      // Serena 2.1 announces a change only if the mtime has gone forward. The other servers of a language that has a
      // direct line are built on tsserver or pyright, which take in new and deleted files on a timer.
      return before && after ? after[1] <= before[1] : !!languageOf(file).servers;
    };
    const isBuildFile = (file: string) => [...languages].some(({ buildFiles }) => buildFiles.test(file));
    if (changed.length > MAX_REOPENED || changed.some(isMissed) || all.some(isBuildFile)) {
      await session.renew("Files changed in a way that the language servers would miss", call);
      return session.ready(call);
    }
    // Serena looks for changes at the start of `find_declaration`. With no such file, the rest fails at once.
    if (changed.length > 0)
      await session.nudge("find_declaration", { relative_path: "serena-kit-probe", regex: "()" }, call);
    // A server may ignore what Serena announces, but reads a file that Serena opens.
    for (const file of changed)
      if (now.versions.has(file)) await session.nudge("find_symbol", everySymbolIn(file), call);
    if (this.seen === seen) this.seen = now;
  }
}
