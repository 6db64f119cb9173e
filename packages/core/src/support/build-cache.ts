import { existsSync, writeFileSync } from "node:fs";
import { readdir, rm } from "node:fs/promises";
import path from "node:path";
import { digest } from "./hash.js";
import { stateFolder } from "./state.js";
import { textOf } from "./try-read.js";

/** The folder in which one project's language servers keep what they build, from one start to the next. */
export function buildCacheOf(home: string, root: string): string {
  const folder = stateFolder(home, "builds", digest(root));
  if (!existsSync(path.join(folder, "root"))) writeFileSync(path.join(folder, "root"), root);
  return folder;
}

/** Removes the folders of projects that are gone. */
export async function pruneBuildCaches(home: string): Promise<void> {
  for (const name of await readdir(path.join(home, "builds")).catch(() => [])) {
    const folder = path.join(home, "builds", name);
    const root = textOf(path.join(folder, "root"));
    if (root && !existsSync(root)) await rm(folder, { recursive: true, force: true });
  }
}
