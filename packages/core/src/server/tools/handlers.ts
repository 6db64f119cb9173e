import type { ClientToolName, ToolName } from "../../catalogue/catalogue.js";
import type { Call } from "../../support/call.js";
import type { Handler, Project } from "../project.js";
import { type Snapshot, withSnapshot } from "../snapshot.js";
import { replaceInFiles } from "./edits/replace-in-files.js";
import { insertAfterSymbol, insertBeforeSymbol, replaceSymbolBody } from "./edits/symbol-edits.js";
import { createTextFile, replaceContent } from "./edits/text-edits.js";
import { transaction } from "./edits/transaction.js";
import { undoEdit } from "./edits/undo.js";
import { explore } from "./explore/explore.js";
import * as memories from "./memories/memories.js";
import { moveFile } from "./moves/move-file.js";
import { moveSymbol } from "./moves/move-symbol.js";
import { findDeclaration, findImplementations } from "./queries/declarations.js";
import { getDiagnostics } from "./queries/diagnostics.js";
import { findFile, listDir, readFile, searchForPattern } from "./queries/files.js";
import { findSymbol } from "./queries/find-symbol.js";
import { getOverview } from "./queries/overview.js";
import { findReferences } from "./refactor/find-references.js";
import { renameSymbol } from "./refactor/rename-symbol.js";
import { safeDelete } from "./refactor/safe-delete.js";
import { runEdit } from "./run-edit.js";

export type ServerToolName = Exclude<ToolName, ClientToolName>;

/** The edits that can also be steps of `apply_edits`. */
const steps = {
  rename_symbol: renameSymbol,
  safe_delete_symbol: safeDelete,
  replace_symbol_body: replaceSymbolBody,
  insert_before_symbol: insertBeforeSymbol,
  insert_after_symbol: insertAfterSymbol,
  replace_content: replaceContent,
  replace_in_files: replaceInFiles,
  create_text_file: createTextFile,
  move_file: moveFile,
  move_symbol: moveSymbol,
};

const stepHandlers = Object.fromEntries(
  Object.entries(steps).map(([name, plan]) => [name, runEdit<never>(plan)]),
) as {
  [Name in keyof typeof steps]: Handler<Name>;
};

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
  ...stepHandlers,
  apply_edits: runEdit(transaction(steps)),
  undo_edit: runEdit(undoEdit),
  list_memories: memories.listMemories,
  read_memory: memories.readMemory,
  write_memory: runEdit(memories.writeMemory),
  edit_memory: runEdit(memories.editMemory),
  rename_memory: runEdit(memories.renameMemory),
  delete_memory: runEdit(memories.deleteMemory),
};

function query<Args, Data>(ask: (snapshot: Snapshot, args: Args) => Promise<Data>) {
  // An answer, and an error too, counts only if the files behind it have stayed the same.
  return (project: Project, args: Args, call: Call) =>
    withSnapshot(project, call, (snapshot) => ask(snapshot, args).finally(() => snapshot.view.verify()));
}
