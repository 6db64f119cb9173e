import { randomBytes } from "node:crypto";
import * as fs from "node:fs";
import path from "node:path";
import { deserialize, serialize } from "node:v8";
import { digest } from "../../support/hash.js";
import type { ServerSpec } from "../../support/protocol/messages.js";
import { stateFolder } from "../../support/state.js";
import type { Write } from "./file-step.js";

/** What one project keeps. The newest edit stays whatever its size. */
export const KEPT = { edits: 100, bytes: 64 * 1024 * 1024, days: 14 };

export interface PastEdit {
  id: string;
  summary: string;
  writes: Write[];
}

/** The edits that can be undone, each in a private file named `<time>-<id>-<author's digest>`. Format version 1. */
export class History {
  private readonly folder: string;

  constructor(private readonly spec: Pick<ServerSpec, "home" | "root">) {
    this.folder = path.join(spec.home, "history", digest(spec.root));
  }

  /** Comes before the commit, so that no edit is ever made without its record. Gives the edit's id. */
  record(author: string, summary: string, writes: readonly Write[]): string {
    stateFolder(this.spec.home, "history", path.basename(this.folder));
    const id = randomBytes(3).toString("hex");
    const time = Math.max(Date.now(), Number.parseInt(newestFirst(this.folder)[0] ?? "0", 10) + 1);
    const kept = writes.map(({ path, before, after, like }) => ({ path, before, after, like }));
    const file = path.join(this.folder, `${time}-${id}-${digest(author).slice(0, 12)}`);
    try {
      fs.writeFileSync(file, serialize({ version: 1, summary, writes: kept }), { mode: 0o600 });
    } catch (error) {
      fs.rmSync(file, { force: true });
      throw error;
    }
    prune(this.folder);
    return id;
  }

  /** The edit with an id, or else the author's last one. */
  find(author: string, id?: string): PastEdit | undefined {
    const isWanted = ([, own, by]: string[]) => (id ? own === id : by === digest(author).slice(0, 12));
    for (const name of newestFirst(this.folder).filter((it) => isWanted(it.split("-")))) {
      try {
        return { ...deserialize(fs.readFileSync(path.join(this.folder, name))), id: name.split("-")[1] };
      } catch {
        // It was cut short, so its edit was never made.
      }
    }
    return undefined;
  }

  forget(id: string): void {
    for (const name of newestFirst(this.folder))
      if (name.split("-")[1] === id) fs.rmSync(path.join(this.folder, name), { force: true });
  }
}

/** Removes what has grown too old in the histories of all projects. */
export function pruneHistories(home: string): void {
  for (const project of newestFirst(path.join(home, "history"))) prune(path.join(home, "history", project));
}

function prune(folder: string): void {
  let bytes = 0;
  for (const [i, name] of newestFirst(folder).entries()) {
    const file = path.join(folder, name);
    bytes += fs.statSync(file, { throwIfNoEntry: false })?.size ?? 0;
    const isOld = Date.now() - Number.parseInt(name, 10) > KEPT.days * 86_400_000;
    if (isOld || i >= KEPT.edits || (i > 0 && bytes > KEPT.bytes)) fs.rmSync(file, { force: true });
  }
}

function newestFirst(folder: string): string[] {
  return fs.existsSync(folder) ? fs.readdirSync(folder).sort().reverse() : [];
}
