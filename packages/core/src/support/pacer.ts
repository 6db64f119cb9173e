import { setImmediate as breathe, setTimeout as sleep } from "node:timers/promises";

const TURN_MS = 20;

/**
 * Gives a function to await between the steps of long work, so that heartbeats go out and other clients are served.
 * After a slow step it pauses for longer, as another client's call takes several turns of the event loop.
 */
export function pacer(): () => Promise<void> {
  let since = performance.now();
  return async () => {
    const heldMs = performance.now() - since;
    if (heldMs < TURN_MS) return;
    await (heldMs < 2 * TURN_MS ? breathe() : sleep(heldMs / 2));
    since = performance.now();
  };
}
