import type { ErrorReport, ProjectStatus } from "../../catalogue/results.js";
import type { ErrorCode } from "../errors.js";
import type { Launch } from "../launch/plans.js";

// Both ends come from one build, as the server's key holds its hash. `status`, `restart` and `stop`
// also reach servers of other versions, so those three and `hello` may only ever gain fields.

/** What a project server is started with. */
export interface ServerSpec {
  root: string;
  /** The state folder. */
  home: string;
  key: string;
  launch: Launch;
  /** The folder of the user's own Serena. */
  userHome: string;
  /** The shared part of the first client's environment, with its `env` setting. */
  variables: Record<string, string>;
}

/** What a client asks of the server for one call. */
export interface Caller {
  /** Serena serves callers in turn. */
  id: string;
  startupTimeoutMs: number;
  callTimeoutMs: number;
  checkTimeoutMs: number;
  /** Whose edits `undo_edit` takes back. Default: those of this `id`. */
  author?: string | undefined;
  /** The client names modes, which replace `default_modes`. */
  hasOwnModes?: boolean;
}

/** The caller of work that no client is waiting for with deadlines of its own. */
export const OWN_CALLER: Caller = {
  id: "server",
  startupTimeoutMs: 60_000,
  callTimeoutMs: 120_000,
  checkTimeoutMs: 2000,
};

export interface Operations {
  /** With `locks`, an edit says which files it will change, and waits for `proceed`. */
  call(params: { caller: Caller; tool: string; args: unknown; locks?: boolean }): unknown;
  /** The errors since git's HEAD, or since some files held the bytes in `earlier`, given in base64. */
  check(params: { caller: Caller; earlier?: Record<string, string | null> | undefined }): ErrorReport;
  /** A client whose variables would get it other answers is not taken on. It is told what sets it apart. */
  hello(params: {
    token: string;
    idleTimeoutSec?: number;
    stderr?: boolean;
    variables?: Record<string, string> | undefined;
  }): { variant: string } | null;

  /** Calls a tool that only Serena has. */
  forward(params: { caller: Caller; tool: string; args: Record<string, unknown> }): string;
  /** Fails if the project's own settings forbid the tool. */
  permit(params: { caller: Caller; tool: string }): null;
  /** Starts Serena; with `fill`, also waits until the index is full. */
  warm(params: { caller: Caller; fill: boolean }): ProjectStatus;
  status(params: null): ProjectStatus;
  restart(params: null): ProjectStatus;
  stop(params: null): null;
  /** Stops the server unless another client holds it. */
  release(params: null): null;
}

export type Operation = keyof Operations;
export type Params<Op extends Operation> = Parameters<Operations[Op]>[0];
export type Result<Op extends Operation> = ReturnType<Operations[Op]>;

/** What a long call is waiting for. */
export interface Progress {
  message: string;
  done?: number;
  total?: number;
}

/** A change in the life of a project's Serena, or of this client's connection to its server. */
export interface LifecycleEvent {
  type: "attached" | "starting" | "ready" | "restarting" | "failed" | "detached";
  root: string;
  /** The cause of a restart or a failure. */
  message?: string;
}

export type ClientMessage =
  { id: number; op: Operation; params: unknown } | { cancel: number } | { proceed: number };

export type ServerMessage =
  | { id: number; result: unknown }
  | { id: number; error: { code: ErrorCode; message: string } }
  | { id: number; progress: Progress }
  | { id: number; files: string[] }
  | { event: LifecycleEvent }
  | { stderr: string }
  /** Sent every second while a request is open, so that a client can tell busy from frozen. */
  | { beat: true };
