import { existsSync } from "node:fs";
import path from "node:path";
import { z } from "zod";
import { SerenaError } from "../../support/errors.js";
import { userSerenaHome } from "../../support/state.js";
import { readYamlFile } from "../../support/yaml-file.js";

/** The root of the project that the user's own Serena has registered under this name, if there is one. */
export function registeredProject(name: string): string | undefined {
  const config = path.join(userSerenaHome(), "serena_config.yml");
  if (/[/\\]|^[.~]+$/.test(name) || !existsSync(config)) return undefined;
  const { projects } = readYamlFile(config, z.object({ projects: z.array(z.string()).nullish() }));
  const found = (projects ?? []).filter((root) => existsSync(root) && nameOf(root) === name);
  if (found.length < 2) return found[0];
  throw new SerenaError(
    "ambiguous",
    `Serena has several projects named "${name}": ${found.join(", ")}. Give the path.`,
  );
}

function nameOf(root: string): string {
  try {
    return readYamlFile(path.join(root, ".serena", "project.yml"), z.object({ project_name: z.string() }))
      .project_name;
  } catch {
    return path.basename(root);
  }
}
