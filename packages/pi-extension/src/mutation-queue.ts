import type { CallOptions } from "@serena/core";
import { abortable } from "@serena/core/adapter";

/** Pi's `withFileMutationQueue`. */
export type Queue = (file: string, work: () => Promise<void>) => Promise<void>;

/** Keeps Pi's own edits of some files waiting. The paths must be real: Pi's queue is not re-entrant. */
export class FileLocks {
  private held = new Set<string>();
  private end = () => {};

  constructor(
    private readonly queue: Queue,
    private readonly options: CallOptions,
  ) {}

  async hold(files: readonly string[]): Promise<void> {
    if (files.every((file) => this.held.has(file))) return;
    this.release();
    this.held = new Set(files);
    const released = new Promise<void>((resolve) => {
      this.end = resolve;
    });
    // Joining all queues in one step, and not one inside another, rules out a deadlock between two sets.
    const turns = [...this.held].map(
      (file) =>
        new Promise<void>((resolve, reject) => {
          this.queue(file, () => {
            resolve();
            return released;
          }).catch(reject);
        }),
    );
    const { signal, onProgress } = this.options;
    const slow = setTimeout(() => onProgress?.({ message: "Waiting for other edits of these files" }), 200);
    await abortable(Promise.all(turns), signal).finally(() => clearTimeout(slow));
  }

  release(): void {
    this.end();
    this.held = new Set();
  }
}
