import {
  appendFileSync,
  copyFileSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { connect } from "node:net";
import path from "node:path";
import { listServers, restartServers, stopServers } from "@serena/core/adapter";
import { BLOG, PAIR, repoRoot, until } from "@serena/testing";
import { execa } from "execa";
import { describe, expect, test } from "vitest";
import { failure, found, useSandbox } from "./use-sandbox.js";

const dist = path.join(repoRoot, "packages/core/dist");

/** A host in a process of its own. It never closes its client. */
function host(workspace: string, code: string, options = {}) {
  const script = `const { createSerena } = await import(${JSON.stringify(path.join(dist, "index.js"))});
    const serena = createSerena(${JSON.stringify({ workspace, ...options })}); ${code}`;
  return execa(process.execPath, ["--input-type=module", "-e", script]);
}

describe("sharing", () => {
  const kit = useSandbox();
  const state = (...names: string[]) => path.join(kit.sandbox.stateDir, ...names);
  const record = () =>
    JSON.parse(
      readFileSync(
        state("servers", readdirSync(state("servers")).find((n) => n.endsWith(".json")) ?? ""),
        "utf8",
      ),
    );
  const nothingLeft = () => until(() => kit.sandbox.processes().length === 0);

  test("fifteen hosts that start at once get one Serena, and each exits when it is done", async () => {
    const root = kit.sandbox.project(BLOG);
    symlinkSync(root, `${root}-link`);
    const ask = 'console.log((await serena.call("find_symbol", { name_path_pattern: "slugify" })).text)';
    const hosts = Array.from({ length: 15 }, (_, i) =>
      host(i % 2 ? root : `${root}-link`, ask, i % 3 ? {} : { command: "serena", readOnly: true }),
    );
    for (const { stdout } of await Promise.all(hosts))
      expect(stdout).toBe("blog/text.py:4-6 slugify: def slugify(value)");
    expect([kit.pids(/start-mcp-server/).length, kit.pids(/server\.js serve/).length]).toEqual([1, 1]);
    expect(await listServers()).toMatchObject([{ root, state: "ready", restarts: 0, clients: 0 }]);
    const [before] = kit.pids(/start-mcp-server/);
    expect((await restartServers({ root }))[0].serena?.pid).not.toBe(before);
    expect(await stopServers({ root })).toEqual([root]);
    await nothingLeft();
    expect([readdirSync(state("runs")), readdirSync(state("servers"))]).toEqual([[], []]);
  });

  test("other launch settings or another build get a server of their own", async () => {
    const { root, serena } = kit.open(PAIR);
    const serverScript = path.join(kit.sandbox.folder, "build", "serena-server.mjs");
    mkdirSync(path.dirname(serverScript));
    symlinkSync(path.join(dist, "../node_modules"), path.join(path.dirname(serverScript), "node_modules"));
    copyFileSync(path.join(dist, "serena-server.js"), serverScript);
    appendFileSync(serverScript, "\n// another version\n");
    const others = [{ env: { A: "1" } }, { serverScript }, { context: "codex", readOnly: true }].map(
      (options) => kit.client(root, options),
    );
    for (const client of [serena, ...others])
      await client.call("search_for_pattern", { substring_pattern: "foo" });
    expect((await listServers()).map(({ clients }) => clients).sort()).toEqual([1, 1, 2]);
  });

  test("only this user can connect, and only with the token", async () => {
    await kit.open(PAIR).serena.call("list_dir", {});
    const { address } = record();
    expect([statSync(address).mode & 0o077, statSync(path.dirname(address)).mode & 0o077]).toEqual([0, 0]);
    const socket = connect(address);
    socket.write(`${JSON.stringify({ id: 1, op: "status", params: null })}\n`);
    expect(String(await new Promise((resolve) => socket.once("data", resolve)))).toContain('"denied"');
    socket.write("not json\n");
    await new Promise((resolve) => socket.once("close", resolve));
    expect(await listServers()).toHaveLength(1);
  });

  test("clients survive a killed server, its stale socket and a stale lock, and nothing is orphaned", async () => {
    const { serena } = kit.open(BLOG);
    await serena.warm({ fill: false });
    const old = kit.pids(/start-mcp-server|bin\/ty server/);
    const { pid, key } = record();
    process.kill(kit.pids(/bin\/ty server/)[0], "SIGSTOP");
    process.kill(pid, "SIGKILL");
    mkdirSync(state("servers", `${key}.json.lock`));
    await until(() => !kit.pids(/./).some((alive) => old.includes(alive)));
    expect(await found(serena, "Post")).toEqual(["blog/post.py Post"]);
  });

  test("stop cleans up even after the server and its reaper were both killed", async () => {
    const { root, serena } = kit.open(BLOG);
    await serena.warm({ fill: false });
    const crashed = host(
      root,
      'await serena.call("read_file", { relative_path: "blog/post.py", max_answer_chars: 9 }); process.kill(process.pid, "SIGKILL")',
    );
    await crashed.catch(() => {});
    expect(readdirSync(state("spill"))).toHaveLength(1);
    for (const pid of kit.pids(/bin\/ty server|start-mcp-server/)) process.kill(pid, "SIGSTOP");
    for (const pid of [...kit.pids(/ reap /), record().pid]) process.kill(pid, "SIGKILL");
    await until(() => kit.pids(/server\.js serve/).length === 0);
    await stopServers();
    expect([kit.sandbox.processes(), readdirSync(state("spill")), readdirSync(state("runs"))]).toEqual([
      [],
      [],
      [],
    ]);
  });

  test("a frozen server is replaced", async () => {
    const { serena } = kit.open(PAIR);
    await serena.call("list_dir", {});
    process.kill(record().pid, "SIGSTOP");
    expect((await serena.call("find_file", { file_mask: "a.*" })).text).toBe("a.ts");
    expect(kit.pids(/server\.js serve/)).toHaveLength(1);
  });

  test("an idle server leaves with its whole tree, and the next call starts another", async () => {
    const { serena } = kit.open(BLOG, { idleTimeoutSec: 1 });
    await serena.warm({ fill: false });
    await nothingLeft();
    expect((await serena.call("list_dir", {})).text).toBe("blog/");
  });

  test("the least recently used project is given up, and stops unless another client holds it", async () => {
    const roots = [1, 2, 3, 4].map(() => kit.sandbox.project(PAIR));
    const serena = kit.client(roots[0], { allowedRoots: roots, maxSessions: 2 });
    await kit.client(roots[2]).call("list_dir", {});
    for (const i of [0, 1, 0, 2, 0, 3]) await serena.call("list_dir", {}, { project: roots[i] });
    expect((await serena.call("session_status", {})).data.projects.map(({ root }) => root)).toEqual([
      roots[0],
      roots[3],
    ]);
    await until(async () => (await listServers()).length === 3);
    expect((await listServers()).map(({ root }) => root).sort()).toEqual(
      [roots[0], roots[2], roots[3]].sort(),
    );
  });

  test("a private server runs in its client, and ends with it even if that is killed", async () => {
    const { root, serena } = kit.open(BLOG, { share: false });
    expect(await serena.warm({ fill: false })).toMatchObject({
      pid: process.pid,
      shared: false,
      state: "ready",
    });
    await serena.close();
    await nothingLeft();
    await expect(found(serena, "Post")).rejects.toMatchObject(failure("closed"));
    await host(root, 'await serena.warm(); process.kill(process.pid, "SIGKILL")', { share: false }).catch(
      () => {},
    );
    await nothingLeft();
    expect((await host(root, 'await serena.warm(); console.log("done")', { share: false })).stdout).toBe(
      "done",
    );
    await nothingLeft();
  });

  test("a long state path still gets a socket; with no socket the client serves itself", async () => {
    const root = kit.sandbox.project(PAIR);
    const isShared = async (stateDir: string) => {
      const serena = kit.client(root, { stateDir });
      await serena.call("list_dir", {});
      return (await serena.call("session_status", {})).data.projects[0].shared;
    };
    const long = path.join(kit.sandbox.folder, "x".repeat(120));
    expect(await isShared(long)).toBe(true);
    await stopServers({ stateDir: long });
    rmSync(path.join(long, "servers"), { recursive: true });
    writeFileSync(path.join(long, "servers"), "");
    expect(await isShared(long)).toBe(false);
  });
});
