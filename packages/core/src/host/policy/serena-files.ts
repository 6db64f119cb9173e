import { existsSync, statSync } from "node:fs";
import path from "node:path";
import * as z from "zod";
import { confine } from "../../support/confine.js";
import { SerenaError } from "../../support/errors.js";
import { isInside } from "../../support/paths.js";
import { readYamlFile, yamlFlag } from "../../support/yaml-file.js";
import { toolKeys } from "./tool-rules.js";

const list = z.array(z.string()).nullish();

const shared = toolKeys.extend({
  default_modes: list,
  ignored_paths: list,
  read_only_memory_patterns: list,
  ignored_memory_patterns: list,
  ls_specific_settings: z.record(z.string(), z.record(z.string(), z.unknown()).nullable()).nullish(),
});

const userKeys = shared.extend({
  projects: list,
  base_modes: list,
  project_serena_folder_location: z.string().nullish(),
  trusted_project_path_patterns: list,
});

const projectKeys = shared
  .extend({
    project_name: z.coerce.string().nullish(),
    added_modes: list,
    language_servers: list,
    languages: list,
    language: z.string().nullish(),
    encoding: z.string().nullish(),
    ignore_all_files_in_gitignore: yamlFlag,
    ls_workspace_folders: list,
    ls_additional_workspace_folders: list,
    additional_workspace_folders: list,
    read_only: yamlFlag,
    included_optional_tools: list,
    activation_command: z.string().nullish(),
  })
  // Serena still reads the older names. They are replaced in each file, so that the local one overrides either.
  .transform(({ languages, language, additional_workspace_folders: additional, ...current }) => ({
    ...((languages ?? language) && { language_servers: languages ?? [language as string] }),
    ...(additional && { ls_additional_workspace_folders: additional }),
    ...current,
  }));

export type UserConfig = ReturnType<typeof readUserConfig>;
export type ProjectConfig = ReturnType<typeof readProjectConfig>;

/** Told of each path on which the result depends, before it is looked at. */
export type OnPath = (path: string) => void;

/** The user's own `serena_config.yml`. */
export function readUserConfig(home: string, onPath?: OnPath) {
  const file = path.join(home, "serena_config.yml");
  onPath?.(file);
  return { home, file, keys: existsSync(file) ? readYamlFile(file, userKeys) : {} };
}

/** A project's `project.yml`, with the keys of `project.local.yml` over it. */
export function readProjectConfig(root: string, user: UserConfig, onPath?: OnPath) {
  const configured = configuredFolder(root, user);
  const fallback = path.join(root, ".serena");
  // As in Serena, a project that has a folder of its own keeps it until the configured one exists.
  if (configured !== fallback) for (const candidate of [configured, fallback]) onPath?.(candidate);
  const folder = !isFolder(configured) && isFolder(fallback) ? fallback : configured;

  const read = (name: string) => {
    const file = path.join(folder, name);
    onPath?.(file);
    if (!existsSync(file)) return { file, keys: {} as z.output<typeof projectKeys> };
    // A repository's link must not lead out of it. A folder elsewhere is the user's own choice.
    if (isInside(root, folder)) confine(root, file);
    return { file, keys: readYamlFile(file, projectKeys) };
  };
  const [main, local] = [read("project.yml"), read("project.local.yml")];
  return {
    root,
    /** Holds the project's settings and memories. */
    folder,
    keys: { ...main.keys, ...local.keys },
    fileOf: (key: keyof z.output<typeof projectKeys>) => (key in local.keys ? local.file : main.file),
  };
}

function configuredFolder(root: string, { file, keys }: UserConfig): string {
  const template = keys.project_serena_folder_location ?? "$projectDir/.serena";
  const filled = template.replace(/\$[A-Za-z_]\w*/g, (placeholder) => {
    if (placeholder === "$projectDir") return root;
    if (placeholder === "$projectFolderName") return path.basename(root);
    throw new SerenaError(
      "invalid_config",
      `${file}: project_serena_folder_location holds ${placeholder}. Use $projectDir or $projectFolderName.`,
    );
  });
  // Serena expands no `~` here, and takes a relative path from its working folder.
  return path.resolve(root, filled);
}

function isFolder(target: string): boolean {
  return existsSync(target) && statSync(target).isDirectory();
}
