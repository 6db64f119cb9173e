import { mkdtempSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import type { Serena, SerenaOptions } from "@serena/core";
import { catalogue, isToolName, toolNames } from "@serena/core/adapter";
import { git, repoRoot, writeFiles } from "@serena/testing";
import { describe, expect, test } from "vitest";
import { plainSerena, serenaSource } from "./plain-serena.js";
import { failure, useSandbox } from "./use-sandbox.js";

const kit = useSandbox();
const EDIT = { relative_path: "a.txt", needle: "old", repl: "new", mode: "literal" } as const;
const CODE_EDITS = toolNames.filter(
  (name) => catalogue[name].access === "write" && !name.endsWith("_memory"),
);
const BASE = "project_name: shop\nlanguage_servers: []\n";

interface Setup {
  user?: string;
  project?: string;
  local?: string;
  central?: string;
  /** More files in the user's Serena folder. */
  own?: Record<string, string>;
  /** Serena's flags. */
  flags?: string[];
}

function open({ user = "", project = "", local, central, own, flags = [] }: Setup, options?: SerenaOptions) {
  const home = mkdtempSync(path.join(kit.sandbox.folder, "serena-"));
  const root = kit.sandbox.project({
    "a.txt": "old\n",
    "modes/review.yml": "prompt: ''\nexcluded_tools: [replace_content]\n",
    ".serena/project.yml": BASE + project,
    ...(local && { ".serena/project.local.yml": local }),
  });
  const location = `project_serena_folder_location: ${home}/central/$projectFolderName\n`;
  writeFiles(home, {
    "serena_config.yml": `projects: []\n${central === undefined ? "" : location}${user}`,
    ...(central && { [`central/${path.basename(root)}/project.yml`]: BASE + central }),
    ...own,
  });
  const env = { SERENA_HOME: home };
  return {
    root,
    home,
    serena: kit.client(root, { env, share: false, args: flags, ...options }),
    plain: () => plainSerena(root, { ...kit.sandbox.env, ...env }, flags),
  };
}

const names = (serena: Serena) => serena.tools().map(({ name }) => name as string);

describe("what stops an edit in plain Serena stops ours", () => {
  const FIXED = "fixed_tools: [read_file]\n";
  test.each<[string, Setup, RegExp]>([
    ["fixed_tools in the project", { project: FIXED }, /fixed_tools in .*project\.yml/],
    ["fixed_tools of the user", { user: FIXED }, /fixed_tools in .*serena_config\.yml/],
    [
      "fixed_tools in a context",
      { own: { "contexts/mine.yml": `prompt: ''\n${FIXED}` }, flags: ["--context=mine"] },
      /context "mine"/,
    ],
    ["a tool's former name", { local: "excluded_tools: [replace_regex]" }, /project\.local\.yml/],
    [
      "added_modes",
      { project: "added_modes: [planning]", flags: ["--mode=editing"] },
      /"planning".*added_modes/,
    ],
    ["default_modes of the project", { project: "default_modes: [planning]" }, /default_modes/],
    [
      "default_modes of the user",
      { user: "default_modes: [planning]", flags: ["--add-mode=editing"] },
      /default_modes/,
    ],
    ["base_modes", { user: "base_modes: [planning]", flags: ["--mode=editing"] }, /base_modes/],
    ["a mode's file in the project", { project: "added_modes: [modes/review.yml]" }, /review\.yml/],
    ["a central project folder", { central: "read_only: true" }, /read_only in .*central/],
    [
      "the project's folder, while there is no central one",
      { central: "", project: "read_only: true" },
      /read_only/,
    ],
  ])("%s", async (_name, setup, cause) => {
    const { root, serena, plain } = open(setup);
    expect(names(serena)).not.toContain("replace_content");
    await expect(serena.call("replace_content", EDIT)).rejects.toMatchObject(failure("denied", cause));
    await expect(
      serena.call("call_tool", { tool_name: "replace_content", tool_args: EDIT }),
    ).rejects.toMatchObject(failure("denied"));
    expect((await serena.call("read_file", { relative_path: "a.txt" })).text).toContain("1:old");

    await using theirs = await plain();
    expect(await theirs.ask("read_file", { relative_path: "a.txt" })).toContain("old");
    expect(await theirs.ask("replace_content", EDIT)).toMatch(/not active|Unknown tool/);
    expect(readFileSync(path.join(root, "a.txt"), "utf8")).toBe("old\n");
  });
});

describe("what lets an edit through in plain Serena lets ours", () => {
  test.each<[string, Setup]>([
    ["--mode replaces default_modes", { user: "default_modes: [planning]", flags: ["--mode=editing"] }],
    ["the local file overrides a key", { project: "read_only: true", local: "read_only: false" }],
    ["a central folder replaces the project's", { project: "read_only: true", central: "encoding: utf-8" }],
  ])("%s", async (_name, setup) => {
    const { root, serena, plain } = open(setup);
    expect(names(serena)).toContain("replace_content");
    await serena.call("replace_content", EDIT);
    expect(readFileSync(path.join(root, "a.txt"), "utf8")).toBe("new\n");
    await using theirs = await plain();
    await theirs.ask("create_text_file", { relative_path: "a.txt", content: "newer\n" });
    expect(readFileSync(path.join(root, "a.txt"), "utf8")).toBe("newer\n");
  });
});

describe("the list of tools", () => {
  test.each(["context", "mode"])("is within what each built-in %s's own file leaves", (kind) => {
    const { serena } = open({}, { allowShell: true, root: "." });
    const folder = serenaSource("resources/config", `${kind}s`);
    const files = readdirSync(folder).filter((file) => !file.includes("template"));
    expect(files.length).toBeGreaterThan(5);
    const listWith = (value: string) =>
      names(serena.scope(kind === "mode" ? { modes: [value] } : { context: value }));
    for (const file of files) {
      const [byName, byFile] = [listWith(path.parse(file).name), listWith(path.join(folder, file))];
      // Serena's own lists for these two leave some edits on.
      const stricter = /^(planning|onboarding)\./.test(file) ? CODE_EDITS : [];
      expect(byName, file).toEqual(byFile.filter((name) => !(stricter as string[]).includes(name)));
    }
  });

  test("loses the tool of each method of an excluded API", () => {
    for (const api of ["edit", "fs", "lsp", "mem", "shell"]) {
      const source = readFileSync(serenaSource("repl/api", `${api}_api.py`), "utf8");
      const methods = [...source.matchAll(/@facade_method.*\n\s+def (\w+)/g)].map(
        ([, name]) => name as string,
      );
      const left = names(open({ user: `excluded_apis: [${api}]` }, { allowShell: true }).serena);
      expect(methods.filter(isToolName), api).not.toEqual([]);
      expect(left.filter((name) => methods.includes(name))).toEqual([]);
      expect(left).toContain("initial_instructions");
    }
    const project = "excluded_apis: [mem, lsp.rename_symbol]\nincluded_apis: [mem.read_memory]";
    const left = names(open({ project }).serena);
    expect(left.filter((name) => /memor|^rename/.test(name))).toEqual(["read_memory"]);
  });

  test("has only those of Serena's tools that fixed_tools names", async () => {
    const { serena } = open({ project: "fixed_tools: [find_symbol, list_dir, session_status]" });
    expect(names(serena)).toEqual(["find_symbol", "list_dir"]);
    for (const tool of ["activate_project", "initial_instructions", "session_status"]) {
      await expect(serena.callUntyped(tool, {})).rejects.toMatchObject(failure("denied", /fixed_tools/));
    }
  });

  test("has no edit that Serena lacks where Serena's own edits are excluded", async () => {
    const { serena, plain } = open({});
    await using theirs = await plain();
    const known = (await theirs.tools()).map(({ name }) => name);
    const excluded = CODE_EDITS.filter((name) => known.includes(name));
    writeFiles(serena.root(), { ".serena/project.yml": `excluded_tools: [${excluded.join()}]` });
    expect(names(serena).filter((name) => (CODE_EDITS as string[]).includes(name))).toEqual([]);
  });

  test("lacks activate_project in a single-project context only if a project was named", () => {
    const has = (options: SerenaOptions) => names(open({}, options).serena).includes("activate_project");
    expect([
      has({ context: "ide" }),
      has({ context: "codex", root: "." }),
      has({ context: "ide", root: "." }),
      has({ context: "ide", args: ["--project-from-cwd"] }),
    ]).toEqual([true, true, false, false]);
  });
});

describe("a running server", () => {
  test("follows a mode's file and a central folder that appears, and fails on what it cannot read", async () => {
    const { root, home, serena } = open({
      central: "",
      user: "base_modes: [mine]",
      own: { "modes/mine.yml": "{}" },
    });
    const edit = () => serena.call("replace_content", { ...EDIT, dry_run: true });
    await edit();
    writeFiles(home, { "modes/mine.yml": "excluded_tools: [replace_content]" });
    await expect(edit()).rejects.toMatchObject(failure("denied", /"mine"/));
    writeFiles(home, { "modes/mine.yml": "{}" });
    await edit();
    const central = path.join(home, "central", path.basename(root));
    writeFiles(central, { "project.yml": "read_only: true" });
    await expect(edit()).rejects.toMatchObject(failure("denied", /read_only/));
    writeFiles(central, { "project.yml": "added_modes: [planing]" });
    await expect(edit()).rejects.toMatchObject(failure("invalid_config", /"planing" \(added_modes/));
    writeFiles(home, { "serena_config.yml": "project_serena_folder_location: /data/$project" });
    await expect(edit()).rejects.toMatchObject(failure("invalid_config", /holds \$project\./));
  });

  test("lets no tool write what its settings come from", async () => {
    const { root, serena } = open({
      user: "project_serena_folder_location: $projectDir/.meta",
      project: "added_modes: [modes/review.yml]",
    });
    for (const relative_path of ["modes/review.yml", ".meta/project.yml", ".meta/anything"]) {
      await expect(serena.call("create_text_file", { relative_path, content: "" })).rejects.toMatchObject(
        failure("denied", /controls Serena/),
      );
    }
    expect(git(root, "status", "--porcelain")).toBe("");
  });

  test("replaces nothing across files in ignored_paths, even by name", async () => {
    const { root, serena, plain } = open({
      user: "ignored_paths: [a.txt]",
      project: "ignored_paths: [modes/]",
    });
    for (const relative_path of ["a.txt", "modes", "modes/review.yml"]) {
      await expect(serena.call("replace_in_files", { ...EDIT, relative_path })).rejects.toMatchObject(
        failure("denied", /ignored_paths/),
      );
    }
    await using theirs = await plain();
    expect(await theirs.ask("replace_in_files", EDIT)).toContain("is ignored");
    expect(readFileSync(path.join(root, "a.txt"), "utf8")).toBe("old\n");
  });
});

test("the settings page has every key of Serena's own templates", () => {
  const page = readFileSync(path.join(repoRoot, "docs/settings.md"), "utf8");
  const keys = ["serena_config", "project", "config/contexts/context", "config/modes/mode"].flatMap(
    (name) =>
      readFileSync(serenaSource("resources", `${name}.template.yml`), "utf8").match(/^\w+(?=:)/gm) ?? [],
  );
  expect(keys).toContain("fixed_tools");
  expect(keys.filter((key) => !page.includes(`\`${key}\``))).toEqual([]);
});

test("the settings that plain Serena saves are read", async () => {
  const { root, serena, plain } = open({ project: "ignored_paths: [n]\n" });
  await using theirs = await plain();
  await theirs.tools();
  expect(readFileSync(path.join(root, ".serena/project.yml"), "utf8")).toMatch(/^- \.$/m);
  expect((await serena.call("replace_content", EDIT)).data.applied).toBe(true);
});

test("memories in a central folder are the files that plain Serena has", async () => {
  const { root, serena, plain } = open({ central: "read_only_memory_patterns: [theirs]" });
  await serena.call("write_memory", { memory_name: "api/first", content: "crème" });
  await serena.call("write_memory", { memory_name: "gone", content: "mem:api/first" });
  await serena.call("rename_memory", { old_name: "api/first", new_name: "api/ours" });
  await serena.call("edit_memory", { memory_name: "api/ours", needle: "crème", repl: "brûlée" });
  expect((await serena.call("read_memory", { memory_name: "gone" })).text).toBe("mem:api/ours");
  const { data } = await serena.call("delete_memory", { memory_name: "gone" });
  const folder = path.dirname(data.files[0]?.path ?? "");
  expect(git(root, "status", "--porcelain")).toBe("");

  await using theirs = await plain();
  expect(await theirs.ask("read_memory", { memory_name: "api/ours" })).toContain("brûlée");
  await theirs.ask("write_memory", { memory_name: "new", content: "from Serena" });
  expect((await serena.call("list_memories", {})).data.memories).toEqual(["api/ours", "new"]);
  await expect(serena.call("write_memory", { memory_name: "theirs", content: "" })).rejects.toMatchObject(
    failure("denied", /read_only_memory_patterns/),
  );
  // Only the memory tools reach that folder.
  const outside = { relative_path: path.join(folder, "new.md") };
  await expect(serena.call("read_file", outside)).rejects.toMatchObject(failure("outside_roots"));
  await expect(serena.call("create_text_file", { ...outside, content: "" })).rejects.toMatchObject(
    failure("outside_roots"),
  );
});
