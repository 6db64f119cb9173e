import { setTimeout as sleep } from "node:timers/promises";
import { throwIfCancelled } from "../../support/abort.js";
import type { Call } from "../serena/session.js";
import type { ProjectFiles } from "../workspace/project-files.js";
import type { SymbolIndex } from "./symbol-index.js";

/** A caller never waits longer than about this for a slice that nobody asked for. */
const SLICE_MS = 400;

/**
 * Fills the gaps in the index, a short slice at a time.
 * `mayGoOn` is awaited before each, and is where the work yields to callers.
 */
export async function fillIndex(
  files: ProjectFiles,
  index: SymbolIndex,
  call: Call,
  mayGoOn: () => Promise<unknown> = () => sleep(0),
): Promise<void> {
  files.tree.current();
  const { served } = index.coverage();
  const missing = new Set(served.filter((file) => !index.isCurrent(file)));
  let done = served.length - missing.size;
  const place = async (file: string) => {
    const entry = index.entries.get(file);
    if (!entry || entry.isPlaced) return;
    await mayGoOn();
    throwIfCancelled(call.signal);
    const source = files.tryRead(file);
    if (source?.hash === entry.hash) await index.place(source, entry);
  };

  for (const slice of index.plan([...missing], SLICE_MS)) {
    await mayGoOn();
    call.progress({ message: "Indexing", done, total: served.length });
    if (slice.files.some((file) => index.isServed(file) && !index.isCurrent(file)))
      await index.fetchSlice(slice, call);
    done += slice.files.filter((file) => missing.has(file)).length;
    for (const file of slice.files) await place(file);
  }
  for (const file of served) await place(file);
}
