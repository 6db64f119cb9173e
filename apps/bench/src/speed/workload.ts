import { readFileSync } from "node:fs";
import { differenceOf, isUsable } from "../answers/compare-texts.ts";
import type { Run } from "../command.ts";
import { type Row, row } from "../row.ts";
import type { Answer, Question } from "../sides/host.ts";
import type { Both, Pair } from "../sides/pair.ts";
import type { Side } from "../sides/side.ts";
import { sum } from "../support/statistics.ts";
import { DEFAULT_SAMPLES } from "./look-ups.ts";
import { startAndCall } from "./starts.ts";
import { tokensOf } from "./tokens.ts";

/** The calls that a language model made while it did three tasks in Django. */
const CALLS = new URL("../../data/django-workload.jsonl", import.meta.url);

/** Replays the workload on each side from a cold start. */
export async function workloadRows(run: Run, pair: Pair): Promise<Row[]> {
  const calls: Question[] = readFileSync(CALLS, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const replays: Both<Answer[]>[] = [];
  const differences = new Set<string>();
  await pair.stop();
  while (replays.length < (run.samples ?? DEFAULT_SAMPLES) / 3) {
    pair.revert();
    const replayed = {
      bare: await replay(pair, pair.bare, calls),
      ours: await replay(pair, pair.ours, calls),
    };
    replays.push(replayed);
    for (const [i, { tool }] of calls.entries()) {
      const [ours, bare] = [replayed.ours[i], replayed.bare[i]] as [Answer, Answer];
      const difference = isUsable(tool, bare) && differenceOf(tool, ours, bare);
      if (difference) differences.add(`call ${i + 1}, ${tool}: ${difference}`);
    }
    const difference = pair.compareFiles();
    if (difference) differences.add(difference);
  }
  const measure = (total: (answers: Answer[]) => number) => ({
    corpus: pair.corpus.name,
    ours: replays.map(({ ours }) => total(ours)),
    baseline: replays.map(({ bare }) => total(bare)),
  });
  return [
    row({
      id: "workload",
      title: `An agent's ${calls.length} calls, from a cold start`,
      unit: "ms",
      ...measure((answers) => sum(answers.map(({ ms }) => ms))),
      target: { faster: 5 },
      differences: [...differences],
    }),
    row({
      id: "workload-tokens",
      title: "Tokens of the answers to those calls",
      unit: "tokens",
      ...measure((answers) => tokensOf(answers.map(({ text }) => text))),
      target: { atMost: 0.5 },
    }),
  ];
}

async function replay(pair: Pair, side: Side, calls: Question[]): Promise<Answer[]> {
  const [first, ...rest] = calls as [Question, ...Question[]];
  side.forget();
  const { host, answer } = await startAndCall(side, first.tool, first.args);
  const answers = [answer];
  for (const call of rest) answers.push(await pair.askOne(host, call));
  await side.stop();
  return answers;
}
