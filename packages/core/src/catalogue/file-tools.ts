import * as z from "zod";
import { count } from "../support/words.js";
import { defineTool, field, groupByPath, lineRange, lines } from "./define.js";
import type { TextMatch } from "./results.js";

const contextLines = z.int().min(0).max(10_000).optional();

export interface SearchResult {
  /** Matching lines, and the lines around them that were asked for. */
  matches: (TextMatch & { isContext?: boolean })[];
  /** What could not be searched. */
  notes: string[];
}

export const search_for_pattern = defineTool({
  access: "read",
  description: "Regex search in the project's files, line by line unless multiline or it holds \\n.",
  input: {
    substring_pattern: field.pattern,
    relative_path: field.optionalText,
    context_lines_before: contextLines,
    context_lines_after: contextLines,
    paths_include_glob: field.optionalText,
    paths_exclude_glob: field.optionalText,
    restrict_search_to_code_files: field.flag,
    skip_ignored_files: field.flag,
    multiline: field.flag,
  },
  render: ({ matches, notes }: SearchResult) => {
    // Indentation only tells something beside a neighbouring line.
    const keepIndent = matches.some(
      (row, i) => row.line === (matches[i + 1]?.line ?? 0) - 1 && row.isContext,
    );
    const rows = groupByPath(matches).flatMap(([path, group]) => [
      path,
      ...group.map(
        ({ line, text, isContext }) => `${line}${isContext ? "-" : ":"}${keepIndent ? text : text.trim()}`,
      ),
    ]);
    return lines(rows.length ? rows : "No matches.", notes);
  },
});

export interface FileLines {
  path: string;
  lineCount: number;
  startLine: number;
  lines: string[];
}

export const read_file = defineTool({
  access: "read",
  description: "Read a file, or lines start_line to end_line (from 1; -1 is the last).",
  input: { relative_path: field.file, start_line: z.int().optional(), end_line: z.int().optional() },
  render: (file: FileLines) => {
    const range = lineRange({ startLine: file.startLine, endLine: file.startLine + file.lines.length - 1 });
    return lines(
      `${file.path}${file.lines.length < file.lineCount ? `:${range}` : ""} (${count(file.lineCount, "line")})`,
      file.lines.map((text, i) => `${file.startLine + i}:${text}`),
    );
  },
});

export const list_dir = defineTool({
  access: "read",
  description: "List a folder.",
  input: { relative_path: field.optionalText, recursive: field.flag, skip_ignored_files: field.flag },
  render: ({ folders, files, notes }: { folders: string[]; files: string[]; notes: string[] }) =>
    lines([...folders.map((folder) => `${folder}/`), ...files].sort(), notes) || "The folder is empty.",
});

export const find_file = defineTool({
  access: "read",
  description: "Find files by name or glob, such as *.test.ts.",
  input: { file_mask: field.name, relative_path: field.optionalText, skip_ignored_files: field.flag },
  render: ({ files, notes }: { files: string[]; notes: string[] }) =>
    lines(files.length ? files : "No file matches.", notes),
});
