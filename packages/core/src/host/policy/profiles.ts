import { existsSync } from "node:fs";
import path from "node:path";
import { z } from "zod";
import { toolNames, toolOf } from "../../catalogue/catalogue.js";
import { SerenaError } from "../../support/errors.js";
import { userSerenaHome } from "../../support/state.js";
import { readYamlFile } from "../../support/yaml-file.js";

// What Serena's built-in contexts and modes exclude, in 1.7 and 2.1.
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
    "ide-assistant": AGENT_HAS,
    "jb-ai-assistant": EDITOR_HAS,
    "jb-copilot-plugin": HOST_HAS,
    junie: [...AGENT_HAS, "replace_content"],
    "oaicompat-agent": ["initial_instructions"],
    vscode: EDITOR_HAS,
    zcode: AGENT_HAS,
  },
  mode: {
    benchmark: [...MEMORIES.filter((name) => name !== "list_memories"), "onboarding"],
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

const profileFile = z.object({ excluded_tools: z.array(z.string()).nullish() });

/** The tools that one of Serena's contexts or modes excludes: a YAML file, the user's own, or a built-in one. */
export function excludedBy(kind: "context" | "mode", name: string): string[] {
  const file = /\.ya?ml$/.test(name)
    ? path.resolve(name)
    : path.join(userSerenaHome(), `${kind}s`, `${name}.yml`);
  if (existsSync(file)) return readYamlFile(file, profileFile).excluded_tools ?? [];
  const builtIn = BUILT_IN[kind];
  if (Object.hasOwn(builtIn, name)) return builtIn[name] ?? [];
  throw new SerenaError(
    "invalid_config",
    `Unknown ${kind} "${name}". Use the path of a YAML file, or one of: ${Object.keys(builtIn).join(", ")}.`,
  );
}
