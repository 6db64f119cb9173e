import { abortable, throwIfCancelled } from "./abort.js";

/** Work of this caller runs only when nobody else waits. */
export const BACKGROUND = "background";

/** Runs one task at a time, taking callers in turn. */
export class FairQueue {
  /** In the order in which the callers are served next. */
  private readonly waiting = new Map<string, Set<() => Promise<void>>>();
  private isRunning = false;

  get size(): number {
    return [...this.waiting.values()].reduce((sum, tasks) => sum + tasks.size, Number(this.isRunning));
  }

  /** When the signal fires, the caller returns at once. A waiting task then never runs; a running one finishes. */
  async run<T>(caller: string, signal: AbortSignal, task: () => Promise<T>): Promise<T> {
    throwIfCancelled(signal);
    const tasks = this.waiting.get(caller) ?? new Set();
    this.waiting.set(caller, tasks);
    let start = async () => {};
    const result = new Promise<T>((resolve, reject) => {
      start = async () => (signal.aborted ? undefined : task().then(resolve, reject));
    });
    tasks.add(start);
    void this.drain();
    try {
      return await abortable(result, signal);
    } finally {
      tasks.delete(start);
    }
  }

  private async drain(): Promise<void> {
    if (this.isRunning) return;
    this.isRunning = true;
    while (this.waiting.size > 0) {
      const caller = [...this.waiting.keys()].find((id) => id !== BACKGROUND) ?? BACKGROUND;
      const tasks = this.waiting.get(caller) ?? new Set();
      for (const next of tasks) {
        tasks.delete(next);
        await next();
        break;
      }
      this.waiting.delete(caller);
      if (tasks.size > 0) this.waiting.set(caller, tasks);
    }
    this.isRunning = false;
  }
}
