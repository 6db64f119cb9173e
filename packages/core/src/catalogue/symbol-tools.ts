import * as z from "zod";
import { groupBy } from "../support/group-by.js";
import { count, some } from "../support/words.js";
import { defineTool, field, groupByPath, lineRange, lines } from "./define.js";
import type { Diagnostic, ErrorReport, PossibleUse, Reference, SymbolInfo } from "./results.js";

const kindFilters = { include_kinds: field.kinds, exclude_kinds: field.kinds };

export interface Overview {
  /** The files through which a folder's packages are used, with their most used exports. */
  entryPoints: { path: string; exports: string[]; omitted: number }[];
  /** One entry for a file; for a folder, as many as fit the budget, the most used first. */
  files: { path: string; lineCount: number; symbols: SymbolInfo[]; omitted: number }[];
  /** The parts of a folder that did not fit, each with its number of source files. */
  folders: { path: string; files: number }[];
  /** A folder's tests, examples, benchmarks, docs and configuration, each with its largest places. */
  folded: { role: string; files: number; paths: string[] }[];
  notes: string[];
}

export const get_symbols_overview = defineTool({
  access: "read",
  description: "Outline a file, or map a folder or the project, most used code first.",
  input: { relative_path: field.optionalText, depth: field.number },
  render: ({ entryPoints, files, folders, folded, notes }: Overview) =>
    lines(
      entryPoints.map(
        ({ path, exports, omitted }) =>
          `${path} exports ${exports.join(", ")}${omitted ? ` and ${omitted} more` : ""}`,
      ),
      files.flatMap(({ path, lineCount, symbols, omitted }) => [
        `${path} (${count(lineCount, "line")}${symbols.length ? "" : ", no symbols"})`,
        ...outline(symbols, ""),
        ...(omitted ? [`and ${omitted} more`] : []),
      ]),
      folders.map(({ path, files }) => `${path}/ (${count(files, "file")})`),
      files.length + folders.length + notes.length === 0 && "No source files.",
      notes,
      folded.map(({ role, files, paths }) => `${role} (${count(files, "file")}): ${paths.join(", ")}`),
    ),
});

export interface FoundSymbols {
  symbols: SymbolInfo[];
  /** Source files and folders that have this name. */
  paths: string[];
  /** After a miss: name paths that are close. */
  suggestions: string[];
  notes: string[];
}

export const find_symbol = defineTool({
  access: "read",
  description: "Find definitions by name or name path (Class/method).",
  input: {
    name_path_pattern: field.name,
    relative_path: field.optionalText,
    line: field.line,
    include_body: field.flag,
    include_info: field.flag,
    depth: field.number,
    substring_matching: field.flag,
    ...kindFilters,
    max_matches: field.number,
  },
  render: ({ symbols, paths, suggestions, notes }: FoundSymbols) =>
    lines(
      symbols.length ? renderSymbols(symbols) : "No symbol matches.",
      paths.length > 0 && `Paths of that name: ${some(paths)}`,
      suggestions.length > 0 && `Near: ${suggestions.join(", ")}`,
      notes,
    ),
});

export interface References {
  references: Reference[];
  /** The possible uses: lines that could be tied neither to this symbol nor to another one. */
  unconfirmed: PossibleUse[];
  /** How often comments, documents and sentences in strings hold the name. */
  mentions: number;
  notes: string[];
}

export const find_referencing_symbols = defineTool({
  access: "read",
  description: "List all uses of a symbol. line picks a local or a parameter.",
  input: { name_path: field.name, relative_path: field.optionalText, line: field.line, ...kindFilters },
  render: ({ references, unconfirmed, mentions, notes }: References) => {
    const files = groupByPath(references);
    return lines(
      files.length
        ? `${count(references.length, "reference")} in ${count(files.length, "file")}`
        : "No references.",
      files.flatMap(([path, rows]) => {
        const imports = rows.filter((row) => row.isImport).map((row) => row.line);
        const uses = rows.filter((row) => !row.isImport);
        return [imports.length ? `${path} (import ${imports.join(", ")})` : path, ...uses.map(referenceRow)];
      }),
      renderMatches(count(unconfirmed.length, "possible use"), unconfirmed),
      mentions > 0 && `${count(mentions, "mention")} in comments and text.`,
      notes,
    );
  },
});

function referenceRow({ line, container, text, isOverride, via }: Reference): string {
  const mark = isOverride ? " (override)" : via ? ` (via ${via})` : "";
  return ` ${line}${container ? ` ${container}` : ""}${mark}${text && `: ${text}`}`;
}

export const find_implementations = defineTool({
  access: "read",
  description: "List subtypes or overrides.",
  input: {
    name_path: field.name,
    relative_path: field.optionalText,
    line: field.line,
    include_info: field.flag,
    ...kindFilters,
  },
  render: ({ symbols, unconfirmed }: { symbols: SymbolInfo[]; unconfirmed: PossibleUse[] }) =>
    lines(
      symbols.length ? renderSymbols(symbols) : unconfirmed.length === 0 && "No implementations.",
      renderMatches(count(unconfirmed.length, "possible subtype"), unconfirmed),
    ),
});

