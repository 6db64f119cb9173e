import type { ToolArgs, ToolData, ToolDescription, ToolName } from "../../catalogue/catalogue.js";
import type { ErrorReport, ProjectStatus } from "../../catalogue/results.js";
import type { Progress } from "../../support/protocol/messages.js";
import type { ScopeOptions } from "./options.js";

export interface CallOptions {
  /** A read returns at once when this fires. An edit returns as soon as it is known to be whole or absent. */
  signal?: AbortSignal | undefined;
  onProgress?: ((progress: Progress) => void) | undefined;
  /** Any path inside the project to ask, for this call alone. Default: the active project. */
  project?: string | undefined;
  /**
   * For a host that has locks of its own on files. It is called with the real paths that an edit is about to change, and
   * the edit waits for it. If one of them changes meanwhile, the edit is worked out again and this is called again.
   */
  beforeWrite?: ((files: string[]) => Promise<void>) | undefined;
  /** The tools that the host offers, if those are fewer than the policy allows. A step of `apply_edits` must be one. */
  offered?: readonly string[] | undefined;
  /** A first line for the text of the result, counted within the output limit. */
  heading?: string | undefined;
}

export interface ToolResult<Data = unknown> {
  data: Data;
  /** The result for a model, within the output limit. */
  text: string;
  /** The file with the whole text, if `text` was cut. It is removed when the client closes. */
  spillPath?: string;
}

/** A tool in the form that agent frameworks take. */
export interface ToolDefinition extends ToolDescription {
  /** Checks the arguments, runs the tool and gives its text. */
  execute(args: unknown, options?: CallOptions): Promise<string>;
}

export interface Serena extends AsyncDisposable {
  /** Runs a tool. Every failure is a `SerenaError`. */
  call<Name extends ToolName>(
    tool: Name,
    args: ToolArgs<Name>,
    options?: CallOptions,
  ): Promise<ToolResult<ToolData<Name>>>;
  /** As `call`, for a name and arguments that come from a model and have not been checked. */
  callUntyped(tool: string, args: unknown, options?: CallOptions): Promise<ToolResult>;
  /** The tools that this client's policy and Serena's settings allow in a project now. It starts nothing. */
  tools(options?: Pick<CallOptions, "project">): ToolDefinition[];
  /** The real root of the active project, or of the allowed project that holds `path`. It starts nothing. */
  root(path?: string): string;
  /** Starts Serena for a project, and returns when its index is full; with `fill: false`, when Serena is ready. */
  warm(options?: CallOptions & { fill?: boolean }): Promise<ProjectStatus>;
  /**
   * The errors that were added and removed since git's HEAD, in the changed files and their dependents. With `earlier`,
   * since those files held those bytes, or did not exist; that check has the deadline of an edit's.
   */
  check(
    options?: CallOptions & { earlier?: Record<string, Uint8Array | null> },
  ): Promise<ToolResult<ErrorReport>>;
  /** Replaces a project's Serena and language servers with fresh ones. */
  restart(options?: CallOptions): Promise<ProjectStatus>;
  /** Gives up a project. Its server stops unless another client holds it. */
  release(options?: Pick<CallOptions, "project">): Promise<void>;
  /**
   * Another client on the same pool of servers, with its own active project and spill files.
   * The options given replace this client's. It closes with this client, or earlier by itself.
   */
  scope(options?: ScopeOptions): Serena;
  /**
   * Cancels open calls, removes spill files and stops private servers. Shared ones stay warm;
   * with `release`, those that no other client holds stop too.
   */
  close(options?: { release?: boolean }): Promise<void>;
}
