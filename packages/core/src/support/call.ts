import type { Caller, Progress } from "./protocol/messages.js";

/** One call of one client, as every part of the server sees it. */
export interface Call {
  caller: Caller;
  signal: AbortSignal;
  progress(progress: Progress): void;
}
