import { SerenaError } from "./errors.js";

export function cancellation(signal: AbortSignal): SerenaError {
  if (SerenaError.is(signal.reason)) return signal.reason;
  return new SerenaError("cancelled", "The call was cancelled.", { cause: signal.reason });
}

export function throwIfCancelled(signal: AbortSignal | undefined): void {
  if (signal?.aborted) throw cancellation(signal);
}

/** Stops waiting for `work` when the signal fires. The work itself goes on. */
export function abortable<T>(work: Promise<T>, signal: AbortSignal | undefined): Promise<T> {
  if (!signal) return work;
  return new Promise((resolve, reject) => {
    const abort = () => reject(cancellation(signal));
    if (signal.aborted) abort();
    else signal.addEventListener("abort", abort, { once: true });
    work.then(resolve, reject).finally(() => signal.removeEventListener("abort", abort));
  });
}

/** Stops waiting for `work` after `ms`, with a `timeout` error. The work itself goes on. */
export async function withDeadline<T>(work: Promise<T>, ms: number, message: string): Promise<T> {
  const controller = new AbortController();
  const timer = setTimeout(() => controller.abort(new SerenaError("timeout", message)), ms);
  try {
    return await abortable(work, controller.signal);
  } finally {
    clearTimeout(timer);
  }
}
