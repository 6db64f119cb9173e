import { isUtf8 } from "node:buffer";
import iconv from "iconv-lite";
import { digest } from "../hash.js";

import { type Splice, spliced } from "./splice.js";

const BOMS = [
  { encoding: "utf-8", bom: Buffer.from([0xef, 0xbb, 0xbf]) },
  { encoding: "utf-16le", bom: Buffer.from([0xff, 0xfe]) },
  { encoding: "utf-16be", bom: Buffer.from([0xfe, 0xff]) },
];

/** One file as it was read. Encoding `text` in `encoding`, after `bom`, gives back exactly `bytes`. */
export class SourceText {
  /** Without the BOM, with its line endings as they are. Offsets count its UTF-16 code units. */
  readonly text: string;
  readonly encoding: string;
  readonly bom: Buffer;
  /** The bytes are not valid in the project's encoding, so they are held one to a character, as Latin-1. */
  readonly isEncodingUnknown: boolean;
  private starts?: number[];
  private hashed?: string;

  constructor(
    readonly path: string,
    readonly bytes: Buffer,
    projectEncoding = "utf-8",
  ) {
    const marked = BOMS.find(({ bom }) => bom.equals(bytes.subarray(0, bom.length)));
    const encoding = marked?.encoding ?? projectEncoding;
    this.bom = marked?.bom ?? Buffer.alloc(0);
    const body = bytes.subarray(this.bom.length);
    const text = iconv.decode(body, encoding, { stripBOM: false });
    const isLossless = encoding === "utf-8" ? isUtf8(body) : body.equals(iconv.encode(text, encoding));
    this.isEncodingUnknown = !isLossless;
    this.encoding = isLossless ? encoding : "latin1";
    this.text = isLossless ? text : body.toString("latin1");
  }

  /** This file after ordered splices, for a language server to see. The writer alone works out the bytes to store. */
  edited(splices: readonly Splice[], path = this.path): SourceText {
    return new SourceText(path, Buffer.from(spliced(this.text, splices)));
  }

  get hash(): string {
    this.hashed ??= digest(this.bytes);
    return this.hashed;
  }

  get isBinary(): boolean {
    return this.text.slice(0, 8000).includes("\0");
  }

  get lineCount(): number {
    const starts = this.lineStarts;
    return starts.at(-1) === this.text.length ? starts.length - 1 : starts.length;
  }

  /** The offset at which a 1-based line starts. */
  lineStart(line: number): number {
    return this.lineStarts[line - 1] ?? this.text.length;
  }

  /** The offset at which a line's ending starts. */
  lineEnd(line: number): number {
    const next = this.lineStarts[line];
    if (next === undefined) return this.text.length;
    return this.text.startsWith("\r\n", next - 2) && next >= 2 ? next - 2 : next - 1;
  }

  lineText(line: number): string {
    return this.text.slice(this.lineStart(line), this.lineEnd(line));
  }

  /** The 1-based line that holds an offset. */
  lineAt(offset: number): number {
    const starts = this.lineStarts;
    let low = 0;
    for (let high = starts.length; high - low > 1; ) {
      const middle = (low + high) >>> 1;
      if ((starts[middle] ?? 0) <= offset) low = middle;
      else high = middle;
    }
    return low + 1;
  }

  private get lineStarts(): number[] {
    if (this.starts) return this.starts;
    const starts = [0];
    const ending = /\r\n?|\n/g;
    while (ending.test(this.text)) starts.push(ending.lastIndex);
    this.starts = starts;
    return starts;
  }
}

export function withLineFeeds(text: string): string {
  return text.replace(/\r\n?/g, "\n");
}
