import { rgPath } from "@vscode/ripgrep";
import { execa } from "execa";
import { throwIfCancelled } from "../../support/abort.js";
import { SerenaError } from "../../support/errors.js";

const DEADLINE_MS = 30_000;
const MAX_OUTPUT_BYTES = 192 * 1024 * 1024;
/** Well within each platform's limit on a command line. */
const MAX_ARGUMENT_CHARS = process.platform === "win32" ? 16_000 : 200_000;

const FILE_ERROR = /^(?:rg: )?(.*?): (?:IO error for operation on .*)?[^:\n]*\(os error \d+\)\r?\n/gm;

/**
 * Runs ripgrep over exactly `files`, so that one listing decides what every tool sees.
 * A file that it cannot read is `unread`; any other complaint is an `invalid_argument`.
 */
export async function ripgrep(
  root: string,
  flags: string[],
  files: readonly string[],
  signal: AbortSignal,
): Promise<{ output: string; unread: string[] }> {
  const unread: string[] = [];
  const chunks: Uint8Array[] = [];
  let size = 0;
  const deadline = Date.now() + DEADLINE_MS;
  for (const batch of batches(files)) {
    throwIfCancelled(signal);
    const result = await execa(rgPath, ["--no-config", ...flags, "--", ...batch], {
      cwd: root,
      stdin: "ignore",
      encoding: "buffer",
      stripFinalNewline: false,
      reject: false,
      cancelSignal: signal,
      timeout: Math.max(1, deadline - Date.now()),
      killSignal: "SIGKILL",
      maxBuffer: { stdout: MAX_OUTPUT_BYTES - size },
    });
    throwIfCancelled(signal);
    if (result.isMaxBuffer) throw new SerenaError("too_large", "The search matches too much. Narrow it.");
    if (result.timedOut) throw new SerenaError("timeout", "The search took over 30 s. Narrow it.");
    if (result.isTerminated) throw new SerenaError("internal", "The search was killed. Try again.");
    if (result.exitCode === undefined) throw result;
    chunks.push(result.stdout);
    size += result.stdout.length;
    const errors = Buffer.from(result.stderr).toString();
    for (const [, file = ""] of errors.matchAll(FILE_ERROR)) unread.push(file);
    const complaint = errors.replace(FILE_ERROR, "").trim();
    if (complaint) throw new SerenaError("invalid_argument", complaint);
  }
  return { output: Buffer.concat(chunks).toString(), unread };
}

/** Those of `files` that hold `word`, also inside a longer word. */
export async function filesHolding(
  root: string,
  word: string,
  files: readonly string[],
  signal: AbortSignal,
): Promise<string[]> {
  // ripgrep would look for the word's UTF-8 bytes, so only its ASCII part can rule a file out.
  const [ascii] = word.split(/[^ -~]/).sort((a, b) => b.length - a.length);
  if (!ascii) return [...files];
  const { output } = await ripgrep(
    root,
    ["--files-with-matches", "--null", "--text", "-F", "-e", ascii],
    files,
    signal,
  );
  const found = new Set(output.split("\0"));
  return files.filter((file) => found.has(file) || file === "-");
}

function batches(files: readonly string[]): string[][] {
  const all: string[][] = [];
  let chars = Infinity;
  for (const file of files) {
    if (chars > MAX_ARGUMENT_CHARS) {
      all.push([]);
      chars = 0;
    }
    all.at(-1)?.push(file === "-" ? "./-" : file);
    chars += file.length + 1;
  }
  return all;
}
