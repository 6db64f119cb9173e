import { once } from "node:events";
import { existsSync, symlinkSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";
import { execa } from "execa";
import { repoRoot } from "../installs.ts";
import type { Sandbox } from "../sandbox.ts";

const PROXY = path.join(repoRoot, "packages/mcp-proxy/dist/serena-mcp-proxy.js");

/**
 * Runs a client to its end, with `serena-mcp-proxy` on PATH and no variable of the developer's.
 * Its HTTP proxy is a dead end on loopback, and the run fails if the client asks that for any host.
 */
export async function runClient(
  sandbox: Sandbox,
  [program = "", ...args]: string[],
  cwd: string,
  own: Record<string, string>,
): Promise<void> {
  const command = path.join(sandbox.folder, "bin", "serena-mcp-proxy");
  if (!existsSync(command)) symlinkSync(PROXY, command);
  const wanted: (string | undefined)[] = [];
  const deadEnd = createServer((request, response) => {
    wanted.push(request.url);
    response.writeHead(403).end();
  }).on("connect", (request, socket) => {
    wanted.push(request.url);
    socket.destroy();
  });
  await once(deadEnd.listen(0, "127.0.0.1"), "listening");
  const address = `http://127.0.0.1:${(deadEnd.address() as AddressInfo).port}`;
  const { HOME, PATH, SERENA_KIT_HOME, DO_NOT_TRACK } = sandbox.env;
  const env = {
    ...{ HOME, PATH, SERENA_KIT_HOME, DO_NOT_TRACK, PWD: cwd },
    ...{ HTTP_PROXY: address, HTTPS_PROXY: address, NO_PROXY: "127.0.0.1" },
    ...own,
  };
  try {
    await execa(program, args, { cwd, env, extendEnv: false, stdin: "ignore", timeout: 150_000 });
  } finally {
    deadEnd.close().closeAllConnections();
  }
  if (wanted.length > 0) throw new Error(`${program} tried to reach ${wanted.join(", ")}.`);
}
