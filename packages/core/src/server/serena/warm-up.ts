import { abortable, withDeadline } from "../../support/abort.js";
import { SerenaError } from "../../support/errors.js";
import { lastLines } from "../../support/launch/installer.js";
import type { SerenaProcess } from "./serena-process.js";

const DEADLINE_MS = 5 * 60_000;

const DIED =
  /Error processing request|terminated|crashed|exited|Broken pipe|^Failed to start the language server/i;

type Failures = Map<string, { reason: string; hasDied: boolean }>;

/** Waits for the language servers, and gives those that failed. */
export async function warmUp(
  serena: SerenaProcess,
  servers: string[],
  signal: AbortSignal,
): Promise<Failures> {
  const late = "The language servers did not start within 5 minutes.";
  try {
    return await withDeadline(abortable(probe(serena, servers), signal), DEADLINE_MS, late);
  } catch (error) {
    throw SerenaError.is(error, "timeout")
      ? new SerenaError("not_ready", `${late}\n${serena.lastWords}`.trim())
      : error;
  }
}

/** Calls queue behind the start of the language servers. If all went well, this one finds no such file. */
async function probe(serena: SerenaProcess, servers: string[]): Promise<Failures> {
  const answer = await serena
    .call("find_symbol", { name_path_pattern: "_", relative_path: "serena-kit-probe" })
    .catch((error) => {
      if (SerenaError.is(error, "serena_failed")) return error.message;
      throw error;
    });
  if (/No active project/i.test(answer)) throw new Error(`it did not load the project\n${serena.lastWords}`);
  const [, report] = answer.split(/Failed to start \d+ language server\(s\):/);
  const [, ...parts] = (report ?? "").split(new RegExp(`\\n(${servers.join("|")}): `));
  const failed: Failures = new Map();
  for (let i = 0; i < parts.length; i += 2) {
    const [said = ""] = (parts[i + 1] ?? "").split(/\n(?:For details|IMPORTANT)/);
    // Serena quotes the whole request, some thousand characters.
    const reason = lastLines(said.replace(/ with params:.*?(?= \(caused by|$)/s, ""), 4);
    failed.set(parts[i] ?? "", { reason, hasDied: DIED.test(said) });
  }
  if (report && failed.size === 0) throw new Error(lastLines(answer));
  return failed;
}
