import type { Socket } from "node:net";
import type { Transport } from "@modelcontextprotocol/sdk/shared/transport.js";
import type { JSONRPCMessage } from "@modelcontextprotocol/sdk/types.js";
import { execa } from "execa";
import { onLines, send } from "../../support/protocol/framing.js";

export interface Command {
  file: string;
  args: string[];
  cwd: string;
  env: Record<string, string>;
}

/**
 * MCP over a child's stdio. Unlike the SDK's transport, it reads an answer of many megabytes in linear time,
 * and does not keep a host that is done from exiting.
 */
export class ChildTransport implements Transport {
  onclose?: () => void;
  onmessage?: (message: JSONRPCMessage) => void;
  private readonly child;

  constructor({ file, args, cwd, env }: Command, onStderr: (text: string) => void) {
    this.child = execa(file, args, {
      cwd,
      env,
      extendEnv: false,
      buffer: false,
      reject: false,
      cleanup: false,
    });
    const { stdin, stdout, stderr } = this.child;
    stderr.setEncoding("utf8").on("data", onStderr);
    onLines(stdout, (line) => {
      // A launcher may print lines of its own.
      if (line.startsWith("{")) this.onmessage?.(JSON.parse(line));
    });
    void this.child.then(({ code, originalMessage }) => {
      if (code && originalMessage) onStderr(originalMessage);
      this.onclose?.();
    });
    this.child.unref();
    for (const stream of [stdin, stdout, stderr]) (stream as Partial<Socket>).unref?.();
  }

  /** Absent once the child has ended, when the id may be another's. */
  get pid(): number | undefined {
    return this.child.exitCode === null && this.child.signalCode === null ? this.child.pid : undefined;
  }

  async start(): Promise<void> {}

  async send(message: JSONRPCMessage): Promise<void> {
    send(this.child.stdin, message);
  }

  async close(): Promise<void> {
    this.child.kill("SIGKILL");
  }
}