export const find_declaration = defineTool({
  access: "read",
  description:
    "Go from a use to its definition, in dependencies too. regex has one group, on the name: obj\\.(save)\\(",
  input: {
    relative_path: field.file,
    regex: field.pattern,
    line: field.line,
    containing_symbol_name_path: field.optionalText,
    include_body: field.flag,
    include_info: field.flag,
  },
  render: ({ symbol }: { symbol: SymbolInfo }) => renderSymbols([symbol]),
});

export interface Diagnostics extends Pick<ErrorReport, "checked" | "unchecked"> {
  /** The file or folder that was asked about. */
  path: string;
  isFile: boolean;
  diagnostics: Diagnostic[];
}

export const get_diagnostics_for_file = defineTool({
  access: "read",
  description: "Errors and warnings of a file, a folder or, with no path, all that changed since git's HEAD.",
  input: {
    relative_path: field.optionalText,
    start_line: field.number,
    end_line: field.number,
    min_severity: z.int().min(1).max(4).optional(),
  },
  render: ({ path, isFile, diagnostics, checked, unchecked }: Diagnostics) => {
    const none = checked === 0 && unchecked.length > 0 ? "errors cannot be ruled out" : "no diagnostics";
    const total = diagnostics.length ? count(diagnostics.length, "diagnostic") : none;
    const rows = (group: Diagnostic[]) =>
      [...groupBy(group, ({ severity, code }) => (code ? `${severity} ${code}` : severity))].flatMap(
        ([rule, same]) => diagnosticRows(rule, same),
      );
    const body = isFile
      ? rows(diagnostics)
      : groupByPath(diagnostics).flatMap(([file, group]) => [file, ...rows(group).map((row) => ` ${row}`)]);
    return lines(
      isFile ? `${path}: ${total}` : `${count(checked, "file")} checked: ${total}`,
      body,
      renderUnchecked(unchecked),
    );
  },
});

export function renderUnchecked(unchecked: ErrorReport["unchecked"]): string[] {
  return unchecked.map(({ reason, files }) => `Not checked (${reason}): ${some(files, 3)}`);
}

/** Equal messages share a row. Several rows of one rule share a heading. */
function diagnosticRows(rule: string, diagnostics: Diagnostic[]): string[] {
  const rows = [...groupBy(diagnostics, ({ message }) => gist(message))];
  const at = (group: Diagnostic[]) => [...new Set(group.map(({ line }) => line))].join(",");
  if (rows.length === 1) return rows.map(([text, group]) => `${at(group)} ${rule}: ${text}`);
  return [rule, ...rows.map(([text, group]) => ` ${at(group)} ${text}`)];
}

/**
 * Of a message that explains itself step by step: the claim, and the root cause if that names something new.
 * The typed result has all of it.
 */
export function gist(message: string): string {
  const [claim = "", ...steps] = message.trim().split(/\s*\n\s*/);
  const cause = steps.at(-1);
  const isEcho = cause?.match(/"[^"]+"|'[^']+'/g)?.every((name) => claim.includes(name));
  return cause && !isEcho ? `${claim}; ${cause}` : claim;
}

/** Of more lines than this, the rest are only counted for each file. */
const MAX_LISTED = 40;

/** A heading and its lines, or nothing when there are none. */
export function renderMatches(heading: string, matches: readonly PossibleUse[]): string[] {
  if (matches.length === 0) return [];
  const rows = groupByPath(matches.slice(0, MAX_LISTED)).flatMap(([path, group]) => {
    const rest = group.map(({ line, text, reason }) =>
      [line, text, reason && `(${reason})`].filter(Boolean).join(" "),
    );
    return rest.length === 1 ? `${path}:${rest[0]}` : [path, ...rest.map((row) => ` ${row}`)];
  });
  const more = countsByPath(matches.slice(MAX_LISTED));
  return [heading, ...rows, ...(more.length > 0 ? [`More in ${some(more, MAX_LISTED)}`] : [])];
}

function countsByPath(rows: readonly { path: string }[]): string[] {
  return groupByPath(rows).map(([path, group]) => `${path} (${group.length})`);
}

function renderSymbols(symbols: readonly SymbolInfo[]): string {
  return lines(
    symbols.flatMap((symbol) => {
      const head = `${symbol.path}:${lineRange(symbol)} ${symbol.namePath}`;
      const doc = symbol.doc ? [symbol.doc] : [];
      if (symbol.isIgnored)
        return `${head} (in an ignored or built file, which is shown only if you name it)`;
      if (symbol.body !== undefined) return [head, ...doc, symbol.body];
      const detail = symbol.info ? [`${head} (${symbol.kind})`, symbol.info] : [`${head}: ${label(symbol)}`];
      return [...detail, ...doc, ...outline(symbol.children ?? [], " ")];
    }),
  );
}

function outline(symbols: readonly SymbolInfo[], indent: string): string[] {
  return symbols.flatMap((symbol) => [
    `${indent}${lineRange(symbol)} ${label(symbol)}`,
    ...outline(symbol.children ?? [], `${indent} `),
  ]);
}

function label({ signature, kind, namePath }: SymbolInfo): string {
  return signature ?? `${kind.toLowerCase()} ${namePath.slice(namePath.lastIndexOf("/") + 1)}`;
}
