import type { Advice, Reference, ToolData } from "@serena/core";
import { count, some } from "@serena/core/adapter";
import type { ChangedFile } from "./changed-files.js";
import type { Change } from "./hunks.js";

const MAX_ROWS = 10;

export function renderFile({ path, notes }: ChangedFile, rows: string[]): string {
  return [`## ${path}`, ...notes, ...rows].join("\n");
}

export function renderAdvice({ suggestedTool, suggestedArgs }: Advice): string {
  return `- ${suggestedTool} ${JSON.stringify(suggestedArgs)}`;
}

/** "3-5, 9" for the written lines, then a row for each removal. */
export function renderChanges(label: string, changes: Change[]): string[] {
  const written = changes.filter(({ removed }) => removed === undefined).map(({ line }) => line);
  const starts = written.filter((line, i) => written[i - 1] !== line - 1);
  const ends = written.filter((line, i) => written[i + 1] !== line + 1);
  const runs = starts.map((start, i) => (start === ends[i] ? `${start}` : `${start}-${ends[i]}`));
  const removals = changes.flatMap(({ line, removed }) =>
    removed === undefined ? [] : `Removed after line ${line}: ${removed.trim().slice(0, 120)}`,
  );
  return [...(runs.length ? [`${label}: ${some(runs, 50)}`] : []), ...firstRows(removals)];
}

export function renderCallers({ references, unconfirmed }: ToolData<"find_referencing_symbols">): string[] {
  const row = ({ path, line, container, text }: Reference) =>
    `${path}:${line}${container ? ` ${container}` : ""}: ${text}`;
  const uses = references.filter(({ isImport }) => !isImport).map(row);
  const rows = uses.length ? firstRows(uses) : ["No confirmed caller."];
  if (unconfirmed.length) {
    const places = some(unconfirmed.map(({ path, line }) => `${path}:${line}`));
    rows.push(`${count(unconfirmed.length, "possible use")}: ${places}`);
  }
  return rows;
}

export function firstRows(rows: string[]): string[] {
  const rest = rows.length - MAX_ROWS;
  return rest > 0 ? [...rows.slice(0, MAX_ROWS), `and ${rest} more`] : rows;
}
