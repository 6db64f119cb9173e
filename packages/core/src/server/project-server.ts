import { existsSync } from "node:fs";
import type { Duplex } from "node:stream";
import type { ProjectStatus } from "../catalogue/results.js";
import { abortable } from "../support/abort.js";
import { SerenaError, toSerenaError } from "../support/errors.js";
import { receive, send } from "../support/protocol/framing.js";
import {
  type ClientMessage,
  type Operation,
  OWN_CALLER,
  type Params,
  type ServerMessage,
  type ServerSpec,
} from "../support/protocol/messages.js";
import { ProjectOperations, type Request } from "./operations.js";
import { Project } from "./project.js";
import { welcome } from "./welcome.js";

interface Peer {
  stream: Duplex;
  isGreeted: boolean;
  /** False for a connection that only looks at the server or stops it. */
  isClient: boolean;
  wantsStderr: boolean;
  requests: Map<number, { controller: AbortController; reportedAt: number; proceed?: () => void }>;
}

export interface ServerOptions {
  script: string;
  /** Empty for a server inside its client. */
  token: string;
  /** Whether clients can still find this server. It is asked every second. */
  isReachable?: () => boolean;
  /** Runs when all else has ended, before the clients are let go. */
  onStopped?: () => Promise<void>;
}

/** A server that no client has greeted by now was started for one that has gone. */
const UNCLAIMED_SECONDS = 30;

/** Serves one project to any number of connections, and ends itself when it is no longer wanted. */
export class ProjectServer {
  readonly stopped: Promise<void>;
  private readonly project: Project;
  private readonly operations: ProjectOperations;
  private readonly peers = new Set<Peer>();
  private readonly work = new Set<Promise<unknown>>();
  private readonly clock = setInterval(() => this.tick(), 1000).unref();
  private readonly startedAt = Date.now();
  private lastCallAt = Date.now();
  private idleTimeoutSec?: number;
  private isStopping = false;
  private markStopped = () => {};

  constructor(
    private readonly spec: ServerSpec,
    private readonly options: ServerOptions,
  ) {
    this.project = new Project(spec, options.script, {
      onEvent: (event) => this.tell((peer) => peer.isClient, { event }),
      onPhase: (message) => {
        for (const { stream, requests } of this.peers) {
          for (const id of requests.keys()) send(stream, { id, progress: { message } });
        }
      },
      onStderr: (stderr) => this.tell((peer) => peer.wantsStderr, { stderr }),
    });
    this.operations = new ProjectOperations(this.project);
    this.stopped = new Promise((resolve) => {
      this.markStopped = resolve;
    });
  }

  accept(stream: Duplex): void {
    const peer: Peer = { stream, isGreeted: false, isClient: false, wantsStderr: false, requests: new Map() };
    this.peers.add(peer);
    receive<ClientMessage>(stream, (message) => {
      if ("cancel" in message) peer.requests.get(message.cancel)?.controller.abort();
      else if ("proceed" in message) peer.requests.get(message.proceed)?.proceed?.();
      else void this.answer(peer, message);
    });
    stream.on("error", () => {}).on("end", () => stream.destroy());
    stream.on("close", () => {
      this.peers.delete(peer);
      for (const { controller } of peer.requests.values()) controller.abort();
      if (this.clients === 0) this.operations.background.pause();
    });
  }

  /** Open calls are `closed`, which their clients repeat on a new server, or `cancelled` if a user said stop. */
  async stop(code: "closed" | "cancelled" = "closed"): Promise<void> {
    if (this.isStopping) return this.stopped;
    this.isStopping = true;
    this.operations.background.pause();
    const reason = new SerenaError(code, "The project server was stopped during the call.");
    for (const peer of this.peers)
      for (const { controller } of peer.requests.values()) controller.abort(reason);
    // An edit that has begun to replace files is not cancelled, and finishes here.
    await Promise.allSettled([this.project.close(), ...this.work]);
    clearInterval(this.clock);
    await this.options.onStopped?.().catch(() => {});
    this.markStopped();
    // After the answers to `stop`.
    setImmediate(() => {
      for (const { stream } of this.peers) stream.end();
    });
  }

  private get clients(): number {
    return [...this.peers].filter((peer) => peer.isClient).length;
  }

