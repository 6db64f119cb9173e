import * as fs from "node:fs";
import path from "node:path";
import { type Files, git, writeFiles } from "@serena/testing";
import { describe, expect, test } from "vitest";
import { failure, useSandbox } from "./use-sandbox.js";

const kit = useSandbox();
const latin1 = (text: string) => Buffer.from(text, "latin1");

function open(files: Files, options = {}) {
  const { root, serena } = kit.open(files, { share: false, ...options });
  return {
    root,
    serena,
    read: (file: string, encoding: BufferEncoding = "utf8") =>
      fs.readFileSync(path.join(root, file), encoding),
    replace: (relative_path: string, needle: string, repl: string, more = {}) =>
      serena.call("replace_content", { relative_path, needle, repl, ...more }),
    isClean: () => git(root, "status", "--porcelain", "--ignored") === "",
  };
}

describe("replace_content", () => {
  test("a needle matches across either ending, and each line keeps its own", async () => {
    const { read, replace } = open({ a: "one\r\ntwo\nthree\r\n" });
    const { text } = await replace("a", "one\ntwo\r\nthree", "one\nnew\ntwo\nthree");
    expect(read("a")).toBe("one\r\nnew\r\ntwo\nthree\r\n");
    expect(text).toMatch(/^Replaced 1 match\.\na\n@@ 2\n\+new\nedit_id: \w{6}$/);
  });

  test("groups are expanded in regex mode only", async () => {
    const { read, replace } = open({ a: "f(1)\r\nx\r\n" });
    await replace("a", "x", "$!1 $& \\1");
    await replace("a", "^f\\((\\d)\\)$", "g($!1, $&)", { mode: "regex" });
    expect(read("a")).toBe("g(1, $&)\r\n$!1 $& \\1\r\n");
    await expect(replace("a", "g", "$!2", { mode: "regex" })).rejects.toMatchObject(
      failure("invalid_argument", /\$!2/),
    );
  });

  test("several matches, or one that swallows another, need a better needle", async () => {
    const { read, replace } = open({ a: "if a\nx\nif b\nend\n" });
    await expect(replace("a", "if", "when")).rejects.toMatchObject(
      failure("ambiguous", /2 times.*line 1, 3/),
    );
    await expect(replace("a", "if .*?end", "", { mode: "regex" })).rejects.toMatchObject(
      failure("ambiguous", /from line 3/),
    );
    await replace("a", "if", "when", { allow_multiple_occurrences: true });
    expect(read("a")).toBe("when a\nx\nwhen b\nend\n");
  });

  test("a miss shows the nearest text", async () => {
    const { serena, replace } = open({
      a: "let x;\nfunction total(items) {\n\treturn sum(items);\n}\n",
      b: "other\n",
    });
    const needle = "function total(item) {\n  return sum(item);";
    const nearest = failure("not_found", /at a:2\n2: function total\(items\) {\n3: \treturn sum\(items\);$/);
    await expect(replace("a", needle, "")).rejects.toMatchObject(nearest);
    await expect(serena.call("replace_in_files", { needle, repl: "" })).rejects.toMatchObject(nearest);
  });

  test("a character that the encoding lacks is refused by name", async () => {
    const { read, replace } = open({ ".serena/project.yml": "encoding: latin-1\n", a: latin1("crème 1\n") });
    await expect(replace("a", "1", "€")).rejects.toMatchObject(failure("edit_refused", /latin-1.*"€"/));
    await replace("a", "1", "brûlée");
    expect(read("a", "latin1")).toBe("crème brûlée\n");
  });

  test("a file in an unknown encoding takes ASCII and the characters that it has", async () => {
    const { read, replace } = open({ a: latin1("crème 1\n") });
    await expect(replace("a", "1", "û")).rejects.toMatchObject(failure("edit_refused", /`encoding`/));
    await replace("a", "crème 1", "crème 2");
    expect(read("a", "latin1")).toBe("crème 2\n");
  });

  test("bad input is an error and changes nothing", async () => {
    const { replace, isClean } = open({ a: `${"a".repeat(45)}!`, bin: "a\0b", "dir/x": "" });
    await expect(replace("a", "!", "\ud83d")).rejects.toMatchObject(failure("invalid_argument", /surrogate/));
    await expect(replace("a", "!", "", { dryRun: true })).rejects.toMatchObject(
      failure("invalid_argument", /dry_run/),
    );
    await expect(replace("a", "f(", "", { mode: "regex" })).rejects.toMatchObject(
      failure("invalid_argument"),
    );
    await expect(replace("a", "(a+)+$", "", { mode: "regex" })).rejects.toMatchObject(failure("timeout"));
    await expect(replace("bin", "a", "")).rejects.toMatchObject(failure("edit_refused", /binary/));
    await expect(replace("dir", "a", "")).rejects.toMatchObject(failure("invalid_argument", /folder/));
    await expect(replace("none", "a", "")).rejects.toMatchObject(failure("not_found"));
    expect(isClean()).toBe(true);
  });
});

describe("replace_in_files", () => {
  test("edits what the globs select, and leaves binary, ignored and guarded files", async () => {
    const kept = {
      "i.png": "old\0",
      "d.pdf": latin1("old\x01\xff"),
      out: "old",
      "c.md": "old",
      ".serena/project.yml": "# old",
    };
    const { serena, read } = open({
      ...kept,
      ".gitignore": "out\n",
      "a.txt": "old old\n",
      "s/b.txt": "old\r\n",
    });
    const { text } = await serena.call("replace_in_files", {
      needle: "old",
      repl: "new",
      paths_exclude_glob: "*.md",
    });
    expect(text).toMatch(/^Replaced 3 matches in 2 files.\nSkipped: .serena\/project.yml/);
    expect([read("a.txt"), read("s/b.txt")]).toEqual(["new new\n", "new\r\n"]);
    for (const file of Object.keys(kept)) expect(read(file)).toContain("old");
  });

  test("a dry run, a misspelt one and a wrong expected_count write nothing", async () => {
    const { serena, isClean } = open({ a: "old", b: "old" });
    const run = (more: object) => serena.call("replace_in_files", { needle: "old", repl: "new", ...more });
    expect((await run({ dry_run: true })).data).toMatchObject({
      applied: false,
      files: [{ path: "a" }, { path: "b" }],
    });
    await expect(run({ dryRun: true })).rejects.toMatchObject(failure("invalid_argument", /dry_run/));
    await expect(run({ expected_count: 1 })).rejects.toMatchObject(
      failure("edit_refused", /a \(1\), b \(1\)/),
    );
    expect(isClean()).toBe(true);
  });

  test("a long reply is cut, and the edit is whole", async () => {
    const { serena, read } = open({ a: "old\n".repeat(20_000) });
    const { text } = await serena.call("replace_in_files", { needle: "old", repl: "new" });
    expect(text.split("\n").length).toBeLessThan(2010);
    expect(read("a")).toBe("new\n".repeat(20_000));
  });

  test("symbolic links and modes stay, and each hard link gets a file of its own", async () => {
    const { root, serena, read, replace } = open({ real: "old text", hard: "old text" });
    fs.symlinkSync("real", path.join(root, "soft"));
    fs.linkSync(path.join(root, "hard"), path.join(root, "twin"));
    fs.chmodSync(path.join(root, "real"), 0o750);
    await replace("soft", " text", "");
    await serena.call("replace_in_files", { needle: "old", repl: "o" });
    expect(["real", "soft", "hard", "twin"].map((file) => read(file))).toEqual([
      "o",
      "o",
      "o text",
      "o text",
    ]);
    expect(fs.readlinkSync(path.join(root, "soft"))).toBe("real");
    expect(fs.statSync(path.join(root, "hard")).nlink).toBe(1);
    expect(fs.statSync(path.join(root, "real")).mode & 0o777).toBe(0o750);
  });
});

test("create_text_file makes folders, and an overwritten file keeps its BOM and endings", async () => {
  const { serena, read, isClean } = open({ old: "\ufeffa\r\n" });
  const create = (relative_path: string, content: string, more = {}) =>
    serena.call("create_text_file", { relative_path, content, ...more });
  await create("x/y/new", "1\n", { dry_run: true });
  await expect(create("old/below", "")).rejects.toMatchObject(failure("invalid_argument"));
  expect(isClean()).toBe(true);
  expect((await create("x/y/new", "1\n")).text).toContain("Created 1 file.\nx/y/new (created)\n@@ 1\n+1\n");
  await create("old", "b\nc\n");
  expect([read("x/y/new"), read("old")]).toEqual(["1\n", "\ufeffb\r\nc\r\n"]);
});

describe("no route leads past the limits", () => {
  const symbol = { name_path: "f", body: "let x;" };
  const replacement = { needle: "f", repl: "g" };
  const fileTools = Object.entries({
    replace_symbol_body: symbol,
    insert_before_symbol: symbol,
    insert_after_symbol: symbol,
    replace_content: replacement,
    replace_in_files: replacement,
    create_text_file: { content: "" },
  });

  test("outside the project, through a link, into .git or into Serena's settings", async () => {
    const outside = path.join(kit.sandbox.folder, "outside");
    writeFiles(outside, { "o.ts": "function f() {}\n" });
    const { root, serena } = open({ ".serena/project.yml": "# f\n", "a.txt": "f" });
    fs.symlinkSync(outside, path.join(root, "folder"));
    fs.symlinkSync(path.join(outside, "o.ts"), path.join(root, "file.ts"));
    fs.symlinkSync(path.join(outside, "new.ts"), path.join(root, "dangling.ts"));
    fs.symlinkSync(".git/config", path.join(root, "config"));
    const refused = {
      outside_roots: [path.join(outside, "o.ts"), "../outside/o.ts", "folder/o.ts", "file.ts", "dangling.ts"],
      denied: [".git/config", ".git/hooks/x", "config", ".serena/project.yml", ".serena/project.local.yml"],
    };
    for (const [tool, args] of fileTools) {
      for (const [code, paths] of Object.entries(refused)) {
        for (const relative_path of paths) {
          await expect(
            serena.callUntyped(tool, { ...args, relative_path }),
            `${tool} ${relative_path}`,
          ).rejects.toMatchObject(failure(code));
        }
      }
    }
    expect((await serena.call("replace_in_files", replacement)).data.files).toMatchObject([
      { path: "a.txt" },
    ]);
    expect(fs.readdirSync(outside)).toEqual(["o.ts"]);
    expect(fs.readFileSync(path.join(outside, "o.ts"), "utf8")).toBe("function f() {}\n");
  });

  test.each([
    ["the client", {}, { readOnly: true }],
    ["the project", { ".serena/project.yml": "read_only: true\n" }, {}],
  ])("when %s is read-only, directly or through call_tool", async (_, files, options) => {
    const { serena, isClean } = open(
      { ...files, "a.ts": "function f() {}\n", ".serena/memories/m.md": "f" },
      { ...options, allowShell: true },
    );
    const relative_path = "a.ts";
    const calls = Object.entries({
      ...Object.fromEntries(fileTools.map(([tool, args]) => [tool, { ...args, relative_path }])),
      rename_symbol: { name_path: "f", relative_path, new_name: "g" },
      safe_delete_symbol: { name_path_pattern: "f", relative_path },
      write_memory: { memory_name: "m", content: "" },
      edit_memory: { memory_name: "m", ...replacement },
      rename_memory: { old_name: "m", new_name: "n" },
      delete_memory: { memory_name: "m" },
      execute_shell_command: { command: "echo > made" },
    });
    for (const [tool_name, tool_args] of calls) {
      await expect(serena.callUntyped(tool_name, tool_args), tool_name).rejects.toMatchObject(
        failure("denied"),
      );
      await expect(serena.call("call_tool", { tool_name, tool_args })).rejects.toMatchObject(
        failure("denied"),
      );
    }
    const forwarded = { tool_name: "delete_lines", tool_args: { relative_path, start_line: 0, end_line: 0 } };
    const allowed = serena.scope({ allowTools: ["delete_lines"] });
    await expect(allowed.call("call_tool", forwarded)).rejects.toMatchObject(failure("denied"));
    expect(isClean()).toBe(true);
  });
});
