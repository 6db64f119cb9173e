import { spawn } from "node:child_process";
import { statSync } from "node:fs";
import { constants } from "node:os";
import path from "node:path";
import type { Readable } from "node:stream";
import type { ToolArgs, ToolData } from "../../catalogue/catalogue.js";
import { abortable, throwIfCancelled, withDeadline } from "../../support/abort.js";
import { confine } from "../../support/confine.js";
import { SerenaError } from "../../support/errors.js";
import { killGroup } from "../../support/process-id.js";

/** Of each stream, this much is kept. */
const MAX_OUTPUT_CHARS = 16 * 1024 * 1024;

/** Runs a command with the caller's own environment. Whatever it started ends with it. */
export async function runShellCommand(
  root: string,
  { command, cwd, capture_stderr = true, timeout_sec = 120 }: ToolArgs<"execute_shell_command">,
  signal: AbortSignal | undefined,
): Promise<ToolData<"execute_shell_command">> {
  const folder = path.join(root, confine(root, cwd));
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    throw new SerenaError("not_found", `cwd ${cwd} is not a folder of the project.`);
  }
  if (command.includes("\0")) throw new SerenaError("invalid_argument", "command holds a NUL character.");
  throwIfCancelled(signal);
  const child = spawn(command, {
    cwd: folder,
    shell: true,
    detached: process.platform !== "win32",
    windowsHide: true,
    stdio: ["ignore", "pipe", "pipe"],
  });
  const stdout = collect(child.stdout);
  const stderr = collect(child.stderr);
  const end = () => child.pid !== undefined && killGroup(child.pid);
  // A background job of the command would otherwise hold the pipes open.
  child.once("exit", end);
  process.once("exit", end);
  const closed = new Promise<number>((resolve, reject) => {
    child
      .once("error", reject)
      .once("close", (code, signal) => resolve(code ?? 128 + (signal ? constants.signals[signal] : 0)));
  });
  try {
    const late = `The command was ended after ${timeout_sec} s. Raise timeout_sec if it needs longer.`;
    const exitCode = await withDeadline(abortable(closed, signal), timeout_sec * 1000, late);
    return { exitCode, stdout: stdout(), stderr: capture_stderr ? stderr() : "" };
  } catch (error) {
    end();
    if (!SerenaError.is(error, "timeout")) throw error;
    throw new SerenaError("timeout", `${error.message}\n${(stdout() + stderr()).slice(-2000)}`.trim());
  } finally {
    process.off("exit", end);
    child.stdout.destroy();
    child.stderr.destroy();
  }
}

function collect(stream: Readable): () => string {
  let text = "";
  let dropped = false;
  stream.setEncoding("utf8").on("data", (chunk: string) => {
    if (text.length < MAX_OUTPUT_CHARS) text += chunk;
    else dropped = true;
  });
  return () => text.trimEnd() + (dropped ? "\n[Output past 16 MB was dropped.]" : "");
}
