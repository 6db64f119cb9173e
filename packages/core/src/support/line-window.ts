import { SerenaError } from "./errors.js";
import { count } from "./words.js";

interface Window {
  start_line?: number | undefined;
  end_line?: number | undefined;
}

/** The 1-based, inclusive lines that a call asks for. Serena's defaults, 0 and -1, mean the start and the end. */
export function lineWindow(path: string, lineCount: number, { start_line = 1, end_line = -1 }: Window) {
  const first = Math.max(start_line, 1);
  if (first > Math.max(lineCount, 1)) {
    throw new SerenaError(
      "invalid_argument",
      `start_line is ${first}, but ${path} has ${count(lineCount, "line")}.`,
    );
  }
  if (end_line !== -1 && end_line < first) {
    throw new SerenaError(
      "invalid_argument",
      `end_line ${end_line} is before line ${first}. Lines start at 1.`,
    );
  }
  return { first, last: end_line === -1 ? Infinity : end_line };
}

/** The result of `read_file` for a file's lines. As in Serena, a negative number counts from the end. */
export function selectLines(path: string, lines: string[], { start_line = 1, end_line = -1 }: Window) {
  const fromStart = (line: number) => (line < 0 ? Math.max(lines.length + 1 + line, 0) : line);
  const window = { start_line: fromStart(start_line), end_line: end_line === -1 ? -1 : fromStart(end_line) };
  const { first, last } = lineWindow(path, lines.length, window);
  return { path, lineCount: lines.length, startLine: first, lines: lines.slice(first - 1, last) };
}
