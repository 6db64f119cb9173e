import type { SourceText } from "../../support/text/source-text.js";
import type { Span, Splice } from "../../support/text/splice.js";
import { withTree } from "./parser.js";

// Most questions about a place are about the top-level statement around it. Where those statements start is noted
// when a file is indexed, so that later only the part with the place has to be parsed.

/** A parse has a fixed cost too, so no part is shorter than this. */
const MIN_CHARS = 300;

const known = new Map<string, { hash: string; cuts: readonly number[] }>();

const carried = new WeakMap<SourceText, readonly number[]>();

/** The offsets at which a file can be cut, so that each part parses as it does in the whole. */
export function findCuts(source: SourceText): Promise<number[] | undefined> {
  return withTree(source.path, source.text, (root) => {
    const cuts: number[] = [];
    let isAfterError = root.isError;
    for (const node of root.children) {
      const { startIndex = 0, hasError = false } = node ?? {};
      const isFar = startIndex - (cuts.at(-1) ?? 0) >= MIN_CHARS;
      if (isFar && !hasError && !isAfterError && source.text[startIndex - 1] === "\n") cuts.push(startIndex);
      isAfterError = root.isError || hasError;
    }
    return cuts;
  });
}

/** Notes the cuts of the version of a file that has this hash. */
export function noteCuts(
  file: string,
  { hash, cuts }: { hash: string; cuts?: readonly number[] | undefined },
): void {
  if (cuts?.length) known.set(file, { hash, cuts });
}

/** Moves a file's cuts over to its text after ordered splices that change only names. */
export function carryCuts(before: SourceText, after: SourceText, splices: readonly Splice[]): void {
  let [next, shift] = [0, 0];
  const cuts = cutsOf(before)?.map((cut) => {
    for (let it = splices[next]; it && it.start < cut; it = splices[++next])
      shift += it.text.length - (it.end - it.start);
    return cut + shift;
  });
  if (cuts) carried.set(after, cuts);
}

function cutsOf(source: SourceText): readonly number[] | undefined {
  const noted = known.get(source.path);
  return carried.get(source) ?? (noted && noted.hash === source.hash ? noted.cuts : undefined);
}

/** The part of a file that holds a span, if the file's cuts are known. */
export function partAround(source: SourceText, { start, end }: Span): Span | undefined {
  const cuts = cutsOf(source);
  if (!cuts) return undefined;
  return {
    start: cuts.findLast((cut) => cut <= start) ?? 0,
    end: cuts.find((cut) => cut > start && cut >= end) ?? source.text.length,
  };
}
