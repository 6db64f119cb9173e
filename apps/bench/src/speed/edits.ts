import { parseBareSymbols } from "../answers/bare-symbols.ts";
import { isUsable } from "../answers/compare-texts.ts";
import type { Row } from "../row.ts";
import type { Question } from "../sides/host.ts";
import type { Sample } from "../sides/pair.ts";
import { DEFAULT_SAMPLES, type Warm } from "./look-ups.ts";

/** Replaces functions and methods with themselves plus one line. */
export async function editRows(warm: Warm): Promise<Row[]> {
  const { run, pair, hosts, questions } = warm;
  if (!run.wants("edit")) return [];
  const samples: Sample[] = [];
  for (const { kind, namePath, path } of questions.unused("edit")) {
    if (kind !== "Function" && kind !== "Method") continue;
    // An agent reads a body before it replaces it. Both sides are asked, so that neither is the warmer.
    const args = { name_path_pattern: `/${namePath}`, relative_path: path, include_body: true };
    const [read] = await Promise.all([hosts.bare, hosts.ours].map((host) => host.call("find_symbol", args)));
    const [symbol, other] = read && isUsable("find_symbol", read) ? parseBareSymbols(read.text) : [];
    if (other || !symbol?.body?.includes("\n")) continue;
    const body = symbol.body.replace("\n", "\n\n");
    const sample = await edit(warm, {
      tool: "replace_symbol_body",
      args: { name_path: `/${namePath}`, relative_path: path, body },
    });
    if (sample && samples.push(sample) === (run.samples ?? DEFAULT_SAMPLES)) break;
  }
  return pair.timeRow({ id: "edit", title: "Symbol edit", target: { faster: 2 } }, samples);
}

async function edit({ pair, hosts }: Warm, question: Question): Promise<Sample | undefined> {
  const sample = await pair.ask(hosts, question);
  const difference = pair.compareFiles();
  return sample && { ...sample, difference: sample.difference ?? difference };
}
