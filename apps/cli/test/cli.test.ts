import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { text } from "node:stream/consumers";
import { toolNames } from "@serena/core/adapter";
import { git, repoRoot, Sandbox, SHOP, until, writeFiles } from "@serena/testing";
import { afterAll, afterEach, describe, expect, test } from "vitest";
import { ProgressLine } from "../src/progress-line.ts";

const CLI = path.join(repoRoot, "apps/cli/dist/serena-kit.js");
const sandbox = new Sandbox();
const root = sandbox.project({
  ...SHOP,
  "long.txt": "a line of text\n".repeat(50_000),
  "note.md": "at the root\n",
  "src/note.md": "in src\n",
});
const src = path.join(root, "src");
const read = (file: string) => readFileSync(path.join(root, file), "utf8");

afterEach(() => void git(root, "clean", "-fdxq"));
afterAll(() => sandbox.close());

interface Options {
  cwd?: string;
  env?: Record<string, string>;
  input?: string | Uint8Array;
}

function start(args: string[], { cwd = root, env }: Options = {}) {
  const child = spawn(process.execPath, [CLI, ...args], { cwd, env: { ...sandbox.env, ...env } });
  const ended = Promise.all([once(child, "close"), text(child.stdout).catch(() => ""), text(child.stderr)]);
  return { child, ended: ended.then(([[code], stdout, stderr]) => ({ code, stdout, stderr })) };
}

/** Runs a command line. A string is split at spaces. */
function run(line: string | string[], options: Options = {}) {
  const { child, ended } = start(typeof line === "string" ? line.split(" ") : line, options);
  child.stdin.on("error", () => {}).end(options.input);
  return ended;
}

