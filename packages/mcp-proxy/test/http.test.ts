import { once } from "node:events";
import { createServer, type IncomingMessage, request } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";

import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { git, Sandbox, SHOP, until, writeFiles } from "@serena/testing";
import { afterAll, expect, onTestFinished, test } from "vitest";
import {
  connect,
  INITIALIZE,
  isSleeping,
  LONG,
  PROXY,
  SLEEP,
  type Start,
  scriptOf,
  spillFiles,
  start,
} from "./harness.ts";

const sandbox = new Sandbox();
const shop = sandbox.project({ ...SHOP, ...LONG, "name.txt": "project shop" });
const other = sandbox.project({ "name.txt": "project other" });
afterAll(() => sandbox.close());

const TOKEN = "a-token-for-these-tests";
const HTTP = [PROXY, "--transport", "streamable-http", "--tools", "all"];
const PING = { jsonrpc: "2.0", id: 1, method: "ping" };
const NAME = { relative_path: "name.txt" };
const call = (name: string, args: object) => ({
  ...PING,
  method: "tools/call",
  params: { name, arguments: args },
});

async function serve(flags: string[] = [], token = TOKEN) {
  const proxy = start(sandbox, [...HTTP, "--port", "0", ...flags], {
    cwd: shop,
    env: { SERENA_MCP_TOKEN: token },
  });
  const [url] = await until(() => /http:\S+/.exec(proxy.output.stderr));
  const authorization = `Bearer ${TOKEN}`;
  /** Returns when the headers of the response have come. */
  const send = async (body: unknown, headers: Record<string, string> = {}, method = "POST") => {
    const accept = "application/json, text/event-stream";
    const sent = request(url, {
      method,
      headers: { authorization, accept, "content-type": "application/json", ...headers },
    });
    const [response] = await once(
      sent.end(typeof body === "string" ? body : JSON.stringify(body)),
      "response",
    );
    sent.on("error", () => {});
    return (response as IncomingMessage).on("error", () => {});
  };
  return {
    ...proxy,
    url,
    send,
    status: async (...args: Parameters<typeof send>) => (await send(...args)).resume().statusCode,
    async open() {
      const response = await send(INITIALIZE);
      await text(response);
      return { "mcp-session-id": String(response.headers["mcp-session-id"]) };
    },
    client: (roots?: Start["roots"]) =>
      connect(
        new StreamableHTTPClientTransport(new URL(url), { requestInit: { headers: { authorization } } }),
        roots,
      ),
  };
}

test("listens on loopback, and makes a token when it has none", async () => {
  const { url, output, status } = await serve([], "");
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/mcp$/);
  const [, token] = /Bearer token: (\S{32})/.exec(output.stderr) ?? [];
  expect(await status(INITIALIZE, { authorization: "Bearer " })).toBe(401);
  expect(await status(INITIALIZE, { authorization: `Bearer ${token}` })).toBe(200);
});

test("checks the token, the host, the origin and the body of every request", async () => {
  const { status, open, output } = await serve(["--allowed-host", "Box.test"]);
  const session = await open();
  const cases: [Record<string, string>, number][] = [
    [{}, 200],
    [{ authorization: "" }, 401],
    [{ authorization: `Bearer ${TOKEN}x` }, 401],
    [{ host: "box.test:9000", origin: "http://localhost:6274" }, 200],
    [{ host: "localhost.other.test" }, 403],
    [{ origin: "https://other.test" }, 403],
    [{ origin: "null" }, 403],
    [{ "mcp-session-id": "unknown" }, 404],
  ];
  for (const [headers, expected] of cases) {
    expect(await status(PING, { ...session, ...headers }), JSON.stringify(headers)).toBe(expected);
  }
  expect(await status(PING)).toBe(400);
  expect(await status("{", session)).toBe(400);
  expect(await status("{", { ...session, "content-length": `${4 * 2 ** 20 + 1}`, connection: "close" })).toBe(
    413,
  );
  expect(await status(PING, session)).toBe(200);
  expect(output.stderr).not.toContain(TOKEN);
});

test("says why it cannot start", async () => {
  const { port } = new URL((await serve()).url);
  const taken = await start(sandbox, [...HTTP, "--port", port]).ended;
  expect(taken).toMatchObject({ code: 2, stderr: expect.stringMatching(/in use.*--port/) });
  const weak = await start(sandbox, [...HTTP, "--port", "0"], { env: { SERENA_MCP_TOKEN: "abc" } }).ended;
  expect(weak).toMatchObject({ code: 2, stderr: expect.stringContaining("at least 16") });
});

test("serves many clients at once, each in its own project", async () => {
  const { client } = await serve(["--allowed-root", shop, "--allowed-root", other]);
  const work = Array.from({ length: 12 }, async (_, i) => {
    const own = await client(i % 3 === 1 ? () => [other] : undefined);
    if (i % 3 === 2) await own.ask("activate_project", { project: other });
    if (i % 3 === 0) expect(await own.ask("find_symbol", { name_path: "tax" })).toContain("src/price.ts:2-4");
    expect(await own.ask("read_file", NAME)).toContain(i % 3 === 0 ? "project shop" : "project other");
  });
  await Promise.all(work);
});

