import { LRUCache } from "lru-cache";
import type { ProjectFiles } from "./project-files.js";
import { type Stamp, sameStamp, settled } from "./stamp.js";

/** The distinct words of files that are asked about on every look-up, where starting ripgrep would cost more. */
export class WordCache {
  private readonly cache = new LRUCache<string, { stamp: Stamp | undefined; words: string }>({
    maxSize: 32 * 1024 * 1024,
    sizeCalculation: ({ words }) => words.length,
  });

  constructor(private readonly files: ProjectFiles) {}

  /** Whether a file holds all of `words`; with `whole`, not just inside longer words. */
  holds(file: string, words: readonly string[], whole: boolean): boolean {
    const stamp = this.files.stamp(file);
    let entry = this.cache.get(file);
    if (!entry || !sameStamp(entry.stamp, stamp)) {
      const kept = settled(stamp);
      const distinct = new Set(this.files.tryRead(file)?.text.match(/[\w$]+/g));
      entry = { stamp: kept, words: ` ${[...distinct].join(" ")} ` };
      this.cache.set(file, entry);
    }
    const known = entry.words;
    return words.every((word) => known.includes(whole ? ` ${word} ` : word));
  }
}
