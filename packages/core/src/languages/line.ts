import type { Diagnostic, Range } from "vscode-languageserver-protocol";
import type { Location, TextEdit } from "../support/text/location.js";
import type { SourceText } from "../support/text/source-text.js";
import type { Span } from "../support/text/splice.js";
import type { Analysis } from "./analysis.js";

export type Request = <Result>(method: string, params: object) => Promise<Result>;

export type Notify = (method: string, params: object) => void;

/** A server's own answers about one snapshot, before its language's folder has added to them. */
export interface Line {
  readonly analysis: Analysis;
  definitions(places: readonly Location[]): Promise<Location[][]>;
  /** Sends a `textDocument/` request for each place. An error counts as no answer. */
  at<Result>(method: string, places: readonly Location[], more?: object): Promise<(Result | null)[]>;
  /** The places in an answer that holds LSP locations. */
  locations(answer: unknown): Location[];
  spanOf(source: SourceText, range: Range): Span;
  /** The same server, shown these edits. They are never written. */
  withEdits(edits: readonly TextEdit[]): Promise<Line>;
}

/** The answers that a language's folder gives in the place of its server's. */
export interface Answers {
  definitions?(line: Line, places: readonly Location[]): Promise<Location[][]>;
  references?(line: Line, place: Location): Promise<Location[]>;
  implementations?(line: Line, place: Location): Promise<Location[]>;
}

/** Stands between core and one process of a server that must be waited for, or that only pushes what core pulls. */
export interface Driver {
  /** Hears what the server announces. */
  onNotification(method: string, params: unknown): void;
  /** Takes the place of sending a notification. */
  notify?: Notify;
  /** Takes the place of sending a request. */
  request(send: Request): Request;
}

/** One snapshot, as a compiler needs it. */
export interface Compilation {
  /** It is the same object for as long as the files are the same. */
  state: object;
  /** The project's files. */
  paths: readonly string[];
  /** The files that differ from the disk. `null` is one that is deleted. */
  overlay: ReadonlyMap<string, SourceText | null>;
  tryRead(file: string): SourceText | undefined;
  /** A refactoring must hold for every configuration that can be built, and not only for the default one. */
  isProof: boolean;
  signal: AbortSignal;
}

/** What a checker says about one file. */
export interface FileReport {
  diagnostics: Diagnostic[];
  /** Why errors may be missing. */
  unchecked?: string | undefined;
}

export type Compiler = (compilation: Compilation, sources: readonly SourceText[]) => Promise<FileReport[]>;
