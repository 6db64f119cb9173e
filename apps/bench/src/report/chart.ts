import { misses, type Row, ratioOf } from "../row.ts";
import { byWork, renderSpeedUp } from "./table.ts";

const [WIDTH, LABELS, BARS, LINE, TOP] = [860, 420, 340, 20, 52];

/** One bar for each row: how many times faster than bare Serena, on a logarithmic axis, with a mark at its target. */
export function renderChart(rows: readonly Row[]): string {
  const bars = byWork(rows).map((row) => ({ row, speedUp: 1 / (ratioOf(row) ?? 1), target: targetOf(row) }));
  const values = bars.flatMap(({ speedUp, target }) => [speedUp, target]);
  const [low, high] = [Math.log(Math.min(0.5, ...values)), Math.log(Math.max(10, ...values))];
  const x = (value: number) => Math.round(LABELS + ((Math.log(value) - low) / (high - low)) * BARS);
  const height = TOP + bars.length * LINE + 12;

  const axis = [1, 2, 5, 10, 20, 50, 100, 200, 500]
    .filter((tick) => Math.log(tick) <= high)
    .map(
      (tick) =>
        `<path d="M${x(tick)} ${TOP - 4}V${height - 8}" stroke="${tick === 1 ? "#57606a" : "#d8dee4"}"/>` +
        `<text x="${x(tick)}" y="${TOP - 9}" text-anchor="middle">${tick}×</text>`,
    );
  const drawn = bars.map(({ row, speedUp, target }, i) => {
    const y = TOP + i * LINE;
    const [left, right] = [x(Math.min(1, speedUp)), x(Math.max(1, speedUp))];
    return [
      `<text x="${LABELS - 8}" y="${y + 12}" text-anchor="end">${asText(`${row.title} (${row.corpus})`)}</text>`,
      `<rect x="${left}" y="${y + 1}" width="${Math.max(1, right - left)}" height="14" fill="${misses(row) ? "#d1711a" : "#2f74c0"}"/>`,
      `<path d="M${x(target)} ${y - 1}v18" stroke="#1f2328" stroke-width="2"/>`,
      `<text x="${Math.max(right, x(target)) + 6}" y="${y + 12}">${renderSpeedUp(speedUp)}</text>`,
    ].join("");
  });
  const title = "Times faster than bare Serena 2.1. The black mark is the target; orange rows miss.";
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${height}" width="${WIDTH}" font-family="sans-serif" font-size="12" fill="#1f2328" role="img">`,
    `<title>${title}</title><rect width="100%" height="100%" fill="#fff"/>`,
    `<text x="${WIDTH / 2}" y="20" text-anchor="middle" font-size="14">${title}</text>`,
    ...axis,
    ...drawn,
    "</svg>\n",
  ].join("\n");
}

function targetOf({ target = { faster: 1 } }: Row): number {
  return "faster" in target ? target.faster : 1;
}

function asText(label: string): string {
  return label.replaceAll("`", "").replaceAll("&", "&amp;").replaceAll("<", "&lt;");
}
