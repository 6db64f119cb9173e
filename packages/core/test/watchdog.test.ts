import { chmodSync, globSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { LifecycleEvent, Progress } from "@serena/core";
import { listServers } from "@serena/core/adapter";
import { BLOG, PAIR, serenaProgram, servers, toolsFolder, until, writeFiles } from "@serena/testing";
import { describe, expect, test } from "vitest";
import { failure, found, useSandbox } from "./use-sandbox.js";

const USE = { relative_path: "u.ts", regex: "^(foo)" };

const PYTHON_USE = { relative_path: "blog/post.py", regex: "import (slugify)" };

/** The processes behind each TypeScript server, the tap included. */
const PROGRAMS: [string, RegExp][] = [
  ["typescript_tsgo", /^\S+tsc --lsp/],
  ["typescript_tsgo", /tap\.cjs typescript/],
  ["typescript", /tsserver\.js/],
  ["typescript", /^\S+ \S+cli\.mjs/],
];

describe.each(PROGRAMS)("faults of %s in %s", (server, program) => {
  const kit = useSandbox();
  const files = { ...PAIR, ...servers(server) };
  const signal = (pattern: RegExp, name: NodeJS.Signals) => {
    const pids = kit.pids(pattern);
    expect(pids.length).toBeGreaterThan(0);
    for (const pid of pids) process.kill(pid, name);
    return pids;
  };

  test("its death never turns into a false none", async () => {
    const { root, serena } = kit.open(files);
    await serena.warm();
    const [pid] = signal(program, "SIGKILL");
    await until(() => !kit.pids(/./).includes(pid));
    writeFiles(root, { "a.ts": "export function foo() {}\nexport function bar() {}\n" });
    expect(await found(serena, "bar")).toEqual(["a.ts bar"]);
    expect((await listServers())[0].restarts).toBe(1);
  });

  test("nor does its death while Serena is still starting", async () => {
    const { serena } = kit.open(files);
    const first = found(serena, "foo");
    await until(() => kit.pids(program).length > 0);
    signal(program, "SIGKILL");
    expect(await first).toEqual(["a.ts foo"]);
  });

  test("stopping it, and killing Serena, each cost a restart and leave nothing", async () => {
    const events: LifecycleEvent[] = [];
    const { serena } = kit.open(files, { onEvent: (event) => events.push(event) });
    await serena.warm();
    const stopped = signal(program, "SIGSTOP");
    const slow = serena.call("find_declaration", USE);
    expect(await found(serena, "foo")).toEqual(["a.ts foo"]);
    expect((await slow).data.symbol.path).toBe("a.ts");
    await until(() =>
      events.some(({ type, message }) => type === "restarting" && message.includes("stopped")),
    );

    await serena.call("find_declaration", USE);
    stopped.push(...signal(program, "SIGSTOP"));
    signal(/start-mcp-server/, "SIGKILL");
    expect((await serena.call("find_declaration", USE)).data.symbol.path).toBe("a.ts");
    await until(() => !kit.pids(/./).some((pid) => stopped.includes(pid)));
  });
});

describe("a server that does not answer", () => {
  const kit = useSandbox();

  /** Real ty, which gets no request of one method until the file `go-on` exists. */
  const holdingBack = (method: string) => {
    const home = path.join(kit.sandbox.folder, method);
    const [ty] = globSync(path.join(toolsFolder, "ty-*/bin/ty"));
    const command = [process.execPath, path.join(import.meta.dirname, "holding-back.mjs"), method, home, ty];
    writeFiles(home, {
      "serena_config.yml": JSON.stringify({ ls_specific_settings: { python_ty: { ls_base_cmd: command } } }),
    });
    return { home, env: { SERENA_HOME: home } };
  };

  test("busy is not dead: cancelled calls return at once, a waiting one never runs, and all lives on", async () => {
    const { home, env } = holdingBack("diagnostic");
    const { root, serena } = kit.open(BLOG, {
      env,
      allowTools: ["get_diagnostics_for_symbol", "delete_lines", "read_file"],
    });
    const { serena: before } = await serena.warm();
    const cancel = new AbortController();
    const progress: Progress[] = [];
    const forward = (tool_name: string, tool_args: object) =>
      serena.call(
        "call_tool",
        { tool_name, tool_args },
        { signal: cancel.signal, onProgress: (step) => progress.push(step) },
      );
    const running = forward("get_diagnostics_for_symbol", {
      name_path: "Post",
      reference_file: "blog/post.py",
    });
    // It is with Serena, and Serena's request is with the language server.
    await until(async () => (await listServers({ root }))[0].queue === 2);
    const waiting = forward("delete_lines", { relative_path: "blog/text.py", start_line: 1, end_line: 1 });
    await until(async () => (await listServers({ root }))[0].queue === 3 && progress.length > 0);
    cancel.abort();
    await Promise.all(
      [running, waiting].map((call) => expect(call).rejects.toMatchObject(failure("cancelled"))),
    );
    writeFiles(home, { "go-on": "" });
    await until(async () => (await listServers({ root }))[0].queue === 0);
    expect((await serena.call("read_file", { relative_path: "blog/text.py" })).data.lines[0]).toBe(
      "LIMIT = 40",
    );
    expect(await listServers({ root })).toMatchObject([{ restarts: 0, serena: before }]);
  });

  test("a call past its deadline restarts that server alone, and then fails with the setting to change", async () => {
    const { serena } = kit.open(BLOG, { env: holdingBack("definition").env, callTimeoutMs: 1000 });
    const { serena: before } = await serena.warm({ fill: false });
    await expect(serena.call("find_declaration", PYTHON_USE)).rejects.toMatchObject(
      failure("timeout", /callTimeoutMs/),
    );
    expect((await listServers())[0].serena).toEqual(before);
  });
});

describe("giving up", () => {
  const kit = useSandbox();

  test("repeated failures end in Serena's last words, and restart tries again", async () => {
    const command = path.join(kit.sandbox.folder, "flaky");
    const become = (body: string) => writeFileSync(command, `#!/bin/sh\n${body}\n`);
    become(`exec "${serenaProgram()}" "$@"`);
    chmodSync(command, 0o755);
    const { root, serena } = kit.open(BLOG, { command });
    const { serena: running } = await serena.warm();
    become("echo 'MemoryError: no more' >&2; exit 1");
    process.kill(running?.pid ?? Number.NaN, "SIGKILL");
    writeFiles(root, { "blog/new.py": "fresh = 1\n" });
    await expect(found(serena, "fresh")).rejects.toMatchObject(
      failure("launch_failed", /5 times in a row.*MemoryError: no more/s),
    );
    become(`exec "${serenaProgram()}" "$@"`);
    expect((await serena.restart()).state).toBe("ready");
    expect(await found(serena, "fresh")).toEqual(["blog/new.py fresh"]);
  });
});
