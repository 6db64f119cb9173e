import { setImmediate as breathe, setTimeout as sleep } from "node:timers/promises";
import type { Call } from "../support/call.js";
import { BACKGROUND } from "../support/fair-queue.js";
import type { Caller } from "../support/protocol/messages.js";
import type { Project } from "./project.js";
import { withSnapshot } from "./snapshot.js";
import { FileView } from "./workspace/file-view.js";

/** Background work waits until no call has come for this long, so that a burst of calls never waits for it. */
const QUIET_MS = 300;

const SLICE_FILES = 512;
const SAVE_EVERY_MS = 20_000;

/** Fewer changes than this are quicker to ask for again after a crash than to save each time. */
const WORTH_SAVING = 50;

/** Readies Serena and fills the index while clients are attached and none is calling. */
export class Background {
  private running?: AbortController;
  private caller?: Caller;
  private isDue = false;
  private openCalls = 0;
  private lastCallAt = 0;
  private savedAt = 0;

  constructor(private readonly project: Project) {}

  async during<T>(call: () => Promise<T>): Promise<T> {
    this.openCalls++;
    try {
      return await call();
    } finally {
      this.openCalls--;
      this.lastCallAt = Date.now();
    }
  }

  /** Asks for one more pass over the project, with the deadlines of this caller. */
  request(caller: Caller): void {
    this.caller = { ...caller, id: BACKGROUND };
    this.isDue = true;
    if (!this.running) void this.run(this.caller);
  }

  /** With no client attached, nothing is worth the CPU. */
  pause(): void {
    this.running?.abort();
    this.running = undefined;
  }

  private async run(caller: Caller): Promise<void> {
    const running = new AbortController();
    this.running = running;
    const { languages, session } = this.project;
    const call = { caller, signal: running.signal, progress: () => {} };
    const quiet = async () => {
      while (this.openCalls > 0 || Date.now() - this.lastCallAt < QUIET_MS) {
        await sleep(QUIET_MS / 3, 0, { signal: running.signal, ref: false });
      }
      await this.save(SAVE_EVERY_MS);
      await breathe();
    };
    try {
      while (this.isDue) {
        await quiet();
        this.isDue = false;
        if (languages.servers.length > 0) await session.ready(call);
        await fillIndex(this.project, call, quiet);
        await this.save(0);
      }
    } catch {
      // Whatever failed here fails again, with its message, for the first caller who needs it.
    } finally {
      if (this.running === running) this.running = undefined;
    }
  }

  private async save(minAgeMs: number): Promise<void> {
    if (Date.now() - this.savedAt < minAgeMs || this.project.store.unsaved < WORTH_SAVING) return;
    this.savedAt = Date.now();
    await this.project.store.save();
  }
}

/** Fills the gaps in the index. Each slice has a snapshot of its own, so that no file's text is held for long. */
export async function fillIndex(project: Project, call: Call, pause?: () => Promise<unknown>): Promise<void> {
  const { files, index } = project;
  const disk = files.scan();
  const { served } = index.coverage();
  const missing = served.filter(
    (file) => !index.current(new FileView(files, undefined, { disk, read: new Map() }), file),
  );
  for (let at = 0; at < missing.length; at += SLICE_FILES) {
    call.progress({ message: "Indexing", done: served.length - missing.length + at, total: served.length });
    const quiet = { ...call, progress: () => {} };
    await withSnapshot(project, quiet, (snapshot) =>
      index.fill(snapshot, missing.slice(at, at + SLICE_FILES), pause),
    );
  }
}
