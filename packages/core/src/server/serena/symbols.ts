import * as z from "zod";
import { numbered, type SymbolNode } from "../../languages/symbol-node.js";
import { SerenaError } from "../../support/errors.js";
import type { SourceText } from "../../support/text/source-text.js";
import { parsePart } from "../index/name-path.js";
import { fromServerLine } from "./positions.js";

const lines = z.object({ start_line: z.number(), end_line: z.number() });

/** A symbol in one of Serena's answers. Its lines start at 0. */
export const serenaSymbol = z.object({
  name_path: z.string(),
  kind: z.string(),
  relative_path: z.string().transform((path) => path.replaceAll("\\", "/")),
  body_location: lines,
  info: z.string().optional(),
  // Left unchecked: a large folder has some hundred thousand of them.
  children: z.custom<Children>().optional(),
});

export type SerenaSymbol = z.output<typeof serenaSymbol>;

/** Serena groups children by kind. */
type Children = Record<
  string,
  { name: string; body_location: z.output<typeof lines>; children?: Children }[]
>;

export function parseAnswer<Schema extends z.ZodType>(schema: Schema, answer: string): z.output<Schema> {
  try {
    return schema.parse(JSON.parse(answer));
  } catch (cause) {
    throw new SerenaError("serena_failed", `Serena's answer was not understood: ${answer.slice(0, 200)}`, {
      cause,
    });
  }
}

/** The arguments with which `find_symbol` gives every symbol of a file or a folder. */
export function everySymbolIn(path: string): object {
  // Files are symbols too, and would bring the whole tree a second time.
  return {
    name_path_pattern: "/",
    substring_matching: true,
    depth: 200,
    relative_path: path,
    exclude_kinds: [1],
  };
}

/** One file's top-level symbols as a tree. */
export function toNodes(source: SourceText, symbols: readonly SerenaSymbol[]): SymbolNode[] {
  const node = (
    name: string,
    kind: string,
    at: z.output<typeof lines>,
    children: Children = {},
  ): SymbolNode => ({
    name,
    kind,
    overload: undefined,
    startLine: fromServerLine(source, at.start_line),
    endLine: fromServerLine(source, at.end_line),
    // Serena leaves the overload numbers out of a list of children.
    children: numbered(
      Object.entries(children).flatMap(([kind, group]) =>
        group.map((c) => node(c.name, kind, c.body_location, c.children)),
      ),
    ),
    place: undefined,
  });
  // Two language servers may both serve a file.
  const unique = new Map(
    symbols.map((symbol) => [`${symbol.name_path}:${symbol.body_location.start_line}`, symbol]),
  );
  return [...unique.values()]
    .map(({ name_path, kind, body_location, children }) => {
      const { name, overload } = parsePart(name_path);
      return Object.assign(node(name, kind, body_location, children), { overload });
    })
    .sort((a, b) => a.startLine - b.startLine);
}
