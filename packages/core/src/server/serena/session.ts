import { setTimeout as sleep } from "node:timers/promises";
import type { ProjectStatus } from "../../catalogue/results.js";
import { abortable, throwIfCancelled, withDeadline } from "../../support/abort.js";
import type { Call } from "../../support/call.js";
import { messageOf, SerenaError, toSerenaError } from "../../support/errors.js";
import { BACKGROUND, FairQueue } from "../../support/fair-queue.js";
import type { Caller, LifecycleEvent, ServerSpec } from "../../support/protocol/messages.js";
import type { ProjectFiles } from "../workspace/project-files.js";
import type { Setup } from "./serena-home.js";
import type { SerenaProcess } from "./serena-process.js";
import { type Started, startSerena } from "./start-serena.js";

export interface SessionHost {
  spec: ServerSpec;
  script: string;
  files: ProjectFiles;
  /** The configuration for a Serena that starts now. */
  nextSetup(): Setup;
  /** Whether a running Serena's configuration still fits the project. */
  fits(setup: Setup): boolean;
  /** Called when Serena, or the servers that it runs itself, are about to read the disk afresh. */
  onNewView(): void;
  onStarted(started: Started): void;
  onEvent(event: LifecycleEvent): void;
  /** A start has come to its next step. */
  onPhase(message: string): void;
  onStderr(text: string): void;
}

/** After this many failures in a row, calls fail at once until the back-off has passed. */
const MAX_FAILURES = 5;
const HEARTBEAT_SECONDS = 15;

/** Keeps one Serena running for a project, and lets callers use it in turn. */
export class Session {
  state: ProjectStatus["state"] = "idle";
  restarts = 0;
  private readonly queue = new FairQueue();
  private readonly closed = new AbortController();
  private readonly watchdog = setInterval(() => this.watch(), 1000).unref();
  private running?: Started & { setup: Setup };
  /** The process to watch. It is also set while Serena starts. */
  private watched?: SerenaProcess;
  private working: Promise<unknown> = Promise.resolve();
  private ending: Promise<unknown> = Promise.resolve();

  private plans;
  private phase = "";
  private failures = 0;
  private lastFailure?: { error: SerenaError; until: number };
  private idleSeconds = 0;

  constructor(private readonly host: SessionHost) {
    this.plans = host.spec.launch.plans;
  }

  get serena(): (Started & { setup: Setup }) | undefined {
    return this.running;
  }

  get queueLength(): number {
    const lines = [...(this.running?.serena.taps.servers.values() ?? [])];
    return lines.reduce((sum, { queue }) => sum + queue.size, this.queue.size);
  }

  /** What a caller that waits is waiting for. */
  get activity(): string {
    return this.phase || (this.queueLength > 0 ? "Waiting for the language servers" : "Working");
  }

  /** Calls one of Serena's read tools, once more on a fresh Serena if this one dies or hangs. */
  read(tool: string, args: object, call: Call): Promise<string> {
    const expected = this.running?.setup.servers ?? [];
    return this.use(call, 1, (serena) => {
      // After a restart without a language, Serena would put its files to another language's server.
      const lost = expected.find((server) => this.running?.failures.has(server));
      if (lost)
        throw new SerenaError(
          "not_ready",
          `The ${lost} language server did not come back after a restart. Try again.`,
        );
      return serena.call(tool, args, true);
    });
  }

  /** Calls a read tool only for what Serena does on the way. That the tool then fails does not matter. */
  async nudge(tool: string, args: object, call: Call): Promise<void> {
    await this.read(tool, args, call).catch((error) => {
      if (!SerenaError.is(error, "serena_failed")) throw error;
    });
  }

  /** Calls a tool that may write. Once it has been sent, it is neither repeated nor abandoned. */
  write(tool: string, args: object, call: Call): Promise<string> {
    const untilSent = new AbortController();
    const abort = () => untilSent.abort(call.signal.reason);
    call.signal.addEventListener("abort", abort, { once: true });
    return this.use({ ...call, signal: untilSent.signal }, 0, (serena) => {
      call.signal.removeEventListener("abort", abort);
      return serena.call(tool, args);
    });
  }

  /** Waits until a Serena that fits the project is running. */
  async ready(call: Call): Promise<void> {
    // A server that did not start may have another to take its place.
    while (!this.running || this.running.serena.problem() || !this.host.fits(this.running.setup))
      await this.use(call, 1, async () => {});
  }

  /** Replaces the servers that have no direct line when its turn comes, unless Serena has been replaced by then. */
  renew(reason: string, call: Call): Promise<void> {
    const outdated = this.running;
    return this.queue.run(call.caller.id, call.signal, async () => {
      if (this.running !== outdated) return;
      if (outdated?.serena.renewServers(reason)) this.host.onNewView();
      else this.discard(reason);
    });
  }

  /** Ends Serena now, and forgets its failures. The next call starts a new one. */
  reset(): void {
    this.forgetFailures();
    this.plans = this.host.spec.launch.plans;
    this.discard("A restart was asked for");
  }

  forgetFailures(): void {
    this.failures = 0;
    this.lastFailure = undefined;
  }

  async close(): Promise<void> {
    clearInterval(this.watchdog);
    this.closed.abort(new SerenaError("connection_lost", "The project server was stopped during the call."));
    this.discard();
    await this.working;
    await this.ending;
  }

  private use<T>(call: Call, retries: number, work: (serena: SerenaProcess) => Promise<T>): Promise<T> {
    return this.queue.run(call.caller.id, call.signal, () => {
      this.idleSeconds = 0;
      const result = this.attempt(call, retries, work);
      this.working = result.catch(() => {});
      return result;
    });
  }

