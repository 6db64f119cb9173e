import type { Sandbox } from "@serena/testing";
import { execa } from "execa";

/** A project's compiler or test suite. */
export type Check = (place: {
  root: string;
  /** A folder outside the checkout, which stays from one run to the next. */
  scratch: string;
  /** Runs a program in the checkout, with a deadline. Its failure is a result. */
  run(program: string, args: string[]): Promise<{ stdout: string; failed: boolean }>;
}) => Promise<Findings>;

interface Findings {
  /** The names of what passed. A name may repeat. */
  passed: string[];
  /** The tool's own words on what did not. They explain a verdict and never decide it. */
  complaints: string[];
}

export interface Renaming {
  from: string;
  to: string;
}

/** Says how the checkout, as it now is, is broken. Gives nothing if it is sound. `confirms: false` trusts one run. */
export type Judge = (renamed: Renaming[], confirms?: boolean) => Promise<string | undefined>;

const DEADLINE_MS = 10 * 60_000;
const LINES_SHOWN = 10;

/** Runs the checks on the untouched checkout. From then on, all that passed must pass. */
export async function startJudge(checks: Check[], root: string, sandbox: Sandbox): Promise<Judge> {
  const baselines: { check: Check; before: Findings }[] = [];
  for (const check of checks) {
    // Some tests have a random seed in their title, so only what passes twice counts. A compiler has one result.
    const first = await runCheck(check, root, sandbox);
    const second = first.passed.length > 1 ? await runCheck(check, root, sandbox) : first;
    const before = { ...first, passed: without(first.passed, without(first.passed, second.passed)) };
    if (before.passed.length === 0)
      throw new Error(`A check fails before any edit:\n${before.complaints.join("\n")}`);
    baselines.push({ check, before });
  }
  return async (renamed, confirms = true) => {
    for (const { check, before } of baselines) {
      const attempt = async () => regression(before, await runCheck(check, root, sandbox), renamed);
      // A test with timers can fail on a busy machine, so damage has to show twice.
      const first = await attempt();
      const damage = first && confirms ? await attempt() : first;
      if (damage) return damage;
    }
    return undefined;
  };
}

async function runCheck(check: Check, root: string, sandbox: Sandbox): Promise<Findings> {
  const remarks: string[] = [];
  const { passed, complaints } = await check({
    root,
    scratch: sandbox.folder,
    async run(program, args) {
      const result = await execa(program, args, {
        cwd: root,
        // pytest cuts its messages to the terminal's width.
        env: { ...sandbox.env, TZ: "UTC", COLUMNS: "300" },
        extendEnv: false,
        stdin: "ignore",
        timeout: DEADLINE_MS,
        killSignal: "SIGKILL",
        reject: false,
      });
      if (result.failed) remarks.push(...`${result.stderr}\n${result.shortMessage}`.trim().split("\n"));
      return result;
    },
  });
  return { passed, complaints: complaints.some(Boolean) ? complaints : remarks.slice(-LINES_SHOWN) };
}

/** A test that is skipped or no longer collected is lost just as one that fails. */
function regression(before: Findings, after: Findings, renamed: Renaming[]): string | undefined {
  // A test's title may be made from the name of the symbol that it tests.
  const passed = after.passed.map((name) =>
    renamed.reduce((title, { from, to }) => title.replaceAll(to, from), name),
  );
  const lost = without(before.passed, passed);
  if (lost.length === 0) return undefined;
  const complaints = after.complaints.filter((line) => !before.complaints.includes(line));
  const heading = `${lost[0]}${lost.length > 1 ? ` and ${lost.length - 1} more no longer pass` : " no longer passes"}`;
  return [heading, ...complaints.slice(0, LINES_SHOWN)].join("\n");
}

/** Each of `others` takes away one equal name. */
function without(names: string[], others: string[]): string[] {
  const rest = [...names];
  for (const name of others) if (rest.includes(name)) rest.splice(rest.indexOf(name), 1);
  return rest;
}
