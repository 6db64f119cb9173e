import { spawn } from "node:child_process";
import { abortable, throwIfCancelled, withDeadline } from "../../support/abort.js";
import { SerenaError } from "../../support/errors.js";
import { withSafePaths } from "../../support/launch/environment.js";
import { UPGRADE_COMMAND } from "../../support/launch/tool-folders.js";
import { killGroup } from "../../support/process-id.js";
import { findSerenaProgram } from "../admin/find-serena-program.js";

export type HookAction = "activate" | "remind" | "cleanup";

export interface HookReply {
  context?: string;
  /** The whole text for a tool call that must not run. */
  denial?: string;
}

const DEADLINE_MS = 10_000;
const MAX_OUTPUT_CHARS = 1024 * 1024;

/** Runs `serena-hooks` in its claude-code format. A missing program is `not_found`. */
export async function runHook(action: HookAction, input: object, signal?: AbortSignal): Promise<HookReply> {
  throwIfCancelled(signal);
  const program = findSerenaProgram("serena-hooks");
  if (!program) {
    throw new SerenaError(
      "not_found",
      `it is not installed. Install Serena (${UPGRADE_COMMAND}), or point SERENA_BIN at it.`,
    );
  }
  // A group of its own, so that a hook which hangs is ended with whatever it started. execa ends only the child.
  const child = spawn(program, [action, "--client", "claude-code"], {
    // It is a Python program, and runs in the repository. It needs none of the host's modules.
    env: withSafePaths({ ...process.env, PYTHONPATH: undefined }),
    detached: process.platform !== "win32",
    windowsHide: true,
  });
  // A hook may close its input unread. Its exit code says whether that was a failure.
  child.stdin.on("error", () => {}).end(JSON.stringify(input));
  const output = new Promise<string>((resolve, reject) => {
    const fail = (problem: string) => reject(new SerenaError("serena_failed", `${program} ${problem}`));
    let [stdout, stderr] = ["", ""];
    child.stdout.setEncoding("utf8").on("data", (chunk) => {
      stdout += chunk;
      if (stdout.length > MAX_OUTPUT_CHARS) fail("printed more than 1 MB.");
    });
    child.stderr.setEncoding("utf8").on("data", (chunk) => {
      stderr = (stderr + chunk).slice(-300);
    });
    child.once("error", (error) => fail(`did not start (${error.message}).`));
    child.once("close", (code, killedBy) => {
      if (code === 0) resolve(stdout);
      else fail(`ended with ${killedBy ?? `code ${code}`}. ${stderr.trim().split("\n").at(-1)}`.trim());
    });
  });
  try {
    const late = `${program} gave no answer within ${DEADLINE_MS / 1000} s.`;
    return parseReply(await withDeadline(abortable(output, signal), DEADLINE_MS, late));
  } catch (error) {
    if (child.pid) killGroup(child.pid);
    for (const stream of [child.stdin, child.stdout, child.stderr]) stream.destroy();
    throw error;
  }
}

function parseReply(stdout: string): HookReply {
  if (stdout.trim() === "") return {};
  let reply: Record<string, unknown>;
  try {
    reply = JSON.parse(stdout).hookSpecificOutput ?? {};
  } catch (cause) {
    const start = JSON.stringify(stdout.slice(0, 100));
    throw new SerenaError("serena_failed", `its answer is not a JSON object: ${start}`, { cause });
  }
  const text = (value: unknown) => (typeof value === "string" && value ? value : undefined);
  const context = text(reply.additionalContext);
  if (reply.permissionDecision !== "deny") return { context };
  const parts = [text(reply.permissionDecisionReason), context].filter(Boolean);
  return { denial: parts.join("\n\n") || "Serena's hook denied this search. Use its symbolic tools." };
}