  private async attempt<T>(
    call: Call,
    retries: number,
    work: (serena: SerenaProcess) => Promise<T>,
  ): Promise<T> {
    const serena = await this.ensure(call.caller);
    throwIfCancelled(call.signal);
    const { callTimeoutMs } = call.caller;
    try {
      const result = await withDeadline(
        work(serena),
        callTimeoutMs,
        `Serena gave no answer in ${callTimeoutMs / 1000} s`,
      );
      if (call.caller.id !== BACKGROUND) this.failures = 0;
      return result;
    } catch (error) {
      if (!SerenaError.is(error, "connection_lost") && !SerenaError.is(error, "timeout")) throw error;
      if (this.running?.serena === serena) this.crashed(error.message);
      throwIfCancelled(this.closed.signal);
      throwIfCancelled(call.signal);
      if (retries > 0) return this.attempt(call, retries - 1, work);
      const advice = error.code === "timeout" ? "Narrow the request, or raise callTimeoutMs." : "Try again.";
      throw new SerenaError(
        error.code,
        `${error.message}. It is being restarted. ${advice}\n${serena.lastWords}`.trim(),
      );
    }
  }

  private async ensure(caller: Caller): Promise<SerenaProcess> {
    const problem = this.running?.serena.problem();
    if (problem) this.crashed(problem);
    if (this.running && !this.host.fits(this.running.setup))
      this.discard("The project's settings or languages changed");
    while (!this.running) {
      throwIfCancelled(this.closed.signal);
      if (this.lastFailure && Date.now() < this.lastFailure.until) throw this.lastFailure.error;
      await this.ending;
      if (this.failures > 1 && !this.lastFailure)
        await abortable(sleep(this.backOffMs(), 0, { ref: false }), this.closed.signal);
      await this.start(caller);
    }
    return this.running.serena;
  }

  private async start(caller: Caller): Promise<void> {
    const { spec, script, files, onStderr } = this.host;
    const setup = this.host.nextSetup();
    this.host.onNewView();
    this.lastFailure = undefined;
    if (this.state !== "restarting") this.enter("starting");
    try {
      const started = await startSerena(this.plans, {
        spec,
        script,
        setup,
        handshakeMs: caller.startupTimeoutMs,
        signal: this.closed.signal,
        host: {
          files,
          onStderr,
          onRestart: (reason) => this.countRestart(reason),
          onRestarted: () => this.enter("ready"),
        },
        report: (message) => {
          this.phase = message;
          this.host.onPhase(message);
        },
        onSpawn: (serena) => {
          this.watched = serena;
        },
      });
      this.running = {
        ...started,
        setup: { ...setup, servers: setup.servers.filter((s) => !started.failures.has(s)) },
      };
      // A plan that has worked is kept: a restart must not turn into the install of another Serena.
      this.plans = [started.plan];
      this.host.onStarted(started);
      if (this.closed.signal.aborted) this.discard();
      else this.enter("ready");
    } catch (cause) {
      throwIfCancelled(this.closed.signal);
      const error = toSerenaError(cause);
      const mayPass =
        error.code === "connection_lost" || (this.restarts > 0 && error.code === "launch_failed");
      if (++this.failures >= MAX_FAILURES || !mayPass) this.giveUp(error, mayPass);
    } finally {
      this.phase = "";
      this.watched = this.running?.serena;
    }
  }

  private crashed(reason: string): void {
    const lastWords = this.running?.serena.lastWords;
    this.discard(reason);
    if (++this.failures >= MAX_FAILURES) this.giveUp(new Error(`${reason}.\n${lastWords}`.trim()), true);
  }

  private giveUp(cause: Error, isRepeated: boolean): void {
    const message = `Serena failed ${this.failures} times in a row. \`serena-kit restart\` tries again. ${cause.message}`;
    const error = isRepeated ? new SerenaError("launch_failed", message) : toSerenaError(cause);
    this.lastFailure = { error, until: Date.now() + Math.max(this.backOffMs(), 1000) };
    this.plans = this.host.spec.launch.plans;
    this.enter("failed", error.message);
  }

  private backOffMs(): number {
    return Math.min(125 * 2 ** this.failures, 30_000);
  }

  private discard(reason?: string): void {
    if (!this.running) return;
    this.ending = Promise.allSettled([this.ending, this.running.serena.kill()]);
    this.running = this.watched = undefined;
    if (reason) this.countRestart(reason);
  }

  private countRestart(reason: string): void {
    this.restarts++;
    this.enter("restarting", reason);
  }

  private enter(type: "starting" | "ready" | "restarting" | "failed", message?: string): void {
    this.state = type;
    this.host.onEvent({ type, root: this.host.spec.root, ...(message && { message }) });
  }

  private watch(): void {
    this.watched?.checkPulse();
    const problem = this.watched?.problem();
    if (!this.running || this.queue.size > 0) return;
    if (problem) this.crashed(problem);
    else if (++this.idleSeconds % HEARTBEAT_SECONDS === 0) void this.heartbeat(this.running.serena);
  }

  /** Goes through the queue, because a ping during a call is not answered. */
  private async heartbeat(serena: SerenaProcess): Promise<void> {
    const ping = async () => {
      await withDeadline(serena.ping(), HEARTBEAT_SECONDS * 1000, "Serena did not answer a heartbeat").catch(
        (error) => {
          if (this.running?.serena === serena) this.crashed(messageOf(error));
        },
      );
    };
    await this.queue.run(BACKGROUND, this.closed.signal, ping).catch(() => {});
  }
}
