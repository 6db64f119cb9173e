import { randomBytes } from "node:crypto";
import { existsSync } from "node:fs";
import { rename, rm, writeFile } from "node:fs/promises";
import { createServer } from "node:net";
import { withLock } from "../support/lock.js";
import {
  dial,
  readRecord,
  recordFile,
  type ServerRecord,
  socketAddress,
} from "../support/protocol/address.js";
import type { ServerSpec } from "../support/protocol/messages.js";
import { stateFolder } from "../support/state.js";
import { ProjectServer } from "./project-server.js";
import { sweep } from "./sweep.js";

/** Becomes the server for the spec's key, or gives `undefined` if another process already is. */
export async function listen(spec: ServerSpec, script: string): Promise<ProjectServer | undefined> {
  const { home, key, root } = spec;
  const file = recordFile(home, key);
  const address = socketAddress(home, key);
  const isPipe = process.platform === "win32";
  stateFolder(home, "servers");

  return withLock(file, async () => {
    const rival = (await readRecord(home, key)) && (await dial(address));
    if (rival) return void rival.destroy();
    if (!isPipe) await rm(address, { force: true, recursive: true });

    const record: ServerRecord = {
      key,
      root,
      pid: process.pid,
      address,
      token: randomBytes(16).toString("hex"),
    };
    let isOurs = true;
    const server = new ProjectServer(spec, {
      script,
      token: record.token,
      isReachable: () => {
        void readRecord(home, key).then((current) => {
          isOurs &&= current?.token === record.token;
        });
        return isOurs && (isPipe || existsSync(address));
      },
      onStopped: async () => {
        if (!existsSync(file)) return;
        await withLock(file, async () => {
          if ((await readRecord(home, key))?.token !== record.token) return;
          await rm(file);
          listener.close();
        });
      },
    });
    const listener = createServer((socket) => server.accept(socket));
    const umask = process.umask(0o077);
    await new Promise<void>((resolve, reject) => listener.on("error", reject).listen(address, resolve));
    process.umask(umask);
    await writeFile(`${file}.new`, JSON.stringify(record), { mode: 0o600 });
    await rename(`${file}.new`, file);
    void sweep(home).catch(() => {});
    return server;
  });
}
