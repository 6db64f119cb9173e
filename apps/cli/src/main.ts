import { constants } from "node:os";
import { type ErrorCode, SerenaError } from "@serena/core";
import { messageOf } from "@serena/core/adapter";
import { ProgressLine } from "./progress-line.js";
import { run } from "./run.js";

const USAGE_ERRORS: ErrorCode[] = ["invalid_argument", "invalid_config", "unknown_tool"];

const args = process.argv.slice(2);
const wantsJson = args.slice(0, args.includes("--") ? args.indexOf("--") : undefined).includes("--json");
const progress = new ProgressLine(process.stderr, process.env.TERM);
const interrupt = new AbortController();
let signalExitCode: number | undefined;

for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
  // Only once: the first signal lets an edit end whole or absent, and a second one ends the process.
  process.once(signal, () => {
    signalExitCode = 128 + constants.signals[signal];
    interrupt.abort();
  });
}

process.stderr.on("error", () => {});
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  // A reader such as `head` has seen enough.
  if (error.code === "EPIPE") return;
  console.error(`serena-kit: Cannot write the result: ${error.message}`);
  process.exitCode = 1;
});

try {
  const { data, text, failed } = await run(args, {
    signal: interrupt.signal,
    onProgress: (update) => progress.show(update),
  }).finally(() => progress.clear());
  process.exitCode = failed ? 1 : 0;
  print(wantsJson && data !== undefined ? JSON.stringify(data, null, 2) : text);
} catch (error) {
  const code = SerenaError.is(error) ? error.code : "internal";
  const message = messageOf(error);
  process.exitCode = signalExitCode ?? (USAGE_ERRORS.includes(code) ? 2 : 1);
  if (wantsJson) print(JSON.stringify({ error: { code, message } }, null, 2));
  else console.error(`serena-kit: ${message}`);
}

function print(text: string): void {
  process.stdout.write(text.endsWith("\n") ? text : `${text}\n`);
}
