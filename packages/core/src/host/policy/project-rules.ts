import { readProfile } from "./profiles.js";
import type { OnPath, ProjectConfig, UserConfig } from "./serena-files.js";
import { rulesOf, type ToolRule } from "./tool-rules.js";

/** What the user's configuration and a project's settings forbid to every client, their modes included. */
export function configuredRules(user: UserConfig, project?: ProjectConfig, onPath?: OnPath): ToolRule[] {
  const search = { home: user.home, base: project?.root ?? ".", onPath };
  const modes = (names: string[] | null | undefined, key: string, file: string) =>
    (names ?? [])
      .flatMap((name) => readProfile("mode", name, { ...search, namedBy: `${key} in ${file}` }).rules)
      .map((rule) => ({ ...rule, isDefaultMode: key === "default_modes" }));

  const usersRules = [
    ...rulesOf(user.keys, (key) => `${key} in ${user.file}`),
    ...modes(user.keys.base_modes, "base_modes", user.file),
    ...modes(user.keys.default_modes, "default_modes", user.file),
  ];
  if (!project) return usersRules;
  const { keys, fileOf } = project;
  return [
    ...(keys.read_only ? [{ source: `read_only in ${fileOf("read_only")}`, readOnly: true }] : []),
    ...rulesOf(keys, (key) => `${key} in ${fileOf(key)}`),
    ...modes(keys.added_modes, "added_modes", fileOf("added_modes")),
    ...modes(keys.default_modes, "default_modes", fileOf("default_modes")),
    ...usersRules,
  ];
}
