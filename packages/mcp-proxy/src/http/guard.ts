import { createHash, randomBytes, timingSafeEqual } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";
import { isIPv6 } from "node:net";
import { SerenaError } from "@serena/core";

export type Refusal = [status: number, message: string, code?: number];

/** Decides whether a request may reach a session, from its headers alone. */
export function createGuard(
  token: string,
  hosts: string[],
): (request: IncomingMessage) => Refusal | undefined {
  const allowed = ["localhost", "127.0.0.1", "::1", ...hosts].map((host) => {
    const name = hostnameOf(`http://${isIPv6(host) ? `[${host}]` : host}`);
    if (name && !host.includes("/")) return name;
    throw new SerenaError("invalid_config", `"${host}" is not a host name or an address. See --help.`);
  });
  const isAllowed = (url: string) => allowed.includes(hostnameOf(url));
  const expected = hash(token);

  return ({ headers: { host = "", origin, authorization = "" }, url = "" }) => {
    // A web page can point its own name at this machine, but cannot choose these two headers.
    if (!isAllowed(`http://${host}`))
      return [403, `Host ${host} is not allowed. Add it with --allowed-host.`];
    if (origin !== undefined && !isAllowed(origin)) return [403, `Origin ${origin} is not allowed.`];
    const [, given = ""] = /^Bearer +(\S+)$/i.exec(authorization) ?? [];
    if (!timingSafeEqual(hash(given), expected)) {
      return [401, "Send the header `Authorization: Bearer <token>`, with the proxy's token."];
    }
    return /^\/mcp\/?(\?|$)/.test(url) ? undefined : [404, "The MCP endpoint is /mcp."];
  };
}

export function refuse(response: ServerResponse, [status, message, code = -32000]: Refusal): void {
  response.writeHead(status, {
    "content-type": "application/json",
    ...(status === 401 && { "www-authenticate": "Bearer" }),
    // The rest of the body is not read.
    ...(status === 413 && { connection: "close" }),
  });
  response.end(JSON.stringify({ jsonrpc: "2.0", id: null, error: { code, message } }));
}

/** The user's token or a new one. It leaves the environment, which shell commands inherit. */
export function takeToken(): { token: string; isGenerated: boolean } {
  const token = process.env.SERENA_MCP_TOKEN?.trim();
  delete process.env.SERENA_MCP_TOKEN;
  if (!token) return { token: randomBytes(24).toString("base64url"), isGenerated: true };
  if (/^[!-~]{16,}$/.test(token)) return { token, isGenerated: false };
  throw new SerenaError(
    "invalid_config",
    "SERENA_MCP_TOKEN must be at least 16 ASCII characters, without spaces. Unset it to have one generated.",
  );
}

function hostnameOf(url: string): string {
  return URL.canParse(url) ? new URL(url).hostname : "";
}

function hash(text: string): Buffer {
  return createHash("sha256").update(text).digest();
}
