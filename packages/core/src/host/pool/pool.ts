import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { isDeepStrictEqual } from "node:util";
import type { ProjectStatus } from "../../catalogue/results.js";
import { abortable } from "../../support/abort.js";
import { messageOf, SerenaError } from "../../support/errors.js";
import { digest } from "../../support/hash.js";
import { sharedEnvironment } from "../../support/launch/environment.js";
import {
  type Launch,
  type LaunchSettings,
  launchIdentity,
  resolveLaunch,
} from "../../support/launch/plans.js";
import type { LifecycleEvent, Operation, Params, Result } from "../../support/protocol/messages.js";
import { type Attachment, attach } from "./attach.js";
import { notify, type RequestOptions } from "./connection.js";

export interface PoolSettings extends LaunchSettings {
  stateDir: string;
  userHome: string;
  share: boolean;
  idleTimeoutSec: number;
  maxSessions: number;
  stderr: "ignore" | "inherit";
  serverScript?: string | undefined;
  onEvent?: ((event: LifecycleEvent) => void) | undefined;
}

interface Lease {
  hasFailed?: boolean;
  launch: Launch;
  attachment: Promise<Attachment>;
  calls: number;
}

/** The project servers that one host holds, at most one for each root. */
export class Pool {
  /** In order of last use. */
  private readonly leases = new Map<string, Lease>();
  private readonly leaving = new Set<Promise<void>>();
  private isClosed = false;

  constructor(private readonly settings: PoolSettings) {}

  /** Sends a request to the root's server. One that may have changed files (`settle`) is never repeated. */
  async request<Op extends Operation>(
    root: string,
    op: Op,
    params: Params<Op>,
    options: RequestOptions = {},
  ): Promise<Result<Op>> {
    for (let lost = 0, turnedAway = 0; ; ) {
      const lease = this.lease(root);
      lease.calls++;
      try {
        const { connection } = await abortable(lease.attachment, options.signal);
        return await connection.request(op, params, options);
      } catch (error) {
        if (this.isClosed && !options.settle) throw closedError();
        if (SerenaError.is(error, "launch_failed")) lease.hasFailed = true;
        const retry = SerenaError.is(error, "closed")
          ? turnedAway++ < 3
          : SerenaError.is(error, "connection_lost") && !options.settle && lost++ < 1;
        if (!retry) throw options.settle ? withOutcome(error) : error;
        if (SerenaError.is(error, "closed") || !(await lease.attachment).connection.isOpen)
          this.drop(root, lease);
      } finally {
        lease.calls--;
        this.evict();
      }
    }
  }

  /** The state of the servers held now. It starts none. */
  async status(): Promise<ProjectStatus[]> {
    const ask = ({ attachment }: Lease) =>
      attachment.then(({ connection }) => connection.request("status", null));
    const answers = await Promise.allSettled([...this.leases.values()].map(ask));
    return answers.flatMap((answer) => (answer.status === "fulfilled" ? answer.value : []));
  }

  /** Gives up a root. Its server stops unless another client holds it. */
  async release(root: string): Promise<void> {
    const lease = this.leases.get(root);
    if (lease) await this.drop(root, lease, true);
  }

  /** Stops private servers. Shared ones stay warm for the next client, unless they are released. */
  async close(release: boolean): Promise<void> {
    this.isClosed = true;
    for (const [root, lease] of this.leases) this.drop(root, lease, release);
    await Promise.all(this.leaving);
  }

  private lease(root: string): Lease {
    if (this.isClosed) throw closedError();
    const held = this.leases.get(root);
    // The user may have installed what was missing.
    if (held?.hasFailed && !isDeepStrictEqual(held.launch, resolveLaunch(this.settings)))
      this.drop(root, held, true);
    const lease = this.leases.get(root) ?? this.open(root);
    this.leases.delete(root);
    this.leases.set(root, lease);
    return lease;
  }

  private open(root: string): Lease {
    const { stateDir, userHome, share, idleTimeoutSec, stderr, onEvent } = this.settings;
    const script =
      this.settings.serverScript ?? fileURLToPath(new URL("./serena-server.js", import.meta.url));
    const launch = resolveLaunch(this.settings);
    const key = serverKey([root, userHome], launch, script);
    const spec = { root, home: stateDir, key, launch, userHome, variables: sharedEnvironment(launch.env) };
    const attachment = attach(spec, { script, share, idleTimeoutSec, stderr: stderr === "inherit", onEvent });
    const lease = { attachment, launch, calls: 0 };
    attachment
      .then(async ({ connection }) => {
        notify(onEvent, { type: "attached", root });
        await connection.closed;
        notify(onEvent, { type: "detached", root });
      })
      .catch(() => {})
      .finally(() => this.drop(root, lease));
    return lease;
  }

  private evict(): void {
    for (const [root, lease] of [...this.leases].slice(0, -1)) {
      if (this.leases.size > this.settings.maxSessions && lease.calls === 0) this.drop(root, lease, true);
    }
  }

  private async drop(root: string, lease: Lease, release = false): Promise<void> {
    if (this.leases.get(root) !== lease) return;
    this.leases.delete(root);
    const left = lease.attachment
      .then(async ({ connection, stop }) => {
        if (release) await connection.request("release", null).catch(() => {});
        await stop?.();
        await connection.close();
      })
      .catch(() => {});
    this.leaving.add(left);
    await left;
    this.leaving.delete(left);
  }
}

function serverKey(folders: string[], launch: Launch, script: string): string {
  try {
    return digest(JSON.stringify([folders, launchIdentity(launch), digest(readFileSync(script))])).slice(
      0,
      20,
    );
  } catch (cause) {
    throw new SerenaError(
      "launch_failed",
      `Cannot read the project server: ${messageOf(cause)}. Reinstall the package.`,
      {
        cause,
      },
    );
  }
}

function closedError(): SerenaError {
  return new SerenaError("closed", "This client is closed. Create a new one.");
}

/** Says what became of an edit that did not finish. */
function withOutcome(error: unknown): unknown {
  if (SerenaError.is(error, "cancelled")) {
    return new SerenaError("cancelled", "The edit was cancelled. No file was changed.", { cause: error });
  }
  if (!SerenaError.is(error, "connection_lost")) return error;
  return new SerenaError(
    "connection_lost",
    "The project server ended during the edit. The next call leaves it applied to all files or to none: " +
      "read the result before you repeat it.",
    { cause: error },
  );
}
