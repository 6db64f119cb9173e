import { inTurns } from "../../support/in-turns.ts";
import { KINDS } from "../definition.ts";
import type { Editor } from "../editor.ts";
import { naming, type TrialKind } from "../trial.ts";

/** Renames one symbol of each kind in turn. The definition must have the new name afterwards. */
export const renames: TrialKind = {
  title: "renames",
  weight: 1,
  minShareRight: ({ renameTarget }) => renameTarget,
  draw: ({ project, symbols, random }) =>
    inTurns(KINDS.map((kind) => random.shuffled(symbols.filter((symbol) => symbol.kind === kind)))).map(
      (symbol) => {
        const to = newName(symbol.name);
        const call = (extra: object) => (editor: Editor) =>
          editor.call("rename_symbol", {
            ...naming(editor, "rename_symbol", "name_path", symbol),
            new_name: to,
            ...extra,
          });
        return {
          symbol,
          renamed: { from: symbol.name, to },
          edit: call({}),
          secondCall(refusal) {
            const unconfirmed = ["rename", "keep"].find((it) => refusal.includes(`unconfirmed: "${it}"`));
            return unconfirmed ? call({ unconfirmed }) : undefined;
          },
          async verify({ root }) {
            const after = await project.language.definitions(root, [symbol.path]);
            const isRenamed = after.some(
              ({ name, kind, line }) => name === to && kind === symbol.kind && line === symbol.line,
            );
            return isRenamed ? undefined : "the definition does not have the new name";
          },
        };
      },
    ),
};

/** A name in the old one's style that no project has. */
function newName(name: string): string {
  if (!/[a-z]/.test(name)) return `${name}_ANEW`;
  return /[A-Z]/.test(name) ? `${name}Anew` : `${name}_anew`;
}
