import type { FullDocumentDiagnosticReport } from "vscode-languageserver-protocol";
import { SerenaError } from "../../support/errors.js";
import { findProgram } from "../../support/launch/plans.js";
import type { ServerDefinition } from "../language.js";
import { answers } from "./answers.js";
import { GoplsDriver } from "./driver.js";

const NOT_BUILT = "gopls does not build it: it needs a build tag or cgo, or is in no module";
const START = { line: 0, character: 0 };

export const gopls: ServerDefinition = {
  // Serena runs the `gopls` on PATH, and says itself if there is none.
  async prepare({ own, env, tap }) {
    const program = findProgram("gopls", env);
    if (program) tap.onPath("gopls", program);
    return own;
  },
  launch: async () => ({ drive: (notify) => new GoplsDriver(notify) }),
  initializationOptions: { pullDiagnostics: true },
  answers,
  async diagnostics(request, uri) {
    try {
      const report = await request<FullDocumentDiagnosticReport>("textDocument/diagnostic", {
        textDocument: { uri },
      });
      return report.items ?? [];
    } catch (error) {
      if (!SerenaError.is(error, "serena_failed") || !/no package metadata/.test(error.message)) throw error;
      return [{ range: { start: START, end: START }, severity: 4, message: NOT_BUILT }];
    }
  },
  whyIncomplete: (diagnostics) => (diagnostics[0]?.message === NOT_BUILT ? NOT_BUILT : undefined),
};
