import * as z from "zod";
import type { Access, Tool } from "./define.js";
import * as edit from "./edit-tools.js";
import { explore } from "./explore-tool.js";
import * as file from "./file-tools.js";
import * as memory from "./memory-tools.js";
import * as session from "./session-tools.js";
import * as symbol from "./symbol-tools.js";

/** Every tool. The adapters, the CLI and the tool reference are generated from this. */
export const catalogue = {
  explore,
  get_symbols_overview: symbol.get_symbols_overview,
  find_symbol: symbol.find_symbol,
  find_referencing_symbols: symbol.find_referencing_symbols,
  find_implementations: symbol.find_implementations,
  find_declaration: symbol.find_declaration,
  get_diagnostics_for_file: symbol.get_diagnostics_for_file,
  search_for_pattern: file.search_for_pattern,
  read_file: file.read_file,
  list_dir: file.list_dir,
  find_file: file.find_file,
  replace_symbol_body: edit.replace_symbol_body,
  insert_before_symbol: edit.insert_before_symbol,
  insert_after_symbol: edit.insert_after_symbol,
  safe_delete_symbol: edit.safe_delete_symbol,
  rename_symbol: edit.rename_symbol,
  replace_content: edit.replace_content,
  replace_in_files: edit.replace_in_files,
  create_text_file: edit.create_text_file,
  move_file: edit.move_file,
  move_symbol: edit.move_symbol,
  apply_edits: edit.apply_edits,
  undo_edit: edit.undo_edit,
  ...memory,
  execute_shell_command: session.execute_shell_command,
  activate_project: session.activate_project,
  session_status: session.session_status,
  initial_instructions: session.initial_instructions,
  call_tool: session.call_tool,
};

export type ToolName = keyof typeof catalogue;

/** The arguments of a tool. */
export type ToolArgs<Name extends ToolName> = z.output<(typeof catalogue)[Name]["input"]>;

/** The typed result of a tool. */
export type ToolData<Name extends ToolName> = Parameters<(typeof catalogue)[Name]["render"]>[0];

/** The tools that a client runs itself. The project server runs all others. */
export type ClientToolName =
  "execute_shell_command" | "activate_project" | "session_status" | "initial_instructions" | "call_tool";

export const toolNames = Object.keys(catalogue) as ToolName[];

export function isToolName(name: string): name is ToolName {
  return Object.hasOwn(catalogue, name);
}

export function toolOf(name: ToolName): Tool {
  return catalogue[name];
}

export interface JsonSchema {
  type: "object";
  properties: Record<
    string,
    { type: "string" | "integer" | "number" | "boolean" | "array" | "object"; [keyword: string]: unknown }
  >;
  required?: string[];
  [keyword: string]: unknown;
}

/** A tool as a model sees it. */
export interface ToolDescription {
  name: ToolName;
  description: string;
  access: Access;
  inputSchema: JsonSchema;
}

export function describeTool(name: ToolName): ToolDescription {
  const { description, access, input } = toolOf(name);
  return { name, description, access, inputSchema: toJsonSchema(input) };
}

const UNSENT = [
  "$schema",
  "minimum",
  "maximum",
  "minLength",
  "maxLength",
  "minItems",
  "maxItems",
  "propertyNames",
  "additionalProperties",
];

/** A flat JSON Schema without the bounds, which cost tokens on every turn and are checked at the call. */
export function toJsonSchema(schema: z.ZodObject): JsonSchema {
  const full = JSON.stringify(z.toJSONSchema(schema, { io: "input" }));
  return JSON.parse(full, (key, value) => (UNSENT.includes(key) ? undefined : value));
}
