import { existsSync } from "node:fs";
import path from "node:path";
import { ancestors, isInside } from "../../support/paths.js";

/** The standard library, the module cache and the project's `vendor`. Each is known by what Go keeps in it. */
export function isInstalled(file: string, root: string): boolean {
  return ancestors(path.dirname(file)).some((folder) => {
    const holds = (entry: string) => existsSync(path.join(folder, entry));
    const name = path.basename(folder);
    if (name === "vendor" && isInside(root, folder)) return holds("modules.txt");
    if (name === "src" && holds("builtin/builtin.go")) return true;
    return path.relative(folder, file).includes("@v") && holds("cache/download");
  });
}
