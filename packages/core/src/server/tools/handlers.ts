import type { ClientToolName, ToolName } from "../../catalogue/catalogue.js";
import type { Call } from "../../support/call.js";
import type { Handler, Project } from "../project.js";
import { type Snapshot, withSnapshot } from "../snapshot.js";
import { applyEdit, type Edit } from "../writer/apply-edit.js";
import { replaceInFiles } from "./edits/replace-in-files.js";
import { insertAfterSymbol, insertBeforeSymbol, replaceSymbolBody } from "./edits/symbol-edits.js";
import { createTextFile, replaceContent } from "./edits/text-edits.js";
import { explore } from "./explore/explore.js";
import * as memories from "./memories/memories.js";
import { findDeclaration, findImplementations } from "./queries/declarations.js";
import { getDiagnostics } from "./queries/diagnostics.js";
import { findFile, listDir, readFile, searchForPattern } from "./queries/files.js";
import { findSymbol } from "./queries/find-symbol.js";
import { getOverview } from "./queries/overview.js";
import { findReferences } from "./refactor/find-references.js";
import { renameSymbol } from "./refactor/rename-symbol.js";
import { safeDelete } from "./refactor/safe-delete.js";

export type ServerToolName = Exclude<ToolName, ClientToolName>;

/** What each tool runs. It stands apart from the catalogue so that hosts do not load the server's code. */
export const handlers: { [Name in ServerToolName]: Handler<Name> } = {
  explore: query(explore),
  get_symbols_overview: query(getOverview),
  find_symbol: query(findSymbol),
  find_implementations: query(findImplementations),
  find_declaration: query(findDeclaration),
  get_diagnostics_for_file: query(getDiagnostics),
  search_for_pattern: searchForPattern,
  read_file: readFile,
  list_dir: listDir,
  find_file: findFile,
  find_referencing_symbols: query(findReferences),
  rename_symbol: edit(renameSymbol),
  safe_delete_symbol: edit(safeDelete),
  replace_symbol_body: edit(replaceSymbolBody),
  insert_before_symbol: edit(insertBeforeSymbol),
  insert_after_symbol: edit(insertAfterSymbol),
  replace_content: edit(replaceContent),
  replace_in_files: edit(replaceInFiles),
  create_text_file: edit(createTextFile),
  list_memories: memories.listMemories,
  read_memory: memories.readMemory,
  write_memory: redone(memories.writeMemory),
  edit_memory: redone(memories.editMemory),
  rename_memory: redone(memories.renameMemory),
  delete_memory: redone(memories.deleteMemory),
};

function query<Args, Data>(ask: (snapshot: Snapshot, args: Args) => Promise<Data>) {
  return (project: Project, args: Args, call: Call) =>
    withSnapshot(project, call, (snapshot) => verified(snapshot, ask(snapshot, args)));
}

function edit<Args extends { dry_run?: boolean | undefined }>(
  plan: (snapshot: Snapshot, args: Args) => Promise<Edit>,
) {
  return (project: Project, args: Args, call: Call) =>
    withSnapshot(project, call, async (snapshot) => {
      const planned = await verified(snapshot, plan(snapshot, args));
      if (planned.isProjectWide) snapshot.view.verify(true);
      return applyEdit(project, planned, args.dry_run, call);
    });
}

/** An answer, and a refusal too, counts only if the files behind it have stayed the same. */
function verified<T>(snapshot: Snapshot, work: Promise<T>): Promise<T> {
  return work.finally(() => snapshot.view.verify());
}

function redone<Args, Data>(
  handler: (project: Project, args: Args, call: Call) => Promise<Data>,
): typeof handler {
  return (project, args, call) => withSnapshot(project, call, () => handler(project, args, call));
}
