import type { Duplex } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { SerenaError } from "../../support/errors.js";
import { digest } from "../../support/hash.js";
import { kill } from "../../support/process-id.js";
import { dial, readRecord, type ServerRecord } from "../../support/protocol/address.js";
import type { Params, ServerSpec } from "../../support/protocol/messages.js";
import { Connection, type ConnectionHooks } from "./connection.js";
import { startServer } from "./start-server.js";

type Greeting = Omit<Params<"hello">, "token">;

export interface Attachment {
  connection: Connection;
  /** Present when the server runs in this process, and so ends with its only client. */
  stop?: () => Promise<void>;
}

export interface AttachOptions extends Greeting, Pick<ConnectionHooks, "onEvent"> {
  script: string;
  share: boolean;
}

/** Connects to the project's server, starting one if there is none. */
export async function attach(spec: ServerSpec, options: AttachOptions): Promise<Attachment> {
  const { script, share, onEvent, ...greeting } = options;
  for (let attempt = 0; share; attempt++) {
    const record = await readRecord(spec.home, spec.key);
    const answer = record && (await greet(record, { ...greeting, variables: spec.variables }, onEvent));
    if (answer instanceof Connection) return { connection: answer };
    if (answer) return attach({ ...spec, key: digest(spec.key + answer.variant).slice(0, 20) }, options);
    if (attempt === 30) {
      throw new SerenaError(
        "launch_failed",
        "The project server starts but does not answer. Run `serena-kit stop`, or turn sharing off (--no-share).",
      );
    }
    // Another server may be on its way out, and hold the address until it has cleaned up.
    if (attempt > 0) await sleep(200);
    if (!(await startServer(spec, script))) break;
  }
  const server: { runInProcess(spec: ServerSpec): { stream: Duplex; stop(): Promise<void> } } = await import(
    pathToFileURL(script).href
  );
  const { stream, stop } = server.runInProcess(spec);
  const connection = new Connection(stream, { onEvent });
  await connection.request("hello", { token: "", ...greeting });
  return { connection, stop };
}

/** A greeted connection, or `undefined` if that server is gone, leaving or frozen. A frozen one is ended. */
export async function connectTo(record: ServerRecord): Promise<Connection | undefined> {
  const answer = await greet(record, {});
  return answer instanceof Connection ? answer : undefined;
}

async function greet(record: ServerRecord, greeting: Greeting, onEvent?: ConnectionHooks["onEvent"]) {
  const socket = await dial(record.address);
  if (!socket) return undefined;
  const connection = new Connection(socket, { onEvent, onFrozen: () => kill(record.pid) });
  const refusal = await connection
    .request("hello", { token: record.token, ...greeting })
    .catch(() => undefined);
  if (refusal === null) return connection;
  await connection.close();
  return refusal;
}
