import { readdirSync, statSync, truncateSync } from "node:fs";
import path from "node:path";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";

import { CallToolResultSchema, ListToolsResultSchema } from "@modelcontextprotocol/sdk/types.js";
import { abortable } from "../../support/abort.js";
import { messageOf, SerenaError } from "../../support/errors.js";
import { lastLines } from "../../support/launch/installer.js";
import { isAlive, linuxState } from "../../support/process-id.js";
import { markedProcesses } from "../../support/process-table.js";
import type { ServerHost } from "../lsp/language-server.js";
import type { Taps } from "../lsp/taps.js";
import { ChildTransport, type Command } from "./child-transport.js";
import type { Run } from "./run.js";
import { ServerWatch } from "./server-watch.js";

/** When the SDK's own deadline passes it sends a cancellation, which crashes a busy Serena 2.1. */
const NO_DEADLINE = { timeout: 2 ** 31 - 1 };

const CRASHED = /ServerCrashedError|LanguageServerTerminated|Failed to start the language server/;

const MAX_LOG_BYTES = 4 * 1024 * 1024;

/** One running Serena with its language servers. The caller sends it one request at a time. */
export class SerenaProcess {
  readonly pid: number;
  tools: string[] = [];
  private readonly client = new Client({ name: "serena-kit", version: "1" });
  private readonly transport: ChildTransport;
  private readonly ended = new AbortController();
  private stderr = "";
  private readonly servers: ServerWatch;
  /** How often a server was ended for Serena to start it again. */
  private restarts = 0;
  private stoppedChecks = 0;

  constructor(
    command: Command,
    readonly run: Run,
    readonly taps: Taps,
    { onStderr, onRestart, onRestarted }: ServerHost,
  ) {
    this.transport = new ChildTransport(command, (chunk) => {
      // Serena complains on every call that its cache is switched off.
      const text = chunk.replace(/^.*Failed to save .*symbols cache.*\n/gm, "");
      this.stderr = (this.stderr + text).slice(-8000);
      if (text) onStderr(text);
    });
    this.pid = this.transport.pid ?? 0;
    this.servers = new ServerWatch(this.pid, run.mark, (reason) => {
      this.restarts++;
      onRestart(reason);
      onRestarted();
    });
    this.client.onclose = () => this.fail("Serena ended");
  }

  get announcedVersion(): string | undefined {
    return this.client.getServerVersion()?.version;
  }

  get lastWords(): string {
    return lastLines(this.stderr);
  }

  async connect(): Promise<void> {
    await this.whileAlive(this.client.connect(this.transport, NO_DEADLINE));
    const { tools } = await this.whileAlive(
      this.client.request({ method: "tools/list" }, ListToolsResultSchema, NO_DEADLINE),
    );
    this.tools = tools.map(({ name }) => name);
  }

  /** With `mayRepeat`, a call during which a language server ended is made once more. */
  async call(name: string, args: object, mayRepeat = false): Promise<string> {
    const restarts = this.restarts;
    const request = { method: "tools/call", params: { name, arguments: { ...args } } } as const;
    const { content, isError } = await this.whileAlive(
      this.client.request(request, CallToolResultSchema, NO_DEADLINE),
    );
    const text = content.map((part) => (part.type === "text" ? part.text : "")).join("");
    // With tsserver dead behind its wrapper, Serena answers "nothing found" as a success.
    if (this.problem()) throw this.ended.signal.reason;
    if (this.servers.isMissingOne) await this.servers.find();
    if (this.restarts > restarts && mayRepeat) return this.call(name, args);
    const hasCrashed = isError && CRASHED.test(text) && this.servers.isWatching;
    if (this.restarts > restarts || hasCrashed) this.fail("A language server ended");
    if (this.problem()) throw this.ended.signal.reason;
    if (!isError && !/^(Error( executing tool\b.*?)?: |The answer is too long)/.test(text)) return text;
    throw new SerenaError("serena_failed", text.replace(/^(Error( executing tool\b.*?)?: )+/, ""));
  }

  async ping(): Promise<void> {
    await this.whileAlive(this.client.ping(NO_DEADLINE));
    const logs = path.join(this.run.folder, "logs");
    try {
      for (const name of readdirSync(logs, { recursive: true, encoding: "utf8" })) {
        if (statSync(path.join(logs, name)).size > MAX_LOG_BYTES) truncateSync(path.join(logs, name));
      }
    } catch {}
  }

  /** Notes which processes the answers depend on: the taps, and the servers that Serena runs itself. Call it once the language servers run. */
  async findVitalProcesses(): Promise<void> {
    await this.servers.find();
    if (this.problem()) throw this.ended.signal.reason;
  }

  /** Has Serena start the servers that it runs itself anew. False if that takes a new Serena. */
  renewServers(reason: string): boolean {
    return this.servers.renew(reason);
  }

  /** Why this Serena can no longer be believed, if it cannot. */
  problem(): string | undefined {
    if (!this.ended.signal.aborted && !this.servers.endBroken()) this.fail("A language server ended");
    return this.ended.signal.aborted ? messageOf(this.ended.signal.reason) : undefined;
  }

  /** Called every second. A process that stays stopped is hung, and need not run into the deadline. */
  checkPulse(): void {
    for (const server of this.taps.servers.values()) server.checkPulse();
    if (this.pid && !isAlive(this.pid)) this.fail("Serena ended");
    this.stoppedChecks = linuxState(this.pid) === "T" ? this.stoppedChecks + 1 : 0;
    if (this.stoppedChecks > 3 || !this.servers.endStopped())
      this.fail("Serena or a language server was stopped");
  }

  async residentBytes(): Promise<number> {
    return (await markedProcesses(this.run.mark, this.pid)).reduce(
      (sum, { residentBytes }) => sum + residentBytes,
      0,
    );
  }

  /** Serena holds nothing that is worth a clean exit. */
  async kill(): Promise<void> {
    this.fail("Serena was restarted");
    this.taps.close();
    await this.run.end(this.transport.pid);
    await this.transport.close();
  }

  private fail(reason: string): void {
    this.ended.abort(new SerenaError("connection_lost", reason));
  }

  private async whileAlive<T>(request: Promise<T>): Promise<T> {
    try {
      return await abortable(request, this.ended.signal);
    } catch (cause) {
      if (this.ended.signal.aborted) throw this.ended.signal.reason;
      throw new SerenaError("serena_failed", messageOf(cause), { cause });
    }
  }
}
