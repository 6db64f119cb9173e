import type { Run } from "../command.ts";
import type { Corpus } from "../corpora.ts";
import { type Row, row } from "../row.ts";
import type { Host } from "../sides/host.ts";
import type { Both, Caller, Pair, Sample } from "../sides/pair.ts";
import type { Side } from "../sides/side.ts";
import { memoryOf } from "../support/memory.ts";
import { timed } from "../support/statistics.ts";
import { DEFAULT_SAMPLES } from "./look-ups.ts";
import type { Questions } from "./questions.ts";

/** Starts are slow, so they get a fifth of the samples. */
export function startSamples(run: Run): number {
  return Math.ceil((run.samples ?? DEFAULT_SAMPLES) / 5);
}

/** From no process to the first answer: with nothing saved, then with everything saved. It leaves both stopped. */
export async function coldStartRows(run: Run, pair: Pair, questions: Questions): Promise<Row[]> {
  const measure = (prepare: (side: Side) => void, asked = questions.find()) => {
    const callerOf = (side: Side): Caller => ({
      async call(tool, args) {
        prepare(side);
        // Stopped at once, so that its background work does not slow the other side.
        return (await startAndCall(side, tool, args).finally(() => side.stop())).answer;
      },
    });
    return pair.sample({ ours: callerOf(pair.ours), bare: callerOf(pair.bare) }, asked, startSamples(run));
  };
  const rows: Row[] = [];
  await pair.stop();
  if (run.wants("first")) {
    const heading = { id: "first", title: "Start to first answer, first time ever", target: { faster: 1.5 } };
    rows.push(...pair.timeRow(heading, await measure((side) => side.forget())));
  }
  if (run.wants("first-references")) {
    const heading = { id: "first-references", title: "Start to first references", target: { faster: 1.25 } };
    rows.push(...pair.timeRow(heading, await measure((side) => side.forget(), questions.references())));
  }
  if (run.wants("fill") && pair.corpus.fillMs) {
    const times: number[] = [];
    while (times.length < startSamples(run)) {
      pair.ours.forget();
      times.push((await timed(() => pair.ours.fillIndex())).ms);
      await pair.ours.stop();
    }
    rows.push(fillRow(pair.corpus, times));
  }
  if (run.wants("restart")) {
    await pair.fill(await pair.bare.start());
    await pair.stop();
    const heading = { id: "restart", title: "Start to first answer, after a restart", target: { faster: 4 } };
    rows.push(...pair.timeRow(heading, await measure(() => {})));
  }
  return rows;
}

export function fillRow({ name, fillMs = 0 }: Corpus, ours: number[]): Row {
  return row({
    id: "fill",
    corpus: name,
    title: "Start to a full index",
    unit: "ms",
    ours,
    target: { over: fillMs },
  });
}

/** Three more hosts join the running one. Each asks for a symbol and for references, as the first has. */
export async function moreHostRows(run: Run, pair: Pair, questions: Questions): Promise<Row[]> {
  const wantsMemory = run.wants("memory") && pair.corpus.isLarge;
  if (!run.wants("second") && !wantsMemory) return [];
  const memoryRow = (id: string, title: string, atMost: number) => {
    const [ours, baseline] = [[memoryOf(pair.ours.sandbox)], [memoryOf(pair.bare.sandbox)]];
    return row({ id, title, corpus: pair.corpus.name, unit: "MB", ours, baseline, target: { atMost } });
  };
  const alone = wantsMemory ? [memoryRow("memory-one", "Memory of one host", 0.6)] : [];
  const joined: Both<Host[]> = { ours: [], bare: [] };
  const callerOf = (name: keyof typeof joined): Caller => ({
    async call(tool, args) {
      const { host, answer } = await startAndCall(pair[name], tool, args);
      joined[name].push(host);
      return answer;
    },
  });
  const samples: Sample[] = [];
  for (const question of questions.find()) {
    const sample = await pair.ask({ ours: callerOf("ours"), bare: callerOf("bare") }, question);
    if (!sample) await joined.bare.pop()?.close();
    else if (samples.push(sample) === (wantsMemory ? 3 : startSamples(run))) break;
  }
  const heading = { id: "second", title: "Start to first answer, a second host", target: { faster: 8 } };
  const rows = run.wants("second") ? pair.timeRow(heading, samples) : [];
  if (wantsMemory) {
    const asks = joined.ours.map((ours, i) =>
      askReferences({ ours, bare: joined.bare[i] as Host }, questions),
    );
    await Promise.all(asks);
    rows.push(...alone, memoryRow("memory", "Memory of four hosts", 0.2));
  }
  await Promise.all([...joined.ours, ...joined.bare].map((host) => host.close()));
  return rows;
}

/** Untimed. The first such question makes a language server load the whole project. */
export async function askReferences(hosts: Both<Caller>, questions: Questions): Promise<void> {
  const [symbol] = questions.unused("references");
  const args = { name_path: symbol?.namePath, relative_path: symbol?.path };
  await Promise.all([hosts.ours, hosts.bare].map((host) => host.call("find_referencing_symbols", args)));
}

export async function startAndCall(side: Side, tool: string, args: object) {
  const { value: host, ms } = await timed(() => side.start());
  const answer = await host.call(tool, args);
  return { host, answer: { ...answer, ms: ms + answer.ms } };
}
