import type { ClientToolName, ToolName } from "../../catalogue/catalogue.js";
import type { EditResult } from "../../catalogue/results.js";
import type { Handler, Project } from "../project.js";
import type { Call } from "../serena/session.js";
import { redoOnConflict } from "../writer/apply-edit.js";
import { replaceInFiles } from "./edits/replace-in-files.js";
import { insertAfterSymbol, insertBeforeSymbol, replaceSymbolBody } from "./edits/symbol-edits.js";
import { createTextFile, replaceContent } from "./edits/text-edits.js";
import * as memories from "./memories/memories.js";
import { findDeclaration, findImplementations } from "./queries/declarations.js";
import { getDiagnostics } from "./queries/diagnostics.js";
import { findFile, listDir, readFile, searchForPattern } from "./queries/files.js";
import { findSymbol } from "./queries/find-symbol.js";
import { getOverview } from "./queries/overview.js";
import { renameSymbol } from "./refactor/rename-symbol.js";
import { safeDelete } from "./refactor/safe-delete.js";
import { findReferences } from "./references/find-references.js";

export type ServerToolName = Exclude<ToolName, ClientToolName>;

/** What each tool runs. It stands apart from the catalogue so that hosts do not load the server's code. */
export const handlers: { [Name in ServerToolName]: Handler<Name> } = {
  get_symbols_overview: getOverview,
  find_symbol: findSymbol,
  find_implementations: findImplementations,
  find_declaration: findDeclaration,
  get_diagnostics_for_file: getDiagnostics,
  search_for_pattern: searchForPattern,
  read_file: readFile,
  list_dir: listDir,
  find_file: findFile,
  find_referencing_symbols: findReferences,
  rename_symbol: renameSymbol,
  safe_delete_symbol: safeDelete,
  replace_symbol_body: redone(replaceSymbolBody),
  insert_before_symbol: redone(insertBeforeSymbol),
  insert_after_symbol: redone(insertAfterSymbol),
  replace_content: redone(replaceContent),
  replace_in_files: redone(replaceInFiles),
  create_text_file: redone(createTextFile),
  list_memories: memories.listMemories,
  read_memory: memories.readMemory,
  write_memory: redone(memories.writeMemory),
  edit_memory: redone(memories.editMemory),
  rename_memory: redone(memories.renameMemory),
  delete_memory: redone(memories.deleteMemory),
};

function redone<Args>(edit: (project: Project, args: Args, call: Call) => Promise<EditResult>): typeof edit {
  return (project, args, call) => redoOnConflict(() => edit(project, args, call));
}
