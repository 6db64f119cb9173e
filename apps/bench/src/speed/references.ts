import path from "node:path";
import { git } from "@serena/testing";
import { type BareSymbol, nameOf } from "../answers/bare-symbols.ts";
import { differenceOf, isUsable } from "../answers/compare-texts.ts";
import { type Row, row } from "../row.ts";
import type { Answer } from "../sides/host.ts";
import { shiftLines } from "../sides/pair.ts";
import { PeerSide } from "../sides/peer-side.ts";
import { DEFAULT_SAMPLES, type Warm } from "./look-ups.ts";

interface Trio {
  ours: Answer;
  bare: Answer;
  peer: Answer | undefined;
}

/** References and renames beside both peers. Every symbol that is drawn counts, whatever any side answers. */
export async function referenceRows(warm: Warm): Promise<Row[]> {
  const { run, pair, hosts, questions } = warm;
  if (!run.wants("references") && !run.wants("rename")) return [];
  const [first, ...symbols] = questions.drawn.slice(0, 1 + 2 * (run.samples ?? DEFAULT_SAMPLES));
  await using peer = await PeerSide.create(pair.corpus);
  pair.revert();
  if (first) await peer?.open(first);

  const ask = async (
    symbol: BareSymbol,
    [tool, peerTool]: [string, string],
    common = {},
    own = {},
  ): Promise<Trio> => {
    const file = pair.random.pick(pair.files);
    pair.changeFile(file);
    if (peer) shiftLines(path.join(peer.root, file));
    const args = { name_path: `/${symbol.namePath}`, relative_path: symbol.path, ...common };
    const bare = await pair.askOne(hosts.bare, {
      tool,
      args: tool === "rename_symbol" ? args : { ...args, max_answer_chars: 1e7 },
    });
    const ours = await pair.askOne(hosts.ours, { tool, args: { ...args, ...own } });
    await pair.random.pause();
    const answers = { ours, bare, peer: await peer?.ask(peerTool, symbol, common) };
    run.log(
      `  ${tool} ${symbol.namePath}: ${Object.values(answers)
        .map((it) => `${it?.ms.toFixed()}${it?.isError ? "!" : ""}`)
        .join(" / ")} ms`,
    );
    return answers;
  };
  const rowOf = (
    heading: Pick<Row, "id" | "title" | "target" | "sumTarget" | "differences">,
    trios: Trio[],
  ) => {
    const errors = (side: keyof Trio) => trios.filter((trio) => trio[side]?.isError).length;
    return row({
      ...heading,
      ...{ corpus: pair.corpus.name, unit: "ms", peerTarget: 2 },
      ours: trios.map(({ ours }) => ours.ms),
      baseline: trios.map(({ bare }) => bare.ms),
      ...(peer && { peer: trios.map((trio) => trio.peer?.ms ?? 0) }),
      note: `refused or failed: ${errors("ours")} / ${errors("bare")} / ${errors("peer")}`,
    });
  };

  const rows: Row[] = [];
  if (run.wants("references")) {
    const [trios, differences] = [[] as Trio[], [] as string[]];
    const tool = "find_referencing_symbols";
    for (const symbol of symbols) {
      const trio = await ask(symbol, [tool, "find_references"]);
      trios.push(trio);
      const isComparable = isUsable(tool, trio.bare) && !pair.isStale(nameOf(symbol), trio.bare);
      const difference = isComparable && differenceOf(tool, trio.ours, trio.bare);
      if (difference) differences.push(`${symbol.path} ${symbol.namePath}: ${difference}`);
    }
    rows.push(
      rowOf(
        { id: "references", title: "References", target: { faster: 5 }, sumTarget: 2, differences },
        trios,
      ),
    );
  }
  if (run.wants("rename")) {
    const trios: Trio[] = [];
    for (const [i, symbol] of symbols.entries()) {
      // With `keep`, a possible use does not end our rename before its check.
      const newName = { new_name: `${nameOf(symbol)}Renamed${i}` };
      trios.push(await ask(symbol, ["rename_symbol", "rename_symbol"], newName, { unconfirmed: "keep" }));
      pair.revert();
      git(pair.ours.root, "clean", "-fdq");
      if (peer) git(peer.root, "checkout", "--quiet", ".");
    }
    rows.push(rowOf({ id: "rename", title: "Rename", target: { faster: 1 } }, trios));
  }
  return rows;
}
