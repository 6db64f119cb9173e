import { chmodSync, existsSync, rmSync } from "node:fs";
import path from "node:path";
import { doctor, listServers, renderChecks } from "@serena/core/adapter";
import { servers, writeFiles } from "@serena/testing";
import { describe, expect, test, vi } from "vitest";
import { runHook } from "../src/host/hooks/run-hook.js";
import { errors, hostWith, LEFT, makeVenv, python, USE } from "./environments.js";
import { useSandbox } from "./use-sandbox.js";

const kit = useSandbox();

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
      expect(await errors(await hostWith(kit, variables, root), "use.py")).toEqual([4]);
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
    for (const variables of hosts) seen.push(await errors(await hostWith(kit, variables, root), "use.py"));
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
      await errors(await hostWith(kit, { PYTHONPATH, PATH: `:${process.env.PATH}` }, root), "use.py"),
    ).toEqual([]);
    await doctor({ workspace: root, command: python(), args: ["-c", "pass"], env: { PYTHONPATH } });
    vi.stubEnv("PYTHONPATH", PYTHONPATH);
    await runHook("activate", { session_id: "one" }).finally(() => vi.unstubAllEnvs());
    expect(existsSync(proof)).toBe(false);
  });
});
