import type { Outcome, Run } from "../command.ts";
import type { Row } from "../row.ts";
import type { OurSide } from "../sides/our-side.ts";
import { Pair } from "../sides/pair.ts";
import { type Route, routeRows } from "./look-ups.ts";
import { drawQuestions } from "./questions.ts";
import { toolRows } from "./tool-rows.ts";

export interface OpenHost {
  /** Takes Serena's name of the tool. */
  call: Route;
  close(): Promise<unknown> | unknown;
}

/** Times look-ups through a host beside bare Serena. `open` starts the host on `root`, with the sandbox's `env`. */
export async function lookUpsThrough(
  run: Run,
  name: string,
  open: (ours: OurSide) => Promise<OpenHost>,
): Promise<Outcome> {
  const rows: Row[] = [];
  for (const corpus of await run.corpora("django")) {
    await using pair = new Pair(corpus, run.seed);
    const bare = await pair.bare.start();
    const questions = await drawQuestions(pair, bare);
    const host = await open(pair.ours);
    try {
      const warm = { run, pair, hosts: { bare }, questions };
      const route: Route = (...call) => host.call(...call);
      rows.push(...(await routeRows(warm, name, route)), ...(await toolRows(warm, name, route)));
    } finally {
      await host.close();
    }
  }
  return { rows };
}
