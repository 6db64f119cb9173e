import {
  chmodSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
} from "node:fs";
import path from "node:path";
import type { Serena, SerenaOptions } from "@serena/core";
import { doctor, listServers, renderChecks, stopServers } from "@serena/core/adapter";
import { BLOG, cached, PAIR, serenaProgram, servers, toolsFolder, writeFiles } from "@serena/testing";
import { execa } from "execa";
import * as fc from "fast-check";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { runHook } from "../src/host/hooks/run-hook.js";
import { withSafePaths } from "../src/support/launch/environment.js";
import { failure, found, useSandbox } from "./use-sandbox.js";

/** For the registry settings in it. */
const userHome = process.env.HOME;
const kit = useSandbox();
const python = () => path.join(path.dirname(serenaProgram()), "python");

const errors = async (serena: Serena, relative_path: string) =>
  (await serena.call("get_diagnostics_for_file", { relative_path, min_severity: 1 })).data.diagnostics.map(
    ({ line }) => line,
  );

/** A real virtual environment with these files installed. Gives its `site-packages`. */
async function makeVenv(folder: string, files: Record<string, string>): Promise<string> {
  await execa(python(), ["-m", "venv", "--without-pip", folder]);
  const site = path.join(folder, "lib", readdirSync(path.join(folder, "lib"))[0], "site-packages");
  writeFiles(site, files);
  return site;
}

/** A client that has attached from a host with these variables. */
async function hostWith(
  variables: Record<string, string | undefined>,
  root: string,
  options: SerenaOptions = {},
) {
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
  try {
    const serena = kit.client(root, options);
    await serena.call("list_dir", {});
    return serena;
  } finally {
    vi.unstubAllEnvs();
  }
}

const USE = { "use.py": "from left import pad\npad(1)\n", ".gitignore": "*env*/\n" };
const LEFT = { "left/__init__.py": "def pad(n): ...\n" };

describe.each(["python_ty", "python"])("with %s", (server) => {
  const project = (files = {}) => kit.sandbox.project({ ...USE, ...servers(server), ...files });

  test("the project's environment counts whatever is activated, and nothing in it runs", async () => {
    const proof = path.join(kit.sandbox.folder, `${server}-ran`);
    const run = `open(${JSON.stringify(proof)}, "w")\n`;
    const root = project({
      "use.py": `${USE["use.py"]}import editable\nimport elsewhere\n`,
      "src/editable.py": "",
    });
    await makeVenv(`${root}/.venv`, {
      ...LEFT,
      "sitecustomize.py": run,
      "own.pth": `import os; ${run}${root}/src\n`,
    });
    for (const name of ["python", "python3", "uv"]) {
      rmSync(`${root}/.venv/bin/${name}`, { force: true });
      writeFiles(root, { [`.venv/bin/${name}`]: `#!/bin/sh\n: > "${proof}"\n` });
      chmodSync(`${root}/.venv/bin/${name}`, 0o755);
    }
    await makeVenv(`${root}-other`, { "elsewhere.py": "" });
    const activating = (venv: string) => ({ VIRTUAL_ENV: venv, PATH: `${venv}/bin:${process.env.PATH}` });
    for (const variables of [activating(`${root}/.venv`), activating(`${root}-other`), {}])
      expect(await errors(await hostWith(variables, root), "use.py")).toEqual([4]);
    expect(await listServers()).toHaveLength(1);
    expect(renderChecks(await doctor({ workspace: root }))).toContain(
      `python: 2 files, server ${server}, environment ${root}/.venv`,
    );
    expect(existsSync(proof)).toBe(false);
  });

  test("an environment that is made, and packages that come, change and go, count from the next call", async () => {
    const root = project();
    const serena = kit.client(root);
    expect(await errors(serena, "use.py")).toEqual([1]);
    const site = await makeVenv(`${root}/venv`, {});
    expect(await errors(serena, "use.py")).toEqual([1]);
    writeFiles(site, LEFT);
    expect(await errors(serena, "use.py")).toEqual([]);
    writeFiles(site, { "left/__init__.py": "def pad(n, more): ...\n" });
    expect(await errors(serena, "use.py")).toEqual([2]);
    rmSync(path.join(site, "left"), { recursive: true });
    expect(await errors(serena, "use.py")).toEqual([1]);
  });

  test("conda's environment is found too, and one beside a manifest or where the checker's settings name it", async () => {
    const part = project({ "backend/requirements.txt": "" });
    await makeVenv(`${part}/backend/.venv`, LEFT);
    const table =
      server === "python"
        ? '[tool.pyright]\nvenvPath = "envs"\nvenv = "dev"\n'
        : '[tool.ty.environment]\npython = "envs/dev"\n';
    const named = project({ "pyproject.toml": table });
    await makeVenv(`${named}/.venv`, {});
    await makeVenv(`${named}/envs/dev`, LEFT);
    const conda = project({ "pyproject.toml": "" });
    writeFiles(`${conda}/env`, {
      "conda-meta/history": "",
      "lib/python3.12/site-packages/left.py": LEFT["left/__init__.py"],
    });
    for (const root of [conda, part, named]) expect(await errors(kit.client(root), "use.py")).toEqual([]);
    expect(renderChecks(await doctor({ workspace: named }))).toContain(`environment ${named}/envs/dev`);
  });

  test("without one, each client gets the environment that it activated or that its Python leads to", async () => {
    const root = project();
    await makeVenv(`${root}-env`, LEFT);
    writeFiles(`${root}-shims`, { python3: `#!/bin/sh\nexec "${root}-env/bin/python" "$@"\n` });
    chmodSync(`${root}-shims/python3`, 0o755);
    const hosts = [
      {},
      { VIRTUAL_ENV: `${root}-env` },
      { PATH: `${root}-shims:${process.env.PATH}` },
      { TZ: "UTC" },
    ];
    const seen = [];
    for (const variables of hosts) seen.push(await errors(await hostWith(variables, root), "use.py"));
    expect(seen).toEqual([[1], [], [], [1]]);
    expect(await listServers()).toHaveLength(3);
  });

  test("no search path leads a process into the repository, and imports still resolve by PYTHONPATH", async () => {
    const proof = path.join(kit.sandbox.folder, `${server}-loaded`);
    const run = `open(${JSON.stringify(proof)}, "w")\n`;
    const root = project({
      "sitecustomize.py": run,
      "json.py": run,
      "lib/sitecustomize.py": run,
      "lib/left.py": LEFT["left/__init__.py"],
    });
    const PYTHONPATH = `:.:lib:/opt/x:${root}/lib`;
    expect(
      await errors(await hostWith({ PYTHONPATH, PATH: `:${process.env.PATH}` }, root), "use.py"),
    ).toEqual([]);
    await doctor({ workspace: root, command: python(), args: ["-c", "pass"], env: { PYTHONPATH } });
    vi.stubEnv("PYTHONPATH", PYTHONPATH);
    await runHook("activate", { session_id: "one" }).finally(() => vi.unstubAllEnvs());
    expect(existsSync(proof)).toBe(false);
  });
});

