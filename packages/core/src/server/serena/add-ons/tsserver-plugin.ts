import type { AddOnTools } from "./add-on.js";

type Method = (...args: unknown[]) => unknown;

/** The parts of `ts.server.PluginCreateInfo` that are used. */
interface PluginInfo {
  languageService: Record<string, Method> & {
    getProgram(): { getSourceFile(name: string): unknown };
    getSyntacticDiagnostics(name: string): unknown[];
    getSemanticDiagnostics(name: string): unknown[];
    getSuggestionDiagnostics(name: string): unknown[];
  };
  project: {
    /** Also brings the project up to date. */
    getLanguageService(): unknown;
    projectService: {
      getScriptInfo(file: string): { isScriptOpen(): boolean; reloadFromFile(): void } | undefined;
    };
  };
}

/**
 * Reads changed files again before each question. tsserver ignores what Serena announces, and its own watcher may
 * be late.
 *
 * Also reports all three kinds of diagnostics at once, with one entry more that says so. Serena (1.7, 2.1) takes
 * the first list that is not empty, and waits 5 s for one. So a clean file would take 5 s, a slow project would
 * read as clean, and a syntax error could hide the type errors.
 */
export function tsserverPlugin({ completeMessage, takeChanges }: AddOnTools) {
  const questions = [
    "findReferences",
    "findRenameLocations",
    "getDefinitionAndBoundSpan",
    "getDefinitionAtPosition",
    "getImplementationAtPosition",
    "getQuickInfoAtPosition",
    "getReferencesAtPosition",
    "getRenameInfo",
  ];
  const create = ({ languageService: service, project }: PluginInfo) => {
    const catchUp = () => {
      for (const file of takeChanges()) {
        const script = project.projectService.getScriptInfo(file);
        if (script && !script.isScriptOpen()) script.reloadFromFile();
      }
      project.getLanguageService();
    };
    const caughtUp =
      (name: string): Method =>
      (...args) => {
        catchUp();
        return service[name]?.(...args);
      };
    return {
      ...service,
      ...Object.fromEntries(questions.map((name) => [name, caughtUp(name)])),
      getSemanticDiagnostics: () => [],
      getSuggestionDiagnostics: () => [],
      getSyntacticDiagnostics(name: string) {
        catchUp();
        const file = service.getProgram().getSourceFile(name);
        return [
          ...service.getSyntacticDiagnostics(name),
          ...service.getSemanticDiagnostics(name),
          ...service.getSuggestionDiagnostics(name),
          { file, start: 0, length: 0, category: 2, code: 0, messageText: completeMessage },
        ];
      },
    };
  };
  return () => ({ create });
}
