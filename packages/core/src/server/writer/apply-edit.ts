import path from "node:path";
import type { EditResult, ErrorReport, FileChange, TextMatch } from "../../catalogue/results.js";
import { throwIfCancelled } from "../../support/abort.js";
import type { Call } from "../../support/call.js";
import { SerenaError } from "../../support/errors.js";
import { ancestors, isInside } from "../../support/paths.js";
import { SourceText } from "../../support/text/source-text.js";
import { difference, ordered, type Splice } from "../../support/text/splice.js";
import { some } from "../../support/words.js";
import type { Project } from "../project.js";
import type { FileView } from "../workspace/file-view.js";
import { isWithin } from "../workspace/select-files.js";
import { refuseLoss } from "./check-loss.js";
import { refuseNewSyntaxErrors } from "./check-syntax.js";
import { commit, writeFailure } from "./commit.js";
import { diffOf, wholeFileDiff } from "./describe-change.js";
import { encodeEdited } from "./encode.js";
import { removeEmptyFolders, type Write } from "./file-step.js";
import { History } from "./history.js";

export type Change =
  /** With `moveTo`, the file also gets that path, which must be free. */
  | { source: SourceText; splices: Splice[]; moveTo?: string | undefined }
  | { create: string; text: string; encoding?: string }
  | { delete: SourceText }
  /** Exact bytes, from the history. */
  | { restore: Write };

export interface Edit {
  summary: string;
  /** At most one for each file. */
  changes: Change[];
  notes?: string[];
  leftovers?: TextMatch[];
  /** The name of the symbol whose text is replaced or removed. The edit may then neither lose other code nor add a syntax error. */
  symbol?: string;
  /** It is right only if no source file has changed since the snapshot. */
  isProjectWide?: boolean;
  /** The result of a refactoring's own check. Any other edit gets the ordinary one. */
  report?: ErrorReport | undefined;
  /** The id of the edit that this one takes back. */
  undoes?: string;
}

export type Prepared = Write & FileChange;

/** Works out the bytes of each file, and fails if a change may not be made. */
export async function prepareEdit(
  view: FileView,
  { changes, symbol }: Edit,
  signal: AbortSignal,
): Promise<Prepared[]> {
  const prepared: Prepared[] = [];
  for (const change of changes) {
    prepared.push(...(await prepare(view, change, symbol)));
    throwIfCancelled(signal);
  }
  return prepared;
}

/** Makes an edit in all its files or in none, and gives its id. A file that changed since it was read gives a `conflict`. */
export async function writeEdit(
  { spec }: Project,
  edit: Edit,
  prepared: readonly Prepared[],
  call: Call,
): Promise<string | undefined> {
  const history = new History(spec);
  let id: string | undefined;
  try {
    if (!edit.undoes) id = history.record(call.caller.author ?? call.caller.id, edit.summary, prepared);
    await commit(spec, prepared, call.signal);
  } catch (cause) {
    if (id) history.forget(id);
    throw SerenaError.is(cause) ? cause : writeFailure(`the history in ${spec.home}`, cause);
  }
  if (edit.undoes) history.forget(edit.undoes);
  const left = prepared
    .filter(({ after }) => !after)
    .flatMap((write) => ancestors(path.dirname(path.resolve(spec.root, write.path))));
  const inside = left.filter(
    (folder) => folder !== spec.root && isInside(spec.root, folder) && !folder.includes(".serena"),
  );
  removeEmptyFolders(inside);
  return id;
}

export function describeEdit(
  project: Project,
  { summary, notes = [], leftovers }: Edit,
  prepared: readonly Prepared[],
): EditResult {
  const ignored = ignoredAmong(project, prepared);
  return {
    applied: false,
    summary: prepared.length > 0 ? summary : "Nothing to change: the new text is the same as the old.",
    // An ignored file may hold secrets.
    files: prepared.map(({ path, change, diff, like }) => ({
      path,
      change,
      diff: ignored.includes(path) ? "" : diff,
      ...(like && { from: like }),
    })),
    notes: ignored.length > 0 ? [...notes, `Ignored by git, and changed too: ${some(ignored, 20)}`] : notes,
    ...(leftovers && { leftovers }),
  };
}

async function prepare(view: FileView, change: Change, symbol: string | undefined): Promise<Prepared[]> {
  const { rules, settings } = view.files;
  if ("restore" in change)
    return [restoring({ ...change.restore, path: rules.writable(change.restore.path) }, settings.encoding)];
  if ("create" in change) {
    const { text, encoding = settings.encoding } = change;
    const empty = new SourceText(rules.writable(change.create), Buffer.alloc(0), encoding);
    const after = encodeEdited(empty, [{ start: 0, end: 0, text }]);
    return [{ path: empty.path, after, change: "created", diff: wholeFileDiff("+", text) }];
  }
  const source = "delete" in change ? change.delete : change.source;
  const old = { path: rules.writable(source.path), before: source.bytes };
  if ("delete" in change) return [{ ...old, change: "deleted", diff: wholeFileDiff("-", source.text) }];

  const splices = ordered(source, change.splices);
  const after = splices.length > 0 ? encodeEdited(source, splices) : source.bytes;
  if (!change.moveTo && after.equals(source.bytes)) return [];
  if (symbol !== undefined) {
    await refuseLoss(source, splices, symbol);
    await refuseNewSyntaxErrors(source, splices);
  }
  const diff = diffOf(source, splices);
  if (!change.moveTo) return [{ ...old, after, change: "modified", diff }];
  const target = rules.writable(change.moveTo);
  if (view.exists(target))
    throw new SerenaError("edit_refused", `${source.path} cannot become ${target}, which exists already.`);
  return [
    { path: target, after, like: old.path, change: "created", diff },
    { ...old, change: "deleted", diff: "" },
  ];
}

function restoring(write: Write, encoding: string): Prepared {
  const [before, after] = [write.before, write.after].map(
    (bytes) => bytes && new SourceText(write.path, bytes, encoding),
  );
  const diff =
    before && after && !before.isBinary ? diffOf(before, [difference(before.text, after.text)]) : "";
  return { ...write, change: !before ? "created" : !after ? "deleted" : "modified", diff };
}

/** An edit of one file is of the file that the caller named. Among several, an ignored one may surprise. */
function ignoredAmong({ files }: Project, prepared: readonly Prepared[]): string[] {
  if (prepared.length < 2 || prepared.every((file) => isWithin(".serena", file.path))) return [];
  const { ignoredSources, unwalked } = files.tree.last;
  const isIgnored = (file = "") => ignoredSources.has(file) || unwalked.some((out) => isWithin(out, file));
  return prepared.filter((file) => isIgnored(file.path) || isIgnored(file.like)).map((file) => file.path);
}
