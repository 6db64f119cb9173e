import type { ToolArgs, ToolData } from "../../catalogue/catalogue.js";
import { SerenaError } from "../../support/errors.js";
import { comparePaths } from "../../support/paths.js";
import { badPattern } from "../../support/text/pattern.js";
import { ripgrep } from "./ripgrep.js";

type Match = ToolData<"search_for_pattern">["matches"][number];

/** Of a longer line, such as a minified file, only the part around the match is shown. */
const MAX_LINE_CHARS = 1000;

interface Content {
  text: string;
}

interface Message {
  type: string;
  data: {
    path: Content;
    lines: Content;
    line_number: number;
    submatches: { start: number; end: number }[];
    binary_offset?: number | null;
  };
}

export interface Searched {
  matches: Match[];
  unread: string[];
  /** The files that match and hold a NUL byte. Their lines are left out. */
  binary: string[];
}

/** Searches files that are all in one encoding. */
export async function searchLines(
  root: string,
  files: readonly string[],
  args: ToolArgs<"search_for_pattern">,
  encoding: string,
  signal: AbortSignal,
): Promise<Searched> {
  const { substring_pattern: pattern, context_lines_before = 0, context_lines_after = 0, multiline } = args;
  if (pattern.includes("\0")) throw badPattern(pattern, "it holds a NUL character");
  const flags = [
    ...[
      "--json",
      "--crlf",
      "--engine=auto",
      "--no-mmap",
      `-B${context_lines_before}`,
      `-A${context_lines_after}`,
    ],
    // Named even for UTF-8: without it, `.` would not match the bytes of a legacy encoding.
    `--encoding=${encoding}`,
    ...(multiline ? ["--multiline-dotall"] : []),
    ...(multiline || spellsLineBreak(pattern)
      ? ["--multiline", "-e", withEitherEnding(pattern)]
      : ["-e", pattern]),
  ];
  const { output, unread } = await ripgrep(root, flags, files, signal).catch((error) => {
    throw SerenaError.is(error, "invalid_argument") ? explain(pattern, error.message) : error;
  });

  const matches: Match[] = [];
  const binary: string[] = [];
  let fileStart = 0;
  for (const row of output.split("\n")) {
    if (!row) continue;
    const { type, data } = JSON.parse(row) as Message;
    if (type === "begin") fileStart = matches.length;
    if (type === "end" && typeof data.binary_offset === "number") {
      matches.length = fileStart;
      binary.push(data.path.text);
    }
    if (type !== "match" && type !== "context") continue;
    const path = data.path.text.replace(/^\.\//, "");
    const lines = data.lines.text.replace(/\r?\n$/, "");
    if (/\r(?!\n)/.test(lines) && type === "match") {
      for (const match of linesEndedByCr(path, data)) matches.push(match);
      continue;
    }
    for (const [i, text] of lines.split(/\r?\n/).entries()) {
      const match = {
        path,
        line: data.line_number + i,
        text: excerpt(text, i ? 0 : data.submatches[0]?.start),
      };
      matches.push(type === "context" ? { ...match, isContext: true } : match);
    }
  }
  return { matches, unread, binary };
}

/** To ripgrep, a file whose lines end in a lone CR is one line. */
function linesEndedByCr(path: string, { lines, line_number, submatches }: Message["data"]): Match[] {
  let end = 0;
  let next = 0;
  return lines.text.split(/(?<=\r(?!\n)|\n)/).flatMap((text, i) => {
    const start = end;
    end += Buffer.byteLength(text);
    const isPast = (match?: { start: number; end: number }) =>
      !!match && match.start < start && match.end <= start;
    while (isPast(submatches[next])) next++;
    return (submatches[next]?.start ?? end) < end
      ? { path, line: line_number + i, text: excerpt(text.trimEnd()) }
      : [];
  });
}

export function byPlace(a: { path: string; line: number }, b: { path: string; line: number }): number {
  return comparePaths(a.path, b.path) || a.line - b.line;
}

/** A line, or the part of an over-long one around `at`. */
export function excerpt(line: string, at = 0): string {
  if (line.length <= MAX_LINE_CHARS) return line;
  const start = Math.max(0, Math.min(at - 200, line.length - MAX_LINE_CHARS));
  const end = start + MAX_LINE_CHARS;
  return `${start ? "…" : ""}${line.slice(start, end).toWellFormed()}${end < line.length ? "…" : ""}`;
}

/** A character class, an escape, a line break, or flags. */
const TOKEN = /\[(?:\\.|[^\]\\])*\]|\\(?:x0[aA]|u000[aA]|012|.)|\n|\(\?[a-z]+[:)]/gs;
const LINE_FEED = /^(\\(n|x0a|x0A|u000a|u000A|012)|\n)$/;

/** Whether a pattern asks to cross lines: with `\n`, with a class such as `[\r\n]` or `[\s\S]`, or with `(?s)`. */
function spellsLineBreak(pattern: string): boolean {
  return (pattern.match(TOKEN) ?? []).some((token) => {
    if (token.startsWith("(")) return token.includes("s");
    if (!token.startsWith("[")) return LINE_FEED.test(token) || /^\\[rR]$/.test(token);
    return (
      !token.startsWith("[^") && (/^\[\\([sdw])\\\1\]$/i.test(token) || spellsLineBreak(token.slice(1, -1)))
    );
  });
}

/** Lets a line break in the pattern, outside character classes, match CRLF too, and a lone CR, after which a line starts. */
function withEitherEnding(pattern: string): string {
  return pattern.replace(TOKEN, (token) => (LINE_FEED.test(token) ? "(?:\\r?\\n|\\r(?m:^))" : token));
}

function explain(pattern: string, complaint: string): SerenaError {
  if (/multiline/.test(complaint)) {
    return new SerenaError("invalid_argument", "The pattern holds a line break. Set multiline to true.");
  }
  const reason = /^error: (.*)/m.exec(complaint)?.[1];
  if (reason) return badPattern(pattern, reason);
  return new SerenaError(
    "invalid_argument",
    `The search failed: ${complaint.split("\n")[0]}. Simplify the pattern.`,
  );
}
