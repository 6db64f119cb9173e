/** The lines from `start` up to `end` give way to `lines`. */
interface Hunk {
  start: number;
  end: number;
  lines: string[];
}

/** One text with the changes of several versions of it. Gives nothing if two change the same line, or one is missing. */
export function mergeEdits(
  original: string | undefined,
  versions: (string | undefined)[],
): string | undefined {
  if (original === undefined || versions.includes(undefined)) return undefined;
  const lines = original.split("\n");
  const hunks = versions
    .flatMap((text = "") => hunksOf(lines, text.split("\n")))
    .sort((a, b) => b.start - a.start);
  let limit = Infinity;
  for (const { start, end, lines: replacement } of hunks) {
    if (end > limit || start === limit) return undefined;
    lines.splice(start, end - start, ...replacement);
    limit = start;
  }
  return lines.join("\n");
}

function hunksOf(before: string[], after: string[]): Hunk[] {
  if (before.length === after.length)
    return after.flatMap((line, i) => (line === before[i] ? [] : { start: i, end: i + 1, lines: [line] }));
  const most = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < most && before[head] === after[head]) head++;
  while (head + tail < most && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return [{ start: head, end: before.length - tail, lines: after.slice(head, after.length - tail) }];
}
