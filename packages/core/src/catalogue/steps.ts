import { SerenaError } from "../support/errors.js";
import { parseArguments } from "./arguments.js";
import { isToolName, type ToolArgs, toolNames, toolOf } from "./catalogue.js";

/** The tools that can be a step of `apply_edits`: those that edit code. */
export const stepTools = toolNames.filter(
  (name) =>
    toolOf(name).access === "write" &&
    "check" in toolOf(name).input.shape &&
    !["apply_edits", "undo_edit"].includes(name),
);

/** Parses each step's arguments. `checkAllowed` fails for a tool that the client may not use. */
export function parseSteps(
  { edits }: ToolArgs<"apply_edits">,
  checkAllowed: (tool: string) => void,
): ToolArgs<"apply_edits">["edits"] {
  return edits.map(({ tool_name, tool_args }, i) => {
    try {
      if (!isToolName(tool_name) || !stepTools.includes(tool_name))
        throw new SerenaError("invalid_argument", `A step is one of: ${stepTools.join(", ")}.`);
      checkAllowed(tool_name);
      if (tool_args.dry_run) throw new SerenaError("invalid_argument", "dry_run belongs to the whole call.");
      return { tool_name, tool_args: parseArguments(tool_name, tool_args).args };
    } catch (cause) {
      if (!SerenaError.is(cause)) throw cause;
      throw new SerenaError(
        cause.code,
        `Step ${i + 1} (${tool_name.slice(0, 80)}) cannot run, so no file was changed. ${cause.message}`,
        { cause },
      );
    }
  });
}
