import { lines } from "../../../catalogue/define.js";
import { confineForWrite } from "../../../support/confine.js";
import { SerenaError } from "../../../support/errors.js";
import { withEndingsOf } from "../../../support/text/line-endings.js";
import type { SourceText } from "../../../support/text/source-text.js";
import { count, some } from "../../../support/words.js";
import type { Change, Edit } from "../../writer/apply-edit.js";
import type { Planner } from "../handler.js";
import { isBinary, type Replacement, replacer } from "./find-text.js";
import { nearestMatch } from "./nearest-match.js";

export const replaceContent: Planner<"replace_content"> = async (snapshot, args) =>
  replacementIn(snapshot.read(confineForWrite(snapshot.root, args.relative_path)), args);

export const createTextFile: Planner<"create_text_file"> = async (snapshot, args) => {
  const file = confineForWrite(snapshot.root, args.relative_path);
  if (/[/\\]$/.test(args.relative_path)) {
    throw new SerenaError("invalid_argument", `${args.relative_path} names a folder. Name a file.`);
  }
  const source = snapshot.view.exists(file) ? snapshot.read(file) : undefined;
  const change = source ? overwriting(source, args.content) : { create: file, text: args.content };
  const summary = `${source ? "Overwrote" : "Created"} 1 file.`;
  return { summary, changes: [change] };
};

/** The file keeps its encoding and BOM, and its line endings unless `content` spells out its own with a CR. */
export function overwriting(source: SourceText, content: string): Change {
  refuseBinary(source);
  const all = { start: 0, end: source.text.length };
  const text = source.bom.length > 0 ? content.replace(/^\ufeff/, "") : content;
  return { source, splices: [text.includes("\r") ? { ...all, text } : withEndingsOf(source, all, text)] };
}

export function replacementIn(
  source: SourceText,
  args: Replacement & { allow_multiple_occurrences?: boolean | undefined },
): Edit {
  refuseBinary(source);
  const splices = replacer(args)(source);
  if (splices.length === 0) throw noMatch(source.path, [source], args);
  if (splices.length > 1 && !args.allow_multiple_occurrences) {
    const places = new Set(splices.map(({ start }) => `${source.lineAt(start)}`));
    throw new SerenaError(
      "ambiguous",
      `The needle matches ${splices.length} times in ${source.path} (line ${some([...places], 10)}). ` +
        "Add text around it, or set allow_multiple_occurrences.",
    );
  }
  return {
    summary: `Replaced ${count(splices.length, "match", "matches")}.`,
    changes: [{ source, splices }],
  };
}

export function noMatch(where: string, candidates: readonly SourceText[], args: Replacement): SerenaError {
  const looksLikeRegex = args.mode !== "regex" && /\.[*+]|\\[sdwb(]/.test(args.needle);
  const hasUnknownBytes = /[^\0-\x7f]/.test(args.needle) && candidates.some((it) => it.isEncodingUnknown);
  return new SerenaError(
    "not_found",
    lines(
      `The needle does not match in ${where}.`,
      looksLikeRegex && 'It was taken literally. For a regular expression, set mode to "regex".',
      hasUnknownBytes &&
        "The file is not valid in the project's encoding: see `encoding` in .serena/project.yml.",
      nearestMatch(candidates, args) || "Nothing there is like it. search_for_pattern looks further.",
    ),
  );
}

function refuseBinary(source: SourceText): void {
  if (!isBinary(source)) return;
  throw new SerenaError(
    "edit_refused",
    `${source.path} is binary, or UTF-16 without a BOM. It is not edited.`,
  );
}
