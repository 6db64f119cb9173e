import type { Caller, Progress } from "./protocol/messages.js";

/** One call of one client, as every part of the server sees it. */
export interface Call {
  caller: Caller;
  signal: AbortSignal;
  progress(progress: Progress): void;
  /** For a host that locks files: tells it which an edit will change, and waits until it holds them. */
  beforeWrite?: ((files: string[]) => Promise<void>) | undefined;
}
