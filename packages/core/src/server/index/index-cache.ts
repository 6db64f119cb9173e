import { readFileSync } from "node:fs";
import { open, readdir, rename, rm, stat, writeFile } from "node:fs/promises";
import path from "node:path";
import type { SymbolNode } from "../../languages/symbol-node.js";
import { digest } from "../../support/hash.js";
import { orphanedNames, ownedName, stateFolder } from "../../support/state.js";
import type { Stamp } from "../workspace/stamp.js";

/** What a language server said about one version of one file. */
export interface Entry {
  stamp: Stamp | undefined;
  hash: string;
  symbols: SymbolNode[];
  /** Serena's name for that server. */
  server: string;
  /** Where the file can be cut into parts that parse alone. */
  cuts?: number[] | undefined;
  /** Where the file stops parsing, if it does. */
  brokenAt?: number | undefined;
  /** Why the server could not read the file. Such an entry is not saved. */
  error?: string | undefined;
}

/** The caches of all projects together stay below this size. */
const MAX_TOTAL_BYTES = 512 * 1024 * 1024;

type PackedNode = [string, string, number, number, PackedNode[], Partial<SymbolNode> | 0, ...number[]];

/** One project's index on disk: a line of header, then the entries. It can be deleted at any time. */
export class IndexCache {
  constructor(
    private readonly home: string,
    private readonly key: string,
    private readonly root: string,
    /** Stands for everything besides a file's content that its symbols depend on. */
    private readonly fingerprint: string,
  ) {}

  load(): Map<string, Entry> {
    try {
      const [header = "", body = ""] = readFileSync(this.file, "utf8").split("\n");
      if (JSON.parse(header).check !== digest(this.fingerprint + body)) return new Map();
      const entries: [string, Omit<Entry, "symbols">, PackedNode[]][] = JSON.parse(body);
      return new Map(entries.map(([file, entry, nodes]) => [file, { ...entry, symbols: nodes.map(unpack) }]));
    } catch {
      return new Map();
    }
  }

  /** A cache that cannot be written only costs time. */
  async save(entries: ReadonlyMap<string, Entry>): Promise<void> {
    const body = JSON.stringify(
      [...entries]
        .filter(([, { error }]) => !error)
        .map(([file, { symbols, ...rest }]) => [file, rest, symbols.map(pack)]),
    );
    const header = JSON.stringify({ root: this.root, check: digest(this.fingerprint + body) });
    const temporary = path.join(this.home, "index", ownedName());
    try {
      stateFolder(this.home, "index");
      await writeFile(temporary, `${header}\n${body}`, { mode: 0o600 });
      await rename(temporary, this.file);
    } catch {
      await rm(temporary, { force: true }).catch(() => {});
    }
  }

  private get file(): string {
    return path.join(this.home, "index", `${this.key}.json`);
  }
}

/** Removes the caches of projects that are gone, and the oldest ones past the size limit. */
export async function pruneCaches(home: string, maxBytes = MAX_TOTAL_BYTES): Promise<void> {
  const folder = path.join(home, "index");
  for (const name of await orphanedNames(folder)) await rm(path.join(folder, name), { force: true });
  const names = (await readdir(folder).catch(() => [])).filter((name) => name.endsWith(".json"));
  const caches = [];
  for (const file of names.map((name) => path.join(folder, name))) {
    const stats = await statIfInUse(file).catch(() => undefined);
    if (stats) caches.push({ file, stats });
    else await rm(file, { force: true });
  }
  let total = 0;
  for (const { file, stats } of caches.sort((a, b) => b.stats.mtimeMs - a.stats.mtimeMs)) {
    total += stats.size;
    if (total > maxBytes) await rm(file, { force: true });
  }
}

async function statIfInUse(file: string) {
  const handle = await open(file);
  try {
    const { buffer } = await handle.read();
    await stat(JSON.parse(buffer.toString().split("\n", 1)[0] ?? "").root);
    return await handle.stat();
  } finally {
    await handle.close();
  }
}

function pack({ name, kind, startLine, endLine, children, place, ...rare }: SymbolNode): PackedNode {
  const offsets = place ? [place.start, place.end, place.nameAt, place.headStart, place.headEnd] : [];
  const hasRare = Object.values(rare).some((value) => value !== undefined);
  return [name, kind, startLine, endLine, children.map(pack), hasRare ? rare : 0, ...offsets];
}

function unpack([name, kind, startLine, endLine, children, rare, ...offsets]: PackedNode): SymbolNode {
  const [start, end = 0, nameAt = 0, headStart = 0, headEnd = 0] = offsets;
  const place = start === undefined ? undefined : { start, end, nameAt, headStart, headEnd };
  return { name, kind, startLine, endLine, children: children.map(unpack), place, ...(rare || {}) };
}
