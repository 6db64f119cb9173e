import { readdirSync } from "node:fs";
import path from "node:path";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { serenaProgram } from "@serena/testing";

/** Serena itself on a project, with its classic tools and its own reading of the settings. */
export function plainSerena(root: string, env: Record<string, string>, flags: string[] = []) {
  return startSerena(root, env, ["--project", root, "--agent-interface=tools", ...flags]);
}

export async function startSerena(cwd: string, env: Record<string, string>, flags: string[]) {
  const client = new Client({ name: "test", version: "0" });
  const args = ["start-mcp-server", "--enable-web-dashboard=false", ...flags];
  await client.connect(
    new StdioClientTransport({ command: serenaProgram(), args, cwd, env, stderr: "ignore" }),
  );
  return {
    tools: async () => (await client.listTools()).tools,
    async ask(name: string, input: Record<string, unknown>): Promise<string> {
      const { content } = await client.callTool({ name, arguments: input });
      return (content as { text: string }[]).map(({ text }) => text).join();
    },
    [Symbol.asyncDispose]: () => client.close(),
  };
}

/** A file or folder of the installed Serena's package. */
export function serenaSource(...segments: string[]): string {
  const lib = path.join(serenaProgram(), "../../lib");
  const [python = ""] = readdirSync(lib).filter((name) => name.startsWith("python"));
  return path.join(lib, python, "site-packages/serena", ...segments);
}
