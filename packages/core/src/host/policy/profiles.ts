import { existsSync } from "node:fs";
import path from "node:path";
import { toolNames, toolOf } from "../../catalogue/catalogue.js";
import { SerenaError } from "../../support/errors.js";
import { readYamlFile, yamlFlag } from "../../support/yaml-file.js";
import type { OnPath } from "./serena-files.js";
import { rulesOf, type ToolRule, toolKeys } from "./tool-rules.js";

// What Serena's built-in contexts and modes exclude, in 2.1.
const HOST_HAS = ["create_text_file", "read_file", "execute_shell_command"];
const EDITOR_HAS = [...HOST_HAS, "find_file", "list_dir"];
const AGENT_HAS = [...EDITOR_HAS, "search_for_pattern"];
const MEMORIES = toolNames.filter((name) => name.includes("_memor"));
// Serena's own lists forget rename, delete and replace_in_files.
const EDITS = [
  ...toolNames.filter((name) => toolOf(name).access !== "read" && !MEMORIES.includes(name)),
  "delete_lines",
  "replace_lines",
  "insert_at_line",
];

const BUILT_IN: Record<"context" | "mode", Record<string, string[]>> = {
  context: {
    agent: ["initial_instructions"],
    antigravity: EDITOR_HAS,
    chatgpt: [],
    "claude-code": AGENT_HAS,
    codebuddy: AGENT_HAS,
    codex: [...EDITOR_HAS, "replace_content"],
    "copilot-cli": [...HOST_HAS, "replace_content"],
    "desktop-app": [],
    grok: AGENT_HAS,
    ide: EDITOR_HAS,
    "jb-ai-assistant": EDITOR_HAS,
    "jb-copilot-plugin": HOST_HAS,
    junie: [...AGENT_HAS, "replace_content"],
    "oaicompat-agent": ["initial_instructions"],
    vscode: EDITOR_HAS,
    zcode: AGENT_HAS,
  },
  mode: {
    benchmark: [...MEMORIES, "onboarding"],
    editing: ["replace_lines", "insert_at_line", "delete_lines"],
    interactive: [],
    "no-memories": [...MEMORIES, "onboarding"],
    "no-onboarding": ["onboarding"],
    onboarding: EDITS,
    "one-shot": [],
    planning: EDITS,
    "query-projects": [],
  },
};

/** The built-in contexts that let a client change its project. The others set `single_project`. */
const MANY_PROJECTS = ["agent", "chatgpt", "codex", "desktop-app", "oaicompat-agent"];

const profileKeys = toolKeys.extend({ single_project: yamlFlag });

interface Search {
  /** The folder of the user's own Serena. */
  home: string;
  /** Where a relative path starts. */
  base: string;
  /** The setting that names it, if no option of the client does. */
  namedBy?: string;
  onPath?: OnPath | undefined;
}

/** One of Serena's contexts or modes: a YAML file, the user's own, or a built-in one. */
export function readProfile(
  kind: "context" | "mode",
  name: string,
  { home, base, namedBy, onPath }: Search,
): { rules: ToolRule[]; isSingleProject: boolean } {
  const label = `${kind} "${name}"${namedBy ? ` (${namedBy})` : ""}`;
  const current = kind === "context" && name === "ide-assistant" ? "claude-code" : name;
  const isPath = /[/\\]|\.ya?ml$/i.test(name);
  const file = isPath ? path.resolve(base, name) : path.join(home, `${kind}s`, `${current}.yml`);
  onPath?.(file);
  const builtIn = BUILT_IN[kind];
  if (!existsSync(file) && !Object.hasOwn(builtIn, current)) {
    throw new SerenaError(
      "invalid_config",
      `Unknown ${label}. Use the path of a YAML file, or one of: ${Object.keys(builtIn).join(", ")}.`,
    );
  }
  const keys = existsSync(file)
    ? readYamlFile(file, profileKeys)
    : { excluded_tools: builtIn[current], single_project: !MANY_PROJECTS.includes(current) };
  return {
    rules: rulesOf(keys, () => `the ${label}`),
    isSingleProject: kind === "context" && keys.single_project === true,
  };
}
