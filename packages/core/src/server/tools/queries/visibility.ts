import path from "node:path";
import { languageOf } from "../../../languages/index.js";
import { realPath } from "../../../support/paths.js";
import type { Snapshot } from "../../snapshot.js";

/**
 * How much may be shown of a file to which a language server points. Of an `ignored` one, which may hold secrets,
 * that is only the place. Of one `outside`, it is nothing.
 */
export type Visibility = "project" | "dependency" | "ignored" | "outside";

/** `named` is the file that the caller asked about, which is shown even if git ignores it. */
export function visibilityOf({ root, view }: Snapshot, file: string, named?: string): Visibility {
  const isListed = view.owns(file) && !view.disk.listing.ignoredSources.has(file);
  if (isListed || file === named) return "project";
  if (languageOf(file).isInstalled?.(realPath(path.resolve(root, file)), root)) return "dependency";
  return path.isAbsolute(file) ? "outside" : "ignored";
}

export function mayShowCode(visibility: Visibility): boolean {
  return visibility === "project" || visibility === "dependency";
}
