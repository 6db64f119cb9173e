import path from "node:path";
import iconv from "iconv-lite";
import picomatch from "picomatch";
import { configuredRules } from "../../host/policy/project-rules.js";
import { type OnPath, readProjectConfig, readUserConfig } from "../../host/policy/serena-files.js";
import { servedBy } from "../../languages/file-types.js";
import { confine } from "../../support/confine.js";
import { SerenaError } from "../../support/errors.js";
import { isInside } from "../../support/paths.js";

/** What the user's own Serena configuration and the project's `project.yml` say about a project. */
export type ProjectSettings = ReturnType<typeof readProjectSettings>;

export function readProjectSettings(root: string, userHome: string, onPath?: OnPath) {
  const consulted = new Set<string>();
  const note = (target: string) => {
    consulted.add(target);
    onPath?.(target);
  };
  const userConfig = readUserConfig(userHome, note);
  const projectConfig = readProjectConfig(root, userConfig, note);
  const toolRules = configuredRules(userConfig, projectConfig, note);
  const [user, project] = [userConfig.keys, projectConfig.keys];
  const both = (
    key: "ignored_paths" | "excluded_tools" | "read_only_memory_patterns" | "ignored_memory_patterns",
  ) => [...(user[key] ?? []), ...(project[key] ?? [])];
  const invalid = (key: "language_servers" | "encoding", problem: string) =>
    new SerenaError("invalid_config", `${projectConfig.fileOf(key)}: ${problem}. Correct or remove it.`);

  // Serena trusts every project when this key is missing. Here trust is only ever given by name.
  const isTrusted = matchesRoot(user.trusted_project_path_patterns ?? [], root);
  const trusted = isTrusted ? project : undefined;

  const servers = (project.language_servers ?? []).map((name) =>
    name.toLowerCase().replace(/^javascript$/, "typescript"),
  );
  const unknown = servers.find((server) => servedBy(server).length === 0);
  if (unknown !== undefined)
    throw invalid("language_servers", `"${unknown}" is not a language that Serena knows`);

  const encoding = (project.encoding ?? "utf-8").replace(/^utf[-_]?8([-_]sig)?$/i, "utf-8");
  if (!iconv.encodingExists(encoding)) throw invalid("encoding", `the encoding "${encoding}" is unknown`);

  const inside = (folders: string[] | null | undefined) =>
    (folders ?? []).map((folder) => confine(root, folder));
  return {
    /** Serena's names of the servers to run. Empty: chosen from the files. */
    servers,
    encoding,
    ignoredPaths: both("ignored_paths").map((pattern) => pattern.replaceAll(path.sep, "/")),
    useGitignore: project.ignore_all_files_in_gitignore ?? true,
    /** The folders whose symbols count. Empty: the whole project. */
    workspaceFolders: inside(project.ls_workspace_folders),
    additionalFolders: project.ls_additional_workspace_folders ?? [],
    readOnly: project.read_only ?? false,
    excludedTools: both("excluded_tools"),
    /** All that forbids a tool: the two keys above, `fixed_tools`, `excluded_apis` and modes. */
    toolRules,
    /** The files that these settings come from, and the folders that would bring others. All are absolute. */
    controls: [...consulted].filter((target) => !isInside(target, projectConfig.folder)),
    /** Absolute. It lies outside the project where the user's configuration says so. */
    memoryFolder: path.join(projectConfig.folder, "memories"),
    readOnlyMemories: both("read_only_memory_patterns"),
    ignoredMemories: both("ignored_memory_patterns"),
    isTrusted,
    serverSettings: { ...user.ls_specific_settings, ...trusted?.ls_specific_settings },
    optionalTools: trusted?.included_optional_tools ?? [],
    activationCommand: trusted?.activation_command ?? undefined,
  };
}

/** Globs have `/` on every platform, and a backslash in one is a separator, as in Serena. */
export function matchesRoot(globs: readonly string[], root: string, separator: string = path.sep): boolean {
  const target = root.replaceAll(separator, "/");
  // Windows takes any case for the same name, and programs differ on that of the drive letter.
  const options = { dot: true, nocase: separator === "\\" };
  return globs.some((glob) => glob && picomatch.isMatch(target, glob.replaceAll("\\", "/"), options));
}
