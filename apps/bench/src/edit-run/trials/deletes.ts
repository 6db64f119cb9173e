import { readSource } from "../../corpora.ts";
import { inTurns } from "../../support/in-turns.ts";
import type { Definition } from "../definition.ts";
import { trackedFiles } from "../tracked-files.ts";
import { naming, type TrialKind } from "../trial.ts";

/**
 * Deletes functions, methods, fields and types. Nearly all symbols are in use and rightly refused, so every
 * other trial takes one of those whose names occur least often in the project's code, tests included.
 */
export const deletes: TrialKind = {
  title: "deletes",
  weight: 0.3,
  draw({ project, root, symbols, random }) {
    const counts = countWords(root, trackedFiles(root, project.language.files));
    const occurrences = ({ name }: Definition) => counts.get(name) ?? 0;
    const candidates = symbols.filter(({ kind }) => kind !== "parameter" && kind !== "local");
    const rarestFirst = random.shuffled(candidates).sort((a, b) => occurrences(a) - occurrences(b));
    return [...new Set(inTurns([rarestFirst, random.shuffled(candidates)]))].map((symbol) => ({
      symbol,
      edit: (editor) =>
        editor.call("safe_delete_symbol", naming(editor, "safe_delete_symbol", "name_path_pattern", symbol)),
      async verify() {
        const isAlike = ({ path, namePath, kind }: Definition) =>
          path === symbol.path && namePath === symbol.namePath && kind === symbol.kind;
        const after = await project.language.definitions(root, [symbol.path]);
        const isGone = after.filter(isAlike).length < symbols.filter(isAlike).length;
        return isGone ? undefined : "the definition is still there";
      },
    }));
  },
};

function countWords(root: string, files: string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const file of files)
    for (const [word] of readSource(root, file).matchAll(/[#$\p{ID_Continue}]+/gu))
      counts.set(word, (counts.get(word) ?? 0) + 1);
  return counts;
}
