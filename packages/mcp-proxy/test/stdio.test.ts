import { readFileSync } from "node:fs";
import path from "node:path";
import { git, Sandbox, SHOP, until } from "@serena/testing";
import { afterAll, describe, expect, test } from "vitest";
import {
  connectStdio,
  INITIALIZE,
  isSleeping,
  LONG,
  PROXY,
  SLEEP,
  scriptOf,
  spillFiles,
  start,
} from "./harness.ts";

const sandbox = new Sandbox();
const shop = sandbox.project({ ...SHOP, ...LONG });
afterAll(() => sandbox.close());

describe("calls", () => {
  test("takes a command line written for Serena, reports progress and answers once", async () => {
    const flags = `start-mcp-server --context ide --mode editing --transport stdio --enable-web-dashboard false
      --open-web-dashboard False --log-level ERROR --language-backend LSP --tool-timeout 240.5 --agent-interface tools`;
    const client = await connectStdio(sandbox, [...flags.split(/\s+/), "--project", shop]);
    const updates: { progress: number; message?: string }[] = [];
    const result = await client.callTool(
      { name: "find_symbol", arguments: { name_path_pattern: "quote", include_body: true } },
      undefined,
      { onprogress: (update) => updates.push(update) },
    );
    const text = expect.stringContaining("src/quote.ts:3-5 quote\nexport function quote(n: number) {");
    expect(result).toEqual({ content: [{ type: "text", text }] });
    expect(updates.map(({ message }) => message)).toContainEqual(expect.stringContaining("Starting"));
    expect(updates.map(({ progress }) => progress)).toEqual(updates.map((_, i) => i + 1));
    expect(git(shop, "status", "--porcelain")).toBe("");
  });

  test("serves the MCP Inspector's command line", async () => {
    const inspector = [
      scriptOf("inspector", "clients/launcher/build/index.js"),
      "--cli",
      process.execPath,
      PROXY,
      shop,
    ];
    const inspect = async (...args: string[]) => {
      const { code, stdout, stderr } = await start(sandbox, [
        ...inspector,
        "-e",
        `SERENA_KIT_HOME=${sandbox.stateDir}`,
        ...args,
      ]).ended;
      expect(code, stderr).toBe(0);
      return JSON.parse(stdout);
    };
    expect((await inspect("--method", "tools/list", "--strict")).tools).toHaveLength(23);
    const call = [
      "--tool-name",
      "find_symbol",
      "--tool-arg",
      "name_path_pattern=Cart/total",
      "include_body=true",
    ];
    expect((await inspect("--method", "tools/call", ...call)).content[0].text).toContain(
      "return net + tax(net);",
    );
  });

  test.each([
    [[], "create_text_file", "--tools default,create_text_file"],
    [["--tools", "all", "--read-only"], "create_text_file", "--read-only"],
    [["--tools", "all", "--mode", "planning"], "create_text_file", "--mode"],
    [["--tools", "all", "--context", "claude-code"], "create_text_file", "--context"],
    [["--tools", "all"], "execute_shell_command", "--allow-shell"],
    [[], "findSymbol", 'Did you mean "find_symbol"?'],
  ])("with %j, neither lists nor runs %s", async (flags, tool, advice) => {
    const client = await connectStdio(sandbox, flags, { cwd: shop });
    expect(await client.names()).not.toContain(tool);
    const answer = await client.ask(tool, { relative_path: "new.txt", content: "x" });
    expect(answer).toMatch(/^error: /);
    expect(answer).toContain(advice);
    expect(git(shop, "status", "--porcelain")).toBe("");
  });

  test("--allow-tool limits call_tool to the offered tools and the named ones", async () => {
    const client = await connectStdio(sandbox, ["--allow-tool", "list_dir"], { cwd: shop });
    expect(await client.ask("call_tool", { tool_name: "list_dir" })).toContain("tsconfig.json");
    expect(await client.ask("call_tool", { tool_name: "list_memories" })).toBe("No memories.");
    expect(await client.ask("call_tool", { tool_name: "read_file" })).toMatch(/^error: .*allow list/);
  });

  test("--allow-tool has a writing tool of Serena's own forwarded", async () => {
    const call = {
      tool_name: "delete_lines",
      tool_args: { relative_path: "src/quote.ts", start_line: 2, end_line: 2 },
    };
    const plain = await connectStdio(sandbox, ["--tools", "all"], { cwd: shop });
    expect(await plain.ask("call_tool", call)).toMatch(/^error: .*allow list/);
    const allowed = await connectStdio(sandbox, ["--allow-tool", "delete_lines"], { cwd: shop });
    await allowed.ask("call_tool", call);
    expect(readFileSync(path.join(shop, "src/quote.ts"), "utf8")).toBe(
      SHOP["src/quote.ts"].replace("\n\n", "\n"),
    );
    git(shop, "checkout", "--", ".");
  });

  test("a cancelled call is ended, and the next one works", async () => {
    const client = await connectStdio(sandbox, ["--allow-shell"], { cwd: shop });
    const controller = new AbortController();
    const call = client.ask("execute_shell_command", SLEEP, { signal: controller.signal });
    await until(() => isSleeping(sandbox));
    controller.abort();
    await expect(call).rejects.toThrow();
    await until(() => !isSleeping(sandbox));
    expect(await client.ask("list_memories")).toBe("No memories.");
  });

  test("refuses an oversized text and stays connected", async () => {
    const client = await connectStdio(sandbox, [], { cwd: shop });
    const content = "x".repeat(17 * 2 ** 20);
    expect(await client.ask("write_memory", { memory_name: "big", content })).toMatch(/^error: .*"content"/);
    expect(await client.ask("list_memories")).toBe("No memories.");
  });

  test("answers malformed lines, and reads a message that arrives in pieces", async () => {
    const { child, output } = start(sandbox, [PROXY], { cwd: shop });
    const call = { jsonrpc: "2.0", id: 2, method: "tools/call", params: { name: "😀\u2028" } };
    const bytes = Buffer.from(`${JSON.stringify(call)}\r\n`);
    const middle = bytes.indexOf("😀") + 2;
    const replies = () =>
      output.stdout
        .split("\n")
        .slice(0, -1)
        .map((line) => JSON.parse(line));
    child.stdin.write(Buffer.concat([Buffer.from('hello\n\n{"id":1}\n'), bytes.subarray(0, middle)]));
    await until(() => replies().length === 2);
    child.stdin.write(bytes.subarray(middle));
    await until(() => replies().length === 3);
    expect(replies()).toMatchObject([
      { id: null, error: { code: -32700 } },
      { id: 1, error: { code: -32600 } },
      { id: 2, result: { isError: true, content: [{ text: expect.stringContaining('"😀\u2028"') }] } },
    ]);
  });
});

