import path from "node:path";
import { repoRoot } from "@serena/testing";
import { execa } from "execa";
import { type Row, row } from "../row.ts";
import type { OurSide } from "../sides/our-side.ts";
import { timed } from "../support/statistics.ts";
import { DEFAULT_SAMPLES, type Route, type Warm } from "./look-ups.ts";

const CLI = path.join(repoRoot, "apps/cli/dist/serena-kit.js");

function node({ root, sandbox }: OurSide, args: string[]) {
  return execa(process.execPath, args, { cwd: root, env: sandbox.env, extendEnv: false });
}

/** Each call is a new process. */
export function throughCli(side: OurSide): Route {
  const spelt = (value: unknown) =>
    value === true ? "" : `=${typeof value === "object" ? JSON.stringify(value) : value}`;
  return async (tool, args) => {
    const flags = Object.entries(args).map(
      ([name, value]) => `--${name.replaceAll("_", "-")}${spelt(value)}`,
    );
    return (await node(side, [CLI, tool, ...flags])).stdout;
  };
}

/** A look-up through the CLI, in turns with a Node that does nothing. */
export async function cliStartRow({ run, pair, questions }: Warm): Promise<Row> {
  const [ours, baseline] = [[] as number[], [] as number[]];
  for (const { tool, args } of questions.body()) {
    ours.push((await timed(() => throughCli(pair.ours)(tool, args))).ms);
    if (
      baseline.push((await timed(() => node(pair.ours, ["-e", ""]))).ms) === (run.samples ?? DEFAULT_SAMPLES)
    )
      break;
  }
  const title = "A look-up through the CLI, against an empty Node";
  return row({
    id: "cli-start",
    corpus: pair.corpus.name,
    title,
    unit: "ms",
    ours,
    baseline,
    target: { over: 50 },
  });
}
