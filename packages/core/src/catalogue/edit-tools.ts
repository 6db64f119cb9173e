import * as z from "zod";
import { count } from "../support/words.js";
import { defineTool, field, lines } from "./define.js";
import { renderReport } from "./error-report.js";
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

/** An edit of code also takes `check`, and ends with the errors that it added and removed. */
function defineCodeEdit<Shape extends z.ZodRawShape>(description: string, input: Shape, render = renderEdit) {
  return defineEdit(description, { ...input, check: field.flag }, render);
}

/** The outcome comes first, so that a model cannot take the errors for a failed edit, and a cut result still has it. */
function renderEdit({ applied, id, summary, files, notes, leftovers = [], check }: EditResult): string {
  const errors = check?.added.length ? count(check.added.length, "new error") : undefined;
  const moved = new Set(files.map(({ from }) => from));
  return lines(
    applied
      ? summary + (errors ? ` The edit was made, and brings ${errors}.` : "")
      : `Dry run, nothing was written. ${summary}`,
    notes,
    renderMatches(`Kept as they are: ${count(leftovers.length, "possible use")}`, leftovers),
    leftovers.length > 0 && "Changes",
    files
      .filter(({ path, change }) => change !== "deleted" || !moved.has(path))
      .map(({ path, change, diff, from }) =>
        lines(change === "modified" ? path : `${path} (${from ? `was ${from}` : change})`, diff || false),
      ),
    check && renderReport(check),
    id && `edit_id: ${id}`,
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
  const counted = files.map((file) => ({
    ...file,
    path: file.rows.length > 0 ? `${file.path} (${count(file.rows.length, "line")})` : file.path,
    diff: "",
  }));
  return renderEdit({ ...result, files: counted });
}

const symbol = { name_path: field.name, relative_path: field.file, line: field.line };

const keeping = { unconfirmed: z.enum(["keep"]).optional(), allow_errors: field.flag };
const deciding = {
  ...keeping,
  unconfirmed: z.enum(["rename", "keep"]).optional(),
  unconfirmed_glob: field.optionalText,
};
export const replacement = { needle: field.text.min(1), repl: field.text, mode: field.mode };

export const replace_symbol_body = defineCodeEdit(
  "Replace a symbol's whole definition, signature included.",
  {
    ...symbol,
    body: field.text,
  },
);

export const insert_before_symbol = defineCodeEdit("Insert code before a symbol and its doc comment.", {
  ...symbol,
  body: field.text,
});

export const insert_after_symbol = defineCodeEdit("Insert code after a symbol.", {
  ...symbol,
  body: field.text,
});

export const safe_delete_symbol = defineCodeEdit("Delete a symbol, unless something may use it.", {
  name_path_pattern: field.name,
  relative_path: field.file,
  line: field.line,
  ...keeping,
});

export const rename_symbol = defineCodeEdit(
  "Rename a symbol and all its uses, type-checked, in all files or none.",
  {
    ...symbol,
    new_name: field.name,
    ...deciding,
  },
  renderRename,
);

export const replace_content = defineCodeEdit(
  "Replace text in a file. In regex mode, $!1 in repl is group 1.",
  {
    relative_path: field.file,
    ...replacement,
    allow_multiple_occurrences: field.flag,
  },
);

export const replace_in_files = defineCodeEdit("Replace text in many files, in all or none.", {
  ...replacement,
  relative_path: field.optionalText,
  paths_include_glob: field.optionalText,
  paths_exclude_glob: field.optionalText,
  expected_count: field.number,
});

export const create_text_file = defineCodeEdit("Create or overwrite a file.", {
  relative_path: field.file,
  content: field.text,
});

export const move_file = defineCodeEdit(
  "Move or rename a file or folder, and update imports.",
  { relative_path: field.file, new_path: field.file, ...deciding },
  renderRename,
);

export const move_symbol = defineCodeEdit(
  "Move a top-level symbol to a file, new or not, and update imports.",
  {
    ...symbol,
    new_path: field.file,
    ...keeping,
  },
);

const MAX_STEPS = 200;

export const apply_edits = defineCodeEdit("Run several edit tools in order, with one check: all or none.", {
  edits: z
    .array(z.strictObject({ tool_name: field.name, tool_args: z.record(z.string(), z.unknown()) }))
    .min(1, "it has no steps")
    .max(MAX_STEPS, `it has more than ${MAX_STEPS} steps`),
});

export const undo_edit = defineCodeEdit("Take back your last edit, or the one named.", {
  edit_id: field.optionalText,
});
