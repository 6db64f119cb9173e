import path from "node:path";
import { Sandbox } from "@serena/testing";
import { type Corpus, checkOut } from "../corpora.ts";
import { onInterrupt } from "../support/interrupt.ts";
import { type Host, startHost } from "./host.ts";

/** One of the two things compared, with its own scratch home and its own copy of the corpus. */
export abstract class Side implements AsyncDisposable {
  readonly sandbox: Sandbox;
  readonly root: string;
  private readonly hosts: Host[] = [];
  private readonly guard = onInterrupt(() => this[Symbol.asyncDispose]());
  private isDisposed = false;

  constructor(corpus: Corpus) {
    this.sandbox = new Sandbox(corpus.toolchains);
    this.root = checkOut(corpus, path.join(this.sandbox.folder, "project"));
  }

  protected abstract command(): [string, ...string[]];

  /** After `stop`: removes all that was saved about the project, as if it had never been opened. */
  abstract forget(): void;

  /** Starts one more MCP server, as one more host would. */
  async start(...flags: string[]): Promise<Host> {
    if (this.isDisposed) throw new Error("The run was interrupted.");
    const host = await startHost([...this.command(), ...flags], this.root, this.sandbox.env);
    this.hosts.push(host);
    return host;
  }

  /** Ends every process of this side. What they saved to disk stays. */
  async stop(): Promise<void> {
    await Promise.all(this.hosts.splice(0).map((host) => host.close()));
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.isDisposed = true;
    await this.stop();
    await this.sandbox.close().finally(() => this.guard[Symbol.dispose]());
  }
}
