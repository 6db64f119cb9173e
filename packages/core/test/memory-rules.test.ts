import { readFileSync, symlinkSync } from "node:fs";
import path from "node:path";
import { git, PAIR } from "@serena/testing";
import { expect, test } from "vitest";
import { failure, useSandbox } from "./use-sandbox.js";

const kit = useSandbox();
const MEMORIES = ".serena/memories";

/** Each rule has a memory in the folder, one behind a linked file and one in a linked folder. */
function open() {
  const { root, serena } = kit.open({
    ...PAIR,
    ".serena/project.yml": "read_only_memory_patterns: ['.*rules']\nignored_memory_patterns: ['.*private']\n",
    [`${MEMORIES}/open.md`]: "foo: anyone\n",
    [`${MEMORIES}/rules.md`]: "foo: fixed\n",
    [`${MEMORIES}/private.md`]: "foo: secret\n",
    "docs/rules.md": "foo: fixed\n",
    "docs/private.md": "foo: secret\n",
    "RULES.txt": "foo: fixed\n",
    "DIARY.txt": "foo: secret\n",
  });
  symlinkSync("../../docs", path.join(root, MEMORIES, "team"));
  symlinkSync("../../RULES.txt", path.join(root, MEMORIES, "house-rules.md"));
  symlinkSync("../../DIARY.txt", path.join(root, MEMORIES, "very-private.md"));
  symlinkSync("private.md", path.join(root, MEMORIES, "to-hidden.md"));
  symlinkSync("rules.md", path.join(root, MEMORIES, "to-fixed.md"));
  symlinkSync(`${MEMORIES}/private.md`, path.join(root, "link.md"));
  git(root, "add", "--all");
  return { root, serena, changed: () => git(root, "ls-files", "--modified", "--others") };
}

const HIDDEN = [`${MEMORIES}/private.md`, "docs/private.md", "DIARY.txt", "link.md"];
const READ_ONLY = [`${MEMORIES}/rules.md`, "docs/rules.md", "RULES.txt"];

test("no tool shows a hidden memory, under any name", async () => {
  const { serena } = open();
  for (const relative_path of HIDDEN) {
    for (const [tool, args] of [
      ["read_file", {}],
      ["search_for_pattern", { pattern: "foo" }],
      ["find_declaration", { regex: "(foo)" }],
      ["replace_content", { needle: "fo0", repl: "", dry_run: true }],
      ["replace_in_files", { needle: "foo", repl: "", dry_run: true }],
    ] as const) {
      await expect(serena.callUntyped(tool, { ...args, relative_path }), tool).rejects.toMatchObject(
        failure("denied", /ignored_memory_patterns/),
      );
    }
  }
  await expect(serena.call("read_memory", { memory_name: "to-hidden" })).rejects.toMatchObject(
    failure("denied"),
  );

  for (const [tool, args, shown] of [
    ["search_for_pattern", { pattern: "foo" }, "anyone"],
    ["search_for_pattern", { pattern: "foo", relative_path: MEMORIES, skip_ignored_files: false }, "fixed"],
    ["find_file", { file_mask: "*" }, "open.md"],
    ["list_dir", { relative_path: MEMORIES }, "open.md"],
    ["list_dir", { recursive: true }, "RULES.txt"],
    ["list_memories", {}, "team/rules"],
    ["replace_in_files", { needle: "foo", repl: "bar", dry_run: true }, "anyone"],
    ["find_referencing_symbols", { name_path: "foo" }, "u.ts"],
    ["rename_symbol", { name_path: "foo", relative_path: "a.ts", new_name: "bar", dry_run: true }, "u.ts"],
  ] as const) {
    const { text } = await serena.callUntyped(tool, args);
    expect(text, tool).toContain(shown);
    expect(text, tool).not.toMatch(/secret|private|DIARY|to-hidden/);
  }
});

test("no tool changes or creates a read-only or hidden memory", async () => {
  const { root, serena, changed } = open();
  const forwarding = serena.scope({ allowTools: ["delete_lines"] });
  for (const relative_path of [...READ_ONLY, ...HIDDEN]) {
    for (const call of [
      () => serena.call("replace_content", { relative_path, needle: "foo", repl: "bar" }),
      () => serena.call("create_text_file", { relative_path, content: "" }),
      () =>
        forwarding.call("call_tool", {
          tool_name: "delete_lines",
          tool_args: { relative_path, start_line: 1, end_line: 1 },
        }),
    ]) {
      await expect(call(), `${call}`).rejects.toMatchObject(failure("denied", /_memory_patterns/));
    }
  }
  for (const relative_path of [`${MEMORIES}/new/rules.md`, "docs/more-private.md"]) {
    await expect(serena.call("create_text_file", { relative_path, content: "" })).rejects.toMatchObject(
      failure("denied"),
    );
  }
  await expect(serena.call("write_memory", { memory_name: "to-fixed", content: "" })).rejects.toMatchObject(
    failure("denied"),
  );
  expect(changed()).toBe("");

  const { data } = await serena.call("replace_in_files", { needle: "foo:", repl: "bar:" });
  expect(changed()).toBe(`${MEMORIES}/open.md\n`);
  for (const file of READ_ONLY) {
    expect(data.notes.join()).toContain(file);
    expect((await serena.call("read_file", { relative_path: file })).text).toContain("foo: fixed");
  }
  expect(readFileSync(path.join(root, "DIARY.txt"), "utf8")).toBe("foo: secret\n");
});
