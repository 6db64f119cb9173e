import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { type Serena, SerenaError } from "@serena/core";
import { messageOf } from "@serena/core/adapter";
import type { Config, HttpConfig } from "../flags.js";
import { log } from "../log.js";
import { createGuard, refuse, takeToken } from "./guard.js";
import { readMessage } from "./read-message.js";
import { createSessionlessHandler } from "./sessionless.js";
import { Sessions } from "./sessions.js";

/** Serves Streamable HTTP at `/mcp`. Returns once it listens. */
export async function serveHttp(serena: Serena, config: Config, http: HttpConfig): Promise<void> {
  const { token, isGenerated } = takeToken();
  const guard = createGuard(token, [http.host, ...http.allowedHosts]);
  const sessions = new Sessions(serena, config, http.sessionTimeoutMs);
  const sessionless = createSessionlessHandler(serena, config);
  const route = async (request: IncomingMessage, response: ServerResponse) => {
    const read = await readMessage(request);
    if ("refusal" in read) return refuse(response, read.refusal);
    await (read.isLegacy
      ? sessions.handle(request, response, read.body)
      : sessionless(request, response, read.body));
  };
  const server = createServer((request, response) => {
    const refusal = guard(request);
    if (refusal) return refuse(response, refusal);
    route(request, response).catch((error) => {
      log(`A request failed: ${messageOf(error)}`);
      response.destroy();
    });
  });
  try {
    await once(server.listen(http.port, http.host), "listening");
  } catch (cause) {
    throw new SerenaError("invalid_config", `${messageOf(cause)}. Choose another --port or --host.`, {
      cause,
    });
  }
  if (isGenerated) log(`Bearer token: ${token} (set SERENA_MCP_TOKEN to choose your own)`);
  const { address, port } = server.address() as AddressInfo;
  log(`Listening on http://${isIPv6(address) ? `[${address}]` : address}:${port}/mcp`);
}
