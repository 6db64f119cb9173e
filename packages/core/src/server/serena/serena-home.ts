import { mkdir, symlink, writeFile } from "node:fs/promises";
import path from "node:path";
import { stringify } from "yaml";
import { tryConfine } from "../../support/confine.js";
import { downloadsFolder } from "../../support/launch/tool-folders.js";
import { FOREIGN_FOLDERS } from "../workspace/folder-state.js";
import { patternFor } from "../workspace/ignore-files.js";
import type { ProjectSettings } from "../workspace/project-settings.js";

/** What one run of Serena is configured with. */
export interface Setup {
  settings: ProjectSettings;
  /** Serena's names of the language servers to start. */
  servers: string[];
  /** The folders and links that Serena must not walk. */
  unwalked: string[];
}

/** Optional in Serena. Each client's policy decides whether `call_tool` may reach them. */
const OPTIONAL_TOOLS = ["get_diagnostics_for_symbol", "delete_lines", "replace_lines", "insert_at_line"];

/** Writes a home folder for one run of Serena, so that it reads and writes nothing of its own in the project. */
export async function writeSerenaHome(
  folder: string,
  { home, root }: { home: string; root: string },
  { settings, servers, unwalked }: Setup,
  serverSettings: Record<string, unknown>,
): Promise<void> {
  const data = path.join(folder, "project");
  await mkdir(data, { recursive: true });
  await mkdir(downloadsFolder(home), { recursive: true });
  await symlink(downloadsFolder(home), path.join(folder, "language_servers"), "junction");

  // After every call that saw a new file, Serena 2.1 pickles all symbols again, which takes most of a
  // second on a large project, and it keeps a dead server's empty answers. The index does that job, so
  // folders take the names of those files.
  for (const server of servers) {
    for (const name of ["document_symbols.pkl", "raw_document_symbols.pkl"]) {
      await mkdir(path.join(data, "cache", server, name), { recursive: true });
    }
  }

  await writeYaml(path.join(folder, "serena_config.yml"), {
    projects: [],
    agent_interface: "tools",
    language_backend: "LSP",
    web_dashboard: false,
    web_dashboard_open_on_launch: false,
    gui_log_window: false,
    // Errors only: at lower levels the log holds the content of files.
    log_level: 40,
    // The session has the deadline. After its own, Serena would start the next call beside the running one.
    tool_timeout: 86_400,
    default_max_tool_answer_chars: 100_000_000,
    base_modes: [],
    default_modes: [],
    included_optional_tools: [...OPTIONAL_TOOLS, ...settings.optionalTools],
    ls_specific_settings: serverSettings,
    project_serena_folder_location: data,
    trusted_project_path_patterns: settings.isTrusted ? ["**"] : [],
  });
  await writeYaml(path.join(data, "project.yml"), {
    project_name: "project",
    language_servers: servers,
    encoding: settings.encoding,
    // Serena reads ignore files once. The listing applies them anew on every call.
    ignore_all_files_in_gitignore: false,
    ignored_paths: [...FOREIGN_FOLDERS, ...settings.ignoredPaths, ...unwalked.map(patternFor)],
    ls_workspace_folders: settings.workspaceFolders.length
      ? settings.workspaceFolders.map((f) => f || ".")
      : ["."],
    ls_additional_workspace_folders: settings.additionalFolders.filter(
      (extra) => settings.isTrusted || tryConfine(root, extra) !== undefined,
    ),
    activation_command: settings.activationCommand ?? null,
  });
}

function writeYaml(file: string, content: object): Promise<void> {
  return writeFile(file, stringify(content, { defaultStringType: "QUOTE_DOUBLE", lineWidth: 0 }), {
    mode: 0o600,
  });
}
