import { z } from "zod";
import type { Diagnostic } from "../../../catalogue/results.js";
import { confine } from "../../../support/confine.js";
import { SerenaError } from "../../../support/errors.js";
import { lineWindow } from "../../../support/line-window.js";
import { fromServerLine } from "../../index/positions.js";
import { parseAnswer } from "../../index/serena-symbols.js";
import type { Handler } from "../../project.js";
import { DIAGNOSTICS_COMPLETE } from "../../serena/add-ons/add-on.js";

const SEVERITIES = ["error", "warning", "information", "hint"] as const;

const position = z.object({ line: z.number() });
const reported = z.object({
  message: z.string(),
  range: z.object({ start: position, end: position }),
  code: z.union([z.string(), z.number()]).nullish(),
});

/** By file, severity and symbol. */
const answerSchema = z.record(z.string(), z.record(z.string(), z.record(z.string(), z.array(reported))));

/** Serena waits 5 s for tsserver, and then says that there are none. */
const ATTEMPTS = 4;

export const getDiagnostics: Handler<"get_diagnostics_for_file"> = async (project, args, call) => {
  const path = confine(project.root, args.relative_path);
  const source = project.files.read(path);
  const { first, last } = lineWindow(path, source.lineCount, args);
  project.languages.require(path);
  await project.view.sync(call);
  const language = project.languages.require(path);
  const { sources, ignoredSources } = project.files.tree.last;
  // For a file that it skips, Serena would ask whichever server comes first. The outline says why it is skipped.
  if (!sources.has(path) && !ignoredSources.has(path)) await project.index.outline(path, call);
  const marksItsEnd = language.name === "typescript" && project.languages.servers.includes("typescript");

  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const answer = await project.session.read("get_diagnostics_for_file", { relative_path: path }, call);
    const all = Object.values(parseAnswer(answerSchema, answer))
      .flatMap((bySeverity) => Object.entries(bySeverity))
      .flatMap(([name, bySymbol]) =>
        Object.values(bySymbol).flatMap((rows) => rows.map((row) => ({ ...row, name }))),
      );
    if (marksItsEnd && !all.some(({ message }) => message === DIAGNOSTICS_COMPLETE)) continue;

    const diagnostics = all.flatMap(({ name, message, range, code }): Diagnostic | [] => {
      const severity = SEVERITIES.find((known) => known === name.toLowerCase()) ?? "error";
      const line = fromServerLine(source, range.start.line);
      const isWanted =
        SEVERITIES.indexOf(severity) < (args.min_severity ?? 4) && message !== DIAGNOSTICS_COMPLETE;
      if (!isWanted || line > last || fromServerLine(source, range.end.line) < first) return [];
      return { line, severity, message, ...(code != null && { code: String(code) }) };
    });
    const rank = ({ severity }: Diagnostic) => SEVERITIES.indexOf(severity);
    return { path, diagnostics: diagnostics.sort((a, b) => rank(a) - rank(b) || a.line - b.line) };
  }
  throw new SerenaError(
    "not_ready",
    `The language server has not finished checking ${path}. Try again in a moment.`,
  );
};
