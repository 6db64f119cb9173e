import { Sandbox, SHOP } from "@serena/testing";
import { bareSerena, installPiPackages, type Pi, PiHome } from "@serena/testing/pi";
import type { Outcome, Run } from "../command.ts";
import { type Row, row } from "../row.ts";
import { type Caller, Pair } from "../sides/pair.ts";
import { DEFAULT_SAMPLES } from "../speed/look-ups.ts";
import { drawQuestions } from "../speed/questions.ts";
import { startSamples } from "../speed/starts.ts";
import { lookUpsThrough } from "../speed/through-host.ts";
import { timed } from "../support/statistics.ts";

/** Real Pi with the installed tarballs and a scripted model. */
export default async function pi(run: Run): Promise<Outcome> {
  await installPiPackages();
  const rows = [...(await startRows(run)), ...(await secondPiRows(run))];
  const lookUps = await lookUpsThrough(run, "Pi", async ({ sandbox, root }) => {
    const home = await PiHome.create(sandbox, { controls: false });
    const pi = await home.start(root, { env: { SERENA_TOOLS: "all" } });
    return {
      async call(tool, args) {
        const { text, isError } = await ask(pi, `serena_${tool}`, args);
        if (isError) throw new Error(text);
        return text;
      },
      close: () => home[Symbol.asyncDispose](),
    };
  });
  return { rows: [...rows, ...(lookUps.rows ?? [])] };
}

/** Until Pi takes commands, and until a prompt given at that moment is answered, which waits for `activate`. */
async function startRows(run: Run): Promise<Row[]> {
  const sandbox = new Sandbox();
  const samples = { ours: [] as [number, number][], baseline: [] as [number, number][] };
  try {
    const root = sandbox.project(SHOP);
    await using ours = await PiHome.create(sandbox, { controls: false });
    await using baseline = await PiHome.create(sandbox, { controls: false, packages: [] });
    // The first round fills the compile caches of Pi and Node.
    for (let round = 0; round <= (run.samples ?? DEFAULT_SAMPLES); round++) {
      for (const side of ["ours", "baseline"] as const) {
        const start = await timed(() => ({ ours, baseline })[side].start(root));
        const reply = await timed(() => start.value.run());
        await start.value.quit();
        if (round > 0) samples[side].push([start.ms, start.ms + reply.ms]);
      }
    }
  } finally {
    await sandbox.close();
  }
  const times = (i: 0 | 1) => ({
    corpus: "any",
    unit: "ms" as const,
    ours: samples.ours.map((sample) => sample[i]),
    baseline: samples.baseline.map((sample) => sample[i]),
  });
  return [
    row({
      id: "pi-start",
      title: "Start of Pi with both packages, beside Pi alone",
      target: { atMost: 1.2 },
      ...times(0),
    }),
    row({ id: "pi-reply", title: "The same, up to the model's first reply", ...times(1) }),
  ];
}

/** While a first Pi holds the project, a second one starts and asks. The baseline has Serena as its MCP server. */
async function secondPiRows(run: Run): Promise<Row[]> {
  const rows: Row[] = [];
  for (const corpus of await run.corpora("django")) {
    await using pair = new Pair(corpus, run.seed);
    const survey = await pair.bare.start();
    const questions = await drawQuestions(pair, survey);
    await pair.fill(survey);
    await survey.close();
    const mcpServers = bareSerena({ exposure: "direct" });
    await using ours = await PiHome.create(pair.ours.sandbox, { controls: false });
    await using bare = await PiHome.create(pair.bare.sandbox, { controls: false, packages: [], mcpServers });
    const callerOf = (home: PiHome, root: string, prefix: string): Caller => {
      let first: Pi | undefined;
      return {
        async call(tool, args) {
          const { value: pi, ms } = await timed(() => home.start(root));
          const answer = await timed(() => ask(pi, prefix + tool, args));
          if (first) await pi.quit();
          first ??= pi;
          return { ...answer.value, ms: ms + answer.ms };
        },
      };
    };
    const both = {
      ours: callerOf(ours, pair.ours.root, "serena_"),
      bare: callerOf(bare, pair.bare.root, "mcp__serena__"),
    };
    await pair.sample(both, questions.find(), 1);
    const heading = { id: "pi-second", title: "Start to first answer, a second Pi", target: { faster: 4 } };
    rows.push(...pair.timeRow(heading, await pair.sample(both, questions.find(), startSamples(run))));
  }
  return rows;
}

async function ask(pi: Pi, tool: string, args: object): Promise<{ text: string; isError: boolean }> {
  return { text: await pi.call(tool, args), isError: pi.lastResult.isError };
}
