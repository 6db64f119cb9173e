import type { Tool } from "@modelcontextprotocol/sdk/types.js";
import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { readSource } from "../corpora.ts";
import { type Row, row } from "../row.ts";
import type { Host } from "../sides/host.ts";
import type { Pair, Sample } from "../sides/pair.ts";
import { sum } from "../support/statistics.ts";

export function tokensOf(texts: readonly string[]): number {
  return sum(texts.map((text) => countTokens(text, { disallowedSpecial: new Set() })));
}

/** Our answers against bare Serena's and, for questions about one file, against that whole file. */
export function tokenRows(pair: Pair, samples: readonly Sample[]): Row[] {
  const common = { corpus: pair.corpus.name, unit: "tokens" } as const;
  const aboutOneFile = samples.filter(({ question }) => question.args.relative_path);
  const files = aboutOneFile.map(({ question }) =>
    readSource(pair.ours.root, String(question.args.relative_path)),
  );
  return [
    row({
      ...common,
      id: "tokens",
      title: "Tokens of all look-ups",
      ours: [tokensOf(samples.map(({ ours }) => ours.text))],
      baseline: [tokensOf(samples.map(({ bare }) => bare.text))],
    }),
    row({
      ...common,
      id: "tokens-files",
      title: "Tokens of overviews and bodies, against reading the whole files",
      ours: [tokensOf(aboutOneFile.map(({ ours }) => ours.text))],
      baseline: [tokensOf(files)],
    }),
  ];
}

/** The part of `tools/list` that reaches a model, for the tools that both sides have. */
export async function schemaRows(pair: Pair, bare: Host): Promise<Row[]> {
  const usual = await pair.ours.start();
  const defaults = (await usual.tools()).map(schemaOf);
  await usual.close();
  const proxy = await pair.ours.start("--tools", "all", "--allow-shell");
  const lists = await Promise.all([proxy.tools(), bare.tools()]);
  await proxy.close();
  const [ours = [], baseline = []] = lists.map((tools) =>
    tools.filter(({ name }) => lists.every((list) => list.some((tool) => tool.name === name))).map(schemaOf),
  );
  const common = { corpus: "any", unit: "tokens" } as const;
  return [
    row({
      ...common,
      id: "schema-default",
      title: `Schemas of the ${defaults.length} default tools`,
      ours: [tokensOf(defaults)],
      target: { over: 2200 },
    }),
    row({
      ...common,
      id: "schema",
      title: `Schemas of the ${ours.length} tools that both have`,
      ours: [tokensOf(ours)],
      baseline: [tokensOf(baseline)],
      target: { atMost: 0.4 },
    }),
  ];
}

function schemaOf({ name, description, inputSchema }: Tool): string {
  return JSON.stringify({ name, description, inputSchema });
}
