import { chmodSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { LifecycleEvent, Progress } from "@serena/core";
import { listServers } from "@serena/core/adapter";
import { BLOG, PAIR, SERENA_VERSIONS, serenaProgram, until, writeFiles } from "@serena/testing";
import { describe, expect, test } from "vitest";
import { failure, found, useSandbox } from "./use-sandbox.js";

const USE = { relative_path: "u.ts", regex: "^(foo)" };

describe.each(SERENA_VERSIONS)("faults on Serena %s", (version) => {
  const kit = useSandbox(version);
  const signal = (pattern: RegExp, name: NodeJS.Signals) => {
    const pids = kit.pids(pattern);
    expect(pids.length).toBeGreaterThan(0);
    for (const pid of pids) process.kill(pid, name);
    return pids;
  };

  test("a dead tsserver never turns into a false none", async () => {
    const { root, serena } = kit.open(PAIR);
    await serena.warm();
    signal(/tsserver\.js/, "SIGKILL");
    writeFiles(root, { "a.ts": "export function foo() {}\nexport function bar() {}\n" });
    expect(await found(serena, "bar")).toEqual(["a.ts bar"]);
    expect((await listServers())[0].restarts).toBe(1);
  });

  test.each([/tsserver\.js/, /cli\.mjs/])(
    "nor does %s, killed while Serena is still starting",
    async (program) => {
      const { serena } = kit.open({ ...PAIR, ...BLOG });
      const first = found(serena, "foo");
      await until(() => kit.pids(program).length > 0);
      signal(program, "SIGKILL");
      expect(await first).toEqual(["a.ts foo"]);
    },
  );

  test("a stopped language server and a killed Serena cost a restart, and leave nothing", async () => {
    const events: LifecycleEvent[] = [];
    const progress: Progress[] = [];
    const { serena } = kit.open(PAIR, { onEvent: (event) => events.push(event) });
    await serena.warm();
    const stopped = signal(/tsserver\.js/, "SIGSTOP");
    const slow = serena.call("find_declaration", USE, { onProgress: (step) => progress.push(step) });
    expect(await found(serena, "foo")).toEqual(["a.ts foo"]);
    expect((await slow).data.symbol.path).toBe("a.ts");
    expect(progress.length).toBeGreaterThan(0);
    expect(events).toContainEqual(
      expect.objectContaining({ type: "restarting", message: expect.stringContaining("stopped") }),
    );

    stopped.push(...signal(/cli\.mjs/, "SIGSTOP"));
    signal(/start-mcp-server/, "SIGKILL");
    expect((await serena.call("find_declaration", USE)).data.symbol.path).toBe("a.ts");
    expect(kit.pids(/./).filter((pid) => stopped.includes(pid))).toEqual([]);
  });

  test("busy is not dead: cancelled calls return at once, a waiting one never runs, and Serena lives on", async () => {
    const { root, serena } = kit.open(BLOG, {
      allowTools: ["get_diagnostics_for_file", "delete_lines", "read_file"],
    });
    const { serena: before } = await serena.warm();
    const cancel = new AbortController();
    const running = serena.call("get_diagnostics_for_file", { relative_path: "blog/post.py" }, cancel);
    await until(async () => (await listServers({ root }))[0].queue === 1);
    const write = {
      tool_name: "delete_lines",
      tool_args: { relative_path: "blog/text.py", start_line: 1, end_line: 1 },
    };
    const waiting = serena.call("call_tool", write, cancel);
    await until(async () => (await listServers({ root }))[0].queue === 2);
    cancel.abort();
    await Promise.all(
      [running, waiting].map((call) => expect(call).rejects.toMatchObject(failure("cancelled"))),
    );
    await until(async () => (await listServers({ root }))[0].queue === 0);
    expect((await serena.call("read_file", { relative_path: "blog/text.py" })).data.lines[0]).toBe(
      "LIMIT = 40",
    );
    expect(await listServers({ root })).toMatchObject([{ restarts: 0, serena: before }]);
  });
});

describe("giving up", () => {
  const kit = useSandbox();

  test("a call past its deadline restarts Serena, and then fails with the setting to change", async () => {
    // Each new Serena sleeps for 2 s before its first question across files.
    const { serena } = kit.open(BLOG, { callTimeoutMs: 1000 });
    await expect(
      serena.call("find_declaration", { relative_path: "blog/post.py", regex: "import (slugify)" }),
    ).rejects.toMatchObject(failure("timeout", /callTimeoutMs/));
    expect((await listServers())[0].restarts).toBe(2);
  });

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
