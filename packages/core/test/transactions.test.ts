import { chmodSync, existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import { stopServers } from "@serena/core/adapter";
import { git, writeFiles } from "@serena/testing";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { takeBack } from "../src/server/tools/edits/undo.js";
import { History, KEPT } from "../src/server/writer/history.js";
import { failure, useSandbox } from "./use-sandbox.ts";

const kit = useSandbox();
const FILES = { "a.txt": "one\ntwo\nthree\nfour\n", "docs/b.txt": "b\n" };
const replacing = (needle: string, repl: string, relative_path = "a.txt") => ({
  relative_path,
  needle,
  repl,
});
const step = (tool_args: Record<string, unknown>, tool_name = "replace_content") => ({
  tool_name,
  tool_args,
});
const read = (root: string, file = "a.txt") => readFileSync(path.join(root, file), "utf8");
const changes = (root: string) => git(root, "status", "--short");

describe("apply_edits", () => {
  test("each step sees the last", async () => {
    const { root, serena } = kit.open(FILES);
    const edits = [
      step({ relative_path: "new.txt", content: "fresh\n" }, "create_text_file"),
      step(replacing("fresh", "stale", "new.txt")),
      step({ relative_path: "new.txt", new_path: "docs/new.txt" }, "move_file"),
      step(replacing("one", "1")),
      step(replacing("1\ntwo", "1, 2")),
    ];
    await serena.call("apply_edits", { edits });
    expect([changes(root), read(root), read(root, "docs/new.txt")]).toEqual([
      " M a.txt\n?? docs/new.txt\n",
      "1, 2\nthree\nfour\n",
      "stale\n",
    ]);
  });

  test("a replacement across files neither brings a moved file back nor passes over a new one", async () => {
    const { root, serena } = kit.open({ ...FILES, "c.txt": "one\n" });
    const moving = step({ relative_path: "a.txt", new_path: "docs/a.txt" }, "move_file");
    const creating = step({ relative_path: "new.txt", content: "one\n" }, "create_text_file");
    const everywhere = (more = {}) => step({ needle: "one", repl: "1", ...more }, "replace_in_files");
    for (const first of [moving, creating])
      await expect(serena.call("apply_edits", { edits: [first, everywhere()] })).rejects.toMatchObject(
        failure("edit_refused", /^Step 2 .*\.txt matches too/),
      );
    await serena.call("apply_edits", { edits: [moving, everywhere({ paths_exclude_glob: "docs" })] });
    expect([changes(root), read(root, "c.txt")]).toEqual([" D a.txt\n M c.txt\n?? docs/a.txt\n", "1\n"]);
  });

  test.each([
    [
      "a step that fails",
      [step(replacing("nine", "9"))],
      "not_found",
      /^Step 2 \(replace_content\) failed, so no file was changed/,
    ],
    [
      "a step that is denied",
      [step({ relative_path: "c", content: "" }, "create_text_file")],
      "denied",
      /^Step 2 \(create_text_file\)/,
    ],
    ["a step that reads", [step({}, "list_dir")], "invalid_argument", /^Step 2 .* A step is one of: /],
    [
      "a step that runs a command",
      [step({ command: "true" }, "execute_shell_command")],
      "invalid_argument",
      /^Step 2/,
    ],
    [
      "a step with a wrong argument",
      [step({ relative_path: "a.txt" })],
      "invalid_argument",
      /^Step 2 .*needle/,
    ],
    ["a step outside the project", [step(replacing("a", "b", "../a.txt"))], "outside_roots", /^Step 2/],
    ["201 steps", Array(200).fill(step(replacing("two", "two"))), "invalid_argument", /more than 200 steps/],
  ])("%s changes nothing", async (_, rest, code, message) => {
    const { root, serena } = kit.open(FILES, { denyTools: ["create_text_file"], allowShell: true });
    const edits = [step(replacing("one", "1")), ...rest];
    await expect(serena.call("apply_edits", { edits })).rejects.toMatchObject(failure(code, message));
    expect(changes(root)).toBe("");
  });

  test("a step obeys Serena's settings, and the tools that a host offers", async () => {
    const { serena } = kit.open({ ...FILES, ".serena/project.yml": "excluded_tools: [create_text_file]\n" });
    const creating = { edits: [step({ relative_path: "c", content: "" }, "create_text_file")] };
    await expect(serena.call("apply_edits", creating)).rejects.toMatchObject(failure("denied", /^Step 1/));
    const edits = [step(replacing("one", "1"))];
    await expect(serena.call("apply_edits", { edits }, { offered: ["apply_edits"] })).rejects.toMatchObject(
      failure("denied", /not offered/),
    );
  });

  test("a host learns the files before they are written, and what it changes meanwhile is kept", async () => {
    const { root, serena } = kit.open(FILES);
    const asked: string[][] = [];
    const beforeWrite = async (files: string[]) => {
      if (asked.push(files) === 1) writeFiles(root, { "docs/b.txt": "b\ntheirs\n" });
    };
    await serena.call(
      "apply_edits",
      { edits: [step(replacing("one", "1")), step(replacing("b", "B", "docs/b.txt"))] },
      { beforeWrite },
    );
    expect(asked[0]).toEqual([path.join(root, "a.txt"), path.join(root, "docs/b.txt")]);
    expect(read(root, "docs/b.txt")).toBe("B\ntheirs\n");
  });

  test.each([{ readOnly: true }, { modes: ["planning"] }])(
    "the tools that write are off with %o",
    (options) => {
      const names = kit
        .open(FILES, options)
        .serena.tools()
        .map(({ name }) => name);
      expect(names.filter((name) => /^(apply_edits|undo_edit|move_)/.test(name))).toEqual([]);
    },
  );
});

describe("move_file", () => {
  test.each([
    ["../out.txt", "outside_roots"],
    [".git/hooks/x", "denied"],
    ["docs", "edit_refused"],
    ["docs/b.txt/c", "invalid_argument"],
    [".", "invalid_argument"],
  ])("to %s is refused", async (new_path, code) => {
    const { root, serena } = kit.open(FILES);
    await expect(serena.call("move_file", { relative_path: "a.txt", new_path })).rejects.toMatchObject(
      failure(code),
    );
    expect(changes(root)).toBe("");
  });
});

describe("undo_edit", () => {
  test("takes back this client's edits, last first, and another's by id, after a restart too", async () => {
    const { root, serena } = kit.open(FILES);
    const other = kit.client(root);
    await expect(serena.call("undo_edit", {})).rejects.toMatchObject(failure("not_found", /no edit to undo/));
    await serena.call("replace_content", replacing("one", "1"));
    await serena.call("replace_content", replacing("1", "I"));
    const theirs = await other.call("replace_content", replacing("four", "4"));
    await stopServers();
    await serena.call("undo_edit", {});
    await serena.call("undo_edit", {});
    expect(read(root)).toBe("one\ntwo\nthree\n4\n");
    await expect(serena.call("undo_edit", {})).rejects.toMatchObject(failure("not_found"));
    await serena.call("undo_edit", { edit_id: theirs.data.id });
    expect(changes(root)).toBe("");
  });

  test("never overwrites later work", async () => {
    const { root, serena } = kit.open(FILES);
    await serena.call("replace_content", replacing("two", "2"));
    writeFiles(root, { "a.txt": "one\n2!\nthree\nfour\n" });
    await expect(serena.call("undo_edit", {})).rejects.toMatchObject(
      failure("edit_refused", /a\.txt:2 has changed since/),
    );
    await serena.call("create_text_file", { relative_path: "c.txt", content: "c\n" });
    writeFiles(root, { "c.txt": "theirs\n" });
    await expect(serena.call("undo_edit", {})).rejects.toMatchObject(
      failure("edit_refused", /c\.txt has been changed/),
    );
    expect([read(root), read(root, "c.txt")]).toEqual(["one\n2!\nthree\nfour\n", "theirs\n"]);
  });

  test("a moved file keeps its bytes and its mode, there and back", async () => {
    const bytes = Buffer.from([0, 255, 13, 10, 200]);
    const { root, serena } = kit.open({ "bin/tool": bytes });
    chmodSync(path.join(root, "bin/tool"), 0o755);
    const stateOf = (file: string) => [
      readFileSync(path.join(root, file)),
      statSync(path.join(root, file)).mode & 0o777,
    ];
    await serena.call("move_file", { relative_path: "bin", new_path: "odd name/é" });
    expect(stateOf("odd name/é/tool")).toEqual([bytes, 0o755]);
    await serena.call("undo_edit", {});
    expect(stateOf("bin/tool")).toEqual([bytes, 0o755]);
    expect(existsSync(path.join(root, "odd name"))).toBe(false);
  });

  test("the history is private and bounded", () => {
    const home = path.join(kit.sandbox.folder, "bounded");
    const history = new History({ home, root: "/project" });
    const ids = Array.from({ length: KEPT.edits + 1 }, () =>
      history.record("me", "", [{ path: "a", after: Buffer.from("a") }]),
    );
    expect([history.find("me", ids[0]), history.find("me")?.id]).toEqual([undefined, ids.at(-1)]);
    const entries = readdirSync(path.join(home, "history"), { recursive: true, withFileTypes: true });
    expect(entries).toHaveLength(KEPT.edits + 1);
    for (const { parentPath, name } of entries)
      expect(statSync(path.join(parentPath, name)).mode & 0o077).toBe(0);
  });

  test("among distinct lines, it restores what it changed and keeps what others changed, or refuses", () => {
    const fate = fc.constantFrom(
      "kept",
      "kept",
      "ours",
      "theirs",
      "we add",
      "they add",
      "we drop",
      "they drop",
    );
    const property = fc.property(
      fc.array(fate, { maxLength: 12 }),
      fc.constantFrom("\n", "\r\n"),
      (fates, ending) => {
        const text = (ours: boolean, theirs: boolean) => {
          const lines = fates.flatMap((it, i) => {
            const isDone = /^(ours|we)/.test(it) ? ours : it !== "kept" && theirs;
            if (it.endsWith("add") ? !isDone : it.endsWith("drop") && isDone) return [];
            return `\xff${i}${isDone ? " changed" : ""}${ending}`;
          });
          return Buffer.from(lines.join(""), "latin1");
        };
        expect(takeBack(text(false, false), text(true, false), text(true, false))).toEqual(
          text(false, false),
        );
        const result = takeBack(text(false, false), text(true, false), text(true, true));
        const sorted = (bytes: Buffer) => bytes.toString("latin1").split(ending).sort();
        if (typeof result !== "number") expect(sorted(result)).toEqual(sorted(text(false, true)));
        else
          expect(fates.join()).toMatch(
            /(ours|we \w+),(\w+ (add|drop),)*(theirs|they)|(theirs|they \w+),(\w+ (add|drop),)*(ours|we)/,
          );
      },
    );
    fc.assert(property, { seed: 20270102, numRuns: 2000 });
  });
});
