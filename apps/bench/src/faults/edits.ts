import type { Plot, Version } from "./plot.ts";

/** A call that writes, with what it makes of a plot. */
export interface Edit {
  tool: string;
  args: object;
  after: Version;
}

/** The edits that a client makes. `serial` is a number that it has not used yet. */
export const EDITS: ((plot: Plot, serial: number) => Edit)[] = [
  newBody,
  newBody,
  newBody,
  rename,
  transaction,
  moveFile,
  moveSymbol,
];

function newBody(plot: Plot, value: number, before = plot.version): Edit {
  const after = { ...before, value };
  return { tool: "replace_symbol_body", args: { ...naming(plot, before), body: plot.body(after) }, after };
}

function rename(plot: Plot, name: number): Edit {
  const after = { ...plot.version, name };
  return { tool: "rename_symbol", args: { ...naming(plot), new_name: plot.name(after) }, after };
}

/** The second step finds the function only under the name that the first one gives it. */
function transaction(plot: Plot, serial: number): Edit {
  const first = rename(plot, serial);
  const second = newBody(plot, serial, first.after);
  const edits = [first, second].map(({ tool, args }) => ({ tool_name: tool, tool_args: args }));
  return { tool: "apply_edits", args: { edits }, after: second.after };
}

function moveFile(plot: Plot, file: number): Edit {
  const after = { ...plot.version, file };
  return { tool: "move_file", args: { relative_path: plot.file, new_path: plot.fileOf(after) }, after };
}

function moveSymbol(plot: Plot, file: number): Edit {
  const after = { ...plot.version, file };
  return { tool: "move_symbol", args: { ...naming(plot), new_path: plot.fileOf(after) }, after };
}

function naming(plot: Plot, version = plot.version) {
  return { name_path: plot.name(version), relative_path: plot.fileOf(version) };
}