describe("arguments", () => {
  test.each([
    "find_symbol tax --include-body",
    "find-symbol --include_body tax src/price.ts",
    "--project . find_symbol --name-path=tax --include-body=true --exclude-kinds 2,5 --exclude-kinds 6 --depth -1",
  ])("%s", async (line) => {
    const stdout =
      "src/price.ts:2-4 tax\nexport const tax = (cents: number) => {\n  return Math.round(cents * 0.2);\n};\n";
    expect(await run(line)).toEqual({ code: 0, stdout, stderr: "" });
  });

  test.each([
    ["find_symbl", 'Did you mean "find_symbol"?'],
    ["--all", "Name a command"],
    ["find_symbol", "needs --name-path-pattern"],
    ["find_symbol tax --inclde-body", "Did you mean --include-body?"],
    ["find_symbol tax --depth two", 'a whole number, not "two"'],
    ["find_symbol tax --depth 1 --depth 2", "given twice"],
    ["find_symbol tax src more", 'Unexpected argument "more"'],
    ["find_symbol tax --project=", "--project is empty"],
    ["search_for_pattern ->", "Put -- before"],
    ["create_text_file new.txt --content --dry-run", "--content needs a value"],
    ["create_text_file new.txt x --dry-run=yes", "true or false"],
    ["create_text_file new.txt --content-file missing.txt", "cannot read missing.txt"],
    ["create_text_file new.txt --content x --content-file note.md", "not both"],
    ["replace_content note.md --needle-file - --repl-file -", "Only one argument"],
    ["call_tool list_dir {", "takes JSON"],
    ["stop --all --project .", "not both"],
  ])("refuses %s with exit code 2", async (line, message) => {
    expect(await run(line)).toEqual({ code: 2, stdout: "", stderr: expect.stringContaining(message) });
    expect(git(root, "status", "--porcelain")).toBe("");
  });

  test("text that looks like a flag follows --", async () => {
    expect((await run("create_text_file -- new.txt --json")).stdout).not.toContain("{");
    expect(read("new.txt")).toBe("--json");
  });

  test("long text comes from standard input or a file", async () => {
    const content = `"$HOME" é😀\n`.repeat(20_000);
    await run("create_text_file piped.txt --content-file -", { input: content });
    writeFiles(sandbox.home, { "saved.txt": `\uFEFF${content}` });
    await run(["create_text_file", "copy.txt", "--content-file", path.join(sandbox.home, "saved.txt")]);
    expect([read("piped.txt") === content, read("copy.txt") === content]).toEqual([true, true]);
  });

  test.each([
    ["Latin-1", Buffer.from("crème", "latin1"), /utf-8/i],
    ["too long", Buffer.alloc(17 * 2 ** 20, "x"), /limit of 16 MB/],
  ])("refuses input that is %s", async (_kind, input, message) => {
    const result = await run("create_text_file new.txt --content-file -", { input });
    expect(result).toMatchObject({ code: 2, stderr: expect.stringMatching(message) });
    expect(existsSync(path.join(root, "new.txt"))).toBe(false);
  });

  test("check fails on errors since HEAD, and a later command undoes a transaction", async () => {
    const args = {
      relative_path: "src/price.ts",
      needle: "(cents: number)",
      repl: "(cents: number, rate: number)",
    };
    const input = JSON.stringify([{ tool_name: "replace_content", tool_args: args }]);
    expect(await run("apply_edits --edits-file -", { input })).toMatchObject({
      code: 0,
      stdout: expect.stringContaining("2 new errors"),
    });
    expect(await run("check")).toMatchObject({ code: 1, stdout: expect.stringContaining("src/quote.ts:4 ") });
    expect((await run("undo_edit")).stdout).toMatch(/^Undid/);
    expect(await run("check")).toMatchObject({ code: 0, stdout: "No code has changed.\n" });
  });

  test("the shell and edits follow the flags", async () => {
    expect(await run("execute_shell_command pwd")).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("--allow-shell"),
    });
    expect((await run("execute_shell_command pwd --allow-shell --cwd .", { cwd: src })).stdout).toContain(
      src,
    );
    expect(await run("execute_shell_command false --allow-shell")).toMatchObject({
      code: 1,
      stdout: "exit 1\n",
    });
    expect(await run("create_text_file new.txt x --read-only")).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("read-only"),
    });
  });

  test("help lists every tool, and each command's arguments", async () => {
    const { stdout } = await run([], { cwd: sandbox.home });
    for (const name of [...toolNames, "doctor", "status", "warm", "restart", "stop"])
      expect(stdout).toContain(`\n  ${name} `);
    const help = await run("replace_content --help");
    expect(help.stdout).toMatch(
      /replace_content <relative_path> <needle> <repl>.*--repl-file FILE.*literal\|regex/s,
    );
    expect(await run("help replace-content")).toEqual(help);
  });
});

describe("in a subfolder", () => {
  test.each(["cart.ts", "./cart.ts", "../src/cart.ts", "src/cart.ts", path.join(src, "cart.ts")])(
    "%s is one file",
    async (file) => {
      expect(await run(["read_file", file], { cwd: src })).toMatchObject({
        stdout: expect.stringMatching(/^src\/cart.ts /),
        stderr: "",
      });
    },
  );

  test("a dot is this folder, and no path is the whole project", async () => {
    expect((await run("find_file *.md .", { cwd: src })).stdout).toBe("src/note.md\n");
    expect((await run("find_file *.md", { cwd: src })).stdout).toBe("docs/api.md\nnote.md\nsrc/note.md\n");
  });

  test("a name that is in both places is read as printed, and is not written", async () => {
    expect(await run("read_file note.md", { cwd: src })).toMatchObject({
      stdout: expect.stringContaining("at the root"),
      stderr: expect.stringContaining("./note.md"),
    });
    expect(await run("create_text_file note.md x", { cwd: src })).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("./note.md"),
    });
    expect(git(root, "status", "--porcelain")).toBe("");
  });

  test("a new file goes here, unless its first folder is at the root", async () => {
    await run("create_text_file new.txt one", { cwd: src });
    await run("create_text_file docs/new.txt two", { cwd: src });
    expect([read("src/new.txt"), read("docs/new.txt")]).toEqual(["one", "two"]);
  });
});

