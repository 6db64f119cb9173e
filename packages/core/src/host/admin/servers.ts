import { setTimeout as sleep } from "node:timers/promises";
import type { ProjectStatus } from "../../catalogue/results.js";

import { withDeadline } from "../../support/abort.js";
import { isAlive, kill } from "../../support/process-id.js";
import { dial, readRecords, type ServerRecord } from "../../support/protocol/address.js";
import { stateHome } from "../../support/state.js";
import { connectTo } from "../pool/attach.js";
import type { Connection, RequestOptions } from "../pool/connection.js";

/** Which shared servers are meant, whatever host started them and with whatever settings. */
export interface ServerFilter {
  /** A real root. Default: all projects. */
  root?: string | undefined;
  stateDir?: string | undefined;
}

const STOP_DEADLINE_MS = 8000;

export async function listServers(filter: ServerFilter = {}): Promise<ProjectStatus[]> {
  return eachServer(filter, (connection) => connection.request("status", null).catch(() => undefined));
}

/** Gives each server a fresh Serena, and returns when those are ready. */
export function restartServers(filter: ServerFilter, options?: RequestOptions): Promise<ProjectStatus[]> {
  return eachServer(filter, (connection) => connection.request("restart", null, options));
}

/** Stops servers with all that they started, and whatever crashed ones left behind. Gives the roots stopped. */
export async function stopServers(filter: ServerFilter = {}): Promise<string[]> {
  const stopped = await Promise.all((await recordsOf(filter)).map(stopServer));
  // Loaded only here, as it brings much of the server's code with it.
  const { sweep } = await import("../../server/sweep.js");
  await sweep(filter.stateDir ?? stateHome());
  return stopped.flat();
}

async function stopServer(record: ServerRecord): Promise<string[]> {
  // Only a socket that is listened on proves that the recorded id is still the server's.
  const socket = await dial(record.address);
  if (!socket) return [];
  socket.destroy();
  const ask = async () => {
    const connection = await connectTo(record);
    await connection?.request("stop", null).catch(() => {});
    await connection?.close();
    while (isAlive(record.pid)) await sleep(10);
  };
  const asked = ask();
  await withDeadline(asked, STOP_DEADLINE_MS, "").catch(() => {
    kill(record.pid);
    return withDeadline(asked, 2000, `The project server ${record.pid} does not end.`);
  });
  return [record.root];
}

async function eachServer<T>(filter: ServerFilter, ask: (connection: Connection) => Promise<T | undefined>) {
  const answers = (await recordsOf(filter)).map(async (record) => {
    const connection = await connectTo(record);
    return connection && ask(connection).finally(() => connection.close());
  });
  return (await Promise.all(answers)).filter((answer) => answer !== undefined);
}

async function recordsOf({ root, stateDir = stateHome() }: ServerFilter): Promise<ServerRecord[]> {
  const records = await readRecords(stateDir);
  return records
    .filter((record) => !root || record.root === root)
    .sort((a, b) => a.root.localeCompare(b.root));
}
