import type { ImportSyntax, Moving } from "../../../languages/moving.js";
import type { Location } from "../../../support/text/location.js";
import type { SourceText } from "../../../support/text/source-text.js";
import type { Span } from "../../../support/text/splice.js";
import type { Snapshot } from "../../snapshot.js";
import type { Refactoring } from "../refactor/refactoring.js";
import type { UseSearch } from "../refactor/use-search.js";

/** What the steps of one symbol's move share. */
export interface Move {
  search: UseSearch;
  refactoring: Refactoring;
  moves: NonNullable<Moving["moves"]>;
  syntax: ImportSyntax;
  from: SourceText;
  to: SourceText;
  /** The parts of `from` that go. */
  spans: readonly Span[];
  /** Whether a place lies in those parts. */
  isMoved(at: Location): boolean;
  /** The names under which others import it, from its old file and from its new one. */
  exportedAs: string;
  newExport: string;
  isExported: boolean;
  isType: boolean;
  /** A snapshot in which the new file and its packages exist. */
  layout: Snapshot;
}