describe("output", () => {
  test("--json gives typed data, and errors with their code", async () => {
    expect(JSON.parse((await run("find_symbol Cart/total --json")).stdout).symbols).toMatchObject([
      { path: "src/cart.ts", namePath: "Cart/total", kind: "Method", startLine: 8, endLine: 11 },
    ]);
    const { code, stdout, stderr } = await run("--json read_file missing.ts");
    expect({ code, stderr }).toEqual({ code: 1, stderr: "" });
    expect(JSON.parse(stdout)).toEqual({
      error: { code: "not_found", message: expect.stringContaining("missing.ts") },
    });
  });

  test("is whole, however long", async () => {
    expect((await run("read_file long.txt")).stdout.slice(-22)).toBe("\n50000:a line of text\n");
  });

  test("ends quietly when the reader has gone", async () => {
    const { child, ended } = start(["read_file", "long.txt"]);
    child.stdout.destroy();
    expect(await ended).toMatchObject({ code: 0, stderr: "" });
  });

  test("Ctrl-C ends the call", async () => {
    const isSleeping = () => sandbox.processes().some(({ command }) => command.startsWith("sleep 617"));
    const { child, ended } = start(["execute_shell_command", "sleep 617", "--allow-shell"]);
    await until(isSleeping);
    child.kill("SIGINT");
    expect(await ended).toMatchObject({ code: 130, stdout: "", stderr: expect.stringMatching(/cancelled/i) });
    await until(() => !isSleeping());
  });

  test("progress fits a terminal's line and is erased", () => {
    const written: string[] = [];
    const terminal = { isTTY: true, columns: 17, write: (chunk: string) => written.push(chunk) };
    const line = new ProgressLine(terminal as unknown as NodeJS.WriteStream);
    line.show({ message: "Indexing", done: 120, total: 900 });
    line.clear();
    expect(written).toEqual(["\r\x1b[KIndexing 120/900", "\r\x1b[K"]);
  });
});

describe("servers", () => {
  test("doctor shows what it found, and fails on what is missing", async () => {
    const healthy = await run("doctor");
    expect(healthy).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/ok +Serena: 2\.1.*ok +typescript: 3 files/s),
    });
    const { code, stdout } = await run("doctor --json", {
      cwd: sandbox.home,
      env: { SERENA_BIN: "no-such-serena" },
    });
    expect(code).toBe(1);
    expect(JSON.parse(stdout).checks.slice(-2)).toMatchObject([
      { name: "Serena", status: "error", detail: expect.stringContaining("SERENA_BIN") },
      { name: "Project", status: "error", detail: expect.stringContaining("--project") },
    ]);
  });

  test("warm, status, restart and stop act on one project or on all", async () => {
    const projects = async (line: string) => JSON.parse((await run(`${line} --json`)).stdout).projects;
    const other = sandbox.project({ "a.txt": "a" });
    await run("list_dir", { cwd: other });
    const [warm] = await projects("warm");
    expect(warm).toMatchObject({ root, state: "ready", index: { files: 3, indexed: 3 } });
    expect(await projects("status")).toMatchObject([{ root }, { root: other }]);
    expect(await projects("status --project .")).toMatchObject([{ root }]);
    expect((await run("session_status")).stdout).toMatch(/ready, Serena 2\.1.*\d+ MB, queue \d, 0 restarts/s);

    const restarted = await projects("restart");
    expect(restarted).toMatchObject([{ pid: warm.pid, state: "ready" }]);
    expect(restarted[0].serena.pid).not.toBe(warm.serena.pid);

    expect((await run("stop", { cwd: src })).stdout).toBe(`Stopped ${root}\n`);
    expect(await run("stop")).toMatchObject({ code: 0, stdout: `No server is running for ${root}.\n` });
    expect(JSON.parse((await run("stop --all --json", { cwd: sandbox.home })).stdout)).toEqual({
      stopped: [other],
    });
    await until(() => sandbox.processes().length === 0);
    expect((await run("status")).stdout).toBe("No server is running.\n");
  });
});