test("a search path keeps just its absolute entries outside the project, in their order", () => {
  const entry = fc.constantFrom(
    "",
    ".",
    "lib",
    "../x",
    "/work/app",
    "/work/app/bin",
    "/work/apple",
    "/usr/bin",
  );
  fc.assert(
    fc.property(
      fc.array(entry),
      fc.constantFrom("PATH", "PYTHONPATH", "LD_LIBRARY_PATH", "GEM_PATH"),
      (entries, name) => {
        const kept = entries.filter((it) => it === "/work/apple" || it === "/usr/bin").join(":");
        expect(withSafePaths({ [name]: entries.join(":"), TZ: "" }, "/work/app")).toEqual({
          TZ: "",
          ...(kept && { [name]: kept }),
        });
      },
    ),
    { seed: 20270102 },
  );
});

describe.each(["typescript_tsgo", "typescript"])("with %s", (server) => {
  const declares = (parameters: string) => `export declare function pad(${parameters}): void;\n`;
  const open = (from: string) =>
    kit.open({
      ...PAIR,
      ...servers(server),
      ".gitignore": "node_modules\ndist\n",
      "use.ts": `import { pad } from "${from}";\npad(1);\n`,
    });

  test("packages that come, change and go count from the next call", async () => {
    const { root, serena } = open("@scope/left");
    expect(await errors(serena, "use.ts")).toEqual([1]);
    writeFiles(root, { "node_modules/@scope/other/index.d.ts": "" });
    expect(await errors(serena, "use.ts")).toEqual([1]);
    writeFiles(root, { "node_modules/@scope/left/index.d.ts": declares("n: number") });
    expect(await errors(serena, "use.ts")).toEqual([]);
    await serena.call("find_declaration", { relative_path: "use.ts", regex: "^(pad)" });
    writeFiles(root, { "node_modules/@scope/left/index.d.ts": declares("") });
    expect(await errors(serena, "use.ts")).toEqual([2]);
    renameSync(`${root}/node_modules/@scope/left`, `${root}-left`);
    expect(await errors(serena, "use.ts")).toEqual([1]);
  });

  test("code that is generated into pnpm's folder counts, and a tool's cache costs no restart", async () => {
    const { root, serena } = open("client");
    const own = `${root}/node_modules/.pnpm/client@1/node_modules`;
    writeFiles(own, {
      "client/index.d.ts": 'export * from ".made/client";\n',
      ".made/client/index.d.ts": declares(""),
    });
    mkdirSync(`${root}/node_modules/.cache`);
    symlinkSync(`${own}/client`, `${root}/node_modules/client`);
    expect(await errors(serena, "use.ts")).toEqual([2]);
    rmSync(`${own}/.made/client`, { recursive: true });
    writeFiles(own, { ".made/client/index.d.ts": declares("n: number") });
    writeFiles(root, { "node_modules/.cache/x.js": "" });
    expect(await errors(serena, "use.ts")).toEqual([]);
    await serena.call("replace_content", {
      relative_path: `${own}/.made/client/index.d.ts`,
      needle: "number",
      repl: "string",
    });
    expect(await errors(serena, "use.ts")).toEqual([2]);
    expect((await listServers({ root }))[0].restarts).toBe(0);
  });

  test("build output that appears and is built again counts", async () => {
    const { root, serena } = open("./dist/lib");
    expect(await errors(serena, "use.ts")).toEqual([1]);
    writeFiles(root, { "dist/lib.d.ts": declares("") });
    expect(await errors(serena, "use.ts")).toEqual([2]);
    rmSync(`${root}/dist`, { recursive: true });
    expect(await errors(serena, "use.ts")).toEqual([1]);
    writeFiles(root, { "dist/lib.d.ts": declares("n: number") });
    expect(await errors(serena, "use.ts")).toEqual([]);
  });
});

