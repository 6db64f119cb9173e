import type { Check } from "../judge.ts";

/** A check that passes if a shell command does. `$SCRATCH` is a folder outside the checkout. */
export function succeeds(command: string): Check {
  return async ({ scratch, run }) => {
    const { stdout, failed } = await run("sh", ["-c", `SCRATCH="$0"; exec 2>&1; ${command}`, scratch]);
    const errors = stdout.split("\n").filter((line) => /error|\.go:\d|undefined|FAIL/.test(line));
    return failed ? { passed: [], complaints: errors } : { passed: [command], complaints: [] };
  };
}
