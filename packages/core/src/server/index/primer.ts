import type { SerenaProcess } from "../serena/serena-process.js";
import { type Call, ignoreFailure, type Session } from "../serena/session.js";
import type { ProjectFiles } from "../workspace/project-files.js";
import { changedBetween } from "../workspace/stamp.js";
import type { ChangeNotices } from "./change-notices.js";
import type { ServerView } from "./server-view.js";
import type { SymbolIndex } from "./symbol-index.js";

/** A Serena that was made to open this many files holds hundreds of megabytes, and so do its language servers. */
const WORTH_REPLACING = 500;

/** A replacement is dropped if a file changes while it starts. The next one waits this long. */
const RETRY_AFTER_MS = 60_000;

/** Readies Serena for questions across files once the index is full. */
export class Primer {
  private readonly primed = new WeakSet<SerenaProcess>();
  private triedAt = 0;

  constructor(
    private readonly files: ProjectFiles,
    private readonly index: SymbolIndex,
    private readonly session: Session,
    private readonly view: ServerView,
    private readonly notices: ChangeNotices,
  ) {}

  async prime(call: Call): Promise<void> {
    if (this.index.opened.size >= WORTH_REPLACING) return this.replace(call);
    const questions = this.questions();
    if (questions.length === 0) return;
    await this.session.ready(call);
    const serena = this.session.serena?.serena;
    if (!serena || this.primed.has(serena)) return;
    await this.view.sync(call);
    this.primed.add(serena);
    for (const args of questions) await this.session.nudge("find_declaration", args, call);
  }

  /** The new Serena starts and is primed beside the old one, so that no caller waits for either. */
  private async replace(call: Call): Promise<void> {
    if (Date.now() - this.triedAt < RETRY_AFTER_MS) return;
    this.triedAt = Date.now();
    const stamps = () => {
      this.files.tree.current();
      return this.notices.stamps();
    };
    const before = stamps();
    await this.session.replace(call, {
      prepare: async (serena) => {
        this.primed.add(serena);
        for (const args of this.questions()) await serena.call("find_declaration", args).catch(ignoreFailure);
      },
      isCurrent: () => changedBetween(before, stamps()).length === 0,
    });
  }

  /** One for each language. Before the first, Serena (1.7, 2.1) sleeps for 2 s or waits for the project to load. */
  private questions(): object[] {
    const { sources } = this.files.tree.last;
    const samples = new Map(this.index.coverage().served.map((file) => [sources.get(file), file]));
    return [...samples.values()].map((file) => ({ relative_path: file, regex: "\\A()" }));
  }
}
