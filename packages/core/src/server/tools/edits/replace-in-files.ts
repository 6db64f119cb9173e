import { lines } from "../../../catalogue/define.js";
import { throwIfCancelled } from "../../../support/abort.js";
import { confine, confineForWrite } from "../../../support/confine.js";
import { SerenaError } from "../../../support/errors.js";
import { pacer } from "../../../support/pacer.js";

import type { SourceText } from "../../../support/text/source-text.js";
import type { Splice } from "../../../support/text/splice.js";
import { count, some } from "../../../support/words.js";
import type { Project } from "../../project.js";
import { FileView } from "../../workspace/file-view.js";
import { filesHolding } from "../../workspace/ripgrep.js";
import { isWithin, passingGlobs, type Selection, selectFiles } from "../../workspace/select-files.js";
import type { Planner } from "../handler.js";
import { isBinary, MAX_MATCHES, type Replacement, replacer, tooManyMatches } from "./find-text.js";
import { plainText } from "./nearest-match.js";
import { noMatch } from "./text-edits.js";

/** An edit is held in memory whole, old and new. */
const MAX_EDITED_BYTES = 256 * 1024 * 1024;

export const replaceInFiles: Planner<"replace_in_files"> = async ({ project, view, call }, args) => {
  const { root, files } = project;
  const { expected_count = -1, relative_path = "" } = args;
  files.rules.checkNotIgnored(confineForWrite(root, relative_path));
  const find = replacer(args);
  const { files: onDisk, unread } = selectFiles(files, args);
  const selected = onDisk.filter((file) => view.overlay.get(file) !== null);
  const missed = unlistedFiles(view, selected, args).find((source) => find(source).length > 0);
  if (missed) {
    throw new SerenaError(
      "edit_refused",
      `${missed.path} matches too, but an earlier step creates it or moves it there. Put this step first, or make it a call of its own.`,
    );
  }
  const changes: { source: SourceText; splices: Splice[] }[] = [];
  const skipped = unread.map((folder) => `${folder} (unreadable)`);
  let [total, bytes] = [0, 0];
  const giveWay = pacer();
  for (const file of selected) {
    await giveWay();
    throwIfCancelled(call.signal);
    const source = view.overlay.get(file) ?? files.tryRead(file);
    if (!source) skipped.push(`${file} (unreadable or too large)`);
    if (!source) continue;
    if (isBinary(source)) {
      if (selected.length === 1 || files.tree.languageOf(file)) skipped.push(`${file} (binary)`);
      continue;
    }
    const splices = find(source);
    if (splices.length === 0) continue;
    const protection = mayWrite(root, file) ? files.rules.protection(file) : "controls git or Serena";
    if (protection) {
      skipped.push(`${file} (${protection})`);
      continue;
    }
    changes.push({ source, splices });
    total += splices.length;
    bytes += source.bytes.length;
    if (total > MAX_MATCHES) throw tooManyMatches();
    if (bytes > MAX_EDITED_BYTES) {
      throw new SerenaError(
        "too_large",
        "The matching files hold over 256 MB. Narrow the path or the globs.",
      );
    }
  }

  const found = `${count(total, "match", "matches")} in ${count(changes.length, "file")}`;
  const notes = skipped.length > 0 ? [`Skipped: ${some(skipped, 20)}`] : [];
  if (total === 0 && expected_count !== 0) {
    const where = `the ${count(selected.length, "file")} that the path and the globs select`;
    const { code, message } = noMatch(where, await likelyFiles(project, selected, args, call.signal), args);
    throw new SerenaError(code, lines(message, notes));
  }
  if (expected_count >= 0 && total !== expected_count) {
    const rows = changes.map(({ source, splices }) => `${source.path} (${splices.length})`);
    throw new SerenaError(
      "edit_refused",
      lines(
        `expected_count is ${expected_count}, but the needle has ${found}, so nothing was written: ${some(rows, 30)}.`,
        notes,
      ),
    );
  }
  return { summary: `Replaced ${found}.`, changes, notes };
};

/** The new files of earlier steps that the path and the globs select. Whether git ignores them is not known yet. */
function unlistedFiles(view: FileView, listed: readonly string[], selection: Selection): SourceText[] {
  const scope = confine(view.files.root, selection.relative_path);
  const disk = new FileView(view.files);
  const added = [...view.overlay.keys()].filter(
    (file) => isWithin(scope, file) && !disk.exists(file) && !listed.includes(file),
  );
  return passingGlobs(added, selection).flatMap((file) => view.overlay.get(file) ?? []);
}

function mayWrite(root: string, file: string): boolean {
  try {
    return confineForWrite(root, file) === file;
  } catch {
    return false;
  }
}

/** A few files in which to look for text like the needle: those that hold its longest words. */
async function likelyFiles({ root, files }: Project, all: string[], args: Replacement, signal: AbortSignal) {
  const words = (plainText(args).match(/\w{3,80}/g) ?? []).sort((a, b) => b.length - a.length);
  let likely = all;
  for (const word of words.slice(0, 3)) {
    const holders = await filesHolding(root, word, likely, signal);
    if (holders.length > 0) likely = holders;
  }
  return likely.slice(0, 20).flatMap((file) => {
    const source = files.tryRead(file);
    return source && !isBinary(source) ? source : [];
  });
}
