import { readdirSync, readFileSync, renameSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Serena } from "@serena/core";
import { listServers, stopServers } from "@serena/core/adapter";
import { BLOG, git, PAIR, SHOP, servers, toolsFolder, until, writeFiles } from "@serena/testing";
import { beforeAll, describe, expect, test } from "vitest";
import { pruneCaches } from "../src/server/index/index-cache.js";
import { found, useSandbox } from "./use-sandbox.js";

describe.each([
  ["typescript_tsgo", "python_ty"],
  ["typescript", "python"],
])("answers follow the disk with %s and %s", (...named) => {
  const kit = useSandbox({ keepBetweenTests: true });
  let root: string;
  let serena: Serena;
  const errors = async (relative_path: string) =>
    (await serena.call("get_diagnostics_for_file", { relative_path, min_severity: 1 })).data.diagnostics.map(
      (d) => d.message,
    );
  const writeKeepingTime = (file: string, content: string) => {
    writeFiles(root, { [file]: content });
    utimesSync(path.join(root, file), 1e9, 1e9);
  };

  beforeAll(async () => {
    ({ root, serena } = kit.open({
      ...PAIR,
      ...BLOG,
      ...servers(...named),
      "same.ts": "export const aaa = 1;\n",
    }));
    utimesSync(path.join(root, "same.ts"), 1e9, 1e9);
    await serena.warm();
  });

  test("after an outside write", async () => {
    for (const name of ["one", "two", "six"]) {
      writeFiles(root, { "blog/__init__.py": `def ${name}(): pass\n` });
      expect(await found(serena, name)).toEqual([`blog/__init__.py ${name}`]);
    }
    expect(await found(serena, "two")).toEqual([]);
  });

  test("a caller's diagnostics after its callee changed, with or without a look-up between", async () => {
    for (const lookUp of [false, true]) {
      writeFiles(root, {
        "a.ts": "export function foo(n: number) { return n; }\n",
        "blog/text.py": "def slugify(value, more): pass\n",
      });
      if (lookUp) await Promise.all([found(serena, "foo"), found(serena, "slugify")]);
      expect(await errors("u.ts")).toEqual(["Expected 1 arguments, but got 0."]);
      expect(await errors("blog/post.py")).toEqual([expect.stringMatching(/parameter .more/)]);
      writeFiles(root, { "a.ts": PAIR["a.ts"], "blog/text.py": BLOG["blog/text.py"] });
      if (lookUp) await Promise.all([found(serena, "foo"), found(serena, "slugify")]);
      expect([await errors("u.ts"), await errors("blog/post.py")]).toEqual([[], []]);
    }
  });

  test("diagnostics after an imported file appears and goes", async () => {
    writeFiles(root, {
      "late.ts": "import { x } from './new/dep';\nx();\n",
      "late.py": "from dep import x\nx()\n",
    });
    expect([...(await errors("late.ts")), ...(await errors("late.py"))]).toHaveLength(2);
    writeFiles(root, { "new/dep.ts": "export function x() {}\n", "dep.py": "def x(): pass\n" });
    expect([...(await errors("late.ts")), ...(await errors("late.py"))]).toEqual([]);
    for (const file of ["new/dep.ts", "dep.py"]) rmSync(path.join(root, file));
    expect([...(await errors("late.ts")), ...(await errors("late.py"))]).toHaveLength(2);
  });

  test("after a write of the same size and mtime", async () => {
    writeFiles(root, { "user.ts": "import { aaa } from './same';\naaa.toFixed();\n" });
    expect(await errors("user.ts")).toEqual([]);
    writeKeepingTime("same.ts", "export const bbb = 1;\n");
    expect([await found(serena, "aaa"), await found(serena, "bbb")]).toEqual([[], ["same.ts bbb"]]);
    expect(await errors("user.ts")).toHaveLength(1);
  });

  test("a callee that changes during a look-up, or keeps its mtime, costs no restart", async () => {
    const restarts = async () => (await listServers({ root }))[0].restarts;
    const before = await restarts();
    for (const pauseMs of [0, 30, 60, 90]) {
      writeFiles(root, { "blog/text.py": `def slugify(value, was${pauseMs}): pass\n` });
      const lookUp = found(serena, "slugify");
      await sleep(pauseMs);
      writeKeepingTime("blog/text.py", `def slugify(value, now${pauseMs}): pass\n`);
      writeKeepingTime("a.ts", `export function foo(now${pauseMs}: number) {}\n`);
      await lookUp;
      expect(await errors("blog/post.py")).toEqual([expect.stringContaining(`now${pauseMs}`)]);
      expect(await errors("u.ts")).toHaveLength(1);
      writeFiles(root, { "a.ts": PAIR["a.ts"], "blog/text.py": BLOG["blog/text.py"] });
      expect([await errors("u.ts"), await errors("blog/post.py")]).toEqual([[], []]);
    }
    expect(await restarts()).toBe(before);
  });

  test("a caller's diagnostics after a change to a file that pyright's include leaves out", async () => {
    const narrow = kit.open({
      "pyrightconfig.json": '{ "include": ["src"] }',
      "src/use.py": "from gen.api import call\ncall()\n",
      "gen/api.py": "def call(): pass\n",
    });
    const check = async () =>
      (await narrow.serena.call("get_diagnostics_for_file", { relative_path: "src/use.py" })).text;
    expect(await check()).toBe("src/use.py: no diagnostics");
    writeFiles(narrow.root, { "gen/api.py": "def call(id): pass\n" });
    expect(await check()).toContain('Argument missing for parameter "id"');
  });

  test("a caller's diagnostics with the user's own pyright", async () => {
    const pyright = path.join(toolsFolder, "pyright-1.1.403/node_modules/pyright/langserver.index.js");
    const home = path.join(kit.sandbox.folder, "own-serena");
    const settings = { ls_specific_settings: { python: { ls_base_cmd: [process.execPath, pyright] } } };
    writeFiles(home, { "serena_config.yml": JSON.stringify(settings) });
    const own = kit.open(BLOG, { env: { SERENA_HOME: home } });
    for (const name of ["more", "other"]) {
      writeFiles(own.root, { "blog/text.py": `def slugify(value, ${name}): pass\n` });
      await found(own.serena, "slugify");
      const { text } = await own.serena.call("get_diagnostics_for_file", { relative_path: "blog/post.py" });
      expect(text).toContain(`Argument missing for parameter "${name}"`);
    }
  });

  test("after a new, a moved and a deleted file", async () => {
    writeFiles(root, { "deep/er/n.ts": "export class Fresh {}\n" });
    expect(await found(serena, "Fresh")).toEqual(["deep/er/n.ts Fresh"]);
    renameSync(path.join(root, "deep"), path.join(root, "moved"));
    expect(await found(serena, "Fresh")).toEqual(["moved/er/n.ts Fresh"]);
    rmSync(path.join(root, "moved/er/n.ts"));
    expect(await found(serena, "Fresh")).toEqual([]);
  });

  test("after a checkout", async () => {
    git(root, "checkout", "--quiet", "-b", "other");
    writeFiles(root, { "a.ts": "export function onBranch() {}\n" });
    git(root, "commit", "--quiet", "-m", "Other", "a.ts");
    expect(await found(serena, "onBranch")).toEqual(["a.ts onBranch"]);
    git(root, "checkout", "--quiet", "-");
    expect([await found(serena, "onBranch"), await found(serena, "foo")]).toEqual([[], ["a.ts foo"]]);
  });

  test("after ignore rules change, also for a folder that Serena was told to skip", async () => {
    writeFiles(root, { "out/gen.ts": "export class Generated {}\n", ".gitignore": "out/\r\n" });
    await serena.restart();
    expect(await found(serena, "Generated")).toEqual([]);
    git(root, "rm", "--quiet", "--cached", "a.ts");
    writeFiles(root, { ".gitignore": "a.ts\n" });
    expect([await found(serena, "Generated"), await found(serena, "foo")]).toEqual([
      ["out/gen.ts Generated"],
      [],
    ]);
    rmSync(path.join(root, ".gitignore"));
    git(root, "add", "a.ts");
    expect(await found(serena, "foo")).toEqual(["a.ts foo"]);
  });

  test("after a large folder of data gains its first source file", async () => {
    const data = kit.open({
      ...PAIR,
      ...Object.fromEntries(Array.from({ length: 150 }, (_, i) => [`data/${i}.txt`, ""])),
    });
    expect(await found(data.serena, "foo")).toEqual(["a.ts foo"]);
    writeFiles(data.root, { "data/load.ts": "export function load() {}\n" });
    expect(await found(data.serena, "load")).toEqual(["data/load.ts load"]);
  });

  test("nested worktrees and clones are left out", async () => {
    git(root, "worktree", "add", "--quiet", ".worktrees/one");
    git(root, "clone", "--quiet", ".", "copy");
    expect(await found(serena, "foo")).toEqual(["a.ts foo"]);
    expect((await serena.call("find_file", { file_mask: "a.ts" })).data.files).toEqual(["a.ts"]);
  });

  test("an empty project works as soon as it has a source file", async () => {
    const empty = kit.open({ "README.md": "" });
    expect(await found(empty.serena, "first")).toEqual([]);
    writeFiles(empty.root, { "first.py": "def first(): pass\n" });
    expect(await found(empty.serena, "first")).toEqual(["first.py first"]);
  });
});

