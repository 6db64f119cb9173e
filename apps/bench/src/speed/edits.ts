import { execaSync } from "execa";
import { type BareSymbol, nameOf, parseBareSymbols } from "../answers/bare-symbols.ts";
import { bareLines, isUsable } from "../answers/compare-texts.ts";
import type { Row } from "../row.ts";
import type { Question } from "../sides/host.ts";
import type { Both, Sample } from "../sides/pair.ts";
import { sum } from "../support/statistics.ts";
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

/** References, sorted afterwards by whether the name has other text matches, and renames of those without. */
export async function referenceRows(warm: Warm): Promise<Row[]> {
  const { run, pair, hosts, questions } = warm;
  if (!run.wants("references") && !run.wants("rename")) return [];
  // Serena's polling adds 0-100 ms to both sides, so a ratio near 1 needs more samples.
  const count = Math.ceil(((run.samples ?? DEFAULT_SAMPLES) * 4) / 3);
  const [plain, checked, renames]: [Sample[], Sample[], Sample[]] = [[], [], []];
  let tries = 0;
  for (const symbol of questions.unused("references")) {
    const mentions = linesWith(nameOf(symbol), pair.bare.root);
    // A name that stands only once has no references to find. A common one is asked about while its row has room.
    if (mentions < 2 || (mentions > 20 && checked.length >= count)) continue;
    const args = { name_path: `/${symbol.namePath}`, relative_path: symbol.path };
    const sample = await pair.ask(hosts, { tool: "find_referencing_symbols", args });
    if (sample) {
      const isPlain = mentions <= new Set(bareLines(sample.bare.text)).size + 1;
      (isPlain ? plain : checked).push(sample);
      const rename = { tool: "rename_symbol", args: { ...args, new_name: newName(symbol, tries) } };
      // With a suffix, a Python `__name__` would become private to its class.
      const renamed =
        isPlain && !nameOf(symbol).startsWith("__") && run.wants("rename") && (await edit(warm, rename));
      if (renamed) renames.push(renamed);
    }
    if (plain.length === count || ++tries === 4 * count) break;
  }
  const target = { atMost: 1.3 };
  const references = [
    ...pair.timeRow({ id: "references", title: "References, no text match to confirm", target }, plain),
    ...pair.timeRow({ id: "references-checked", title: "References, with text matches to confirm" }, checked),
  ];
  return [
    ...(run.wants("references") ? references : []),
    ...pair.timeRow({ id: "rename", title: "Rename, no text match to confirm", target }, renames),
  ];
}

async function edit({ pair, hosts }: Warm, question: Question): Promise<Sample | undefined> {
  const sample = await pair.ask(hosts, question);
  const difference = pair.compareFiles(stopsAtReExport);
  return sample && { ...sample, difference: sample.difference ?? difference };
}

/** TypeScript's rename stops at a re-export and leaves `new as old` there. Ours goes on through it. */
function stopsAtReExport({ ours, bare }: Both<string[]>): boolean {
  const onlyBare = bare.filter((line) => !ours.includes(line));
  const withoutAlias = (line: string) => line.replace(/\b((\w+)Renamed\d+) as \2\b/g, "$1");
  return onlyBare.length > 0 && onlyBare.every((line) => ours.includes(withoutAlias(line)));
}

function newName(symbol: BareSymbol, serial: number): string {
  return `${nameOf(symbol)}Renamed${serial}`;
}

/** How many lines of the project hold this word. */
function linesWith(word: string, root: string): number {
  const args = ["grep", "-I", "-h", "--count", "--word-regexp", "--fixed-strings", "-e", word];
  return sum(execaSync("git", args, { cwd: root, reject: false, lines: true }).stdout.map(Number));
}
