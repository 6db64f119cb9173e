import type { Outcome, Run } from "../command.ts";
import { BareSide } from "../sides/bare-side.ts";
import { OurSide } from "../sides/our-side.ts";
import { Random } from "../support/random.ts";
import { Batch } from "./batch.ts";
import { bareEditor, ourEditor } from "./editor.ts";
import { startJudge } from "./judge.ts";
import { corpusOf, type Project } from "./project.ts";
import { Snapshot } from "./snapshot.ts";
import { headline, type Result, renderTally, shortfalls } from "./tally.ts";
import { trackedFiles } from "./tracked-files.ts";
import { runTrial, type Trial, type Verdict } from "./trial.ts";
import { TrialLog } from "./trial-log.ts";
import { bodyReplacements } from "./trials/body-replacements.ts";
import { deletes } from "./trials/deletes.ts";
import { renames } from "./trials/renames.ts";

const DEFAULT_SAMPLES = 100;

/** A new kind goes last, so that the other trials keep their numbers. */
const TRIAL_KINDS = [renames, deletes, bodyReplacements];

/** Makes seeded edits of real projects, and has each project's own tests and compiler judge them. */
export default async function (run: Run): Promise<Outcome> {
  const projects = run.projects();
  const log = new TrialLog(run);
  run.log(`Refused and damaged trials go to ${log.file}`);
  const results: Result[] = [];
  for (const project of projects) {
    for (const side of run.sides) {
      for await (const result of editProject(run, project, side)) {
        results.push(result);
        run.log(headline(result));
        if (result.outcome !== "right" || run.only) log.add(result);
      }
    }
  }
  const ours = results.filter(({ side }) => side === "ours");
  return {
    summary: [renderTally(results), "", `Calls and replies: ${log.file}`],
    // Chosen trials say nothing about a share.
    failures: [...(run.only ? [] : shortfalls(ours)), ...ours.filter(({ damage }) => damage).map(headline)],
  };
}

async function* editProject(run: Run, project: Project, name: Result["side"]): AsyncGenerator<Result> {
  const isOurs = name === "ours";
  const corpus = await corpusOf(project, isOurs ? run.servers : [project.language.servers[0]]);
  await using side = isOurs ? new OurSide(corpus) : new BareSide(corpus);
  const { root, sandbox } = side;
  const trials = await drawTrials(run, project, root);
  const judge = await startJudge(project.checks, root, sandbox);
  const checkout = { root, judge, snapshot: new Snapshot(root, sandbox.folder) };
  const editor = await (isOurs ? ourEditor(side) : bareEditor(side));
  const batch = new Batch(checkout, run.batch);
  const attempt = async (trial: Trial, kind: string) => {
    const judge = batch.judge(kind, (damage) => Object.assign(verdict, { outcome: "damaged", damage }));
    const verdict: Verdict = await runTrial(trial, editor, { ...checkout, judge });
    return verdict;
  };
  for (const part of batch.split(trials)) {
    const made = [];
    for (const drawn of part) {
      const { trial, kind } = drawn;
      if (!(await editor.canName(trial.symbol))) continue;
      const first = await attempt(trial, kind.title);
      if (run.batch > 1) run.log(`${project.name} ${drawn.number}, before judging: ${first.outcome}`);
      const edit = first.outcome === "refused" && trial.secondCall?.(first.calls.at(-1)?.answer.text ?? "");
      made.push({
        drawn,
        first,
        second: edit ? await attempt({ ...trial, edit }, "second calls") : undefined,
      });
    }
    if (await batch.settle()) await editor.afterRestore();
    for (const { drawn, first, second } of made) yield { project, side: name, ...drawn, ...first, second };
  }
}

async function drawTrials({ samples = DEFAULT_SAMPLES, seed, only }: Run, project: Project, root: string) {
  const symbols = await project.language.definitions(root, trackedFiles(root, project.sources));
  if (symbols.length === 0) throw new Error(`The sources of ${project.name} define no symbols.`);
  const trials = TRIAL_KINDS.flatMap((kind) =>
    kind
      .draw({ project, root, symbols, random: new Random(seed, project.name, kind.title) })
      .slice(0, Math.round(samples * kind.weight))
      .map((trial) => ({ kind, trial })),
  ).map((drawn, index) => ({ ...drawn, number: index + 1 }));
  const unknown = only?.find((number) => number > trials.length);
  if (unknown)
    throw new Error(
      `--only has no trial ${unknown}: ${project.name} has ${trials.length} with these --samples.`,
    );
  return trials.filter(({ number }) => only?.includes(number) ?? true);
}
