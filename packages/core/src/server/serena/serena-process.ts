import { readdirSync, statSync, truncateSync } from "node:fs";
import path from "node:path";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";

import { CallToolResultSchema, ListToolsResultSchema } from "@modelcontextprotocol/sdk/types.js";
import { abortable } from "../../support/abort.js";
import { messageOf, SerenaError } from "../../support/errors.js";
import { lastLines } from "../../support/launch/installer.js";
import { isAlive, linuxState } from "../../support/process-id.js";
import { descendantsOf, markedProcesses } from "../../support/process-table.js";
import type { Taps } from "../lsp/taps.js";
import { ChildTransport, type Command } from "./child-transport.js";
import type { Run } from "./run.js";

/** When the SDK's own deadline passes it sends a cancellation, which crashes a busy Serena 2.1. */
const NO_DEADLINE = { timeout: 2 ** 31 - 1 };

const MAX_LOG_BYTES = 4 * 1024 * 1024;

/** One running Serena with its language servers. The caller sends it one request at a time. */
export class SerenaProcess {
  readonly pid: number;
  tools: string[] = [];
  private readonly client = new Client({ name: "serena-kit", version: "1" });
  private readonly transport: ChildTransport;
  private readonly ended = new AbortController();
  private stderr = "";
  private vital: number[] = [];
  private stoppedChecks = 0;

  constructor(
    command: Command,
    readonly run: Run,
    readonly taps: Taps,
    onStderr: (text: string) => void,
  ) {
    this.transport = new ChildTransport(command, (chunk) => {
      // Serena complains on every call that its cache is switched off.
      const text = chunk.replace(/^.*Failed to save .*symbols cache.*\n/gm, "");
      this.stderr = (this.stderr + text).slice(-8000);
      if (text) onStderr(text);
    });
    this.pid = this.transport.pid ?? 0;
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

  async call(name: string, args: object): Promise<string> {
    const request = { method: "tools/call", params: { name, arguments: { ...args } } } as const;
    const { content, isError } = await this.whileAlive(
      this.client.request(request, CallToolResultSchema, NO_DEADLINE),
    );
    const text = content.map((part) => (part.type === "text" ? part.text : "")).join("");
    if (isError && /ServerCrashedError|LanguageServerTerminated/.test(text) && this.vital.length > 0)
      this.fail("A language server ended");
    // With tsserver dead behind its wrapper, Serena answers "nothing found" as a success.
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
    const isServer = /tsserver\.js|langserver|language-server/;
    const all = descendantsOf(this.pid, await markedProcesses(this.run.mark, this.pid));
    this.vital = all
      .filter(({ parent, command }) => parent === this.pid || isServer.test(command))
      .map(({ pid }) => pid);
    if (this.problem()) throw this.ended.signal.reason;
  }

  /** Why this Serena can no longer be believed, if it cannot. */
  problem(): string | undefined {
    if (!this.ended.signal.aborted && !this.vital.every(isAlive)) this.fail("A language server ended");
    return this.ended.signal.aborted ? messageOf(this.ended.signal.reason) : undefined;
  }

  /** Called every second. A process that stays stopped is hung, and need not run into the deadline. */
  checkPulse(): void {
    for (const server of this.taps.servers.values()) server.checkPulse();
    if (this.pid && !isAlive(this.pid)) this.fail("Serena ended");
    const isStopped = [this.pid, ...this.vital].some((pid) => linuxState(pid) === "T");
    this.stoppedChecks = isStopped ? this.stoppedChecks + 1 : 0;
    if (this.stoppedChecks > 3) this.fail("Serena or a language server was stopped");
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
