import path from "node:path";
import { execa } from "execa";
import { type BareSymbol, nameOf } from "../answers/bare-symbols.ts";
import { readSource } from "../corpora.ts";
import { type Row, row } from "../row.ts";
import { USUAL_PROGRAMS } from "../sides/peer-side.ts";
import { timed } from "../support/statistics.ts";
import { DEFAULT_SAMPLES, type Warm } from "./look-ups.ts";
import { startSamples } from "./starts.ts";

const CHECKERS: Record<string, string> = {
  python: path.join(USUAL_PROGRAMS.python, "pyright"),
  typescript: path.join(USUAL_PROGRAMS.typescript, "tsc"),
};

/** The arguments of a `replace_content` that gives a function one more parameter, if it has a plain signature. */
export function addingParameter(root: string, symbol: BareSymbol) {
  const text = readSource(root, symbol.path);
  const name = nameOf(symbol).replaceAll("$", "\\$");
  const head = new RegExp(`^ *(\\w+ )*${name}( = )?(<[^(\\n]*>)?\\((self, ?)?(?=.*[:{>(]$|$)`, "gm");
  const [match, other] = text.matchAll(head);
  if (!match || other || text.split(match[0]).length > 2) return undefined;
  const parameter = symbol.path.endsWith(".py") ? "added, " : "added: symbol, ";
  return { relative_path: symbol.path, needle: match[0], repl: match[0] + parameter };
}

/** An edit that breaks a function's callers, with its report, against a new run of the project's usual checker. */
export async function checkedEditRows({ run, pair, hosts, questions }: Warm): Promise<Row[]> {
  const checker = CHECKERS[pair.corpus.languages[0] ?? ""];
  if (!run.wants("checked") || !checker) return [];
  const { root, sandbox } = pair.ours;
  const [ours, baseline] = [[] as number[], [] as number[]];
  let cut = 0;
  for (const symbol of questions.unused("checked")) {
    const args = addingParameter(root, symbol);
    if (!args) continue;
    const { text, isError, ms } = await pair.askOne(hosts.ours, { tool: "replace_content", args });
    if (isError) throw new Error(text);
    run.log(
      `  checked edit ${symbol.namePath}: ${ms.toFixed()} ms, ${text.split("\n").at(-2)?.slice(0, 80)}`,
    );
    if (/ran out of time/.test(text)) cut++;
    if (baseline.length < startSamples(run)) {
      const env = { ...sandbox.env, NODE_OPTIONS: "--max-old-space-size=8192" };
      baseline.push(
        (await timed(() => execa(checker, { cwd: root, env, reject: false, stdout: "ignore" }))).ms,
      );
    }
    pair.revert();
    if (ours.push(ms) === (run.samples ?? DEFAULT_SAMPLES)) break;
  }
  if (ours.length === 0) return [];
  return [
    row({
      ...{ id: "checked", corpus: pair.corpus.name, unit: "ms", ours, baseline, target: { faster: 10 } },
      title: "An edit and the errors that it adds, against `tsc` or `pyright`",
      note: `${cut} cut off by the deadline`,
    }),
  ];
}
