import type { SymbolNode } from "../languages/symbol-node.js";
import type { Location, TextEdit } from "../support/text/location.js";
import type { SourceText } from "../support/text/source-text.js";

export const SEVERITIES = ["error", "warning", "information", "hint"] as const;

export interface Problem extends Location {
  severity: (typeof SEVERITIES)[number];
  message: string;
  code?: string | undefined;
  /** The diagnostic as the server gave it, which it wants back when asked for a fix. */
  raw?: unknown;
}

/** The questions that one language's server answers about one snapshot, over the direct line or through Serena. */
export interface Analyzer {
  /** Only the direct line has columns and unwritten text, and answers in milliseconds. */
  readonly isDirect: boolean;
  /** For each place, what the name there stands for. Empty where the server cannot tell. */
  definitions(places: readonly Location[]): Promise<Location[][]>;
  references(place: Location): Promise<Location[]>;
  /** `undefined` if the server has no such request. */
  implementations(place: Location): Promise<Location[] | undefined>;
  rename(place: Location, name: string): Promise<TextEdit[]>;
  hover(place: Location): Promise<string | undefined>;
  /** `isProof` asks a compiler for every configuration that it can build. */
  diagnostics(sources: readonly SourceText[], isProof?: boolean): Promise<Problem[][]>;
  /** The import that the server offers to fix an error, in its own words. */
  importFor(problem: Problem): Promise<string | undefined>;
  /** The server's edits for files that are about to move, from each old path to the new. */
  fileRenames(moves: ReadonlyMap<string, string>, open: readonly SourceText[]): Promise<TextEdit[]>;
  /** For each file its symbols, or why the server gave none. */
  symbols(sources: readonly SourceText[]): Promise<(SymbolNode[] | Error)[]>;
}
