import * as z from "zod";
import { defineTool, field, groupByPath, lineRange, lines } from "./define.js";
import type { SymbolInfo } from "./results.js";

/** A symbol that is related to another: where it is declared, or where it uses that one. */
export interface Link {
  path: string;
  line: number;
  /** Empty for code at the top level of a file. */
  namePath: string;
  /** The text gives only its name, which is enough for the next query. */
  isDependency?: boolean;
}

const RELATIONS = {
  bases: "Base types",
  methods: "Methods",
  subtypes: "Subtypes",
  overrides: "Overrides",
  implementations: "Implemented or overridden by",
  callees: "Calls",
  dependencies: "Calls in dependencies",
  unresolved: "Calls that the server cannot resolve",
  users: "Used by",
  possibleUsers: "Possibly used by",
  tests: "Tests",
  indirectTests: "Tests of its users",
};

export type Relation = keyof typeof RELATIONS;

export interface Explored extends Pick<SymbolInfo, "path" | "namePath" | "kind" | "startLine" | "endLine"> {
  /** How a symbol that the query did not match was reached, such as `called by Cart/total`. */
  via?: string | undefined;
  /** A gap in the numbers stands for lines that are shown under another symbol, or left out. */
  code: { line: number; text: string }[];
  relations: { relation: Relation; links: Link[]; omitted: number }[];
  /** What cannot be told about it, and what was cut. */
  notes: string[];
}

export interface Exploration {
  symbols: Explored[];
  /** What did not fit, best first. Each is a valid `query`, as are several with spaces between them. */
  leftOut: string[];
  notes: string[];
}

export const explore = defineTool({
  access: "read",
  description:
    "Start here. From symbol names or a plain-word question: bodies, callers, callees (to depth), subtypes and tests.",
  input: {
    query: field.text,
    relative_path: field.optionalText,
    depth: z.int().min(0).max(5).optional(),
    max_answer_chars: field.number,
  },
  render: ({ symbols, leftOut, notes }: Exploration) =>
    [
      ...symbols.map(renderExplored),
      lines(notes, leftOut.length > 0 && `Left out. To get any, explore with query: ${leftOut.join(" ")}`),
    ]
      .filter(Boolean)
      .join("\n\n"),
});

function renderExplored({ path, namePath, via, code, relations, notes, ...range }: Explored): string {
  return lines(
    `${path}:${lineRange(range)} ${namePath}${via ? ` (${via})` : ""}`,
    code.map(({ line, text }) => `${line}:${text}`),
    relations.map(({ relation, links, omitted }) => {
      const rows = renderLinks(links, path, relation === "dependencies" || relation === "unresolved");
      return `${RELATIONS[relation]}: ${rows || "nothing that names it"}${omitted ? ` and ${omitted} more` : ""}`;
    }),
    notes,
  );
}

/** A file is named once, and the symbol's own file not at all. */
function renderLinks(links: readonly Link[], own: string, namesOnly: boolean): string {
  const bare = links.filter(({ isDependency }) => namesOnly || isDependency);
  const placed = groupByPath(links.filter((link) => !bare.includes(link)))
    .sort(([a], [b]) => Number(b === own) - Number(a === own))
    .map(([path, group]) => {
      const rows = group.map(({ namePath, line }) => `${namePath}:${line}`).join(", ");
      return path === own ? rows : `${path}${rows.startsWith(":") ? "" : " "}${rows}`;
    });
  return [...placed, bare.map(({ namePath }) => namePath).join(", ")].filter(Boolean).join("; ");
}
