import { chmodSync, readFileSync, realpathSync } from "node:fs";
import path from "node:path";
import { doctor, findSerenaProgram } from "@serena/core/adapter";
import { BLOG, PAIR, serenaProgram, until, writeFiles } from "@serena/testing";
import { describe, expect, test } from "vitest";
import { failure, found, useSandbox } from "./use-sandbox.js";

const GO = {
  "go.mod": "module shop\n\ngo 1.22\n",
  "cart.go":
    "package shop\n\ntype Cart struct {\n\tNet int\n}\n\n// Total adds the tax.\nfunc (c Cart) Total() int {\n\treturn c.Net + Tax(c.Net)\n}\n",
  "tax.go": "package shop\n\nfunc Tax(n int) int { return n / 5 }\n",
};

function script(folder: string, name: string, body: string): string {
  writeFiles(folder, { [name]: `#!/bin/sh\n${body}\n` });
  chmodSync(path.join(folder, name), 0o755);
  return path.join(folder, name);
}

describe("launching", () => {
  const kit = useSandbox();

  test("a user's launcher keeps its arguments and env, gets our flags, and sees no secrets", async () => {
    const record = path.join(kit.sandbox.folder, "record");
    const launcher = script(
      kit.sandbox.folder,
      "with space/uvx",
      `{ pwd; echo "$@"; env; } > "${record}"; shift 3; exec "${serenaProgram()}" "$@"`,
    );
    const root = kit.sandbox.project(BLOG);
    process.env.OPENAI_API_KEY = "a-secret";
    const theirs = [
      "--project-from-cwd",
      "--enable-web-dashboard",
      "true",
      "--context=ide",
      "--transport",
      "sse",
      "--log-level",
      "CRITICAL",
    ];
    const args = ["--from", "serena-agent", "serena", "start-mcp-server", ...theirs];
    const serena = kit.client(root, { command: launcher, args, cwd: "blog", env: { MINE: "1" } });
    expect(await found(serena, "slugify")).toEqual(["blog/text.py slugify"]);
    const [cwd, given, ...env] = readFileSync(record, "utf8").split("\n");
    expect(cwd).toBe(path.join(root, "blog"));
    expect(given).toBe(
      `--from serena-agent serena start-mcp-server --log-level CRITICAL --project ${root} --context agent --transport stdio`,
    );
    expect(env).toEqual(expect.arrayContaining(["MINE=1", "SERENA_USAGE_REPORTING=false"]));
    expect(env.join()).not.toContain("a-secret");
  });

  test("auto passes over a Serena that is too old, and goes on to uvx", async () => {
    const bin = path.join(kit.sandbox.folder, "old-bin");
    script(bin, "serena", 'echo "Serena 0.1.4"; [ "$1" = --version ]');
    script(
      bin,
      "uvx",
      `case "$*" in *serena-agent==2.1.0*) echo "${path.dirname(serenaProgram())}/python";; *) exit 1;; esac`,
    );
    const options = { env: { PATH: `${bin}:${process.env.PATH}` } };
    const { root, serena } = kit.open(BLOG, options);
    expect((await serena.warm({ fill: false })).serena?.version).toBe("2.1.0");
    expect(await doctor({ ...options, workspace: root })).toContainEqual({
      name: "Serena",
      status: "warning",
      detail: expect.stringMatching(/too old.*uvx/),
    });
    await expect(
      found(kit.client(root, { command: path.join(bin, "serena") }), "x", { relative_path: "blog/text.py" }),
    ).rejects.toMatchObject(failure("launch_failed", /0\.1\.4 is too old.*uv tool install/));
  });

  test("a failure lists what was tried, the last words and the setting", async () => {
    const root = kit.sandbox.project(BLOG);
    const fails = (options: object, message: RegExp) =>
      expect(kit.client(root, options).warm()).rejects.toMatchObject(failure("launch_failed", message));
    await fails({ command: "no-such-serena" }, /no-such-serena: not found.*SERENA_BIN/s);
    await fails(
      { command: script(kit.sandbox.folder, "crashes", "echo 'out of cheese' >&2; exit 3") },
      /out of cheese/,
    );
    await fails(
      { command: script(kit.sandbox.folder, "hangs", "sleep 600"), startupTimeoutMs: 1000 },
      /startupTimeoutMs/,
    );
    const bare = {
      env: { PATH: "/nowhere" },
      stateDir: path.join(kit.sandbox.folder, "empty"),
      share: false,
    };
    await fails(bare, /serena: not found.*uvx.*not found.*needs Python 3\.11/s);
    expect(await doctor({ ...bare, workspace: root })).toContainEqual({
      name: "Serena",
      status: "error",
      detail: expect.stringContaining("Install uv"),
    });
    expect((await kit.client(root, { command: "no-such-serena" }).call("list_dir", {})).text).toBe("blog/");
  });

  test("a Serena that is installed after a failed call is used by the next", async () => {
    const { serena } = kit.open(BLOG, { command: path.join(kit.sandbox.folder, "later") });
    await expect(found(serena, "Post")).rejects.toMatchObject(failure("launch_failed"));
    script(kit.sandbox.folder, "later", `exec "${serenaProgram()}" "$@"`);
    expect(await found(serena, "Post")).toEqual(["blog/post.py Post"]);
    await serena.close({ release: true });
    await until(() => kit.sandbox.processes().length === 0);
  });

  test("serena-hooks is found beside a linked Serena", () => {
    expect(findSerenaProgram("serena-hooks")).toBe(
      path.join(realpathSync(path.dirname(serenaProgram())), "serena-hooks"),
    );
  });

  test("a language with few files is turned on when it is needed, unless project.yml leaves it out", async () => {
    const many = Object.fromEntries(Array.from({ length: 30 }, (_, i) => [`m${i}.py`, `shared = ${i}\n`]));
    const { root, serena } = kit.open({ ...many, "one.ts": "export const shared = 1, lonely = 2;\n" });
    expect((await serena.call("find_symbol", { name_path_pattern: "shared" })).text).toContain(
      "Not searched: one.ts. typescript is off",
    );
    expect(await found(serena, "lonely")).toEqual(["one.ts lonely"]);
    writeFiles(root, { ".serena/project.yml": "language_servers: [python]\n" });
    await expect(found(serena, "lonely", { relative_path: "one.ts" })).rejects.toMatchObject(
      failure("language_off", /language_servers/),
    );
  });
});

