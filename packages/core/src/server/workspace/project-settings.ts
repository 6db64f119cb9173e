import { existsSync } from "node:fs";
import path from "node:path";
import iconv from "iconv-lite";
import picomatch from "picomatch";
import { z } from "zod";
import { servedBy } from "../../languages/file-types.js";
import { confine } from "../../support/confine.js";
import { SerenaError } from "../../support/errors.js";
import { readYamlFile } from "../../support/yaml-file.js";

const list = z.array(z.string()).nullish();
const serverSettings = z.record(z.string(), z.record(z.string(), z.unknown()).nullable()).nullish();

const shared = z.object({
  ignored_paths: list,
  excluded_tools: list,
  read_only_memory_patterns: list,
  ignored_memory_patterns: list,
  ls_specific_settings: serverSettings,
});

const userFile = shared.extend({ trusted_project_path_patterns: list });

const projectFile = shared.extend({
  language_servers: list,
  languages: list,
  language: z.string().nullish(),
  encoding: z.string().nullish(),
  ignore_all_files_in_gitignore: z.boolean().nullish(),
  ls_workspace_folders: list,
  ls_additional_workspace_folders: list,
  read_only: z.boolean().nullish(),
  included_optional_tools: list,
  activation_command: z.string().nullish(),
});

/** What the user's own Serena configuration and the repository's `project.yml` say about a project. */
export type ProjectSettings = ReturnType<typeof readProjectSettings>;

/** The user's file, the repository's, and the local overrides of the repository's. */
export function settingsFiles(root: string, userHome: string): [string, string, string] {
  return [
    path.join(userHome, "serena_config.yml"),
    path.join(root, ".serena", "project.yml"),
    path.join(root, ".serena", "project.local.yml"),
  ];
}

export function readProjectSettings(root: string, userHome: string) {
  const [userPath, projectPath, localPath] = settingsFiles(root, userHome);
  const readProject = (file: string) =>
    existsSync(file) ? readYamlFile(path.join(root, confine(root, file)), projectFile) : {};
  const user = existsSync(userPath) ? readYamlFile(userPath, userFile) : {};
  const project = { ...readProject(projectPath), ...readProject(localPath) };
  const both = (key: Exclude<keyof typeof shared.shape, "ls_specific_settings">) => [
    ...(user[key] ?? []),
    ...(project[key] ?? []),
  ];
  const invalid = (problem: string) => new SerenaError("invalid_config", `${projectPath}: ${problem}`);

  // Serena trusts every project when this key is missing. Here trust is only ever given by name.
  const isTrusted = (user.trusted_project_path_patterns ?? []).some(
    (glob) => glob && picomatch.isMatch(root, glob.replaceAll("\\", "/"), { dot: true }),
  );
  const trusted = isTrusted ? project : {};

  const named = project.language_servers ?? project.languages ?? (project.language ? [project.language] : []);
  const servers = named.map((name) => name.toLowerCase().replace(/^javascript$/, "typescript"));
  const unknown = servers.find((server) => servedBy(server).length === 0);
  if (unknown !== undefined)
    throw invalid(`"${unknown}" is not a language that Serena knows. Correct or remove it.`);

  const encoding = (project.encoding ?? "utf-8").replace(/^utf[-_]?8([-_]sig)?$/i, "utf-8");
  if (!iconv.encodingExists(encoding))
    throw invalid(`the encoding "${encoding}" is unknown. Correct or remove it.`);

  const inside = (folders: string[] | null | undefined) =>
    (folders ?? []).map((folder) => confine(root, folder));
  return {
    /** Serena's names of the servers to run. Empty: chosen from the files. */
    servers,
    encoding,
    ignoredPaths: both("ignored_paths"),
    useGitignore: project.ignore_all_files_in_gitignore ?? true,
    /** The folders whose symbols count. Empty: the whole project. */
    workspaceFolders: inside(project.ls_workspace_folders),
    additionalFolders: project.ls_additional_workspace_folders ?? [],
    readOnly: project.read_only ?? false,
    excludedTools: both("excluded_tools"),
    readOnlyMemories: both("read_only_memory_patterns"),
    ignoredMemories: both("ignored_memory_patterns"),
    isTrusted,
    serverSettings: { ...user.ls_specific_settings, ...trusted.ls_specific_settings },
    optionalTools: trusted.included_optional_tools ?? [],
    activationCommand: trusted.activation_command ?? undefined,
  };
}
