import type { ErrorReport } from "@serena/core";
import { messageOf } from "@serena/core/adapter";
import type { Outcome, Run } from "../command.ts";
import { readSource } from "../corpora.ts";
import { trackedFiles } from "../edit-run/tracked-files.ts";
import { alignedTable } from "../report/table.ts";
import { inTurns } from "../support/in-turns.ts";
import { Random } from "../support/random.ts";
import { summarize, timed } from "../support/statistics.ts";
import type { FoundError } from "./checkers.ts";
import { differenceOf, mismatches } from "./compare-report.ts";
import type { Breakage } from "./syntax.ts";
import { startLog, type Workplace, workplaces } from "./workplace.ts";

const DEFAULT_SAMPLES = 100;

/** A `partial` reply names the files that it did not reach, and is exact about all others. */
const OUTCOMES = ["exact", "partial", "wrong", "refused"] as const;

interface Result {
  outcome: (typeof OUTCOMES)[number];
  problems: string[];
  /** How many errors the edit added, by the checker's full runs. */
  added: number;
  isRestored: boolean;
  ms: number;
  reply: string;
}

const NO_REPORT: ErrorReport = { added: [], removed: [], checked: 0, unchecked: [] };

/** Makes seeded breaking edits, and compares each reply's errors with two full runs of the same checker. */
export default async function (run: Run): Promise<Outcome> {
  const record = startLog(run);
  const rows = [
    [
      "Project",
      "Server",
      "Exact",
      "Partial",
      "Wrong",
      "Refused",
      "Undone",
      "With errors",
      "Errors",
      "Median call",
    ],
  ];
  const failures: string[] = [];
  for await (const place of workplaces(run)) {
    const baseline = await place.errors();
    const results: Result[] = [];
    for (const [i, breakage] of (await draw(run, place)).entries()) {
      if (run.only && !run.only.includes(i + 1)) continue;
      const result = await attempt(place, breakage, baseline);
      const { outcome, problems, added, reply } = result;
      const headline = `${place.project.name} ${i + 1}, ${breakage.kind} in ${breakage.path}, ${added} errors, ${outcome}`;
      results.push(result);
      run.log(headline);
      if (outcome !== "exact" || problems.length > 0 || run.only)
        record(headline, reply, problems.join("\n"));
      if (problems.length > 0) failures.push(`${headline}: ${problems[0]}`);
    }
    const counts = [
      ...OUTCOMES.map((outcome) => results.filter((it) => it.outcome === outcome).length),
      results.filter(({ isRestored }) => isRestored).length,
      results.filter(({ added }) => added > 0).length,
      results.reduce((sum, { added }) => sum + added, 0),
    ];
    const { median } = summarize(results.map(({ ms }) => ms));
    rows.push([place.project.name, place.server, ...counts.map(String), `${median.toFixed(0)} ms`]);
  }
  return { summary: [alignedTable(rows)], failures };
}

/** One edit of each kind in turn. Every other one also adds lines, so that the errors below it move. */
async function draw({ samples = DEFAULT_SAMPLES, seed }: Run, { project, syntax, side }: Workplace) {
  const random = new Random(seed, project.name, "breaks");
  const all = await syntax.breakages(side.root, trackedFiles(side.root, project.sources));
  const kinds = [...Map.groupBy(all, ({ kind }) => kind).values()];
  return inTurns(kinds.map((members) => random.shuffled(members)))
    .slice(0, samples)
    .map((breakage) => ({ ...breakage, addsLines: random.chance(0.5) }));
}

async function attempt(
  { project, side, serena, snapshot, errors, undo }: Workplace,
  { path, start, end, text, addsLines }: Breakage & { addsLines: boolean },
  baseline: FoundError[],
): Promise<Result> {
  const old = readSource(side.root, path);
  const lineStart = old.lastIndexOf("\n", start - 1) + 1;
  const lead = addsLines ? `${project.language.lineComment} Changed.\n\n` : "";
  const head = old.slice(0, lineStart) + lead + old.slice(lineStart, start) + text;
  // The needle takes in more text on both sides until it is unique.
  let margin = 0;
  const needle = () => old.slice(Math.max(0, lineStart - margin), end + margin);
  while (old.indexOf(needle()) !== old.lastIndexOf(needle())) margin += 20;
  const repl = head.slice(Math.max(0, lineStart - margin)) + old.slice(end, end + margin);
  const args = { relative_path: path, needle: needle(), repl, mode: "literal" } as const;
  const { value, ms } = await timed(() => serena.call("replace_content", args).catch(messageOf));
  if (typeof value === "string") {
    const problems = snapshot.changes().map((file) => `a refusal changed ${file}`);
    snapshot.restore();
    return { outcome: "refused", problems, added: 0, isRestored: false, ms, reply: value };
  }

  const lineAt = (source: string) => source.split("\n").length;
  const [first, oldLast, newLast] = [
    lineAt(old.slice(0, lineStart)),
    lineAt(old.slice(0, end)),
    lineAt(head),
  ];
  const truth = differenceOf(
    baseline,
    await errors(),
    ({ path: file, line }) =>
      file !== path || line < first ? line : line > oldLast ? line + newLast - oldLast : 0,
    ({ path: file, line }) => file === path && first <= line && line <= newLast,
  );
  const report = value.data.check ?? NO_REPORT;
  const problems = mismatches(report, truth);
  if (readSource(side.root, path) !== head + old.slice(end)) problems.push("the file is not as asked");
  // An undo takes away the errors that the edit brought, and must say so.
  const { reply, problem } = await undo(true);
  const reversed = { added: truth.removed, removed: truth.added };
  if (reply) problems.push(...mismatches(reply.data.check ?? NO_REPORT, reversed).map((it) => `undo: ${it}`));
  return {
    outcome: problems.length > 0 ? "wrong" : report.unchecked.length > 0 ? "partial" : "exact",
    problems: [...problems, ...(problem ? [problem] : [])],
    ...{ added: truth.added.length, isRestored: !problem, ms, reply: value.text },
  };
}
