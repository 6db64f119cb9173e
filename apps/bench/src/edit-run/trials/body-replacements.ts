import { readSource } from "../../corpora.ts";
import type { TrialKind } from "../trial.ts";

/** Reads a body as an agent would, and writes it back with one more line. That line must be the only change. */
export const bodyReplacements: TrialKind = {
  title: "body replacements",
  weight: 0.1,
  draw({ project, symbols, random }) {
    const added = `    ${project.language.lineComment} réécrit 😀\n`;
    const functions = symbols.filter(
      ({ kind, line, endLine }) => (kind === "function" || kind === "method") && endLine > line,
    );
    return random.shuffled(functions).map((symbol) => ({
      symbol,
      async edit(editor) {
        const [namePath, relative_path] = [`/${symbol.namePath}`, symbol.path];
        const read = await editor.call("find_symbol", {
          name_path_pattern: namePath,
          relative_path,
          include_body: true,
        });
        if (read.isError) return read;
        const body = editor.bodyIn(read).replace("\n", `\n${added}`);
        return editor.call("replace_symbol_body", { name_path: namePath, relative_path, body });
      },
      async verify({ root, snapshot }) {
        const isOnlyChange =
          snapshot.changes().join() === symbol.path &&
          readSource(root, symbol.path).replace(new RegExp(`${added.trimEnd()}\\r?\\n`), "") ===
            snapshot.original(symbol.path);
        return isOnlyChange ? undefined : "the change is not just the added line";
      },
    }));
  },
};
