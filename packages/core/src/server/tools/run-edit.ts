import type { EditResult } from "../../catalogue/results.js";
import type { Call } from "../../support/call.js";
import type { Project } from "../project.js";
import { type Snapshot, withSnapshot } from "../snapshot.js";
import { describeEdit, type Edit, prepareEdit, writeEdit } from "../writer/apply-edit.js";
import { plan as planWrites } from "../writer/commit.js";
import { checkChanges } from "./check/check-changes.js";
import { Draft } from "./draft.js";

export interface EditFlags {
  dry_run?: boolean | undefined;
  check?: boolean | undefined;
}

/** Plans an edit, checks it and writes it. If another writer gets in between, all of that is done again. */
export function runEdit<Args extends EditFlags>(plan: (snapshot: Snapshot, args: Args) => Promise<Edit>) {
  return (project: Project, args: Args, call: Call): Promise<EditResult> =>
    withSnapshot(project, call, async (readOnly) => {
      const snapshot = readOnly.forEdit();
      const { view } = snapshot;
      const workOut = async () => {
        const edit = await plan(snapshot, args);
        const prepared = await prepareEdit(view, edit, call.signal);
        return {
          edit,
          prepared,
          check: args.check === false || prepared.length === 0 ? undefined : await checkOf(snapshot, edit),
        };
      };
      const { edit, prepared, check } = await workOut().finally(() => {
        snapshot.release();
        view.verify();
      });
      const result = { ...describeEdit(project, edit, prepared), ...(check && { check }) };
      if (args.dry_run) planWrites(project.root, prepared);
      if (args.dry_run || prepared.length === 0) return { ...result, applied: !args.dry_run };

      await call.beforeWrite?.(prepared.map(({ path }) => path));
      if (edit.isProjectWide) view.verify(true);
      const id = await writeEdit(project, edit, prepared, call);
      return { ...result, applied: true, ...(id && { id }) };
    });
}

function checkOf(snapshot: Snapshot, edit: Edit) {
  if (edit.report) return edit.report;
  const { snapshot: after, paths, origins } = new Draft(snapshot).apply(edit.changes);
  return checkChanges(snapshot, after, paths, { origins, hasDeadline: true });
}
