import * as z from "zod";
import type { ToolName } from "../../catalogue/catalogue.js";
import { field } from "../../catalogue/define.js";
import { SerenaError } from "../../support/errors.js";
import { validate } from "../../support/validate.js";

const inFile = { relativePath: field.file };
const symbol = { namePath: field.name, relativePath: field.optionalText };

const QUERIES = {
  find_symbol: {
    tool: "find_symbol",
    fields: z.object({ ...symbol, includeBody: field.flag }),
    rationale: "It finds the definition through the language server, without reading whole files.",
  },
  find_references: {
    tool: "find_referencing_symbols",
    fields: z.object(symbol),
    rationale: "It shows the code that depends on this symbol.",
  },
  overview: {
    tool: "get_symbols_overview",
    fields: z.object(inFile),
    rationale: "It shows what this file defines.",
  },
  diagnostics: {
    tool: "get_diagnostics_for_file",
    fields: z.object(inFile),
    rationale: "It gives the language server's errors and warnings for this file.",
  },
  read_memory: {
    tool: "read_memory",
    fields: z.object({ name: field.name }),
    rationale: "It gives what earlier work on this project noted under this name.",
  },
  write_memory: {
    tool: "write_memory",
    fields: z.object({ name: field.name, content: field.text }),
    rationale: "It keeps this note for later work on this project.",
  },
  list_memories: {
    tool: "list_memories",
    fields: z.object({}),
    rationale: "Earlier work on this project may have left notes that bear on this task.",
  },
} as const satisfies Record<string, { tool: ToolName; fields: z.ZodObject; rationale: string }>;

/** Each field's name as a tool's argument. */
const ARGUMENTS: Record<string, string> = {
  namePath: "name_path",
  relativePath: "relative_path",
  includeBody: "include_body",
  name: "memory_name",
  content: "content",
};

export type QueryKind = keyof typeof QUERIES;

export type QueryTool<Kind extends QueryKind> = (typeof QUERIES)[Kind]["tool"];

// The mapped type drops the index signature that zod gives an object without fields.
type Fields<Schema extends z.ZodObject> = {
  [Key in keyof z.input<Schema> as string extends Key ? never : Key]: z.input<Schema>[Key];
};

/** A question for Serena. */
export type Query = {
  [Kind in QueryKind]: { kind: Kind } & Fields<(typeof QUERIES)[Kind]["fields"]>;
}[QueryKind];

/** The call that answers a query. */
export function toCall({ kind, ...given }: Query) {
  if (!Object.hasOwn(QUERIES, kind)) {
    throw new SerenaError(
      "invalid_argument",
      `There is no query kind "${kind}". Use one of: ${Object.keys(QUERIES).join(", ")}.`,
    );
  }
  const { tool, fields, rationale } = QUERIES[kind];
  const checked = validate(fields, given, { code: "invalid_argument", owner: kind, noun: "field" });
  const entries = Object.entries(checked).filter(([, value]) => value !== false);
  const args: Record<string, unknown> = Object.fromEntries(
    entries.map(([key, value]) => [ARGUMENTS[key], value]),
  );
  return { tool, args, rationale };
}
