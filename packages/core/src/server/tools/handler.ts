import type { ToolArgs, ToolData, ToolName } from "../../catalogue/catalogue.js";
import type { Snapshot } from "../snapshot.js";
import type { Edit } from "../writer/apply-edit.js";

/** A tool that reads. Its arguments have been parsed and its client's policy checked. */
export type Query<Name extends ToolName> = (
  snapshot: Snapshot,
  args: ToolArgs<Name>,
) => Promise<ToolData<Name>>;

/** A tool that edits. It only works out the changes, and the writer makes them. */
export type Planner<Name extends ToolName> = (snapshot: Snapshot, args: ToolArgs<Name>) => Promise<Edit>;
