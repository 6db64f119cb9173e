import {
  CancellationTokenSource,
  ErrorCodes,
  type MessageConnection,
  ResponseError,
} from "vscode-jsonrpc/node";
import { type InitializeParams, type InitializeResult, LSPErrorCodes } from "vscode-languageserver-protocol";
import { extensionsReadBy } from "../../languages/file-types.js";
import type { Language, Launch, Request, ServerDefinition } from "../../languages/language.js";
import type { Driver } from "../../languages/line.js";
import { abortable, throwIfCancelled, withDeadline } from "../../support/abort.js";
import type { Call } from "../../support/call.js";
import { messageOf, SerenaError } from "../../support/errors.js";
import { FairQueue } from "../../support/fair-queue.js";
import type { SourceText } from "../../support/text/source-text.js";
import type { FileView } from "../workspace/file-view.js";
import type { ProjectFiles } from "../workspace/project-files.js";
import { withOurCapabilities } from "./capabilities.js";
import { Documents } from "./documents.js";
import type { Packages } from "./packages.js";
import { type ServerCommand, ServerProcess } from "./server-process.js";

export interface ServerHost {
  files: ProjectFiles;
  onRestart(reason: string): void;
  onRestarted(): void;
  onStderr(text: string): void;
}

/** Requests that go to the server together, when it sees `view`. */
export interface Batch<T> {
  view: FileView;
  /** The documents that must be open. */
  open: readonly SourceText[];
  /** The answers depend on those documents alone, so the rest of the project need not be brought up to date. */
  isLocal?: boolean;
  /** The requests are about an untitled copy of this file, which belongs to no project. */
  copied?: SourceText;
  ask(request: Request, uriOf: (file: string) => string): Promise<T>;
}

interface Running {
  process: ServerProcess;
  documents: Documents;
  packages: Packages;
  driver: Driver | undefined;
}

/** With these a server says that a request met a change, and should be sent again. */
const INTERRUPTED: number[] = [LSPErrorCodes.ContentModified, LSPErrorCodes.ServerCancelled];

/** The direct line to one language server. It runs batches one at a time, and replaces a process that dies or hangs. */
export class LanguageServer {
  readonly queue = new FairQueue();
  /** Serena's side of the tap. It gets the server's notifications, as its start waits for some. */
  guest?: MessageConnection;
  isClosed = false;
  /** Whether this process has loaded enough of the project to give diagnostics once. */
  hasChecked = false;
  private running?: Running;
  private params?: InitializeParams;

  constructor(
    readonly name: string,
    readonly language: Language,
    readonly definition: ServerDefinition,
    private readonly command: ServerCommand,
    private readonly host: ServerHost,
    /** Finds the environment for one more process. */
    private readonly nextPackages: () => Promise<Packages>,
  ) {}

  get launch(): Launch | undefined {
    return this.running?.packages.launch;
  }

  /** Starts the process with Serena's parameters, which are kept for restarts. */
  async initialize(params: InitializeParams): Promise<InitializeResult> {
    this.params = withOurCapabilities(params, this.definition);
    return (await this.start()).result;
  }

  /** A server that dies or passes the deadline is restarted, and asked once more. */
  run<T>(batch: Batch<T>, call: Call): Promise<T> {
    return this.queue.run(call.caller.id, call.signal, async () => {
      const { callTimeoutMs } = call.caller;
      const late = `The ${this.name} language server gave no answer in ${callTimeoutMs / 1000} s`;
      for (let retries = 1; ; retries--) {
        try {
          return await withDeadline(this.attempt(batch, call), callTimeoutMs, late);
        } catch (error) {
          if (
            this.isClosed ||
            (!SerenaError.is(error, "connection_lost") && !SerenaError.is(error, "timeout"))
          )
            throw error;
          this.running?.process.kill("gave no answer");
          throwIfCancelled(call.signal);
          if (retries > 0) continue;
          const advice =
            error.code === "timeout" ? "Narrow the request, or raise callTimeoutMs." : "Try again.";
          throw new SerenaError(
            error.code,
            `${error.message}. It is being restarted. ${advice}\n${error.cause ?? ""}`.trim(),
          );
        }
      }
    });
  }

  checkPulse(): void {
    this.running?.process.checkPulse();
  }

  close(): void {
    this.isClosed = true;
    this.running?.process.kill("was restarted");
  }

