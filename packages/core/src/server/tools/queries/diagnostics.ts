import type { Diagnostic } from "../../../catalogue/results.js";
import { confine } from "../../../support/confine.js";
import { lineWindow } from "../../../support/line-window.js";
import { type Problem, SEVERITIES } from "../../analyzer.js";
import type { Query } from "../handler.js";

export const getDiagnostics: Query<"get_diagnostics_for_file"> = async (snapshot, args) => {
  const path = confine(snapshot.root, args.relative_path);
  const source = snapshot.read(path);
  const { first, last } = lineWindow(path, source.lineCount, args);
  const [problems = []] = await (await snapshot.analyzer(path)).diagnostics([source]);
  const rank = ({ severity }: Problem) => SEVERITIES.indexOf(severity);
  const wanted = problems.filter(
    (it) =>
      rank(it) < (args.min_severity ?? 4) &&
      source.lineAt(it.start) <= last &&
      source.lineAt(it.end) >= first,
  );
  return {
    path,
    diagnostics: wanted.sort((a, b) => rank(a) - rank(b) || a.start - b.start).map(toDiagnostic),
  };
};

export function toDiagnostic({ source, start, severity, message, code }: Problem): Diagnostic {
  return { line: source.lineAt(start), severity, message, ...(code !== undefined && { code }) };
}
