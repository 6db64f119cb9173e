import { randomUUID } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";
import { NodeStreamableHTTPServerTransport } from "@modelcontextprotocol/node";
import { isSpecType } from "@modelcontextprotocol/server";
import type { Serena } from "@serena/core";
import { ClientProject } from "../client-project.js";
import type { Config } from "../flags.js";
import { createMcpServer } from "../mcp-server.js";
import { refuse } from "./guard.js";

const MAX_SESSIONS = 100;

interface Session {
  id: string;
  transport: NodeStreamableHTTPServerTransport;
  /** Open requests and event streams. A session is idle without any. */
  requests: number;
  expiry?: NodeJS.Timeout;
}

/** The HTTP clients of the protocol versions before 2026-07-28. Each has its own active project and spill files. */
export class Sessions {
  /** In order of last use. */
  private readonly sessions = new Map<string, Session>();

  constructor(
    private readonly serena: Serena,
    private readonly config: Config,
    private readonly timeoutMs: number,
  ) {}

  async handle(request: IncomingMessage, response: ServerResponse, body: unknown): Promise<void> {
    const id = request.headers["mcp-session-id"];
    if (id === undefined && this.sessions.size >= MAX_SESSIONS && !this.longestIdle()) {
      return refuse(response, [
        503,
        `All ${MAX_SESSIONS} sessions are in use. Close one, or try again later.`,
      ]);
    }
    const session = id === undefined ? await this.open() : this.sessions.get(String(id));
    if (!session) return refuse(response, [404, "This session has ended. Initialize a new one."]);

    this.sessions.delete(session.id);
    this.sessions.set(session.id, session);
    clearTimeout(session.expiry);
    session.requests++;
    response.once("close", () => this.finishRequest(session));
    await session.transport.handleRequest(request, response, body);
  }

  private async open(): Promise<Session> {
    const id = randomUUID();
    const client = this.serena.scope();
    const transport = new NodeStreamableHTTPServerTransport({
      sessionIdGenerator: () => id,
      onsessioninitialized: async () => {
        if (this.sessions.size > MAX_SESSIONS) await this.longestIdle()?.transport.close();
      },
    });
    const session: Session = { id, transport, requests: 0 };
    transport.onclose = () => {
      this.sessions.delete(id);
      clearTimeout(session.expiry);
      void client.close();
    };
    // A cancelled call gets no reply, so the SDK would keep its stream open for good.
    transport.onmessage = (message) => {
      const requestId = isSpecType.CancelledNotification(message) ? message.params.requestId : undefined;
      if (requestId !== undefined) transport.closeSSEStream(requestId);
    };
    await createMcpServer(new ClientProject(client, this.config), this.config, "legacy").connect(transport);
    return session;
  }

  private finishRequest(session: Session): void {
    if (--session.requests > 0 || !this.sessions.has(session.id)) return;
    const close = () => void session.transport.close();
    // Without an id, the first request was not a valid `initialize`.
    if (session.transport.sessionId) session.expiry = setTimeout(close, this.timeoutMs);
    else close();
  }

  private longestIdle(): Session | undefined {
    return [...this.sessions.values()].find(({ requests }) => requests === 0);
  }
}
