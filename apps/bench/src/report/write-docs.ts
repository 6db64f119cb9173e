import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { repoRoot } from "@serena/testing";
import type { Row } from "../row.ts";
import { renderChart } from "./chart.ts";
import { headlineRows, renderHeadline } from "./headline.ts";
import type { Results } from "./results.ts";
import { renderMisses, renderTable } from "./table.ts";

const BETWEEN_MARKERS = /(?<=<!-- results -->\n).*(?=<!-- \/results -->)/s;

const SECTIONS = {
  time: "Time, against bare Serena",
  size: "Memory and tokens, against bare Serena",
  files: "Tokens, against reading whole files",
  other: "The library, the CLI and the hosts",
  tools: "Each tool through each interface",
  scale: "Ten times the size",
};

/** Writes the headline between the markers of `benchmarks.md`, and all rows and the chart beside it. Gives the paths. */
export function writeDocs({ hardware, rows }: Results, folder = path.join(repoRoot, "docs")): string[] {
  const page = path.join(folder, "benchmarks.md");
  const text = readFileSync(page, "utf8");
  if (!BETWEEN_MARKERS.test(text))
    throw new Error(`${page} lacks the markers <!-- results --> and <!-- /results -->.`);
  const headline = headlineRows(rows);
  const block = [
    "![Times faster than the peers](benchmarks.svg)",
    renderHeadline(headline),
    `Measured on ${hardware}.`,
  ];
  const files = {
    [page]: text.replace(BETWEEN_MARKERS, () => `\n${block.join("\n\n")}\n\n`),
    [path.join(folder, "benchmarks-rows.md")]: renderAllRows(rows),
    [path.join(folder, "benchmarks.svg")]: renderChart(headline.filter(({ unit }) => unit === "ms")),
  };
  for (const [file, content] of Object.entries(files)) writeFileSync(file, content);
  return Object.keys(files);
}

function renderAllRows(rows: Row[]): string {
  const tables = Object.entries(SECTIONS).flatMap(([section, heading]) => {
    const members = rows.filter((row) => sectionOf(row) === section);
    return members.length > 0 ? [`## ${heading}`, renderTable(members)] : [];
  });
  const introduction = [
    "`npm run bench -- docs` writes this page. [Benchmarks](benchmarks.md) has the hardware and the causes of the misses.",
    "Times are medians, with the middle half of the samples in brackets. `n` is the number of samples. The baseline is",
    "bare Serena unless the row names another. Refusals and failures are counted as serena-kit / bare Serena / agent-lsp.",
  ];
  return `${["# Every row of the speed benchmark", introduction.join("\n"), renderMisses(rows), ...tables].join("\n\n")}\n`;
}

function sectionOf({ id, unit }: Row): keyof typeof SECTIONS {
  if (id.startsWith("scale-")) return "scale";
  if (id.startsWith("tool-")) return "tools";
  if (id === "tokens-files") return "files";
  if (/^(library|cli|openclaw|pi)\b/.test(id)) return "other";
  return unit === "ms" ? "time" : "size";
}
