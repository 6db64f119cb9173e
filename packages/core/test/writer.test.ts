import * as fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { writeFiles } from "@serena/testing";
import { execa } from "execa";
import { expect, test } from "vitest";
import { failure, useSandbox } from "./use-sandbox.js";

const kit = useSandbox();
const script = fileURLToPath(new URL("faulty-edit.mjs", import.meta.url));
const NAMES = ["a.txt", "b.txt", "c.txt"];
const all = (text: string) => Object.fromEntries(NAMES.map((name) => [name, text]));
const [OLD, NEW] = [all("old\n"), all("brand new\n")];

/** The changes to the disk: the history, the journal, two staged files, the journal's name, and then a.txt. */
const AFTER_FIRST_FILE = 7;

function contents(root: string) {
  const names = fs
    .readdirSync(root, { recursive: true, encoding: "utf8" })
    .filter((name) => !/^\.git\b/.test(name));
  const files = names.filter((name) => fs.statSync(path.join(root, name)).isFile());
  return Object.fromEntries(files.map((name) => [name, fs.readFileSync(path.join(root, name), "utf8")]));
}

const project = () => kit.sandbox.project(OLD);

async function editWith(
  fault: string,
  at: number,
  root: string,
  stateDir = kit.sandbox.stateDir,
  request?: unknown,
) {
  const env = { ...kit.sandbox.env, SERENA_KIT_HOME: stateDir };
  const run = await execa(
    process.execPath,
    [script, fault, `${at}`, ...(request ? [JSON.stringify(request)] : [])],
    { cwd: root, env, reject: false },
  );
  return run.signal === "SIGKILL"
    ? { code: "killed" }
    : JSON.parse(run.stdout || `{"code":${JSON.stringify(run.stderr)}}`);
}

/** Spares the wait until a killed holder's lock lapses. */
function ageLocks(): void {
  const folder = path.join(kit.sandbox.stateDir, "edits");
  if (!fs.existsSync(folder)) return;
  for (const name of fs.readdirSync(folder)) fs.utimesSync(path.join(folder, name), 1, 1);
}

const nextCall = (root: string) => kit.client(root, { share: false, readOnly: true }).call("list_dir", {});

test("after a kill at any moment, the next call leaves all files old or all new, and nothing else", async () => {
  const outcomes = new Set<string | undefined>();
  for (let at = 1; ; at++) {
    const root = project();
    const { code } = await editWith("kill", at, root);
    if (code === "unharmed") break;
    expect(code).toBe("killed");
    for (const name of ["a.txt", "c.txt"]) expect(contents(root)[name]).toMatch(/^(old|brand new)\n$/);
    ageLocks();
    await nextCall(root);
    expect([OLD, NEW], `at ${at}`).toContainEqual(contents(root));
    outcomes.add(contents(root)["a.txt"]);
  }
  expect(outcomes.size).toBe(2);
  expect(fs.readdirSync(path.join(kit.sandbox.stateDir, "edits"))).toEqual([]);
});

const MOVE = { relative_path: "old", new_path: "deep/new" };
const TREE = { "old/a.txt": "a\n", "old/b.txt": "b\n", "c.txt": "old\n" };
const MOVED = { "deep/new/a.txt": "a\n", "deep/new/b.txt": "b\n", "c.txt": "old\n" };
const STEPS = [
  { tool_name: "move_file", tool_args: MOVE },
  { tool_name: "replace_content", tool_args: { relative_path: "c.txt", needle: "old", repl: "new" } },
];

test.each([
  ["kill", "move_file", MOVE, MOVED],
  ["full", "move_file", MOVE, MOVED],
  ["kill", "apply_edits", { edits: STEPS }, { ...MOVED, "c.txt": "new\n" }],
  ["full", "apply_edits", { edits: STEPS }, { ...MOVED, "c.txt": "new\n" }],
])("with a fault (%s) at any moment, %s is whole or absent", async (fault, tool, args, after) => {
  for (let at = 1; ; at++) {
    const root = kit.sandbox.project(TREE);
    const { code } = await editWith(fault, at, root, kit.sandbox.stateDir, [tool, args]);
    if (code === "unharmed") return expect([at > 5, contents(root)]).toEqual([true, after]);
    expect(code).toBe(fault === "kill" ? "killed" : "write_failed");
    ageLocks();
    await nextCall(root);
    expect(fault === "kill" ? [TREE, after] : [TREE], `at ${at}`).toContainEqual(contents(root));
  }
});