  private async attempt<T>({ view, open, isLocal, copied, ask }: Batch<T>, call: Call): Promise<T> {
    const { process, documents, packages, driver } = await this.ensure(isLocal ? undefined : view);
    const cancellation = new CancellationTokenSource();
    const cancel = () => cancellation.cancel();
    const send: Request = async (method, params) => {
      for (let tries = 1; ; tries++) {
        try {
          throwIfCancelled(call.signal);
          return await process.rpc.sendRequest(method, params, cancellation.token);
        } catch (error) {
          if (SerenaError.is(error)) throw error;
          // Only a connection that has broken fails in another way than with the server's own error.
          if (!(error instanceof ResponseError) || error.code === ErrorCodes.MessageWriteError) {
            process.kill("ended");
            throw process.signal.reason;
          }
          if (tries < 5 && INTERRUPTED.includes(error.code)) continue;
          throw new SerenaError(
            "serena_failed",
            `The ${this.name} language server failed: ${error.message}`,
            { cause: error },
          );
        }
      }
    };
    const request = driver?.request(send) ?? send;
    const work = async () => {
      if (copied) return documents.withCopy(copied, (uri) => ask(request, () => uri));
      if (isLocal) documents.setOverlay(view.overlay);
      else {
        const hasNewPackages = documents.announce(packages.takeChanges());
        if (documents.sync(view) || hasNewPackages) await this.definition.reload?.(request);
      }
      documents.open(open);
      return ask(request, (file) => documents.uriOf(file));
    };
    call.signal.addEventListener("abort", cancel, { once: true });
    const [outcome] = await Promise.allSettled([abortable(work(), process.signal)]);
    call.signal.removeEventListener("abort", cancel);
    // What a dying server has answered may be a false "none".
    if (!process.isAlive()) throw process.signal.reason;
    if (outcome.status === "rejected") throw outcome.reason;
    return outcome.value;
  }

  private async ensure(view: FileView | undefined): Promise<Running> {
    const { running } = this;
    if (view && running?.documents.needsRestart(view.disk))
      running.process.kill("must read changed build files");
    else if (view && running?.packages.needsRestart()) running.process.kill("must read changed packages");
    if (running?.process.isAlive()) return running;
    this.throwIfClosed();
    this.host.onRestart(messageOf(running?.process.signal.reason));
    const restarted = await this.start();
    this.host.onRestarted();
    return restarted;
  }

  private throwIfClosed(): void {
    if (this.isClosed)
      throw new SerenaError("connection_lost", `The ${this.name} language server was restarted`);
  }

  private async start(): Promise<Running & { result: InitializeResult }> {
    const { definition, host, command } = this;
    const { files } = host;
    const disk = files.scan();
    const packages = await this.nextPackages();
    if (this.isClosed) packages.close();
    this.throwIfClosed();
    const { launch } = packages;
    const process = new ServerProcess(
      this.name,
      {
        ...command,
        argv: launch.argv?.(command.argv) ?? command.argv,
        env: { ...command.env, ...launch.env },
      },
      host.onStderr,
    );
    process.signal.addEventListener("abort", () => packages.close());
    const { rpc } = process;
    // A failure to write shows as the end of the process.
    const notify = (method: string, params: object) =>
      void (async () => rpc.sendNotification(method, params))().catch(() => {});

    this.hasChecked = false;
    const driver = launch.drive?.(notify);
    const documents = new Documents(
      files,
      this.language,
      extensionsReadBy(this.name),
      definition,
      driver?.notify ?? notify,
      disk,
    );
    this.running = { process, documents, packages, driver };

    rpc.onNotification((method, params) => {
      driver?.onNotification(method, params);
      void this.guest?.sendNotification(method, params).catch(() => {});
    });
    rpc.onRequest((method, params) => {
      if (method !== "workspace/configuration") return null;
      const { items } = params as { items: { section?: string }[] };
      return items.map(
        ({ section = "" }) => (launch.configuration ?? definition.configuration)?.[section] ?? {},
      );
    });
    rpc.listen();
    const given = this.params?.initializationOptions;
    const params = { ...this.params, initializationOptions: launch.options?.(given) ?? given };
    const result = await abortable(
      rpc.sendRequest<InitializeResult>("initialize", params),
      process.signal,
    ).catch((error) => {
      process.kill("did not start");
      throw error;
    });
    notify("initialized", {});
    if (definition.helper) await process.findHelpers(definition.helper);
    if (!process.isAlive()) throw process.signal.reason;
    return { process, documents, packages, driver, result };
  }
}
