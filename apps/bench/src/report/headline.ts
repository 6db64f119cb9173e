import { misses, type Row } from "../row.ts";
import { alignedTable, byWork, renderTarget, round } from "./table.ts";

const WORK = [
  "references",
  "rename",
  "checked",
  "first-references",
  "find",
  "workload",
  "memory-one",
  "memory",
];

/** The small corpora are left to the full tables. */
const SMALL = ["requests", "rxjs"];

/** The rows that the page leads with, whatever their ratios. */
export function headlineRows(rows: readonly Row[]): Row[] {
  return WORK.flatMap((work) => rows.filter(({ id, corpus }) => id === work && !SMALL.includes(corpus)));
}

/** A line for each kind of work and each peer, and a column for each project. */
export function renderHeadline(rows: readonly Row[]): string {
  const corpora = [...new Set(rows.map(({ corpus }) => corpus))];
  const lines = [...Map.groupBy(byWork(rows), ({ id }) => id).values()].flatMap((group) => {
    const [first] = group as [Row];
    const cells = (render: (row: Row) => string) =>
      corpora.map((name) =>
        group
          .filter(({ corpus }) => corpus === name)
          .map(render)
          .join(),
      );
    const line = [first.title, renderTarget(first), ...cells(againstBaseline)];
    if (!first.peer) return [line];
    return [line, ["The same, against agent-lsp", `${first.peerTarget}× faster`, ...cells(againstPeer)]];
  });
  return alignedTable([["Work", "Target", ...corpora], ...lines]);
}

function againstBaseline(row: Row): string {
  const { ours, baseline = ours, unit } = row;
  const ratio = unit === "ms" ? baseline.median / ours.median : ours.median / baseline.median;
  const text = `${round(ratio)}× (${round(ours.median)} ${unit})`;
  return misses({ ...row, peerTarget: 0 }) ? `${text} **missed**` : text;
}

function againstPeer({ ours, peer, peerTarget = 0 }: Row): string {
  const times = peer && peer.median / ours.median;
  return times ? `${round(times)}×${times < peerTarget ? " **missed**" : ""}` : "";
}