test("a file that changed after the kill is reported once and not overwritten", async () => {
  const root = project();
  await editWith("kill", AFTER_FIRST_FILE, root);
  writeFiles(root, { "c.txt": "theirs\n" });
  await expect(nextCall(root)).rejects.toMatchObject(failure("conflict", /left as it is: c\.txt/));
  await nextCall(root);
  expect(contents(root)).toEqual({ ...NEW, "c.txt": "theirs\n" });
});

test("a file that someone gave its old text again is not edited a second time", async () => {
  const root = project();
  await editWith("kill", AFTER_FIRST_FILE, root);
  writeFiles(root, { "a.txt": "old\n" });
  ageLocks();
  await expect(nextCall(root)).rejects.toMatchObject(failure("conflict", /left as it is: a\.txt/));
  expect(contents(root)).toEqual({ ...NEW, "a.txt": "old\n" });
});

test("a disk that is full at any moment leaves the project as it was", async () => {
  const root = project();
  for (let at = 1; ; at++) {
    const outcome = await editWith("full", at, root);
    if (outcome.code === "unharmed") return expect(at).toBeGreaterThan(AFTER_FIRST_FILE);
    expect(outcome).toEqual({
      code: "write_failed",
      message: expect.stringMatching(/disk is full. No file was changed/),
    });
    expect(contents(root), `at ${at}`).toEqual(OLD);
  }
});

test("a cancelled edit is absent before the first file is replaced and whole after, and the reply says which", async () => {
  const [early, late] = [project(), project()];
  expect(await editWith("cancel", 2, early)).toMatchObject({
    code: "cancelled",
    message: /No file was changed/,
  });
  expect(await editWith("cancel", AFTER_FIRST_FILE, late)).toEqual({ code: "applied" });
  expect([contents(early), contents(late)]).toEqual([OLD, NEW]);
});

test.each([2, AFTER_FIRST_FILE])(
  "what another program writes during an edit is kept (moment %i)",
  async (at) => {
    const root = project();
    expect(await editWith("meddle", at, root)).toEqual({ code: "applied" });
    expect(contents(root)).toEqual({ ...NEW, "c.txt": "brand new\ntheirs\n" });
  },
);

test("for an ordinary user, one unwritable file stops the edit, and writable ones keep their owner", async () => {
  const root = kit.sandbox.project(OLD);
  const state = path.join(kit.sandbox.folder, "open-state");
  fs.mkdirSync(state);
  fs.chmodSync(kit.sandbox.folder, 0o755);
  for (const folder of [root, state]) fs.chmodSync(folder, 0o777);
  for (const folder of ["edits", "index", "history"]) {
    fs.mkdirSync(path.join(state, folder));
    fs.chmodSync(path.join(state, folder), 0o777);
  }
  for (const name of NAMES) fs.chmodSync(path.join(root, name), name === "b.txt" ? 0o444 : 0o666);
  expect(await editWith("user", 0, root, state)).toEqual({
    code: "write_failed",
    message: "Cannot write b.txt: this user may not write it. No file was changed.",
  });
  expect(contents(root)).toEqual(OLD);

  fs.chmodSync(path.join(root, "b.txt"), 0o666);
  expect(await editWith("user", 0, root, state)).toEqual({ code: "applied" });
  expect(contents(root)).toEqual(NEW);
  expect(fs.statSync(path.join(root, "a.txt")).uid).toBe(process.getuid?.());
});

test("two servers of one project lose none of each other's edits", async () => {
  const words = Array.from({ length: 12 }, (_, i) => `<${i}>`);
  const root = kit.sandbox.project({ "a.txt": words.join("\n") });
  const clients = [kit.client(root), kit.client(root, { env: { OTHER: "1" } })];
  await Promise.all(
    words.map((needle, i) =>
      clients[i % 2]?.call("replace_content", { relative_path: "a.txt", needle, repl: `${i}` }),
    ),
  );
  expect(contents(root)).toEqual({ "a.txt": words.map((_, i) => i).join("\n") });
});