describe("what a client sees does not depend on who came first", () => {
  test("each has the settings of its own SERENA_HOME, and its own git settings", async () => {
    const root = kit.sandbox.project({ "a.txt": "" });
    writeFiles(root, { "x.key": "" });
    writeFiles(`${root}-own`, { "serena_config.yml": "ignored_paths: [a.txt]\n", "git/ignore": "*.key\n" });
    const hosts = [{}, { SERENA_HOME: `${root}-own` }, { XDG_CONFIG_HOME: `${root}-own` }];
    for (const order of [hosts, hosts.toReversed()]) {
      const seen = new Map<object, string[]>();
      for (const variables of order)
        seen.set(
          variables,
          (await (await hostWith(variables, root)).call("find_file", { file_mask: "*" })).data.files,
        );
      expect(hosts.map((host) => seen.get(host))).toEqual([["a.txt", "x.key"], ["x.key"], ["a.txt"]]);
      await stopServers();
    }
  });

  test("a toolchain that the project does not use parts nobody", async () => {
    const poor = { PATH: `${path.join(kit.sandbox.folder, "bin")}:/usr/bin:/bin` };
    const other = kit.sandbox.project(PAIR);
    for (const variables of [poor, { JAVA_HOME: "/opt/java", GOFLAGS: "-tags=x" }])
      await hostWith(variables, other);
    expect(await listServers({ root: other })).toMatchObject([{ clients: 2 }]);
  });

  test("a start that failed for want of a variable works once a client brings it", async () => {
    const root = kit.sandbox.project(BLOG);
    const command = `${root}-launcher`;
    writeFiles(kit.sandbox.folder, {
      [path.basename(command)]:
        `#!/bin/sh\n[ "$UV_OFFLINE" ] || { echo offline >&2; exit 1; }\nexec "${serenaProgram()}" "$@"\n`,
    });
    chmodSync(command, 0o755);
    await expect(found(await hostWith({}, root, { command }), "Post")).rejects.toMatchObject(
      failure("launch_failed"),
    );
    expect(await found(await hostWith({ UV_OFFLINE: "1" }, root, { command }), "Post")).toEqual([
      "blog/post.py Post",
    ]);
    expect(await listServers()).toHaveLength(1);
  });
});

test("servers start from a state folder with a space, also one whose path Serena does not quote", async () => {
  const installed = await cached("vtsls-0.2.9", (folder) =>
    execa("npm", ["install", "--prefix", folder, "--ignore-scripts", "@vtsls/language-server@0.2.9"], {
      env: { HOME: userHome },
    }),
  );
  const stateDir = path.join(kit.sandbox.folder, "Application Support", "serena-kit");
  const downloads = path.join(stateDir, "tools/language_servers/static/VtsLanguageServer");
  mkdirSync(downloads, { recursive: true });
  symlinkSync(installed, path.join(downloads, "vts-lsp"));
  for (const name of readdirSync(toolsFolder).filter((it) => it.startsWith("pyright")))
    symlinkSync(path.join(toolsFolder, name), path.join(stateDir, "tools", name));
  onTestFinished(async () => void (await stopServers({ stateDir })));
  const { root, serena } = kit.open(
    { ...PAIR, ...USE, ...servers("typescript_vts", "python") },
    { stateDir },
  );
  await makeVenv(`${root}/.venv`, LEFT);
  expect([await found(serena, "foo"), await errors(serena, "use.py")]).toEqual([["a.ts foo"], []]);

  // That server has no direct line, so Serena is restarted for a new package.
  mkdirSync(`${root}/node_modules/left`, { recursive: true });
  await errors(serena, "u.ts");
  expect(await listServers({ stateDir })).toMatchObject([{ restarts: 1 }]);

  const [{ serena: running }] = await listServers({ stateDir });
  const home =
    /(?:^|\0)SERENA_HOME=([^\0]*)/.exec(readFileSync(`/proc/${running.pid}/environ`, "utf8"))?.[1] ?? "";
  await stopServers({ stateDir });
  expect(readdirSync(path.dirname(home))).not.toContain(path.basename(home));
});