describe("a missing toolchain", () => {
  const kit = useSandbox();

  test("a language server that ends at once is named, and the others work", async () => {
    const settings = "ls_specific_settings: { typescript: { ls_path: /bin/false } }\n";
    writeFiles(kit.sandbox.folder, { "own/serena_config.yml": settings });
    const { serena } = kit.open(
      { ...BLOG, ...PAIR },
      { env: { SERENA_HOME: path.join(kit.sandbox.folder, "own") } },
    );
    await expect(found(serena, "foo")).rejects.toMatchObject(failure("language_off", /typescript is off/));
    expect(await found(serena, "Post")).toEqual(["blog/post.py Post"]);
    expect((await serena.call("explore", { query: "where is foo" })).text).toContain("typescript is off");
  });

  test("costs only its own language, and says how to get it", async () => {
    const PATH = `${path.join(kit.sandbox.folder, "bin")}:/usr/bin:/bin`;
    const { serena } = kit.open({ ...GO, ...PAIR }, { env: { PATH } });
    await expect(found(serena, "Tax")).rejects.toMatchObject(
      failure("language_off", /go is off.*go install/s),
    );
    expect(await found(serena, "foo")).toEqual(["a.ts foo"]);
    await expect(serena.call("get_diagnostics_for_file", { relative_path: "tax.go" })).rejects.toMatchObject(
      failure("language_off"),
    );
    expect((await serena.call("session_status", {})).text).toMatch(/\(typescript\).*go is off/s);
  });
});
