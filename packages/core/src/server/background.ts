import { setTimeout as sleep } from "node:timers/promises";
import type { Caller } from "../support/protocol/messages.js";
import { fillIndex } from "./index/index-filler.js";
import type { Project } from "./project.js";
import { BACKGROUND } from "./serena/fair-queue.js";

/** Background work waits until no call has come for this long, so that a burst of calls never waits for it. */
const QUIET_MS = 300;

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
    const { files, index, languages, primer, session } = this.project;
    const call = { caller, signal: running.signal, progress: () => {} };
    const quiet = async () => {
      while (this.openCalls > 0 || Date.now() - this.lastCallAt < QUIET_MS) {
        await sleep(QUIET_MS / 3, 0, { signal: running.signal, ref: false });
      }
      await this.save(SAVE_EVERY_MS);
    };
    try {
      while (this.isDue) {
        await quiet();
        this.isDue = false;
        if (languages.servers.length > 0) await session.ready(call);
        await fillIndex(files, index, call, quiet);
        await this.save(0);
        await quiet();
        await primer.prime(call);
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
