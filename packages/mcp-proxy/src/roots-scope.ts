import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { ScopeOptions, Serena } from "@serena/core";
import type { Config } from "./flags.js";

/** Where a client with these roots works, and where it may go. */
export function scopeOfRoots(serena: Serena, config: Config, uris: string[]): ScopeOptions {
  // A client in another container or on another machine names folders that are not here.
  const folders = uris.flatMap((uri) => attempt(() => fileURLToPath(uri))).filter(existsSync);
  return (config.http ? remoteOptions : localOptions)(serena, config, folders);
}

/** The client that started this process says where it works: in its first project, and it may move to the others. */
function localOptions(serena: Serena, config: Config, folders: string[]): ScopeOptions {
  const projects = folders.flatMap((workspace) => {
    const probe = serena.scope({ workspace });
    const found = attempt(() => probe.root());
    void probe.close();
    return found;
  });
  const workspace = projects[0] ?? folders[0];
  const isWidened = projects.length > 1 && !config.options.allowedRoots?.length;
  return isWidened ? { workspace, allowedRoots: projects, allowWorktrees: true } : { workspace };
}

/** The roots of an HTTP client only choose among the projects that the proxy was allowed. */
function remoteOptions(serena: Serena, config: Config, folders: string[]): ScopeOptions {
  const [root] = folders.flatMap((folder) => attempt(() => serena.root(folder)));
  if (!root || config.options.allowedRoots?.length) return { root };
  // Left to its default, the boundary would move with the root.
  return { root, allowedRoots: [serena.root()], allowWorktrees: true };
}

function attempt<T>(find: () => T): T[] {
  try {
    return [find()];
  } catch {
    return [];
  }
}
