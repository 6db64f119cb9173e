import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { BLOG } from "@serena/testing";
import { execa } from "execa";
import { expect, test } from "vitest";
import { failure, useSandbox } from "./use-sandbox.js";

const kit = useSandbox();

test("a file or a folder that cannot be read is named in every answer that leaves it out", async () => {
  const root = kit.sandbox.project({
    ...BLOG,
    "closed/use.py": "from blog.text import slugify\n",
    "closed.txt": "slugify\n",
    ".serena/memories/topic/note.md": "",
  });
  const both = /closed\.txt.*closed\/|closed\/.*closed\.txt/;
  const folder = /cannot be read: .*closed\//;
  const slugify = { name_path: "slugify", relative_path: "blog/text.py" };
  const expected: [string, object, RegExp][] = [
    ["list_dir", { relative_path: "closed" }, /^not_found: Cannot read the folder closed/],
    ["list_dir", { recursive: true }, folder],
    ["list_dir", { recursive: true, skip_ignored_files: false }, folder],
    ["find_file", { file_mask: "use.py" }, /^No file matches\.\n.*closed\//],
    ["search_for_pattern", { pattern: "slugify" }, both],
    [
      "search_for_pattern",
      { pattern: "x", relative_path: "closed.txt" },
      /^No matches\.\n.*read: closed\.txt$/,
    ],
    ["search_for_pattern", { pattern: "x", relative_path: "closed" }, /^not_found: Cannot read the folder/],
    ["replace_in_files", { needle: "slugify", repl: "slug", dry_run: true }, both],
    ["replace_in_files", { needle: "absent", repl: "" }, both],
    ["find_symbol", { name_path: "absent" }, folder],
    ["get_symbols_overview", {}, folder],
    ["find_referencing_symbols", slugify, folder],
    ["rename_symbol", { ...slugify, new_name: "slug" }, /^edit_refused.*closed\/ cannot be read/],
    ["list_memories", {}, /^not_found: Cannot read the folder \.serena\/memories\/topic/],
  ];
  const script = fileURLToPath(new URL("unprivileged-calls.mjs", import.meta.url));
  const calls = JSON.stringify(expected.map(([tool, args]) => [tool, args]));
  const { stdout } = await execa(
    process.execPath,
    [script, calls, "closed", "closed.txt", ".serena/memories/topic"],
    { cwd: root },
  );
  expect(JSON.parse(stdout)).toEqual(expected.map(([, , reply]) => expect.stringMatching(reply)));
});

test("so is a source file that is too large, that holds a NUL byte, or whose name is not UTF-8", async () => {
  const { root, serena } = kit.open({
    ...BLOG,
    "large.py": `def buried(): ...\n${"# a line of a generated file\n".repeat(160_000)}`,
    "nul.py": 'marker = "\0"\n',
  });
  const text = async (tool: string, args: object) => (await serena.callUntyped(tool, args)).text;
  expect(await text("find_symbol", { name_path: "buried" })).toMatch(
    /Not searched: large\.py \(it is larger than 4 MB/,
  );
  await expect(text("find_symbol", { name_path: "buried", relative_path: "large.py" })).rejects.toMatchObject(
    failure("too_large"),
  );
  expect(await text("search_for_pattern", { pattern: "marker" })).toMatch(
    /^No matches\.\n.*NUL byte: nul\.py$/,
  );
  await expect(text("replace_in_files", { needle: "marker", repl: "" })).rejects.toMatchObject(
    failure("not_found", /Skipped: nul\.py \(binary\)/),
  );

  writeFileSync(Buffer.from(`${root}/caf\xe9.py`, "latin1"), "from blog.text import slugify\n");
  for (const [tool, args] of [
    ["search_for_pattern", { pattern: "slugify" }],
    ["find_referencing_symbols", { name_path: "slugify" }],
    ["find_symbol", { name_path: "absent" }],
  ] as const)
    expect(await text(tool, args), tool).toContain("caf\uFFFD.py");
});
