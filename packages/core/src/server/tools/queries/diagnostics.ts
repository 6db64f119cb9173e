import type { Diagnostic } from "../../../catalogue/results.js";
import { languageOf } from "../../../languages/index.js";
import { confine } from "../../../support/confine.js";
import { SerenaError } from "../../../support/errors.js";
import { groupBy } from "../../../support/group-by.js";
import { lineWindow } from "../../../support/line-window.js";
import { comparePaths } from "../../../support/paths.js";
import { type Problem, SEVERITIES } from "../../analyzer.js";
import type { Snapshot } from "../../snapshot.js";
import { sourcesAtHead } from "../../workspace/git-head.js";
import { isWithin } from "../../workspace/select-files.js";
import { diagnosticsIn } from "../check/collect-errors.js";
import { toCodeError } from "../check/compare-errors.js";
import { Unchecked, withDependents } from "../check/reach.js";
import type { Query } from "../handler.js";
import { checkListed, isFolder } from "./match-symbols.js";

export const getDiagnostics: Query<"get_diagnostics_for_file"> = async (snapshot, args) => {
  const path = confine(snapshot.root, args.relative_path);
  const unchecked = new Unchecked();
  const isFile = !isFolder(snapshot, path);
  if (!isFile && (args.start_line ?? 0) + (args.end_line ?? -1) > -1)
    throw new SerenaError("invalid_argument", "start_line and end_line need relative_path to name a file.");
  const { first, last } = isFile
    ? lineWindow(path, snapshot.read(path).lineCount, args)
    : { first: 1, last: Infinity };
  const files = isFile
    ? [path]
    : args.relative_path
      ? inFolder(snapshot, path, unchecked)
      : await changedFiles(snapshot);

  const problems = new Map<string, Problem[]>();
  for (const group of groupBy(files, languageOf).values()) {
    try {
      for (const [file, own] of await diagnosticsIn(snapshot, group)) problems.set(file, own);
      unchecked.add(
        "unreadable, larger than 4 MB, or in a language that is off",
        group.filter((file) => !problems.has(file)),
      );
    } catch (error) {
      if (isFile || !SerenaError.is(error, "language_off")) throw error;
      unchecked.add(error.message.split("\n")[0] ?? "", group);
    }
  }
  const rank = ({ severity }: Problem) => SEVERITIES.indexOf(severity);
  const diagnostics = [...problems.values()]
    .flat()
    .filter(
      (it) =>
        rank(it) < (args.min_severity ?? 2) &&
        it.source.lineAt(it.start) <= last &&
        it.source.lineAt(it.end) >= first,
    )
    .sort((a, b) => comparePaths(a.source.path, b.source.path) || rank(a) - rank(b) || a.start - b.start)
    .map(
      (problem): Diagnostic => ({
        ...toCodeError(snapshot, problem),
        ...(isFile && { message: problem.message }),
        severity: problem.severity,
      }),
    );
  const checked = unchecked.typeChecked(snapshot, [...problems.keys()]).length;
  return { path, diagnostics, checked, unchecked: unchecked.rows, isFile };
};

function inFolder(snapshot: Snapshot, folder: string, unchecked: Unchecked): string[] {
  checkListed(snapshot, folder);
  const { served, unserved } = snapshot.project.index.coverage();
  const others = [...unserved].filter(([file, { onDemand }]) => isWithin(folder, file) && !onDemand);
  unchecked.add(
    "its language is off, or its folder usually holds output",
    others.map(([file]) => file),
  );
  return served.filter((file) => isWithin(folder, file));
}

/** The source files that differ from git's HEAD, and their dependents. */
async function changedFiles(snapshot: Snapshot): Promise<string[]> {
  const head = await sourcesAtHead(snapshot.view, snapshot.call.signal);
  const files: string[] = [];
  for (const [language, changed] of groupBy(head.keys(), languageOf))
    if (!language.onDemand)
      files.push(...(await withDependents(snapshot.with(head), snapshot, language, changed)));
  return files.filter((file) => snapshot.view.exists(file));
}
