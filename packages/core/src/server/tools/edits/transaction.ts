import type { ToolName } from "../../../catalogue/catalogue.js";
import { SerenaError } from "../../../support/errors.js";
import { count } from "../../../support/words.js";
import type { Snapshot } from "../../snapshot.js";
import { type Edit, prepareEdit } from "../../writer/apply-edit.js";
import { Draft } from "../draft.js";
import type { Planner } from "../handler.js";

/** `apply_edits` over the given planners. The client has parsed each step and checked it against its own policy. */
export function transaction(
  planners: Partial<Record<ToolName, (snapshot: Snapshot, args: never) => Promise<Edit>>>,
): Planner<"apply_edits"> {
  return async (snapshot, { edits: steps }) => {
    const { project, call } = snapshot;
    const draft = new Draft(snapshot);
    const edits: Edit[] = [];
    for (const [i, { tool_name: tool, tool_args: args }] of steps.entries()) {
      try {
        const plan = planners[tool as ToolName];
        if (!plan) throw new SerenaError("invalid_argument", "It is no edit of code.");
        project.admit(tool, call.caller);
        const edit = await plan(draft.snapshot, args as never);
        await prepareEdit(draft.snapshot.view, edit, call.signal);
        draft.apply(edit.changes);
        edits.push(edit);
      } catch (cause) {
        if (!SerenaError.is(cause) || cause.code === "conflict" || cause.code === "cancelled") throw cause;
        throw new SerenaError(
          cause.code,
          `Step ${i + 1} (${tool}) failed, so no file was changed. ${cause.message}`,
          { cause },
        );
      }
    }
    const changes = draft.changes();
    return {
      summary: `Made ${count(steps.length, "edit")} in ${count(changes.length, "file")}.`,
      changes,
      notes: edits.flatMap(({ notes = [] }, i) => notes.map((note) => `Step ${i + 1}: ${note}`)),
      leftovers: edits.flatMap(({ leftovers = [] }) => leftovers),
      isProjectWide: edits.some(({ isProjectWide }) => isProjectWide),
    };
  };
}
