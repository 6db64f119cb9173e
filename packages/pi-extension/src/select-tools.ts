import type { ToolName } from "@serena/core";
import type { PiTool } from "./describe-tools.js";

const DEFAULTS: ToolName[] = [
  "explore",
  "get_symbols_overview",
  "find_symbol",
  "find_referencing_symbols",
  "search_for_pattern",
];

/** The five look-ups and what `setting` adds: `all`, or names. The shell comes only by its name. */
export function selectTools(catalogue: PiTool[], setting: string): { tools: PiTool[]; problem?: string } {
  const words = setting.split(/[\s,]+/).filter(Boolean);
  const names = (word: string, tool: PiTool) =>
    word === "all"
      ? tool.access !== "shell"
      : [word, `serena_${word}`].includes(tool.piName) || word === tool.name;
  const tools = catalogue.filter((tool) => [...DEFAULTS, ...words].some((word) => names(word, tool)));
  const unknown = words.filter((word) => !catalogue.some((tool) => names(word, tool)));
  if (unknown.length === 0) return { tools };
  const known = catalogue.map(({ name }) => name).join(", ");
  return {
    tools,
    problem: `Serena has no tool "${unknown.join('", "')}". SERENA_TOOLS and --serena-tools take "all" or: ${known}.`,
  };
}
