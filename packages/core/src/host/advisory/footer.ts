import { cut } from "../output/limit.js";
import type { Advice } from "./types.js";

/** The most characters that a footer shows of a result. `cut` counts bytes, so it stays within this too. */
const MAX_RESULT = 4000;
const CUT_NOTE = "\n[cut: call the tool for the rest]";

// The blank line before the rule keeps Markdown from making a heading of the answer's last line.
const footer = (heading: string, ...paragraphs: string[]) =>
  ["\n\n---", `## 🧭 ${heading}`, ...paragraphs].join("\n\n");

/** Asks the host's model to make the call. `failure` is why it could not be made here. */
export function adviceFooter({ suggestedTool, suggestedArgs, rationale }: Advice, failure?: string): string {
  return footer(
    "Serena enrichment available",
    `Call \`${suggestedTool}\` with ${quote(JSON.stringify(suggestedArgs), 1, " ")}.`,
    `_Rationale:_ ${rationale}`,
    ...(failure ? ["The call failed here:", fenced(failure)] : []),
  );
}

export function contextFooter(tool: string, text: string): string {
  return footer("Serena context", `Result from \`${tool}\`:`, fenced(text));
}

function fenced(text: string): string {
  const limit = { bytes: MAX_RESULT - CUT_NOTE.length, lines: Infinity };
  return quote(text.length <= MAX_RESULT ? text : cut(text, limit) + CUT_NOTE, 3, "\n");
}

/** Puts text between more backticks than it holds in a row, so that it cannot end its own quotation. */
function quote(text: string, least: number, padding: string): string {
  const length = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length + 1), least);
  const mark = "`".repeat(length);
  return [mark, text, mark].join(length > 1 ? padding : "");
}
