import type { SourceText } from "../../support/text/source-text.js";
import type { Listing } from "./file-tree.js";
import { isSettled, type Stamp, sameStamp } from "./stamp.js";
import { WordFilter } from "./word-filter.js";

/** Pictures, fonts, archives and translations. No symbol is used there, and projects have thousands of them. */
const NEVER_CODE =
  /\.(png|jpe?g|gif|webp|avif|ico|svg|woff2?|[ot]tf|eot|pdf|mp[34]|wav|ogg|webm|zip|[gx]z|jar|whl|[mp]o|pot|([jt]sx?|[cm][jt]s|css)\.map|lock)$/i;

/** A larger file that is not source code is data, and is not searched for names. */
const MAX_DATA_BYTES = 4 * 1024 * 1024;

interface Disk {
  stamp(file: string): Stamp | undefined;
  tryRead(file: string): SourceText | undefined;
}

/** One version of a file. The same object stands for it until the file changes, and keeps what was worked out. */
export class FileVersion {
  /** The file's content, while its stamp is too fresh to prove that it has not been written again. */
  private hash: string | undefined;
  /** Its text, for as long as something else keeps that. */
  source?: WeakRef<SourceText>;
  private content?: { words?: WordFilter; isPlain: boolean; isReadable: boolean };

  constructor(
    private readonly disk: Disk,
    readonly path: string,
    readonly stamp: Stamp,
  ) {
    this.hash = isSettled(stamp) ? undefined : (disk.tryRead(path)?.hash ?? "");
  }

  get isSettled(): boolean {
    return this.hash === undefined;
  }

  /** Whether a language server that reads the file from the disk counts lines and columns as we do. */
  get isPlain(): boolean {
    return this.load().isPlain;
  }

  get isReadable(): boolean {
    return this.load().isReadable;
  }

  mayHold(hashes: readonly number[]): boolean {
    return this.load().words?.mayHold(hashes) ?? false;
  }

  isCurrent(stamp: Stamp | undefined): boolean {
    if (!sameStamp(this.stamp, stamp)) return false;
    if (this.hash === undefined) return true;
    const hasSettled = isSettled(this.stamp);
    if (this.hash !== (this.disk.tryRead(this.path)?.hash ?? "")) return false;
    if (hasSettled) this.hash = undefined;
    return true;
  }

  /** Reads the file once, and keeps only what the questions above need. */
  load() {
    if (this.content) return this.content;
    const source = this.disk.tryRead(this.path);
    if (!source || source.isBinary) this.content = { isPlain: true, isReadable: !!source };
    else {
      const isUtf8 = source.encoding === "utf-8";
      this.content = {
        words: new WordFilter(isUtf8 ? source.bytes : Buffer.from(source.text)),
        isPlain: isUtf8 && source.bom.length === 0 && !/\r(?!\n)|[\u2028\u2029]/.test(source.text),
        isReadable: true,
      };
    }
    return this.content;
  }
}

/** The project on disk at one moment. It is the same object for as long as nothing has changed. */
export interface DiskState {
  /** Rises with each change. */
  serial: number;
  listing: Listing;
  /** The source files, those that git ignores included, and the other files in which a name can occur. */
  versions: ReadonlyMap<string, FileVersion>;
  /** The keys and the values of `versions`. */
  paths: readonly string[];
  inOrder: readonly FileVersion[];
  /** The source files that cannot be read, once that is known. */
  unread?: string[];
}

let serial = 0;

/** Looks at the stamp of every file. It reads only those that were written a moment ago. */
export function scanDisk(disk: Disk, listing: Listing, last: DiskState | undefined): DiskState {
  const versions = new Map<string, FileVersion>();
  let isSame = listing === last?.listing;
  for (const file of scannedFiles(listing)) {
    const stamp = disk.stamp(file);
    if (!stamp || (stamp[0] > MAX_DATA_BYTES && !isSource(listing, file))) continue;
    const known = last?.versions.get(file);
    const isKnown = known?.isCurrent(stamp) ?? false;
    versions.set(file, known && isKnown ? known : new FileVersion(disk, file, stamp));
    isSame &&= isKnown;
  }
  return last && isSame && versions.size === last.versions.size
    ? last
    : { serial: ++serial, listing, versions, paths: [...versions.keys()], inOrder: [...versions.values()] };
}

/** The files that changed, appeared or went. */
export function changedBetween(before: DiskState, now: DiskState): string[] {
  if (before === now) return [];
  return [
    ...[...now.versions.keys()].filter((file) => before.versions.get(file) !== now.versions.get(file)),
    ...[...before.versions.keys()].filter((file) => !now.versions.has(file)),
  ];
}

export function isSource({ sources, ignoredSources }: Listing, file: string): boolean {
  return sources.has(file) || ignoredSources.has(file);
}

const scanned = new WeakMap<Listing, string[]>();

function scannedFiles(listing: Listing): string[] {
  const files = scanned.get(listing) ?? [
    ...listing.files.filter((file) => !NEVER_CODE.test(file) && !file.startsWith(".serena/")),
    ...listing.ignoredSources.keys(),
  ];
  scanned.set(listing, files);
  return files;
}
