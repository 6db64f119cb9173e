import type { Socket } from "node:net";
import { execa } from "execa";
import { createMessageConnection, type MessageConnection, StreamMessageReader } from "vscode-jsonrpc/node";
import { SerenaError } from "../../support/errors.js";
import { lastLines } from "../../support/launch/installer.js";
import { isAlive, killGroup, linuxState } from "../../support/process-id.js";
import { descendantsOf, MARK_VARIABLE, markedProcesses } from "../../support/process-table.js";
import { BatchingWriter } from "./message-writer.js";

/** How Serena would have started a language server. */
export interface ServerCommand {
  argv: string[];
  cwd: string;
  env: Record<string, string | undefined>;
}

/** One running language server, with the JSON-RPC connection to it. */
export class ServerProcess {
  readonly rpc: MessageConnection;
  private readonly ended = new AbortController();
  private readonly child;
  private helpers: number[] = [];
  private stderr = "";
  private stoppedChecks = 0;

  constructor(
    private readonly name: string,
    private readonly command: ServerCommand,
    onStderr: (text: string) => void,
  ) {
    const [file = "", ...args] = command.argv;
    const { cwd, env } = command;
    // Its own process group, so that it can be ended with all that it has started.
    const detached = process.platform !== "win32";
    this.child = execa(file, args, {
      cwd,
      env,
      extendEnv: false,
      buffer: false,
      reject: false,
      cleanup: false,
      detached,
    });
    const { stdin, stdout, stderr } = this.child;
    stderr.setEncoding("utf8").on("data", (text: string) => {
      this.stderr = (this.stderr + text).slice(-4000);
      onStderr(text);
    });
    this.rpc = createMessageConnection(new StreamMessageReader(stdout), new BatchingWriter(stdin));
    void this.child.then(({ code, originalMessage }) => {
      if (code && originalMessage) this.stderr += originalMessage;
      this.kill("ended");
    });
    this.rpc.onClose(() => this.kill("ended"));
    this.rpc.onError(() => this.kill("ended"));
    this.child.on("exit", () => this.kill("ended")).unref();
    for (const stream of [stdin, stdout, stderr]) (stream as Partial<Socket>).unref?.();
  }

  /** Fires when the process can no longer be believed. */
  get signal(): AbortSignal {
    return this.ended.signal;
  }

  /** Notes the child that does the work. A wrapper answers "nothing found" when that has died. */
  async findHelpers(pattern: RegExp): Promise<void> {
    const all = await markedProcesses(this.command.env[MARK_VARIABLE] ?? "", this.child.pid);
    // Windows shows no command lines.
    const helpers = descendantsOf(this.child.pid, all).filter(
      ({ command }) => !command || pattern.test(command),
    );
    this.helpers = helpers.map(({ pid }) => pid);
    if (helpers.length === 0) this.kill("ended");
  }

  isAlive(): boolean {
    if (![this.child.pid ?? 0, ...this.helpers].every(isAlive)) this.kill("ended");
    return !this.signal.aborted;
  }

  /** Called every second. A process that stays stopped is hung, and need not run into the deadline. */
  checkPulse(): void {
    const isStopped = [this.child.pid ?? 0, ...this.helpers].some((pid) => linuxState(pid) === "T");
    this.stoppedChecks = isStopped ? this.stoppedChecks + 1 : 0;
    if (this.isAlive() && this.stoppedChecks > 3) this.kill("was stopped");
  }

  /** A language server holds nothing that is worth a clean exit. */
  kill(what: string): void {
    if (this.signal.aborted) return;
    const message = `The ${this.name} language server ${what}`;
    this.ended.abort(new SerenaError("connection_lost", message, { cause: lastLines(this.stderr, 4) }));
    if (this.child.pid) killGroup(this.child.pid);
    this.rpc.dispose();
  }
}
