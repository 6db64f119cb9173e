// An add-on is a function that runs inside a language server. Its source text is written to the run's folder, so
// it can use nothing but its arguments and Node's globals.

import { appendFileSync, mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";

/** The message of the diagnostic with which an add-on says that a list is complete. */
export const DIAGNOSTICS_COMPLETE = "serena-kit: diagnostics are complete";

export interface AddOnTools {
  completeMessage: string;
  /** The absolute paths that core has logged as changed since the last call. */
  takeChanges(): string[];
}

/** Writes a CommonJS module that exports what `addOn` returns. */
export function writeAddOn(file: string, addOn: (tools: AddOnTools) => unknown, runFolder: string): void {
  const log = logIn(runFolder);
  const tools = `{
    completeMessage: ${JSON.stringify(DIAGNOSTICS_COMPLETE)},
    takeChanges: (${followLog})(${JSON.stringify(log)}),
  }`;
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(log, "");
  writeFileSync(file, `module.exports = (${addOn})(${tools});\n`);
}

/** Add-ons read the log before each question, so this takes the place of a call to Serena. */
export function logChanges(runFolder: string, files: readonly string[]): void {
  appendFileSync(logIn(runFolder), files.map((file) => `${JSON.stringify(file)}\n`).join(""));
}

function logIn(runFolder: string): string {
  return path.join(runFolder, "changes.jsonl");
}

function followLog(log: string): AddOnTools["takeChanges"] {
  const fs = process.getBuiltinModule("node:fs");
  const descriptor = fs.openSync(log, "r");
  let taken = 0;
  return () => {
    const unread = Buffer.alloc(fs.fstatSync(descriptor).size - taken);
    fs.readSync(descriptor, unread, { position: taken });
    const end = unread.lastIndexOf("\n") + 1;
    taken += end;
    const lines = unread.toString("utf8", 0, end).split("\n").slice(0, -1);
    return [...new Set(lines)].map((line) => JSON.parse(line));
  };
}
