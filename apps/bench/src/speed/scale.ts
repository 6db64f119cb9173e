import path from "node:path";
import type { Run } from "../command.ts";
import { type Corpus, readSource, sourceFiles } from "../corpora.ts";
import { type Row, row } from "../row.ts";
import { OurSide } from "../sides/our-side.ts";
import { shiftLines } from "../sides/pair.ts";
import { memoryOf } from "../support/memory.ts";
import { Random } from "../support/random.ts";
import { sum, timed } from "../support/statistics.ts";
import { DEFAULT_SAMPLES } from "./look-ups.ts";
import { fillRow, startAndCall } from "./starts.ts";

const MEASURES = [
  { id: "first", title: "Start to first answer", unit: "ms" },
  { id: "fill", title: "Start to a full index", unit: "ms" },
  { id: "find", title: "Project-wide `find_symbol`", unit: "ms" },
  { id: "search", title: "`search_for_pattern`", unit: "ms" },
  { id: "memory", title: "Memory, all processes", unit: "MB" },
] as const;

/** Our side alone on two Python projects. Time and memory may grow as much as the lines of source do. */
export async function scaleRows(run: Run, base: Corpus, large: Corpus): Promise<Row[]> {
  const before = await measure(run, base);
  const after = await measure(run, large);
  const rows = MEASURES.map(({ id, title, unit }) =>
    row({
      id: `scale-${id}`,
      corpus: large.name,
      title: `${title}, against serena-kit on ${base.name}`,
      unit,
      ours: after[id],
      baseline: before[id],
      target: { atMost: after.lines / before.lines },
    }),
  );
  return [...rows, fillRow(large, after.fill)];
}

async function measure(run: Run, corpus: Corpus) {
  run.log(`${corpus.name}: scale`);
  await using side = new OurSide({ ...corpus, languages: [] });
  const random = new Random(run.seed, corpus.name);
  const files = random.shuffled(sourceFiles(corpus, side.root));
  const texts = files.map((file) => readSource(side.root, file));
  const fileByClass = new Map(
    texts.flatMap(
      (text, i) =>
        /^class (\w+)/m
          .exec(text)
          ?.slice(1)
          .map((name) => [name, files[i]] as const) ?? [],
    ),
  );
  const [[firstName] = [], ...classes] = fileByClass;
  const find = (name = "") => ({ name_path_pattern: name, include_body: true });

  const { host, answer } = await startAndCall(side, "find_symbol", find(firstName));
  if (answer.isError) throw new Error(answer.text);
  const fill = await timed(() => side.fillIndex());
  const ask = async (tool: string, args: object, file = "") => {
    shiftLines(path.join(side.root, random.pick(files)));
    await random.pause();
    const { text, ms } = await host.call(tool, args);
    if (!text.includes(file) && !text.includes("\n[Cut. "))
      throw new Error(`${tool} ${JSON.stringify(args)} misses ${file}: ${text.slice(0, 300)}`);
    return ms;
  };
  const times = { find: [] as number[], search: [] as number[] };
  for (const [name, file] of classes.slice(0, run.samples ?? DEFAULT_SAMPLES)) {
    times.find.push(await ask("find_symbol", find(name), file));
    times.search.push(await ask("search_for_pattern", { substring_pattern: `\\b${name}\\b` }, file));
  }
  return {
    ...times,
    first: [answer.ms],
    fill: [answer.ms + fill.ms],
    memory: [memoryOf(side.sandbox)],
    lines: sum(texts.map((text) => text.split("\n").length)),
  };
}
