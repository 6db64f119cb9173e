import { randomBytes } from "node:crypto";
import { lstatSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { readdir } from "node:fs/promises";
import { homedir } from "node:os";
import path from "node:path";
import envPaths from "env-paths";
import { isDiskFull, messageOf, SerenaError, stateDiskFull } from "./errors.js";
import { isAlive } from "./process-id.js";

/** The folder that holds everything this package stores. */
export function stateHome(): string {
  return path.resolve(process.env.SERENA_KIT_HOME || envPaths("serena-kit", { suffix: "" }).data);
}

/** The folder of the user's own Serena. It is only ever read. */
export function userSerenaHome(env: NodeJS.ProcessEnv = process.env): string {
  return path.resolve(env.SERENA_HOME || path.join(homedir(), ".serena"));
}

/** Creates a folder under the state folder that only this user can enter. */
export function stateFolder(home: string, ...segments: string[]): string {
  const folder = path.join(home, ...segments);
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
  } catch (cause) {
    if (isDiskFull(cause)) throw stateDiskFull(cause, home);
    throw new SerenaError(
      "invalid_config",
      `Cannot create the state folder: ${messageOf(cause)}. Set SERENA_KIT_HOME to a writable folder.`,
      { cause },
    );
  }
  return folder;
}

/** What a start of Serena writes, with room to spare. */
const NEEDED_BYTES = 1024 * 1024;

/** Fails if the state folder's disk is full. Serena and the installers would fail late, each in words of its own. */
export function requireSpace(home: string): void {
  const probe = path.join(stateFolder(home, "runs"), ownedName());
  try {
    // A quota does not show in the free space, so only a write can find it.
    writeFileSync(probe, randomBytes(NEEDED_BYTES));
  } catch (cause) {
    if (isDiskFull(cause)) throw stateDiskFull(cause, home);
  } finally {
    rmSync(probe, { force: true });
  }
}

/** A private folder with a short and plain path, for what cannot have that of the state folder. Not for Windows. */
export function shortFolder(): string {
  const folder = `/tmp/serena-kit-${process.getuid?.()}`;
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const { uid, mode } = lstatSync(folder);
  if (uid !== process.getuid?.() || mode & 0o077) throw new Error(`${folder} is not private to this user.`);
  return folder;
}

/** A unique name that tells which process owns the thing, so that it can be removed after a crash. */
export function ownedName(): string {
  return `${process.pid}-${randomBytes(6).toString("hex")}`;
}

/** The entries of `folder`, named by `ownedName`, whose owner has ended. */
export async function orphanedNames(folder: string): Promise<string[]> {
  const names = await readdir(folder).catch(() => []);
  return names.filter((name) => /^\d+-/.test(name) && !isAlive(Number.parseInt(name, 10)));
}
