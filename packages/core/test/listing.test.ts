import { chmodSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";
import path from "node:path";
import { doctor } from "@serena/core/adapter";
import { git, until, writeFiles } from "@serena/testing";
import * as fc from "fast-check";
import { describe, expect, onTestFinished, test } from "vitest";
import { ProjectFiles } from "../src/server/workspace/project-files.js";
import { isSettled, stampOf } from "../src/server/workspace/stamp.js";
import { sharedEnvironment } from "../src/support/launch/environment.js";
import { findProgram } from "../src/support/launch/plans.js";
import { useSandbox } from "./use-sandbox.js";

fc.configureGlobal({ seed: 20270102 });

const kit = useSandbox();
const filesOf = (root: string, env = {}) => new ProjectFiles(root, kit.sandbox.home, sharedEnvironment(env));
const listed = (root: string, env = {}) => filesOf(root, env).tree.current().files;

/** A folder for PATH whose `git` runs these lines first. */
function gitWith(name: string, lines: string): string {
  const folder = path.join(kit.sandbox.folder, name);
  writeFiles(folder, { git: `#!/bin/sh\n${lines}\nexec "${findProgram("git", process.env)}" "$@"\n` });
  chmodSync(path.join(folder, "git"), 0o755);
  return folder;
}

const WAYS = {
  git: () => ({}),
  "no git": () => ({ PATH: "/nowhere" }),
  // Git's own switch for its tests of `safe.directory`.
  "a git that refuses": () => ({ PATH: gitWith("refusing", "export GIT_TEST_ASSUME_DIFFERENT_OWNER=1") }),
};

describe.each(Object.entries(WAYS))("with %s", (way, envOf) => {
  test("the listing of a folder below the top is git's, through any changes of files, rules and index", async () => {
    const top = kit.sandbox.project({ "app/kept.txt": "" });
    const root = path.join(top, "app");
    git(top, "config", "core.excludesFile", `${top}.ignore`);
    const files = filesOf(root, envOf());
    const folder = fc.constantFrom("", "a/", "a/b/", "c d/", "bin/", ":x/");
    const file = fc
      .tuple(folder, fc.constantFrom("x.ts", "x.log", "é.py", "[a].ts", "-\n"))
      .map((it) => it.join(""));
    const patterns = [
      "*.log",
      "!x.log",
      "b/",
      "/x.ts",
      "a/*",
      "!a/b",
      "**/é.py",
      "!b",
      "c d",
      "bin",
      "app/a",
      "\\[a].ts",
    ];
    const ruleFile = fc.oneof(
      folder.map((prefix) => `${prefix}.gitignore`),
      fc.constantFrom("../.gitignore", "../.git/info/exclude", `../../${path.basename(top)}.ignore`),
    );
    const change = fc.oneof(
      fc.tuple(
        fc.constantFrom("write", "write", "remove", ...(way === "git" ? ["add", "forget"] : [])),
        file,
        fc.constant(""),
      ),
      fc.tuple(
        fc.constantFrom("write", "write", "remove"),
        ruleFile,
        fc.array(fc.constantFrom(...patterns), { maxLength: 3 }).map((lines) => lines.join("\r\n")),
      ),
    );
    fc.assert(
      fc.property(change, ([action, name, content]) => {
        if (action === "remove") rmSync(path.join(root, name), { force: true });
        else writeFiles(root, { [name]: content });
        if (action === "add") git(root, "--literal-pathspecs", "add", "--force", name);
        if (action === "forget")
          git(root, "--literal-pathspecs", "rm", "--cached", "--force", "--ignore-unmatch", "--", name);
        const theirs = git(root, "ls-files", "-z", "--cached", "--others", "--exclude-standard").split("\0");
        expect(files.tree.current().files).toEqual(
          theirs.filter((it) => it && existsSync(path.join(root, it))).sort(),
        );
      }),
      { numRuns: 250, endOnFailure: true },
    );
  });

  test("the user's ignore files count, and a worktree has its repository's", () => {
    const main = kit.sandbox.project({ "a.ts": "" });
    const root = `${main}-tree`;
    git(main, "worktree", "add", "--quiet", root);
    writeFiles(root, { ".env": "", "x.key": "", "x.pem": "" });
    writeFiles(main, { ".git/info/exclude": ".env\n" });
    const files = filesOf(root, envOf());
    expect(files.tree.current().files).toEqual(["a.ts", "x.key", "x.pem"]);
    const own = {
      ".gitconfig": "[include]\npath = more\n",
      more: '[core]\n\texcludesfile = "~/my ignore"\n',
      "my ignore": "*.pem",
    };
    onTestFinished(() => {
      for (const name of [".config", ...Object.keys(own)])
        rmSync(path.join(kit.sandbox.home, name), { recursive: true });
    });
    writeFiles(kit.sandbox.home, { ".config/git/ignore": "*.key\n" });
    expect(files.tree.current().files).toEqual(["a.ts", "x.pem"]);
    writeFiles(kit.sandbox.home, { ...own, "my ignore": "*.pem\n*.key\n" });
    expect(files.tree.current().files).toEqual(["a.ts"]);
  });

  test("a submodule counts by its own rules, and a clone or a worktree inside the project does not", () => {
    const library = kit.sandbox.project({ "lib.ts": "", ".gitignore": "*.key\n" });
    const root = kit.sandbox.project({ "a.ts": "" });
    git(root, "-c", "protocol.file.allow=always", "submodule", "--quiet", "add", library, "vendor/lib");
    git(root, "clone", "--quiet", library, "copy");
    git(root, "worktree", "add", "--quiet", "tree");
    git(root, "-c", "advice.addEmbeddedRepo=false", "add", "--no-warn-embedded-repo", "tree");
    writeFiles(root, {
      "vendor/lib/x.key": "",
      "vendor/lib/new.ts": "",
      ".git/info/exclude": ".git*\nnew.ts\n",
    });
    expect(listed(root, envOf()).filter((file) => file !== ".gitmodules")).toEqual([
      "a.ts",
      "vendor/lib/.gitignore",
      "vendor/lib/lib.ts",
      "vendor/lib/new.ts",
    ]);
  });

  test("a project in a folder that an outer repository ignores has its own rules alone", () => {
    const top = kit.sandbox.project({ ".gitignore": "*\n" });
    writeFiles(top, { "code/app/a.ts": "", "code/app/.env": "", "code/app/.gitignore": ".env\n" });
    expect(listed(path.join(top, "code/app"), envOf())).toEqual([".gitignore", "a.ts"]);
  });

  test("doctor says when git gives no answer", async () => {
    const checks = await doctor({ workspace: kit.sandbox.project({}), env: envOf() });
    expect(checks.filter(({ name }) => name === "git").map(({ detail }) => detail)).toEqual(
      way === "git" ? [] : [expect.stringMatching(/(not on PATH|dubious ownership).*a tracked file/)],
    );
  });
});

test("a folder without a repository goes by its .gitignore files, and by git once it has one", () => {
  const root = path.join(kit.sandbox.folder, "plain");
  writeFiles(root, {
    ".gitignore": "\uFEFF*.log\r\n",
    "a.log": "",
    "sub/.gitignore": "!b.log\n",
    "sub/b.log": "",
  });
  const { tree } = filesOf(root);
  expect(tree.current().files).toEqual([".gitignore", "sub/.gitignore", "sub/b.log"]);
  git(root, "init", "--quiet");
  git(root, "add", "--force", "a.log");
  expect(tree.current().files).toContain("a.log");
});

test("a repository that was started inside a tracked folder changes nothing", () => {
  const root = kit.sandbox.project({ ".gitignore": ".env\n", "sub/a.ts": "", "sub/.env": "" });
  git(path.join(root, "sub"), "init", "--quiet");
  expect(listed(root)).toEqual([".gitignore", "sub/a.ts"]);
});

test("ignored code beside tracked code is source, and beside a placeholder it is output", () => {
  const root = kit.sandbox.project({ "env/x.py": "", "dist/.gitkeep": "" });
  writeFiles(root, {
    ".gitignore": "env/\ndist/\n",
    "env/local.py": "",
    "dist/a.js": "",
    "dist/sub/b.js": "",
  });
  const { files, ignoredSources } = filesOf(root).tree.current();
  expect([files, [...ignoredSources.keys()]]).toEqual([
    [".gitignore", "dist/.gitkeep", "env/x.py"],
    ["env/local.py"],
  ]);
});

test("git runs only for a new name, a changed index or changed rules", async () => {
  const log = path.join(kit.sandbox.folder, "git.log");
  const root = kit.sandbox.project({ "src/a.ts": "", ".gitignore": "*.log\n", "x.log": "" });
  const { tree } = filesOf(root, { PATH: gitWith("logging", `echo "$4" >> "${log}"`) });
  const commandsAfter = async (change: () => unknown) => {
    change();
    // A stamp proves nothing until the file system's clock has ticked.
    const entries = ["", ...readdirSync(root, { recursive: true, encoding: "utf8" })];
    await until(() =>
      entries.map((it) => stampOf(path.join(root, it))).every((stamp) => !stamp || isSettled(stamp)),
    );
    writeFiles(kit.sandbox.folder, { "git.log": "" });
    tree.current();
    return readFileSync(log, "utf8").split("\n").filter(Boolean);
  };
  expect(await commandsAfter(() => {})).toEqual(["ls-files", "check-ignore"]);
  const listing = tree.current();
  expect(await commandsAfter(() => writeFiles(root, { "src/a.ts": "changed", "x.log": "more" }))).toEqual([]);
  expect(await commandsAfter(() => mkdirSync(path.join(root, "src/__pycache__")))).toEqual([]);
  expect(await commandsAfter(() => git(root, "add", "src"))).toEqual(["ls-files"]);
  expect(await commandsAfter(() => writeFiles(root, { "y.log": "" }))).toEqual(["check-ignore"]);
  expect(tree.current()).toBe(listing);
});

test("no program runs that the repository configures or supplies", () => {
  const proof = path.join(kit.sandbox.folder, "ran");
  const script = `#!/bin/sh\n: > "${proof}"\n`;
  const root = kit.sandbox.project({
    "a.ts": "",
    "bin/git": script,
    ".gitattributes": "* filter=own\n",
    "far/.gitignore": "x\n",
  });
  const program = path.join(root, "bin/git");
  chmodSync(program, 0o755);
  // The rules of a folder outside a sparse checkout are read from an object, which a partial clone would fetch.
  git(root, "update-index", "--skip-worktree", "far/.gitignore");
  const object = git(root, "rev-parse", "HEAD:far/.gitignore").trim();
  for (const file of ["far/.gitignore", `.git/objects/${object.slice(0, 2)}/${object.slice(2)}`])
    rmSync(path.join(root, file));
  const remote = {
    "remote.origin.url": root,
    "remote.origin.promisor": "true",
    "extensions.partialClone": "origin",
  };
  for (const [key, value] of Object.entries(remote)) git(root, "config", key, value);
  for (const key of [
    "core.fsmonitor",
    "core.pager",
    "pager.ls-files",
    "filter.own.clean",
    "remote.origin.uploadpack",
  ])
    git(root, "config", key, program);
  writeFiles(root, { "a.ts": "changed", "far/new.ts": "" });
  expect(listed(root, { PATH: `${root}/bin:${process.env.PATH}` })).toContain("far/new.ts");
  expect(existsSync(proof)).toBe(false);
  git(root, "ls-files");
  expect(existsSync(proof)).toBe(true);
});
