import { pathToFileURL } from "node:url";
import { Client, StreamableHTTPClientTransport, type Transport } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { Sandbox, SHOP, until } from "@serena/testing";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { isSleeping, LONG, PROXY, SLEEP, start } from "./harness.ts";

const sandbox = new Sandbox();
const home = sandbox.project({ ...LONG, "name.txt": "project home" });
const other = sandbox.project({ "name.txt": "project other" });
afterAll(() => sandbox.close());

const VERSION = "2026-07-28";
const TOKEN = "a-token-for-these-tests";
const FLAGS = ["--tools", "all", "--allow-shell", "--allowed-root", sandbox.folder];
const NAME = { relative_path: "name.txt" };

/** The SDK's client, which takes no other version. */
async function connect(transport: Transport, roots?: () => string[]) {
  const client = new Client(
    { name: "test", version: "1" },
    { versionNegotiation: { mode: { pin: VERSION } }, capabilities: roots ? { roots: {} } : {} },
  );
  if (roots) {
    client.setRequestHandler("roots/list", () => ({
      roots: roots().map((root) => ({ uri: pathToFileURL(root).href })),
    }));
  }
  await client.connect(transport);
  onTestFinished(() => client.close());
  return Object.assign(client, {
    async ask(name: string, args: object = {}, options?: Parameters<Client["callTool"]>[1]) {
      const { content, isError } = await client.callTool({ name, arguments: { ...args } }, options);
      return `${isError ? "error: " : ""}${content.map((part) => (part.type === "text" ? part.text : "")).join()}`;
    },
  });
}

const onStdio = (cwd: string) =>
  new StdioClientTransport({ command: process.execPath, args: [PROXY, ...FLAGS], cwd, env: sandbox.env });

async function serveHttp(cwd: string) {
  const args = [PROXY, ...FLAGS, "--transport", "streamable-http", "--port", "0"];
  const { output } = start(sandbox, args, { cwd, env: { SERENA_MCP_TOKEN: TOKEN } });
  const [url] = await until(() => /http:\S+/.exec(output.stderr));
  return (token = TOKEN) =>
    new StreamableHTTPClientTransport(new URL(url), {
      requestInit: { headers: { authorization: `Bearer ${token}` } },
    });
}

describe.each([
  ["on stdio", async (cwd: string) => onStdio(cwd)],
  ["over HTTP", async (cwd: string) => (await serveHttp(cwd))()],
])("%s, a client of MCP 2026-07-28", (_name, open) => {
  test("connects, lists, calls and is told of progress", async () => {
    const client = await connect(await open(sandbox.project(SHOP)));
    expect(client.getNegotiatedProtocolVersion()).toBe(VERSION);
    expect(client.getInstructions()).toContain("Lines start at 1");
    expect((await client.listTools()).tools.map(({ name }) => name)).toContain("find_symbol");
    const updates: (string | undefined)[] = [];
    const onprogress = ({ message }: { message?: string }) => void updates.push(message);
    expect(await client.ask("find_symbol", { name_path: "tax" }, { onprogress })).toContain(
      "src/price.ts:2-4",
    );
    expect(updates).toContainEqual(expect.stringContaining("Starting"));
  });

  test("works in the project that its roots name at each call", async () => {
    let roots = [other];
    const client = await connect(await open(home), () => roots);
    expect(await client.ask("read_file", NAME)).toContain("project other");
    roots = [];
    expect(await client.ask("read_file", NAME)).toContain("project home");
  });

  test("ends a call that it cancels, and reads the rest of a cut result", async () => {
    const client = await connect(await open(home));
    const controller = new AbortController();
    const call = client.ask("execute_shell_command", SLEEP, { signal: controller.signal });
    await until(() => isSleeping(sandbox));
    controller.abort();
    await expect(call).rejects.toThrow();
    await until(() => !isSleeping(sandbox));

    const cut = await client.ask("read_file", { relative_path: "long.txt" });
    const [, relative_path] = / in (\S+\.txt)\]/.exec(cut) ?? [];
    expect(await client.ask("read_file", { relative_path, start_line: -2 })).toContain("3000:line");
  });
});

test("on stdio, the project that it activates stays its own", async () => {
  const client = await connect(onStdio(home), () => [home]);
  await client.ask("activate_project", { project: other });
  expect(await client.ask("read_file", NAME)).toContain("project other");
});

test("over HTTP it needs the token, and cannot move other clients to another project", async () => {
  const transport = await serveHttp(home);
  await expect(connect(transport("wrong"))).rejects.toThrow();
  const [client, neighbour] = [await connect(transport()), await connect(transport())];
  expect((await client.listTools()).tools.map(({ name }) => name)).not.toContain("activate_project");
  const move = { project: other };
  expect(await client.ask("activate_project", move)).toMatch(/^error: .*no session/);
  expect(await client.ask("call_tool", { tool_name: "activate_project", tool_args: move })).toMatch(
    /^error: /,
  );
  expect(await neighbour.ask("read_file", NAME)).toContain("project home");
});
