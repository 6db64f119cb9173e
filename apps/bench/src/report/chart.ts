import type { Row } from "../row.ts";
import { byWork, round } from "./table.ts";

const [WIDTH, LABELS, BARS, BAR, TOP] = [760, 110, 570, 13, 72];

const PEERS = [
  { key: "baseline", name: "bare Serena 2.1, or the checker named", colour: "#2f74c0" },
  { key: "peer", name: "agent-lsp 0.23.5", colour: "#d1711a" },
] as const;

/** A bar for each row and peer: how many times faster we are, on a logarithmic axis, with a mark at the target. */
export function renderChart(rows: readonly Row[]): string {
  const values = rows.flatMap(barsOf).flatMap(({ speedUp, target }) => [speedUp, target]);
  const [low, high] = [Math.log(Math.min(0.5, ...values)), Math.log(Math.max(10, ...values))];
  const x = (value: number) => Math.round(LABELS + ((Math.log(value) - low) / (high - low)) * BARS);

  const drawn: string[] = [];
  let y = TOP;
  for (const [title, group] of Map.groupBy(byWork(rows), (row) => row.title)) {
    drawn.push(`<rect y="${y + 4}" width="${WIDTH}" height="18" fill="#f0f3f6"/>`);
    drawn.push(`<text x="8" y="${y + 17}" font-weight="bold">${asText(title)}</text>`);
    y += 26;
    for (const row of group) {
      const bars = barsOf(row);
      const middle = y + (bars.length * BAR) / 2 + 4;
      drawn.push(`<text x="${LABELS - 16}" y="${middle}" text-anchor="end">${asText(row.corpus)}</text>`);
      for (const { speedUp, target, colour } of bars) {
        const [left, right] = [x(Math.min(1, speedUp)), x(Math.max(1, speedUp))];
        drawn.push(
          `<rect x="${left}" y="${y}" width="${Math.max(1, right - left)}" height="${BAR - 1}" fill="${colour}"/>` +
            `<path d="M${x(target)} ${y}v${BAR - 1}" stroke="#1f2328" stroke-width="2"/>` +
            `<text x="${Math.max(right, x(target)) + 6}" y="${y + 10}" font-size="11">${round(speedUp)}×</text>`,
        );
        y += BAR;
      }
      y += 5;
    }
  }

  const axis = [0.1, 0.2, 0.5, 1, 2, 5, 10, 20, 50, 100, 200, 500]
    .filter((tick) => Math.log(tick) >= low && Math.log(tick) <= high)
    .map(
      (tick) =>
        `<path d="M${x(tick)} ${TOP}V${y}" stroke="${tick === 1 ? "#57606a" : "#d8dee4"}"/>` +
        `<text x="${x(tick)}" y="${TOP - 5}" text-anchor="middle">${tick}×</text>`,
    );
  const legend = PEERS.map(
    ({ name, colour }, i) =>
      `<rect x="${180 + i * 280}" y="30" width="12" height="12" fill="${colour}"/>` +
      `<text x="${198 + i * 280}" y="40">${name}</text>`,
  );
  const title = "How many times faster serena-kit is. The black mark is the target.";
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${y + 8}" width="${WIDTH}" font-family="sans-serif" font-size="12" fill="#1f2328" role="img">`,
    `<title>${title}</title><rect width="100%" height="100%" fill="#fff"/>`,
    `<text x="${WIDTH / 2}" y="20" text-anchor="middle" font-size="14">${title}</text>`,
    ...legend,
    ...axis,
    ...drawn,
    "</svg>\n",
  ].join("\n");
}

function barsOf(row: Row) {
  const targets = {
    baseline: row.target && "faster" in row.target ? row.target.faster : 1,
    peer: row.peerTarget ?? 1,
  };
  return PEERS.flatMap(({ key, colour }) => {
    const other = row[key];
    return other ? { speedUp: other.median / row.ours.median, target: targets[key], colour } : [];
  });
}

function asText(label: string): string {
  return label.replaceAll("`", "").replaceAll("&", "&amp;").replaceAll("<", "&lt;");
}
