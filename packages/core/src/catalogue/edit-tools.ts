import { z } from "zod";
import { count } from "../support/words.js";
import { defineTool, field, lines } from "./define.js";
import type { EditResult } from "./results.js";
import { renderMatches } from "./symbol-tools.js";

/** Every edit takes `dry_run`, and answers with the lines that changed. */
export function defineEdit<Shape extends z.ZodRawShape>(
  description: string,
  input: Shape,
  render = renderEdit,
) {
  return defineTool({ access: "write", description, input: { ...input, dry_run: field.flag }, render });
}

// Notes and leftovers come before the diffs, so that a cut result still has them.
function renderEdit({ applied, summary, files, notes, leftovers = [] }: EditResult): string {
  return lines(
    applied ? summary : `Dry run, nothing was written. ${summary}`,
    notes,
    renderMatches(`Kept as they are: ${count(leftovers.length, "possible use")}`, leftovers),
    leftovers.length > 0 && "Changes",
    files.map(({ path, change, diff }) =>
      lines(change === "modified" ? path : `${path} (${change})`, diff || false),
    ),
  );
}

/** A larger rename is given as a count for each file. */
const MAX_RENAMED_LINES = 30;

/** The old lines of a rename are the new ones with the old name, so only the new ones are shown. */
function renderRename(result: EditResult): string {
  const newLines = (diff: string) => {
    let line = 0;
    return diff.split("\n").flatMap((row) => {
      if (row.startsWith("@@")) line = Number(row.slice(2));
      return row.startsWith("+") ? `${line++}:${row.slice(1).trim()}` : [];
    });
  };
  const files = result.files.map((file) => ({ ...file, rows: newLines(file.diff) }));
  if (files.flatMap(({ rows }) => rows).length <= MAX_RENAMED_LINES)
    return renderEdit({ ...result, files: files.map((file) => ({ ...file, diff: lines(file.rows) })) });
  const counts = files.map(({ path, rows }) =>
    rows.length > 0 ? `${path} (${count(rows.length, "line")})` : path,
  );
  return lines(renderEdit({ ...result, files: [] }), counts);
}

const symbol = { name_path: field.name, relative_path: field.file, line: field.line };

export const replacement = { needle: field.text.min(1), repl: field.text, mode: field.mode };

export const replace_symbol_body = defineEdit("Replace a symbol's whole definition, signature included.", {
  ...symbol,
  body: field.text,
});

export const insert_before_symbol = defineEdit("Insert code before a symbol and its doc comment.", {
  ...symbol,
  body: field.text,
});

export const insert_after_symbol = defineEdit("Insert code after a symbol.", { ...symbol, body: field.text });

export const safe_delete_symbol = defineEdit("Delete a symbol, unless something may use it.", {
  name_path_pattern: field.name,
  relative_path: field.file,
  line: field.line,
  unconfirmed: z.enum(["keep"]).optional(),
  allow_errors: field.flag,
});

export const rename_symbol = defineEdit(
  "Rename a symbol and all its uses, type-checked, in all files or none.",
  {
    ...symbol,
    new_name: field.name,
    unconfirmed: z.enum(["rename", "keep"]).optional(),
    unconfirmed_glob: field.optionalText,
    allow_errors: field.flag,
  },
  renderRename,
);

export const replace_content = defineEdit("Replace text in a file. In regex mode, $!1 in repl is group 1.", {
  relative_path: field.file,
  ...replacement,
  allow_multiple_occurrences: field.flag,
});

export const replace_in_files = defineEdit("Replace text in many files, in all or none.", {
  ...replacement,
  relative_path: field.optionalText,
  paths_include_glob: field.optionalText,
  paths_exclude_glob: field.optionalText,
  expected_count: field.number,
});

export const create_text_file = defineEdit("Create or overwrite a file.", {
  relative_path: field.file,
  content: field.text,
});
