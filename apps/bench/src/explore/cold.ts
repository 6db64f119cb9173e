import type { Outcome, Run } from "../command.ts";
import { type Corpus, sourceFiles } from "../corpora.ts";
import { corpusOf } from "../edit-run/project.ts";
import { tldrawSdk } from "../edit-run/projects.ts";
import { type Row, row } from "../row.ts";
import { OurSide } from "../sides/our-side.ts";
import { startAndCall } from "../speed/starts.ts";

const TARGET_MS = 5000;

/** Each with a text that its answer must hold. Over a hundred of the files hold the name `Editor`. */
const CALLS = [
  { tool: "get_symbols_overview", args: {}, holds: "class Editor" },
  { tool: "find_symbol", args: { name_path_pattern: "ShapeUtil" }, holds: "class ShapeUtil" },
  { tool: "find_symbol", args: { name_path_pattern: "Editor" }, holds: "class Editor" },
];

/** From no process and no index to the first map and to the first symbol, on each of TypeScript's servers. */
export default async function ({ servers, samples = 5, log }: Run): Promise<Outcome> {
  const rows: Row[] = [];
  const failures: string[] = [];
  const summary = new Set<string>();
  for (const server of tldrawSdk.language.servers.filter(
    (it) => servers.length === 0 || servers.includes(it),
  )) {
    const corpus: Corpus = await corpusOf(tldrawSdk, [server]);
    await using side = new OurSide(corpus);
    summary.add(
      `${corpus.name} has ${sourceFiles({ ...corpus, languages: ["typescript"] }, side.root).length} source files.`,
    );
    for (const { tool, args, holds } of CALLS) {
      const call = [tool, ...Object.values(args)].join(" ");
      log(`${server}: ${call}`);
      const ours: number[] = [];
      while (ours.length < samples) {
        side.forget();
        const { answer } = await startAndCall(side, tool, args).finally(() => side.stop());
        if (!answer.text.includes(holds))
          failures.push(`${call} with ${server} lacks "${holds}": ${answer.text.slice(0, 300)}`);
        ours.push(answer.ms);
      }
      const title = `Start to the first ${call} with ${server}, against the target`;
      rows.push(
        row({
          id: `cold ${call} ${server}`,
          corpus: corpus.name,
          title,
          unit: "ms",
          ours,
          baseline: [TARGET_MS],
          target: { atMost: 1 },
        }),
      );
    }
  }
  return { rows, summary: [...summary], failures };
}
