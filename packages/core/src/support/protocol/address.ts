import { readdir, readFile } from "node:fs/promises";
import { connect, type Socket } from "node:net";
import path from "node:path";
import { digest } from "../hash.js";
import { shortFolder, stateFolder } from "../state.js";

/** Where a running server can be reached. Only this user can read the file, and with it the token. */
export interface ServerRecord {
  key: string;
  root: string;
  pid: number;
  address: string;
  token: string;
}

/** The shortest limit on a socket's path among the platforms, in bytes. */
const MAX_SOCKET_PATH = 103;

export function recordFile(home: string, key: string): string {
  return path.join(home, "servers", `${key}.json`);
}

export function readRecord(home: string, key: string): Promise<ServerRecord | undefined> {
  return readFile(recordFile(home, key), "utf8")
    .then(JSON.parse)
    .catch(() => undefined);
}

export async function readRecords(home: string): Promise<ServerRecord[]> {
  const names = await readdir(path.join(home, "servers")).catch(() => []);
  const keys = names.filter((name) => name.endsWith(".json")).map((name) => path.basename(name, ".json"));
  const records = await Promise.all(keys.map((key) => readRecord(home, key)));
  return records.filter((record) => record !== undefined);
}

export function socketAddress(home: string, key: string): string {
  const unique = digest(`${home}\0${key}`);
  if (process.platform === "win32") return `\\\\.\\pipe\\serena-kit-${unique}`;
  const inHome = path.join(stateFolder(home, "servers"), `${key}.sock`);
  if (Buffer.byteLength(inHome) <= MAX_SOCKET_PATH) return inHome;
  return path.join(shortFolder(), `${unique}.sock`);
}

/** A connected socket, or `undefined` when nothing listens. */
export function dial(address: string): Promise<Socket | undefined> {
  return new Promise((resolve) => {
    const socket = connect(address, () => resolve(socket));
    socket.on("error", () => resolve(undefined));
  });
}