describe("the end", () => {
  test.each(["stdin", "SIGTERM", "SIGINT"] as const)(
    "on %s it ends open calls and removes spill files",
    async (how) => {
      const { child, output, ended } = start(sandbox, [PROXY, "--tools", "all", "--allow-shell"], {
        cwd: shop,
      });
      const call = (id: number, name: string, args: object) => ({
        jsonrpc: "2.0",
        id,
        method: "tools/call",
        params: { name, arguments: args },
      });
      const messages = [
        INITIALIZE,
        call(1, "read_file", { relative_path: "long.txt" }),
        call(2, "execute_shell_command", SLEEP),
      ];
      child.stdin.write(messages.map((message) => `${JSON.stringify(message)}\n`).join(""));
      const [, spill = ""] = await until(() => / in (\S+\.txt)\]/.exec(output.stdout));
      expect(readFileSync(spill, "utf8")).toContain("3000:line");
      await until(() => isSleeping(sandbox));

      if (how === "stdin") child.stdin.end();
      else child.kill(how);
      expect(await ended).toMatchObject({ code: 0, stderr: "" });
      expect(spillFiles(sandbox)).toEqual([]);
      await until(() => !isSleeping(sandbox));
    },
  );

  test.each([["--no-share"], ["--idle-timeout", "1"]])(
    "with %s its Serena does not stay",
    async (...flags) => {
      const own = new Sandbox();
      try {
        const client = await connectStdio(own, flags, { cwd: own.project(SHOP) });
        expect(await client.ask("find_symbol", { name_path: "tax" })).toContain("src/price.ts:2-4");
        await client.close();
        await until(() => own.processes().length === 0);
      } finally {
        await own.close();
      }
    },
  );
});
