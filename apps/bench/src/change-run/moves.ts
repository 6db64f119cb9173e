import { existsSync } from "node:fs";
import path from "node:path";
import { messageOf } from "@serena/core/adapter";
import type { Outcome, Run } from "../command.ts";
import { Batch } from "../edit-run/batch.ts";
import { type Judge, startJudge } from "../edit-run/judge.ts";
import { trackedFiles } from "../edit-run/tracked-files.ts";
import { alignedTable } from "../report/table.ts";
import { Random } from "../support/random.ts";
import { summarize, timed } from "../support/statistics.ts";
import { fileMoves, type Move, symbolMoves } from "./draw-moves.ts";
import { startLog, type Workplace, workplaces } from "./workplace.ts";

const DEFAULT_SAMPLES = 30;
const MIN_SHARE_RIGHT = 0.9;
const OUTCOMES = ["right", "refused", "damaged"] as const;

interface Result {
  tool: Move["tool"];
  outcome: (typeof OUTCOMES)[number];
  damage: string | undefined;
  isRestored: boolean;
  ms: number;
  reply: string;
}

/** Makes seeded moves of files and of symbols, has each project's own tests and compiler judge them, and undoes them. */
export default async function (run: Run): Promise<Outcome> {
  const record = startLog(run);
  const rows = [["Project", "Tool", "Right", "Refused", "Damaged", "Undone", "Median call"]];
  const failures: string[] = [];
  for await (const place of workplaces(run)) {
    const { project, side } = place;
    const judge = await startJudge(project.checks, side.root, side.sandbox);
    const results: Result[] = [];
    const unusedBefore = await unusedImports(place, trackedFiles(side.root, project.language.files));
    const batch = new Batch({ root: side.root, snapshot: place.snapshot, judge }, run.batch);
    const trials = [...(await draw(run, place)).entries()].filter(([i]) => run.only?.includes(i + 1) ?? true);
    for (const part of batch.split(trials)) {
      const made = [];
      for (const [i, move] of part) {
        const later = batch.judge(move.tool, (damage) =>
          Object.assign(result, { outcome: "damaged", damage }),
        );
        const result: Result = await attempt(place, move, later, unusedBefore);
        if (run.batch > 1) run.log(`${project.name} ${i + 1}, before judging: ${result.outcome}`);
        made.push({ number: i + 1, args: move.args, result });
      }
      await batch.settle();
      for (const { number, args, result } of made) {
        const { name_path = "", relative_path, new_path } = args;
        const headline = `${project.name} ${number}, ${`${name_path} ${relative_path}`.trim()} to ${new_path}, ${result.outcome}`;
        results.push(result);
        run.log(headline);
        if (result.outcome !== "right" || run.only) record(headline, result.reply, result.damage);
        if (result.damage) failures.push(`${headline}: ${result.damage.split("\n")[0]}`);
      }
    }
    for (const [tool, members] of Map.groupBy(results, (it) => it.tool)) {
      const counts = OUTCOMES.map((outcome) => members.filter((it) => it.outcome === outcome).length);
      const undone = members.filter(({ isRestored }) => isRestored).length;
      const { median } = summarize(members.map(({ ms }) => ms));
      rows.push([project.name, tool, ...[...counts, undone].map(String), `${median.toFixed(0)} ms`]);
      if (!run.only && (counts[0] ?? 0) < MIN_SHARE_RIGHT * members.length)
        failures.push(
          `${project.name}: ${counts[0]} of ${members.length} calls of ${tool} are right, which is under ${MIN_SHARE_RIGHT * 100}%`,
        );
    }
  }
  return { summary: [alignedTable(rows)], failures };
}

async function draw({ samples = DEFAULT_SAMPLES, seed }: Run, { project, side: { root } }: Workplace) {
  const sources = trackedFiles(root, project.sources);
  const symbols = await project.language.definitions(root, sources);
  return [
    ...fileMoves(sources, new Random(seed, project.name, "files")).slice(0, samples),
    ...symbolMoves(sources, symbols, new Random(seed, project.name, "symbols")).slice(0, samples),
  ];
}

async function attempt(place: Workplace, move: Move, judge: Judge, unusedBefore: string[]): Promise<Result> {
  const { serena, snapshot, undo } = place;
  const { tool, args } = move;
  const { value, ms } = await timed(() => serena.callUntyped(tool, args).catch(messageOf));
  if (typeof value === "string") {
    const [changed] = snapshot.changes();
    const damage = changed && `a refusal changed ${changed}`;
    snapshot.restore();
    return { tool, outcome: damage ? "damaged" : "refused", damage, isRestored: false, ms, reply: value };
  }
  const renamed = tool === "move_file" ? { from: args.relative_path, to: args.new_path } : undefined;
  const findDamage = async () => {
    const changes = snapshot.changes();
    const dependency = snapshot.firstIgnored(changes);
    if (dependency) return `the move changed a dependency, ${dependency}`;
    if (!(await hasArrived(place, move))) return "it is not in its new place, or still in its old one";
    const unused = (await unusedImports(place, changes)).find(
      (it) => !unusedBefore.includes(renamed ? it.replace(renamed.to, renamed.from) : it),
    );
    return unused ? `an import is left unused in ${unused}` : judge(renamed ? [renamed] : []);
  };
  const broken = await findDamage().catch((error) => `the result cannot be read: ${error}`);
  const { problem } = await undo(false);
  const damage = broken ?? problem;
  return { tool, outcome: damage ? "damaged" : "right", damage, isRestored: !problem, ms, reply: value.text };
}

async function hasArrived({ project, side: { root } }: Workplace, { args }: Move): Promise<boolean> {
  const holds = async (file: string) =>
    existsSync(path.join(root, file)) &&
    (!args.name_path ||
      (await project.language.definitions(root, [file])).some(
        ({ namePath, kind }) => namePath === args.name_path && !/local|parameter/.test(kind),
      ));
  return (await holds(args.new_path)) && !(await holds(args.relative_path));
}

function unusedImports({ project, syntax, side: { root } }: Workplace, files: string[]): Promise<string[]> {
  const isCode = (file: string) => project.language.files.some((glob) => file.endsWith(glob.slice(1)));
  return syntax.unusedImports(
    root,
    files.filter((file) => isCode(file) && existsSync(path.join(root, file))),
  );
}
