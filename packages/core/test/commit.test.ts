import * as fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { serialize } from "node:v8";
import { serenaProgram, writeFiles } from "@serena/testing";
import { execa } from "execa";
import { describe, expect, test } from "vitest";
import { commit } from "../src/server/writer/commit.js";
import { digest } from "../src/support/hash.js";
import { failure, useSandbox } from "./use-sandbox.js";

const kit = useSandbox();
const read = (...parts: string[]) => fs.readFileSync(path.join(...parts), "utf8");
const journalOf = (root: string) => path.join(kit.sandbox.stateDir, "edits", digest(root));
const namesIn = (root: string) => fs.readdirSync(root).filter((name) => name !== ".git");

describe("a file with hard links", () => {
  test("changes alone, and not in the package store", async () => {
    const { root, serena } = kit.open({ "node_modules/left/index.js": "old\n" });
    fs.linkSync(path.join(root, "node_modules/left/index.js"), `${root}.store`);
    await serena.call("replace_content", {
      relative_path: "node_modules/left/index.js",
      needle: "old",
      repl: "new",
    });
    expect([read(root, "node_modules/left/index.js"), read(`${root}.store`)]).toEqual(["new\n", "old\n"]);
  });

  test("changes alone also if another user owns it", async () => {
    const root = kit.sandbox.project({ "a.txt": "old\n" });
    const state = `${root}-state`;
    fs.linkSync(path.join(root, "a.txt"), `${root}.store`);
    fs.mkdirSync(path.join(state, "edits"), { recursive: true });
    for (const open of [kit.sandbox.folder, root, state, `${state}/edits`, `${root}.store`])
      fs.chmodSync(open, 0o777);
    const script = fileURLToPath(new URL("faulty-edit.mjs", import.meta.url));
    await execa(process.execPath, [script, "user", "0"], { cwd: root, env: { SERENA_KIT_HOME: state } });
    expect([read(root, "a.txt"), read(`${root}.store`)]).toEqual(["brand new\n", "old\n"]);
  });
});

test("a file keeps its access list and its extended attributes", async () => {
  const { root, serena } = kit.open({ "a.txt": "old\n" });
  const python = (code: string) =>
    execa(path.join(path.dirname(serenaProgram()), "python"), ["-c", `import os, struct\n${code}`], {
      cwd: root,
    });
  // The owner may write, user 4242 may read, and the group and all others may not.
  await python(`entries = [(1, 6, -1), (2, 4, 4242), (4, 0, -1), (16, 4, -1), (32, 0, -1)]
os.setxattr("a.txt", "system.posix_acl_access", struct.pack("<I", 2) + b"".join(struct.pack("<HHi", *it) for it in entries))
os.setxattr("a.txt", "user.tag", b"blue")`);
  const attributes = async () =>
    (await python('print(sorted((name, os.getxattr("a.txt", name)) for name in os.listxattr("a.txt")))'))
      .stdout;
  const before = await attributes();
  await serena.call("replace_content", { relative_path: "a.txt", needle: "old", repl: "new" });
  expect([read(root, "a.txt"), await attributes()]).toEqual(["new\n", before]);
});

test.each([
  ["replacing", "brand new\n"],
  ["undoing", "old text\n"],
])(
  "a journal that the first release left while %s is seen through, its writes in place included",
  async (phase, outcome) => {
    const [before, after] = ["old text\n", "brand new\n"].map((text) => Buffer.from(text));
    const root = kit.sandbox.project({
      "done.txt": after,
      "torn.txt": "brd text\n",
      "linked.txt": before,
      "waiting.txt": before,
    });
    // That release gave two links to one file a single step.
    fs.linkSync(path.join(root, "linked.txt"), path.join(root, "twin.txt"));
    const steps = ["done.txt", "torn.txt", "linked.txt", "waiting.txt"].map((name, i) => {
      const target = path.join(root, name);
      const { mode, uid, gid, dev, ino, mtimeMs } = fs.statSync(target);
      const staged = /torn|linked/.test(name) ? undefined : path.join(root, `.serena-kit-1-${i}.tmp`);
      return {
        path: name,
        before,
        after,
        target,
        staged,
        stats: { mode, uid, gid, dev, ino, mtimeMs },
        newFolders: [],
      };
    });
    writeFiles(root, { ".serena-kit-1-3.tmp": after });
    writeFiles("/", { [`${journalOf(root)}.${phase}`]: serialize(steps) });
    await kit.client(root).call("list_dir", {});
    expect(namesIn(root).map((name) => read(root, name))).toEqual(Array(5).fill(outcome));
    expect(fs.existsSync(`${journalOf(root)}.${phase}`)).toBe(false);
  },
);

test("a writer that has lost its lock stops, and leaves the new holder's lock and journal alone", async () => {
  const root = kit.sandbox.project({ "a.txt": "old", "b.txt": "old" });
  const [lock, journal] = [`${journalOf(root)}.lock`, `${journalOf(root)}.staging`];
  const writes = ["a.txt", "b.txt"].map((file) => ({
    path: file,
    before: Buffer.from("old"),
    after: Buffer.from("new"),
  }));
  const edit = commit({ home: kit.sandbox.stateDir, root }, writes, new AbortController().signal);
  while (!fs.existsSync(journal)) await new Promise(setImmediate);
  // What another process does when this one has been suspended for too long.
  fs.rmdirSync(lock);
  fs.mkdirSync(lock);
  fs.writeFileSync(journal, "theirs");
  await expect(edit).rejects.toMatchObject(failure("write_failed", /lost its lock.*No file was changed/));
  expect([namesIn(root).map((name) => read(root, name)), read(journal), fs.existsSync(lock)]).toEqual([
    ["old", "old"],
    "theirs",
    true,
  ]);
});

test("an edit of a file that never rests is tried 30 times in all", async () => {
  const root = kit.sandbox.project({ "a.txt": "old\n" });
  const script = `import fs from "node:fs";
    import { syncBuiltinESMExports } from "node:module";
    const serena = (await import(${JSON.stringify(new URL("../dist/index.js", import.meta.url))})).createSerena({ share: false });
    const { fsyncSync } = fs;
    fs.fsyncSync = (staged) => [fsyncSync(staged), fs.appendFileSync("a.txt", "+")];
    syncBuiltinESMExports();
    console.log(await serena.call("replace_in_files", { needle: "old", repl: "new" }).catch(({ code }) => code));
    await serena.close();`;
  const { stdout } = await execa(process.execPath, ["--input-type=module", "-e", script], { cwd: root });
  expect([stdout, read(root, "a.txt")]).toEqual(["conflict", `old\n${"+".repeat(30)}`]);
});
