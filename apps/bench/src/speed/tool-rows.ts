import path from "node:path";
import { type Row, row } from "../row.ts";
import { timed } from "../support/statistics.ts";
import { addingParameter } from "./checked-edits.ts";
import { DEFAULT_SAMPLES, type Route, type Warm } from "./look-ups.ts";

/** The tools that bare Serena lacks or does otherwise, through one interface. Each interface gets the same symbols. */
export async function toolRows(
  { run, pair, questions }: Omit<Warm, "hosts">,
  name: string,
  route: Route,
): Promise<Row[]> {
  const times = new Map<string, number[]>();
  const time = async (tool: string, args: Record<string, unknown>) => {
    const { value: isDone, ms } = await timed(() =>
      route(tool, args).then(
        () => true,
        () => false,
      ),
    );
    times.set(tool, [...(times.get(tool) ?? []), ms]);
    return isDone;
  };
  const edit = async (tool: string, args: Record<string, unknown>) => {
    if (!(await time(tool, args))) return;
    if (tool === "replace_content") await time("get_diagnostics_for_file", {});
    if (!(await time("undo_edit", {}))) throw new Error(`${tool} ${JSON.stringify(args)} was not undone.`);
  };

  pair.revert();
  const functions = questions.drawn.flatMap((symbol) => {
    const change = !symbol.namePath.includes("/") && addingParameter(pair.ours.root, symbol);
    return change ? { symbol, change } : [];
  });
  for (const { symbol, change } of functions.slice(0, Math.ceil((run.samples ?? DEFAULT_SAMPLES) / 2))) {
    const { namePath: name_path, path: relative_path } = symbol;
    const new_path = path.posix.join(
      path.posix.dirname(relative_path),
      `moved${path.extname(relative_path)}`,
    );
    await time("explore", { query: name_path });
    await time("find_referencing_symbols", { name_path, relative_path });
    await edit("replace_content", change);
    const edits = [
      { tool_name: "replace_content", tool_args: change },
      {
        tool_name: "replace_content",
        tool_args: { ...change, needle: change.repl, repl: `${change.repl} ` },
      },
    ];
    await edit("apply_edits", { edits });
    await edit("move_symbol", { name_path, relative_path, new_path, unconfirmed: "keep" });
    await edit("move_file", { relative_path, new_path, unconfirmed: "keep" });
  }
  return [...times].map(([tool, ours]) =>
    row({
      id: `tool-${tool}-${name}`,
      corpus: pair.corpus.name,
      title: `\`${tool}\`, ${name}`,
      unit: "ms",
      ours,
    }),
  );
}
