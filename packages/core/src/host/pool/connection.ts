import { Socket } from "node:net";
import type { Duplex } from "node:stream";
import { cancellation, throwIfCancelled } from "../../support/abort.js";
import { SerenaError } from "../../support/errors.js";
import { receive, send } from "../../support/protocol/framing.js";
import type {
  LifecycleEvent,
  Operation,
  Params,
  Progress,
  Result,
  ServerMessage,
} from "../../support/protocol/messages.js";

/** A server that owes an answer and is silent for this many seconds is frozen. */
const MAX_SILENT_SECONDS = 20;

export interface RequestOptions {
  signal?: AbortSignal | undefined;
  onProgress?: ((progress: Progress) => void) | undefined;
  /** After a cancellation, wait for the server to say whether the request took effect. */
  settle?: boolean;
  /** Called with the files that an edit is about to change. The edit waits for it. */
  onFiles?: ((files: string[]) => Promise<void>) | undefined;
}

export interface ConnectionHooks {
  onEvent?: (event: LifecycleEvent) => void;
  onFrozen?: () => void;
}

interface Pending extends Pick<RequestOptions, "onProgress" | "onFiles"> {
  resolve(result: unknown): void;
  reject(error: SerenaError): void;
}

/** A client's end of the line to one project server. It holds the event loop only while it waits. */
export class Connection {
  readonly closed: Promise<void>;
  private readonly pending = new Map<number, Pending>();
  private nextId = 1;
  private silentSeconds = 0;
  private watch?: NodeJS.Timeout;

  constructor(
    private readonly stream: Duplex,
    private readonly hooks: ConnectionHooks = {},
  ) {
    receive<ServerMessage>(stream, (message) => this.handle(message));
    stream.on("error", () => {}).on("end", () => stream.destroy());
    if (stream instanceof Socket) stream.unref();
    this.closed = new Promise((resolve) => stream.once("close", resolve)).then(() => {
      const lost = new SerenaError("connection_lost", "The project server ended during the call. Try again.");
      for (const request of this.pending.values()) request.reject(lost);
    });
  }

  get isOpen(): boolean {
    return !this.stream.destroyed;
  }

  async request<Op extends Operation>(
    op: Op,
    params: Params<Op>,
    options: RequestOptions = {},
  ): Promise<Result<Op>> {
    const { signal, onProgress, onFiles, settle } = options;
    throwIfCancelled(signal);
    if (!this.isOpen) throw new SerenaError("closed", "The project server has stopped. Try again.");
    const id = this.nextId++;
    const cancel = () => {
      send(this.stream, { cancel: id });
      if (signal && !settle) this.pending.get(id)?.reject(cancellation(signal));
    };
    signal?.addEventListener("abort", cancel, { once: true });
    // Counting ticks and not time keeps a suspended client from blaming the server.
    this.watch ??= setInterval(() => this.countSilence(), 1000);
    try {
      return (await new Promise((resolve, reject) => {
        this.pending.set(id, { resolve, reject, onProgress, onFiles });
        send(this.stream, { id, op, params });
      })) as Result<Op>;
    } finally {
      signal?.removeEventListener("abort", cancel);
      this.pending.delete(id);
      if (this.pending.size === 0) {
        clearInterval(this.watch);
        this.watch = undefined;
      }
    }
  }

  close(): Promise<void> {
    this.stream.destroy();
    return this.closed;
  }

  private countSilence(): void {
    if (++this.silentSeconds < MAX_SILENT_SECONDS) return;
    this.hooks.onFrozen?.();
    this.stream.destroy();
  }

  private handle(message: ServerMessage): void {
    this.silentSeconds = 0;
    if ("event" in message) notify(this.hooks.onEvent, message.event);
    if ("stderr" in message) process.stderr.write(message.stderr);
    if (!("id" in message)) return;
    const request = this.pending.get(message.id);
    if ("progress" in message) notify(request?.onProgress, message.progress);
    else if ("files" in message) {
      const answer = (reply: object) => () => send(this.stream, reply);
      void request
        ?.onFiles?.(message.files)
        .then(answer({ proceed: message.id }), answer({ cancel: message.id }));
    } else if ("error" in message)
      request?.reject(new SerenaError(message.error.code, message.error.message));
    else request?.resolve(message.result);
  }
}

/** A listener that throws must not break the calls that share the connection. */
export function notify<T>(listener: ((value: T) => void) | undefined, value: T): void {
  try {
    listener?.(value);
  } catch (error) {
    process.emitWarning(error as Error);
  }
}
