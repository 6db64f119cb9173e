import { type Serena, SerenaError } from "@serena/core";
import { parseBareSymbols } from "../answers/bare-symbols.ts";
import type { Outcome, Run } from "../command.ts";
import type { Corpus } from "../corpora.ts";
import type { Host } from "../sides/host.ts";
import { Pair } from "../sides/pair.ts";
import { Random } from "../support/random.ts";
import { compareSymbols } from "./compare-symbols.ts";
import { drawQueries, type Query } from "./queries.ts";

/** Asks our library and bare Serena the same seeded `find_symbol` queries, while files change. */
export default async function differential(run: Run): Promise<Outcome> {
  const summary: string[] = [];
  const failures: string[] = [];
  for (const corpus of await run.corpora("requests", "django", "rxjs", "effect")) {
    const { compared, symbols, differences } = await compareOn(corpus, run);
    summary.push(
      `${corpus.name}: ${compared} queries, ${symbols} symbols, ${differences.length} different answers`,
    );
    failures.push(...differences.map((difference) => `${corpus.name}: ${difference}`));
  }
  return { summary, failures };
}

export async function compareOn(corpus: Corpus, run: Pick<Run, "samples" | "seed" | "log">) {
  const count = run.samples ?? 500;
  const random = new Random(run.seed, corpus.name, "differential");
  await using pair = new Pair(corpus, run.seed, { sameServers: true });
  await using ours = pair.ours.library({ limitOutput: false });
  const bare = await pair.bare.start();
  const queries = drawQueries(await pair.survey(bare, Math.ceil(count / 10), 4), random);
  const tally = { compared: 0, symbols: 0, differences: [] as string[] };
  for (let tries = 0; tally.compared < count; tries++) {
    if (tries > 2 * count) throw new Error(`Bare Serena answers too few queries about ${corpus.name}.`);
    const query = queries.next().value;
    if (random.chance(0.1)) pair.changeFile(query.about);
    const result = await compare(query, pair, ours, bare);
    if (!result) continue;
    tally.symbols += result.symbols;
    if (result.difference) tally.differences.push(`${JSON.stringify(query.ours)}: ${result.difference}`);
    if (++tally.compared % 100 === 0) run.log(`${corpus.name}: ${tally.compared} queries`);
  }
  return tally;
}

/** Gives nothing if bare Serena's answer is too long to send. */
async function compare(query: Query, pair: Pair, ours: Serena, bare: Host) {
  const [their, our] = await Promise.all([
    bare.call("find_symbol", { ...query.bare, max_answer_chars: 2_000_000 }),
    ours.call("find_symbol", query.ours).then(
      ({ data }) => data,
      (error: Error) => error,
    ),
  ]);
  if (!their.isError && !their.text.startsWith("[")) return undefined;
  if (their.isError || our instanceof Error) {
    const limit = query.ours.max_matches ?? Infinity;
    // Serena counts files and folders as matches. We list them apart.
    const weHaveTooMany =
      our instanceof Error ? SerenaError.is(our, "ambiguous") : our.symbols.length + our.paths.length > limit;
    const agree = their.isError && (/max_matches=/.test(their.text) ? weHaveTooMany : our instanceof Error);
    const said = our instanceof Error ? our.message : `${our.symbols.length} symbols`;
    return {
      symbols: 0,
      difference: agree ? undefined : `we say ${said.slice(0, 200)}; bare Serena ${their.text.slice(0, 200)}`,
    };
  }
  // Hover text links to files by their full path.
  const theirs = parseBareSymbols(their.text.replaceAll(pair.bare.root, pair.ours.root));
  return { symbols: our.symbols.length, difference: compareSymbols(our, theirs) };
}
