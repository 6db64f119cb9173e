import { alignedTable } from "../report/table.ts";
import { summarize } from "../support/statistics.ts";
import { KINDS } from "./definition.ts";
import type { Project } from "./project.ts";
import type { Trial, TrialKind, Verdict } from "./trial.ts";

export const SIDE_NAMES = { ours: "serena-kit", bare: "bare Serena" };

export interface Result extends Verdict {
  project: Project;
  side: keyof typeof SIDE_NAMES;
  kind: TrialKind;
  trial: Trial;
  /** What `--only` takes. */
  number: number;
  /** The call that a refusal offered, made without reading the places that it listed. So damage is not the tool's. */
  second: Verdict | undefined;
}

/** One line that says which trial this was and how it went. */
export function headline({ project, side, number, kind, trial, outcome, damage, second }: Result): string {
  const { symbol } = trial;
  const what = `${kind.title}, ${symbol.kind} ${symbol.namePath} at ${symbol.path}:${symbol.line}`;
  const why = damage ? `: ${damage.split("\n")[0]}` : "";
  return `${project.name} ${number}, ${SIDE_NAMES[side]}, ${what}, ${outcome}${why}${second ? `, second call ${second.outcome}` : ""}`;
}

/** The counts for each project, side and kind of trial, in all and for each kind of symbol. */
export function renderTally(results: Result[]): string {
  const lines = groupsOf(results).flatMap(({ project, side, kind, members }) =>
    ["all", ...KINDS].flatMap((symbols) => {
      const those = members.filter(({ trial }) => symbols === "all" || trial.symbol.kind === symbols);
      if (those.length === 0) return [];
      const settled = those.filter(({ second }) => second?.outcome === "right").length;
      const counts = [
        count(those, "right"),
        settled,
        count(those, "refused") - settled,
        count(those, "damaged"),
      ].map(String);
      const { median } = summarize(those.map(({ ms }) => ms));
      return [[project.name, SIDE_NAMES[side], kind.title, symbols, ...counts, `${median.toFixed(0)} ms`]];
    }),
  );
  const head = [
    "Project",
    "Side",
    "Edits",
    "Symbols",
    "Right",
    "Second call",
    "Refused",
    "Damaged",
    "Median call",
  ];
  return alignedTable([head, ...lines]);
}

/** Names the projects in which too few edits of a kind were right. */
export function shortfalls(results: Result[]): string[] {
  return groupsOf(results).flatMap(({ project, kind, members }) => {
    const [right, least] = [count(members, "right"), kind.minShareRight?.(project) ?? 0];
    return right / members.length < least
      ? `${project.name}: ${right} of ${members.length} ${kind.title} are right, which is under ${least * 100}%`
      : [];
  });
}

function groupsOf(results: Result[]) {
  const groups = new Map<string, Pick<Result, "project" | "side" | "kind"> & { members: Result[] }>();
  for (const result of results) {
    const { project, side, kind } = result;
    const key = `${project.name} ${side} ${kind.title}`;
    groups.set(key, { project, side, kind, members: [...(groups.get(key)?.members ?? []), result] });
  }
  return [...groups.values()];
}

function count(results: Result[], outcome: Verdict["outcome"]): number {
  return results.filter((result) => result.outcome === outcome).length;
}
