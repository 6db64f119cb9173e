import type { Location, TextEdit } from "../support/text/location.js";
import type { SourceText } from "../support/text/source-text.js";
import type { Objection, Role, SymbolScope } from "./language.js";
import type { Outline } from "./symbol-node.js";

/** What a language's folder may ask about one snapshot of the project. */
export interface Analysis {
  readonly root: string;
  tryRead(file: string): SourceText | undefined;
  /** False for a dependency, for build output and for a file outside the project. */
  owns(file: string): boolean;
  /**
   * The project's files that hold a word. A path as `like` keeps those in that file's language, and a pattern
   * those whose path it matches.
   */
  holders(word: string, like?: string | RegExp): SourceText[];
  /** The project with these edits, which are not written. */
  withEdits(edits: readonly TextEdit[]): Analysis;
  /** The project's files in the language of that file. */
  filesLike(file: string): string[];
  hasFolder(folder: string): boolean;
  /** The files that may import this one directly. */
  importersOf(source: SourceText): SourceText[];
  /** The server's edits for files that are about to move. `open` are the documents that it should have loaded. */
  fileRenames(moves: ReadonlyMap<string, string>, open: readonly SourceText[]): Promise<TextEdit[]>;
  /** Why the server may leave out errors of a file, if it may. */
  whyUnchecked(source: SourceText): Promise<string | undefined>;
  outline(file: string): Promise<Outline>;
  /** For each place, in one language, what the name there stands for. Empty where the server cannot tell. */
  definitions(places: readonly Location[]): Promise<Location[][]>;
  references(place: Location): Promise<Location[]>;
  /** `undefined` if the server has no such request. */
  implementations(place: Location): Promise<Location[] | undefined>;
  rename(place: Location, name: string): Promise<TextEdit[]>;
}

/** A search for the uses of one symbol, as far as it has come. */
export interface Search extends SymbolScope {
  readonly analysis: Analysis;
  readonly name: string;
  /** The declaration that the caller named. */
  readonly origin: Location;
  /** All matches of the name in the files of its language. */
  readonly matches: readonly Location[];
  /** The matches that are this symbol, its declarations included. */
  readonly confirmed: readonly Location[];
  readonly declarations: readonly Location[];
  /** The server's references that hold another name, as those of a default import do. */
  readonly aliased: readonly Location[];
  roleOf(match: Location): Role;
  definitionsOf(match: Location): Location[];
  /** Records a use that follows from a rule of the language, and that the server does not resolve. */
  confirm(match: Location): void;
  /** Records a reason against both a rename and a delete. */
  object(objection: Objection): void;
  /** The confirmed and the possible uses of another symbol, without its declarations and imports. */
  usesOf(declaration: Location): Promise<Location[]>;
}
