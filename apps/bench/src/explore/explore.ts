import type { Outcome, Run } from "../command.ts";
import type { Corpus } from "../corpora.ts";
import { corpusOf } from "../edit-run/project.ts";
import { type Row, row } from "../row.ts";
import { OurSide } from "../sides/our-side.ts";
import { tokensOf } from "../speed/tokens.ts";
import { askCodeGraph } from "./codegraph.ts";
import { isAnswered, type Question, readQuestions } from "./questions.ts";

interface Verdict {
  question: Question;
  ours: { isRight: boolean; tokens: number };
  peer: { isRight: boolean; tokens: number };
}

/** Puts each question once to `explore` and to CodeGraph, with their defaults, and looks for the right body. */
export default async function ({ projects, servers, set, log }: Run): Promise<Outcome> {
  const verdicts: Verdict[] = [];
  for (const project of projects()) {
    const questions = readQuestions().filter((it) => it.project === project.name && it.set === set);
    const texts = questions.map(({ question }) => question);
    const corpus = await corpusOf(project, servers);
    log(`${project.name}: ${questions.length} questions`);
    const peer = await askCodeGraph(corpus, texts);
    const ours = await askOurs(corpus, texts);
    for (const [i, question] of questions.entries()) {
      const judge = (reply = "") => ({
        isRight: isAnswered(corpus.folder, question, reply),
        tokens: tokensOf([reply]),
      });
      verdicts.push({ question, ours: judge(ours[i]), peer: judge(peer[i]) });
    }
  }
  const byProject = [...projects().map(({ name }) => name), "all"].map(
    (name) => [name, verdicts.filter(({ question }) => name === "all" || question.project === name)] as const,
  );
  return {
    rows: byProject.map(([corpus, group]) => tokenRow(corpus, set, group)),
    summary: [...byProject.map(([name, group]) => tally(name, group)), ...verdicts.flatMap(describeMiss)],
  };
}

async function askOurs(corpus: Corpus, questions: readonly string[]): Promise<string[]> {
  await using side = new OurSide(corpus);
  const host = await side.start();
  const replies: string[] = [];
  for (const query of questions) replies.push((await host.call("explore", { query })).text);
  return replies;
}

function tokenRow(corpus: string, set: string, verdicts: readonly Verdict[]): Row {
  return row({
    ...{ id: `explore-${set}`, corpus, unit: "tokens", target: { atMost: 0.5 } },
    title: `Tokens of an answer to a ${set} question, against CodeGraph`,
    ours: verdicts.map(({ ours }) => ours.tokens),
    baseline: verdicts.map(({ peer }) => peer.tokens),
  });
}

function tally(name: string, verdicts: readonly Verdict[]): string {
  const right = (side: "ours" | "peer") => verdicts.filter((it) => it[side].isRight).length;
  return `${name}: the right body in ${right("ours")} of ${verdicts.length} first answers; CodeGraph ${right("peer")}`;
}

function describeMiss({ question, ours, peer }: Verdict): string[] {
  if (ours.isRight && peer.isRight) return [];
  const who = ours.isRight ? "CodeGraph" : peer.isRight ? "serena-kit" : "both";
  return [`Missed by ${who}: ${question.question} (${question.project}, ${question.answers[0]?.symbol})`];
}