describe("the index's cache", () => {
  const kit = useSandbox();
  const caches = () =>
    readdirSync(path.join(kit.sandbox.stateDir, "index")).map((name) =>
      path.join(kit.sandbox.stateDir, "index", name),
    );

  test("answers after a restart without Serena, but never for a changed file or from a damaged cache", async () => {
    const events: string[] = [];
    const { root, serena } = kit.open(SHOP, { onEvent: ({ type }) => events.push(type) });
    expect((await serena.warm()).index).toEqual({ files: 3, indexed: 3 });
    await stopServers();
    events.length = 0;
    expect(await found(serena, "total")).toEqual(["src/cart.ts Cart/total", "src/price.ts Priced/total"]);
    expect(events).not.toContain("ready");

    await stopServers();
    const [cache] = caches();
    writeFileSync(cache, readFileSync(cache, "utf8").replace('"Cart"', '"Carp"'));
    writeFiles(root, { "src/price.ts": "export const total = 1;\n" });
    expect(await found(serena, "total")).toEqual(["src/cart.ts Cart/total", "src/price.ts total"]);
  });

  test("an earlier version of a file comes back without Serena", async () => {
    const { root, serena } = kit.open(SHOP);
    const { serena: running } = await serena.warm();
    writeFiles(root, { "src/price.ts": "export const total = 1;\n" });
    expect(await found(serena, "total")).toEqual(["src/cart.ts Cart/total", "src/price.ts total"]);
    process.kill(running.pid, "SIGSTOP");
    git(root, "checkout", "--quiet", ".");
    expect(await found(serena, "total")).toEqual(["src/cart.ts Cart/total", "src/price.ts Priced/total"]);
    expect((await listServers({ root }))[0].serena.pid).toBe(running.pid);
    rmSync(root, { recursive: true });
    await stopServers();
  });

  test("fills in the background, and is removed with its project or past the size limit", async () => {
    const { root, serena } = kit.open(SHOP);
    await serena.call("get_symbols_overview", { relative_path: "src/cart.ts" });
    await until(async () => (await listServers({ root }))[0].index.indexed === 3);
    await stopServers();
    expect(caches()).toHaveLength(2);
    rmSync(root, { recursive: true });
    await stopServers();
    expect(caches()).toHaveLength(1);
    await pruneCaches(kit.sandbox.stateDir, 10);
    expect(caches()).toEqual([]);
  });
});
