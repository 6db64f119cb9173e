import path from "node:path";
import type { Diagnostic } from "vscode-languageserver-protocol";
import { textOf } from "../../support/try-read.js";

interface RustcSpan {
  file_name: string;
  line_start: number;
  line_end: number;
  column_start: number;
  column_end: number;
  is_primary: boolean;
  label: string | null;
  expansion: { span: RustcSpan } | null;
}

interface CargoMessage {
  reason: string;
  target?: { src_path: string };
  filenames?: string[];
  message?: { message: string; level: string; code: { code: string } | null; spans: RustcSpan[] };
}

/** What one run of `cargo check` found. Paths are the project's. */
export interface CargoOutput {
  diagnostics: { file: string; diagnostic: Diagnostic }[];
  /** The files of the crates that were checked to the end. */
  compiled: string[];
}

/** `workspace` is the folder from which rustc's paths start. `fileOf` gives the project's name for an absolute path. */
export function readOutput(
  stdout: string,
  workspace: string,
  fileOf: (absolute: string) => string | undefined,
): CargoOutput {
  const output: CargoOutput = { diagnostics: [], compiled: [] };
  const own = (name: string) => fileOf(path.resolve(workspace, name));
  for (const line of stdout.split("\n").filter((it) => it.startsWith('{"reason"'))) {
    const { reason, target, filenames = [], message } = JSON.parse(line) as CargoMessage;
    const crate = target && own(target.src_path);
    if (!crate) continue;
    if (reason === "compiler-artifact")
      output.compiled.push(crate, ...filenames.flatMap(sourcesOf).flatMap((it) => own(it) ?? []));
    if (!message || !/^(error|warning)/.test(message.level) || message.message.startsWith("aborting due"))
      continue;
    // An error inside another crate's macro is shown where the macro is called.
    let span = message.spans.find((it) => it.is_primary);
    const label = span?.label;
    while (span && !own(span.file_name)) span = span.expansion?.span;
    const diagnostic: Diagnostic = {
      range: {
        start: { line: (span?.line_start ?? 1) - 1, character: (span?.column_start ?? 1) - 1 },
        end: { line: (span?.line_end ?? 1) - 1, character: (span?.column_end ?? 1) - 1 },
      },
      severity: message.level === "warning" ? 2 : 1,
      message: label ? `${message.message}: ${label}` : message.message,
      ...(message.code && { code: message.code.code }),
    };
    output.diagnostics.push({ file: (span && own(span.file_name)) ?? crate, diagnostic });
  }
  return output;
}

/** rustc lists the files that it read beside each artifact, each as a rule without prerequisites. */
function sourcesOf(artifact: string): string[] {
  const { dir, name } = path.parse(artifact);
  const rules = [name, name.replace(/^lib/, "")].map((it) => textOf(path.join(dir, `${it}.d`))).join("\n");
  return [...rules.matchAll(/^([^#\n].*):$/gm)].map(([, file = ""]) => file.replaceAll("\\ ", " "));
}