test("a client's roots do not widen what the proxy was allowed", async () => {
  const client = await (await serve()).client(() => [other]);
  expect(await client.ask("read_file", NAME)).toContain("project shop");
  expect(await client.ask("activate_project", { project: other })).toMatch(
    /^error: .*outside the allowed roots/,
  );
});

test("a client's roots can choose a worktree of the proxy's project", async () => {
  const worktree = `${shop}-worktree`;
  git(shop, "worktree", "add", "--quiet", worktree);
  writeFiles(worktree, { "name.txt": "project worktree" });
  const client = await (await serve()).client(() => [worktree]);
  expect(await client.ask("read_file", NAME)).toContain("project worktree");
  await client.ask("activate_project", { project: shop });
  expect(await client.ask("read_file", NAME)).toContain("project shop");
});

test("shell commands do not inherit the token", async () => {
  const client = await (await serve(["--allow-shell"])).client();
  expect(await client.ask("execute_shell_command", { command: 'echo "[$SERENA_MCP_TOKEN]"' })).toContain(
    "[]",
  );
});

test("a cancelled call is ended, and its stream closed", async () => {
  const { open, send, status } = await serve(["--allow-shell"]);
  const session = await open();
  const stream = send(call("execute_shell_command", SLEEP), session).then(text);
  await until(() => isSleeping(sandbox));
  await status({ jsonrpc: "2.0", method: "notifications/cancelled", params: { requestId: 1 } }, session);
  expect(await stream).not.toContain("result");
  await until(() => !isSleeping(sandbox));
});

test("a session ends with its spill files: when deleted, or with the proxy", async () => {
  const { open, send, status, child, ended } = await serve();
  const sessions = [await open(), await open()] as const;
  for (const session of sessions)
    await text(await send(call("read_file", { relative_path: "long.txt" }), session));
  expect(spillFiles(sandbox)).toHaveLength(2);
  expect(await status("", sessions[0], "DELETE")).toBe(200);
  await until(() => spillFiles(sandbox).length === 1);
  expect(await status(PING, sessions[0])).toBe(404);
  child.kill();
  expect((await ended).code).toBe(0);
  expect(spillFiles(sandbox)).toEqual([]);
});

test("a session expires unless its client stays connected", async () => {
  const { open, send, status } = await serve(["--session-timeout", "3"]);
  const listening = await open();
  expect(await status("", listening, "GET")).toBe(200);
  const idle = await open();
  // A ping would renew the session, so its spill file tells when it has ended.
  expect(await text(await send(call("read_file", { relative_path: "long.txt" }), idle))).toContain("[Cut.");
  await until(() => spillFiles(sandbox).length === 0);
  expect(await status(PING, idle)).toBe(404);
  expect(await status(PING, listening)).toBe(200);
});

test("at 100 sessions the longest idle one gives way, and connected ones never do", async () => {
  const { open, status } = await serve();
  const idle = await open();
  const listen = async () => expect(await status("", await open(), "GET")).toBe(200);
  for (let i = 0; i < 99; i++) await listen();
  expect(await status(PING)).toBe(400);
  expect(await status(PING, idle)).toBe(200);
  await listen();
  expect(await status(PING, idle)).toBe(404);
  expect(await status(INITIALIZE)).toBe(503);
});

// The suite's other scenarios need its own sample tools, or resources, prompts, logging or completion.
test.each([
  "server-initialize",
  "ping",
  "tools-list",
  "tools-call-error",
  "server-sse-multiple-streams",
  "dns-rebinding-protection",
])("passes the conformance scenario %s", async (scenario) => {
  const { url } = await serve();
  // The suite cannot send a token. This relay adds it, and changes nothing else.
  const relay = createServer((incoming, outgoing) => {
    const headers = { ...incoming.headers, authorization: `Bearer ${TOKEN}` };
    const forwarded = request(url, { method: incoming.method, headers }, (response) => {
      outgoing.writeHead(response.statusCode ?? 500, response.headers).flushHeaders();
      response.on("error", () => outgoing.destroy()).pipe(outgoing);
    });
    incoming.pipe(forwarded.on("error", () => outgoing.destroy()));
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void relay.close().closeAllConnections());
  const target = `http://127.0.0.1:${(relay.address() as AddressInfo).port}/mcp`;
  const suite = [scriptOf("conformance", "dist/index.js"), "server", "--url", target, "--scenario", scenario];
  const { code, stdout } = await start(sandbox, suite).ended;
  expect(stdout).toMatch(/Passed: ([1-9]\d*)\/\1, 0 failed, 0 warnings/);
  expect(code).toBe(0);
});
