import { createContext, Script } from "node:vm";
import { messageOf, SerenaError, systemCode } from "../errors.js";

import { fromPython } from "./python-regex.js";

const MATCH_DEADLINE_MS = 2000;
const sandbox = createContext({});
const callWork = new Script("work()");

/** Runs matching that a caller's pattern could make endless. */
export function bounded<T>(work: () => T): T {
  sandbox.work = work;
  try {
    return callWork.runInContext(sandbox, { timeout: MATCH_DEADLINE_MS });
  } catch (cause) {
    if (systemCode(cause) !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw cause;
    throw new SerenaError(
      "timeout",
      "The pattern took over 2 s to match. Avoid nested repeats such as (a+)+.",
    );
  } finally {
    sandbox.work = undefined;
  }
}

/** Compiles a regular expression as Serena's callers write it: Python's syntax, with `.` crossing lines. */
export function compilePattern(pattern: string): RegExp {
  const [prefix = "", inline = ""] = /^\(\?([ims]+)\)/.exec(pattern) ?? [];
  try {
    return new RegExp(fromPython(pattern.slice(prefix.length)), inline.includes("i") ? "dgmsvi" : "dgmsv");
  } catch (cause) {
    throw badPattern(pattern, messageOf(cause).replace(/^.*: /s, ""));
  }
}

export function badPattern(pattern: string, reason: string): SerenaError {
  return new SerenaError(
    "invalid_argument",
    `The pattern ${pattern.slice(0, 200)} is not a valid regular expression: ${reason}. ` +
      "To match ( [ { * + ? or \\ itself, put \\ before it.",
  );
}
