// The project server as one script. Clients start it with `serve`, or import it to run it in their own process.

import { Duplex, PassThrough } from "node:stream";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { realPath } from "../support/paths.js";
import type { ServerSpec } from "../support/protocol/messages.js";
import { listen } from "./listen.js";
import { ProjectServer } from "./project-server.js";
import { removeRun } from "./serena/run.js";
import { sweep } from "./sweep.js";

const script = fileURLToPath(import.meta.url);

export function runInProcess(spec: ServerSpec): { stream: Duplex; stop(): Promise<void> } {
  const server = new ProjectServer(spec, { script, token: "" });
  const [toServer, toClient] = [new PassThrough(), new PassThrough()];
  server.accept(Duplex.from({ readable: toServer, writable: toClient }));
  void sweep(spec.home).catch(() => {});
  return { stream: Duplex.from({ readable: toClient, writable: toServer }), stop: () => server.stop() };
}

/** Tells the client on stdout whether there is a socket to connect to, be it ours or a rival's. */
async function serve(): Promise<void> {
  for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});
  const spec = (await json(process.stdin)) as ServerSpec;
  const server = await listen(spec, script).catch(() => null);
  await new Promise((resolve) =>
    process.stdout.write(server === null ? "no-socket\n" : "listening\n", resolve),
  );
  if (!server) return;
  for (const signal of ["SIGTERM", "SIGINT", "SIGHUP"]) process.on(signal, () => void server.stop());
  await server.stopped;
  // Lets the last answers leave.
  await sleep(20);
}

const [, entry, command, home, mark] = process.argv;
if (entry && (command === "serve" || command === "reap") && realPath(entry) === realPath(script)) {
  await (home && mark ? removeRun(home, mark) : serve());
  process.exit();
}
