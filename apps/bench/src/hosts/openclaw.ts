import { TOOLS } from "../../../../packages/openclaw-plugin/src/tool-table.ts";
import { loadPlugin } from "../../../../packages/openclaw-plugin/test/support/in-process.ts";
import { OpenClaw } from "../../../../packages/openclaw-plugin/test/support/openclaw.ts";
import type { Step } from "../../../../packages/openclaw-plugin/test/support/scripted-model.ts";
import type { Outcome, Run } from "../command.ts";
import { type Corpus, sourceFiles } from "../corpora.ts";
import { type Row, row } from "../row.ts";
import type { OurSide } from "../sides/our-side.ts";
import { lookUpsThrough } from "../speed/through-host.ts";
import { tokensOf } from "../speed/tokens.ts";
import { Random } from "../support/random.ts";
import { summarize, timed } from "../support/statistics.ts";

const SESSION = "bench";

/** Real OpenClaw with the installed tarball and a scripted model. */
export default async function openclaw(run: Run): Promise<Outcome> {
  const rows: Row[] = [];
  for (const corpus of await run.corpora("django")) {
    const lookUps = await lookUpsThrough(
      { ...run, corpora: async () => [corpus] },
      "OpenClaw",
      async (ours) => {
        const host = new OpenClaw(ours.sandbox, ours.root);
        try {
          await host.install();
          await host.configure({ startupTimeoutMs: 120_000 });
          await host.start();
          await ours.fillIndex();
          const files = new Random(run.seed).shuffled(sourceFiles(corpus, ours.root));
          rows.push(await deliveryRow(host, corpus, files.slice(0, 5)));
          rows.push(await overheadRow(host, ours, corpus, files.slice(0, run.samples ?? 200)));
        } catch (error) {
          await host.stop();
          throw error;
        }
        return { call: (tool, args) => invoke(host, tool, args), close: () => host.stop() };
      },
    );
    rows.push(...(lookUps.rows ?? []));
  }
  return { rows };
}

async function invoke(host: OpenClaw, tool: string, args: Record<string, unknown>): Promise<string> {
  const { name = "", parameters } = TOOLS.find((it) => it.tool === tool) ?? {};
  const renamed = Object.entries(args).map(([field, value]) => [parameters?.get(field), value]);
  const { status, text, details } = await host.invoke(name, Object.fromEntries(renamed));
  if (status !== 200 || details.error) throw new Error(text);
  return text;
}

/** All that a turn's model is sent for some calls, against one copy of each answer. */
async function deliveryRow(host: OpenClaw, corpus: Corpus, files: string[]): Promise<Row> {
  const steps = files.map((relativePath): Step => ["serena_project_overview", { relativePath }]);
  const { results } = await host.turn(steps, { session: SESSION });
  const answers = await Promise.all(steps.map(async (step) => (await host.invoke(...step)).text));
  return row({
    id: "openclaw-delivery",
    corpus: corpus.name,
    title: "Tokens that reach OpenClaw's model, beside one copy of each answer",
    unit: "tokens",
    ours: [tokensOf(results)],
    baseline: [tokensOf(answers)],
    target: { atMost: 1 },
    differences: files.filter((_, i) => results[i] !== answers[i]),
  });
}

/** The same overviews through the plugin and through core alone, which take turns to go first. */
async function overheadRow(host: OpenClaw, ours: OurSide, corpus: Corpus, files: string[]): Promise<Row> {
  await using core = ours.library();
  await using plugin = await loadPlugin(ours.root, SESSION, host.env);
  const routes = {
    ours: (relativePath: string) => plugin.call("serena_project_overview", { relativePath }),
    baseline: async (relative_path: string) =>
      core.call("get_symbols_overview", { relative_path }).then(({ text }) => text),
  };
  const times = { ours: [] as number[], baseline: [] as number[] };
  const differences: string[] = [];
  for (const [i, file] of files.entries()) {
    const texts = new Set<string | undefined>();
    for (const side of i % 2 ? (["ours", "baseline"] as const) : (["baseline", "ours"] as const)) {
      const { value, ms } = await timed(() => routes[side](file));
      texts.add(value);
      times[side].push(ms);
    }
    if (texts.size > 1) differences.push(file);
  }
  return row({
    id: "openclaw-overhead",
    corpus: corpus.name,
    title: "Overview through the OpenClaw plugin, beside core alone (at most 10% or 2 ms more)",
    unit: "ms",
    ...times,
    target: { atMost: Math.max(1.1, 1 + 2 / summarize(times.baseline).median) },
    differences,
  });
}