  private async answer(
    peer: Peer,
    { id, op, params }: Extract<ClientMessage, { op: Operation }>,
  ): Promise<void> {
    const open = { controller: new AbortController(), reportedAt: 0 };
    peer.requests.set(id, open);
    const request: Request = {
      signal: open.controller.signal,
      beforeWrite: (files) => {
        send(peer.stream, { id, files });
        return abortable(new Promise((proceed) => Object.assign(open, { proceed })), open.controller.signal);
      },
      progress: (progress) => {
        if (Date.now() - open.reportedAt < 100) return;
        open.reportedAt = Date.now();
        if (peer.requests.has(id)) send(peer.stream, { id, progress });
      },
    };
    try {
      if (!peer.isGreeted && op !== "hello")
        throw new SerenaError("denied", "The connection has not been greeted.");
      if (this.isStopping && op !== "stop")
        throw new SerenaError("closed", "The project server is stopping. Try again.");
      const result = await this.dispatch[op](params as never, peer, request);
      send(peer.stream, { id, result: result ?? null });
    } catch (cause) {
      const { code, message } = toSerenaError(cause);
      send(peer.stream, { id, error: { code, message } });
    } finally {
      peer.requests.delete(id);
    }
  }

  private readonly dispatch: {
    [Op in Operation]: (params: Params<Op>, peer: Peer, request: Request) => Promise<unknown>;
  } = {
    hello: async ({ token, idleTimeoutSec, stderr = false, variables }, peer) => {
      if (token !== this.options.token) throw new SerenaError("denied", "The token is wrong.");
      const variant = variables && welcome(this.project, variables);
      if (variant) return { variant };
      Object.assign(peer, { isGreeted: true, isClient: idleTimeoutSec !== undefined, wantsStderr: stderr });
      if (idleTimeoutSec === undefined) return null;
      this.idleTimeoutSec = Math.max(this.idleTimeoutSec ?? 0, idleTimeoutSec);
      this.lastCallAt = Date.now();
      return null;
    },
    call: (params, _, request) => this.counted(this.operations.call(params, request)),
    check: (params, _, request) => this.counted(this.operations.check(params, request)),
    forward: (params, _, request) => this.counted(this.operations.forward(params, request)),
    permit: (params, _, request) => this.counted(this.operations.permit(params, request)),
    warm: (params, _, request) =>
      this.counted(this.operations.warm(params, request)).then(() => this.status()),
    status: () => this.status(),
    restart: async (_, __, request) => {
      this.operations.restart();
      await this.counted(this.operations.warm({ caller: OWN_CALLER, fill: false }, request));
      return this.status();
    },
    stop: () => this.stop("cancelled"),
    release: async (_, peer) => {
      peer.isClient = false;
      if (this.clients === 0) await this.stop();
    },
  };

  private async counted<T>(work: Promise<T>): Promise<T> {
    this.work.add(work);
    try {
      return await work;
    } finally {
      this.work.delete(work);
      this.lastCallAt = Date.now();
      if (this.clients === 0) this.operations.background.pause();
    }
  }

  private async status(): Promise<ProjectStatus> {
    const { session, languages, index } = this.project;
    const running = session.serena;
    const server = process.memoryUsage.rss();
    const seconds = (since: number) => Math.round((Date.now() - since) / 1000);
    return {
      root: this.spec.root,
      pid: process.pid,
      shared: this.options.token !== "",
      state: session.state,
      ...(running && { serena: { pid: running.serena.pid, version: running.version } }),
      languages: languages.status(),
      clients: this.clients,
      queue: session.queueLength,
      restarts: session.restarts,
      index: index.progress(),
      ageSec: seconds(this.startedAt),
      idleSec: this.work.size > 0 ? 0 : seconds(this.lastCallAt),
      memory: { server, total: server + ((await running?.serena.residentBytes()) ?? 0) },
    };
  }

  private tick(): void {
    for (const { stream, requests } of this.peers) {
      if (requests.size > 0) send(stream, { beat: true });
      for (const [id, open] of requests) {
        // A call that has only just begun, or reports for itself, needs no word from here.
        if (open.reportedAt === 0) open.reportedAt = 1;
        else if (Date.now() - open.reportedAt > 1500)
          send(stream, { id, progress: { message: this.project.session.activity } });
      }
    }
    const idleMs = this.work.size > 0 ? 0 : Date.now() - this.lastCallAt;
    const isUnwanted = idleMs > (this.idleTimeoutSec ?? UNCLAIMED_SECONDS) * 1000;
    if (isUnwanted || this.options.isReachable?.() === false || !existsSync(this.spec.root)) void this.stop();
  }

  private tell(isListening: (peer: Peer) => boolean, message: ServerMessage): void {
    for (const peer of this.peers) if (isListening(peer)) send(peer.stream, message);
  }
}
