import { existsSync } from "node:fs";
import path from "node:path";
import type { EditResult, FileChange, TextMatch } from "../../catalogue/results.js";
import { throwIfCancelled } from "../../support/abort.js";
import type { Call } from "../../support/call.js";
import { SerenaError } from "../../support/errors.js";
import { SourceText } from "../../support/text/source-text.js";
import { ordered, type Splice } from "../../support/text/splice.js";
import { some } from "../../support/words.js";
import type { Project } from "../project.js";
import { isWithin } from "../workspace/select-files.js";
import { refuseNewSyntaxErrors } from "./check-syntax.js";
import { commit, plan } from "./commit.js";
import { diffOf, wholeFileDiff } from "./describe-change.js";
import { encodeEdited } from "./encode.js";
import type { Write } from "./file-step.js";

export type { Splice };

export type Change =
  /** With `moveTo`, the file also gets that path, which must be free. */
  | { source: SourceText; splices: Splice[]; moveTo?: string | undefined }
  | { create: string; text: string; encoding?: string }
  | { delete: SourceText };

export interface Edit {
  summary: string;
  /** At most one for each file. */
  changes: Change[];
  notes?: string[];
  leftovers?: TextMatch[];
  /** Refuse the edit if it adds a syntax error. */
  checkSyntax?: boolean;
  /** It is right only if no source file has changed since the snapshot. */
  isProjectWide?: boolean;
}

/** Makes an edit in all its files or in none. A file that changed since it was read gives a `conflict`. */
export async function applyEdit(
  project: Project,
  { summary, changes, notes = [], leftovers, checkSyntax }: Edit,
  dryRun: boolean | undefined,
  call: Call,
): Promise<EditResult> {
  const prepared: Prepared[] = [];
  for (const change of changes) {
    prepared.push(...(await prepare(project, change, checkSyntax)));
    throwIfCancelled(call.signal);
  }
  const paths = prepared.map((file) => file.path);
  const ignored = ignoredAmong(project, paths);
  if (dryRun) plan(project.root, prepared);
  else if (prepared.length > 0) {
    await commit(project.spec, prepared, call.signal);
  }
  return {
    applied: !dryRun,
    summary: prepared.length > 0 ? summary : "Nothing to change: the new text is the same as the old.",
    // An ignored file may hold secrets.
    files: prepared.map(({ path, change, diff }) => ({
      path,
      change,
      diff: ignored.includes(path) ? "" : diff,
    })),
    notes: ignored.length > 0 ? [...notes, `Ignored by git, and changed too: ${some(ignored, 20)}`] : notes,
    ...(leftovers && { leftovers }),
  };
}

type Prepared = Write & FileChange;

async function prepare({ root, files }: Project, change: Change, checkSyntax = false): Promise<Prepared[]> {
  if ("create" in change) {
    const { text, encoding = files.settings.encoding } = change;
    const empty = new SourceText(files.rules.writable(change.create), Buffer.alloc(0), encoding);
    const after = encodeEdited(empty, [{ start: 0, end: 0, text }]);
    return [{ path: empty.path, after, change: "created", diff: wholeFileDiff("+", text) }];
  }
  const source = "delete" in change ? change.delete : change.source;
  const old = { path: files.rules.writable(source.path), before: source.bytes };
  if ("delete" in change) return [{ ...old, change: "deleted", diff: wholeFileDiff("-", source.text) }];

  const splices = ordered(source, change.splices);
  const after = encodeEdited(source, splices);
  if (!change.moveTo && after.equals(source.bytes)) return [];
  if (checkSyntax) await refuseNewSyntaxErrors(source, splices);
  const diff = diffOf(source, splices);
  if (!change.moveTo) return [{ ...old, after, change: "modified", diff }];

  const target = files.rules.writable(change.moveTo);
  if (existsSync(path.resolve(root, target))) {
    throw new SerenaError("edit_refused", `${source.path} cannot become ${target}, which exists already.`);
  }
  return [
    { path: target, after, like: old.path, change: "created", diff },
    { ...old, change: "deleted", diff: "" },
  ];
}

/** An edit of one file is of the file that the caller named. Among several, an ignored one may surprise. */
function ignoredAmong({ files }: Project, paths: readonly string[]): string[] {
  if (paths.length < 2 || paths.every((file) => isWithin(".serena", file))) return [];
  const { ignoredSources, unwalked } = files.tree.last;
  return paths.filter((file) => ignoredSources.has(file) || unwalked.some((out) => isWithin(out, file)));
}
