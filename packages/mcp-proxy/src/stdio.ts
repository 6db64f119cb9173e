import {
  type JSONRPCMessage,
  ProtocolErrorCode,
  parseJSONRPCMessage,
  type Transport,
} from "@modelcontextprotocol/server";
import { serveStdio as serveConnection } from "@modelcontextprotocol/server/stdio";
import type { Serena } from "@serena/core";
import { onLines } from "@serena/core/adapter";
import { ClientProject } from "./client-project.js";
import type { Config } from "./flags.js";
import { createMcpServer } from "./mcp-server.js";

/** Serves the client that started this process, in the protocol of its first message. Returns when it has gone. */
export function serveStdio(serena: Serena, config: Config): Promise<void> {
  const project = new ClientProject(serena, config);
  return new Promise((resolve) => {
    serveConnection(({ era }) => createMcpServer(project, config, era), {
      transport: new LineTransport(resolve),
    });
  });
}

/**
 * The SDK's stdio transport leaves a malformed request unanswered, and hangs up on one over 10 MB,
 * which core would refuse with a reason.
 */
class LineTransport implements Transport {
  onclose?: () => void;
  onmessage?: (message: JSONRPCMessage) => void;

  constructor(private readonly onGone: () => void) {}

  async start(): Promise<void> {
    const close = () => void this.close();
    process.stdout.on("error", close);
    process.stdin.on("end", close).on("close", close).on("error", close);
    onLines(process.stdin, (line) => line.trim() && this.receive(line));
  }

  async send(message: object): Promise<void> {
    process.stdout.write(`${JSON.stringify(message)}\n`);
  }

  async close(): Promise<void> {
    this.onclose?.();
    this.onGone();
  }

  private receive(line: string): void {
    const refuse = (id: unknown, code: ProtocolErrorCode, message: string) =>
      void this.send({ jsonrpc: "2.0", id, error: { code, message } });
    let json: { id?: unknown } | null;
    try {
      json = JSON.parse(line);
    } catch {
      refuse(null, ProtocolErrorCode.ParseError, "The line is not JSON. Send one message on each line.");
      return;
    }
    let message: JSONRPCMessage;
    try {
      message = parseJSONRPCMessage(json);
    } catch {
      refuse(json?.id ?? null, ProtocolErrorCode.InvalidRequest, "The line is not a JSON-RPC 2.0 message.");
      return;
    }
    this.onmessage?.(message);
  }
}
