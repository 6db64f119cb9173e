import { messageOf } from "@serena/core/adapter";
import type { Outcome, Run } from "../command.ts";
import { CORPUS_NAMES, type Corpus, corpusNamed } from "../corpora.ts";
import type { Row } from "../row.ts";
import { Pair } from "../sides/pair.ts";
import { checkedEditRows } from "./checked-edits.ts";
import { cliStartRow, throughCli } from "./cli.ts";
import { editRows } from "./edits.ts";
import { fanInRows } from "./fan-in.ts";
import { lookUpRows, type Route, routeRows } from "./look-ups.ts";
import { drawQuestions } from "./questions.ts";
import { referenceRows } from "./references.ts";
import { scaleRows } from "./scale.ts";
import { askReferences, coldStartRows, moreHostRows } from "./starts.ts";
import { schemaRows } from "./tokens.ts";
import { toolRows } from "./tool-rows.ts";
import { workloadRows } from "./workload.ts";

const WARM_ROWS =
  "second memory find overview body search tokens library cli references rename edit checked tools".split(
    " ",
  );

/** Time, memory and tokens beside bare Serena. A corpus that fails keeps the rows that it has. */
export default async function speed(run: Run): Promise<Outcome> {
  const corpora = await run.corpora(...CORPUS_NAMES);
  const scaleBase = corpora.some(({ isForScale }) => isForScale) && (await corpusNamed("django"));
  const rows: Row[] = [];
  const failures: string[] = [];
  for (const corpus of corpora) {
    try {
      if (!corpus.isForScale)
        for await (const some of measure(run, corpus, corpus === corpora[0])) rows.push(...some);
      else if (scaleBase && run.wants("scale")) rows.push(...(await scaleRows(run, scaleBase, corpus)));
    } catch (error) {
      failures.push(`${corpus.name}: ${messageOf(error)}`);
    }
  }
  if (run.wants("uses") && scaleBase) rows.push(...(await fanInRows()));
  return { rows, failures };
}

async function* measure(run: Run, corpus: Corpus, isFirst: boolean): AsyncGenerator<Row[]> {
  const wants = {
    schema: isFirst && run.wants("schema"),
    cold: ["first", "first-references", "fill", "restart"].some(run.wants),
    warm: WARM_ROWS.some(run.wants),
    workload: corpus.hasWorkload && run.wants("workload"),
  };
  if (!Object.values(wants).some(Boolean)) return;
  const step = (name: string) => run.log(`${corpus.name}: ${name}`);
  step("copying");
  await using pair = new Pair(corpus, run.seed);
  let bare = await pair.bare.start();
  if (wants.schema) yield await schemaRows(pair, bare);
  const questions = await drawQuestions(pair, bare);
  if (wants.cold) {
    step("starts");
    yield await coldStartRows(run, pair, questions);
    if (wants.warm) bare = await pair.bare.start();
  }
  if (wants.warm) {
    step("warming up");
    const hosts = { ours: await pair.ours.start(), bare };
    const warm = { run, pair, hosts, questions };
    await pair.fill(bare);
    await askReferences(hosts, questions);
    step("more hosts");
    yield await moreHostRows(run, pair, questions);
    step("look-ups");
    yield await lookUpRows(warm);
    await using serena = pair.ours.library();
    const library: Route = async (...call) => (await serena.callUntyped(...call)).text;
    if (corpus.isLarge && run.wants("library")) yield await routeRows(warm, "library", library);
    if (corpus.isLarge && run.wants("cli"))
      yield [...(await routeRows(warm, "CLI", throughCli(pair.ours))), await cliStartRow(warm)];
    step("references and edits");
    yield await editRows(warm);
    yield await referenceRows(warm);
    yield await checkedEditRows(warm);
    if (run.wants("tools")) {
      step("tools by interface");
      const proxy: Route = async (...call) => {
        const { text, isError } = await hosts.ours.call(...call);
        return isError ? Promise.reject(new Error(text)) : text;
      };
      const routes = { proxy, ...(corpus.hasWorkload && { library, CLI: throughCli(pair.ours) }) };
      for (const [name, route] of Object.entries(routes)) yield await toolRows(warm, name, route);
    }
  }
  if (wants.workload) {
    step("workload");
    yield await workloadRows(run, pair);
  }
}
