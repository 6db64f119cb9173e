import { misses, type Row, ratioOf } from "../row.ts";
import type { Summary } from "../support/statistics.ts";

export function renderTable(rows: readonly Row[]): string {
  return alignedTable([
    ["Work", "Project", "serena-kit", "Baseline", "n", "Ratio", "Target", "Note"],
    ...byWork(rows).map((row) => [
      row.title,
      row.corpus,
      renderSummary(row.ours, row.unit),
      row.baseline ? renderSummary(row.baseline, row.unit) : "",
      String(row.ours.samples),
      renderRatio(row),
      `${renderTarget(row)}${misses(row) ? " **missed**" : ""}`.trim(),
      [...renderOthers(row), row.note ?? []].flat().join("; "),
    ]),
  ]);
}

/** The ratio of the sums, and the second peer. */
function renderOthers({ ours, baseline, peer, sumTarget, unit }: Row): string[] {
  return [
    ...(baseline && (peer || sumTarget)
      ? [`sum ${round(ours.sum)} ${unit}, ${renderSpeedUp(baseline.sum / ours.sum)}`]
      : []),
    ...(peer
      ? [
          `agent-lsp ${round(peer.median)} ${unit}, sum ${round(peer.sum)} ${unit}: ${renderSpeedUp(peer.median / ours.median)}`,
        ]
      : []),
  ];
}

/** A Markdown table with aligned columns, which reads well in a terminal too. The first line is its head. */
export function alignedTable(cells: readonly string[][]): string {
  const widths =
    cells[0]?.map((_, column) => Math.max(3, ...cells.map((line) => line[column]?.length ?? 0))) ?? [];
  return cells
    .toSpliced(
      1,
      0,
      widths.map((width) => "-".repeat(width)),
    )
    .map((line) => `| ${line.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join(" | ")} |`)
    .join("\n");
}

/** Names the rows that miss their target or whose answers differ. */
export function renderMisses(rows: readonly Row[]): string {
  const missed = rows
    .filter(misses)
    .flatMap((row) => [
      `- ${row.title} (${row.corpus}): ${renderRatio(row)}${row.target ? `, target ${renderTarget(row)}` : ""}`,
      ...(row.differences ?? []).map(
        (difference) => `  - Answers differ: ${difference.replaceAll("\n", " ")}`,
      ),
    ]);
  return missed.length > 0 ? ["Rows that miss:", "", ...missed].join("\n") : "No row misses its target.";
}

function renderRatio(row: Row): string {
  const ratio = ratioOf(row);
  if (ratio === undefined) return "";
  if (row.target && "over" in row.target)
    return `${round(row.ours.median - (row.baseline?.median ?? 0))} ${row.unit} more`;
  const isShare = row.unit !== "ms" || (row.target && "atMost" in row.target);
  return isShare ? `${round(ratio)}×` : renderSpeedUp(1 / ratio);
}

function renderSpeedUp(times: number): string {
  return times >= 1 ? `${round(times)}× faster` : `${round(1 / times)}× slower`;
}

/** Rows of the same work stand together. */
export function byWork(rows: readonly Row[]): Row[] {
  const ids = rows.map(({ id }) => id);
  return rows.toSorted((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id));
}

export function renderTarget({ target, baseline, unit }: Row): string {
  if (!target) return "";
  if ("over" in target) return `at most ${round(target.over)} ${unit}${baseline ? " more" : ""}`;
  return "faster" in target ? `${target.faster}× faster` : `at most ${round(target.atMost)}×`;
}

function renderSummary({ median, low, high, samples }: Summary, unit: Row["unit"]): string {
  return `${round(median)} ${unit}${samples > 1 ? ` (${round(low)}–${round(high)})` : ""}`;
}

export function round(value: number): string {
  return value.toLocaleString(
    "en-US",
    value < 100 ? { maximumSignificantDigits: value < 1 ? 2 : 3 } : { maximumFractionDigits: 0 },
  );
}
