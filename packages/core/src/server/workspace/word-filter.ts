const IS_WORD_BYTE = Uint8Array.from({ length: 256 }, (_, byte) =>
  Number(/\w/.test(String.fromCharCode(byte))),
);

/**
 * A Bloom filter of a file's words. It tells in nanoseconds that a file lacks a word, where a search would have to
 * read it. Words are runs of ASCII letters, digits and `_`, which are the same bytes in every encoding but UTF-16.
 */
export class WordFilter {
  private readonly bits: Uint8Array;

  constructor(bytes: Uint8Array) {
    this.bits = new Uint8Array(2 ** Math.ceil(Math.log2(32 + bytes.length / 32)));
    eachWord(bytes, (hash) => {
      this.set(hash);
      this.set(second(hash));
    });
  }

  /** What `mayHold` takes. */
  static hashes(text: string): number[] {
    const hashes: number[] = [];
    eachWord(Buffer.from(text), (hash) => hashes.push(hash, second(hash)));
    return hashes;
  }

  /** False only if the file lacks one of the words. */
  mayHold(hashes: readonly number[]): boolean {
    const { bits } = this;
    return hashes.every((hash) => ((bits[(hash >>> 3) & (bits.length - 1)] as number) >> (hash & 7)) & 1);
  }

  private set(hash: number): void {
    const at = (hash >>> 3) & (this.bits.length - 1);
    this.bits[at] = (this.bits[at] as number) | (1 << (hash & 7));
  }
}

/** Gives the FNV-1a hash of each word. */
function eachWord(bytes: Uint8Array, use: (hash: number) => void): void {
  for (let at = 0; at < bytes.length; at++) {
    if (!IS_WORD_BYTE[bytes[at] as number]) continue;
    let hash = 0x811c9dc5;
    for (; at < bytes.length && IS_WORD_BYTE[bytes[at] as number]; at++)
      hash = Math.imul(hash ^ (bytes[at] as number), 0x01000193);
    use(hash);
  }
}

function second(hash: number): number {
  return Math.imul((hash >>> 15) ^ hash, 0x85ebca6b) >>> 5;
}
