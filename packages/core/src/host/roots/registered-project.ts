import { existsSync } from "node:fs";
import path from "node:path";
import { SerenaError } from "../../support/errors.js";
import { realPath } from "../../support/paths.js";
import { userSerenaHome } from "../../support/state.js";
import { readProjectConfig, readUserConfig, type UserConfig } from "../policy/serena-files.js";

/** The root of the project that the user's own Serena has registered under this name, if there is one. */
export function registeredProject(name: string): string | undefined {
  if (/[/\\]|^[.~]+$/.test(name)) return undefined;
  const user = readUserConfig(userSerenaHome());
  const found = (user.keys.projects ?? []).filter((root) => existsSync(root) && nameOf(root, user) === name);
  if (found.length < 2) return found[0];
  throw new SerenaError(
    "ambiguous",
    `Serena has several projects named "${name}": ${found.join(", ")}. Give the path.`,
  );
}

function nameOf(root: string, user: UserConfig): string {
  try {
    return readProjectConfig(realPath(root), user).keys.project_name ?? path.basename(root);
  } catch {
    return path.basename(root);
  }
}
