import type { Location, TextEdit } from "../support/text/location.js";
import type { SourceText } from "../support/text/source-text.js";
import type { Span } from "../support/text/splice.js";
import type { Analysis, Search } from "./analysis.js";
import type { Objection } from "./language.js";
import type { Loading } from "./load-order.js";
import type { SyntaxNode } from "./syntax/parser.js";

/** One name that a file imports. */
export interface Import {
  /** As it is written in the statement. */
  module: string;
  /** The name in that module. `*` is all its names, and "" the module itself. */
  imported: string;
  /** The name in this file. */
  local: string;
  /** It is only needed by the type checker. */
  isType?: boolean;
  /** It is passed on, and not bound in this file. */
  isExport?: boolean;
  /** What follows the module in its statement, such as `with { type: "json" }`. */
  attributes?: string | undefined;
}

/** An import as it stands in a file. */
export interface Binding extends Import {
  source: SourceText;
  statement: Span;
  item: Span;
  moduleSpan: Span;
  /** It holds for the whole file, whatever happens at run time. */
  isUnconditional: boolean;
  /** The `if TYPE_CHECKING:` statement around it, if that holds nothing but imports. */
  guard?: Span | undefined;
}

export interface ImportSyntax {
  read(root: SyntaxNode, source: SourceText): Binding[];
  /** Statements for these imports, in the style of `like`. */
  print(imports: readonly Import[], like: SourceText): string[];
  /** How many blank lines stand between the imports and this code. */
  gapBefore(code: string): number;
  /** The module whose imports must precede all others. */
  firstModule?: string;
  /** The offset after a file's header: its first comments, its docstring and its directives. */
  headerEnd(root: SyntaxNode): number;
  /** Whether an import matters although nothing in its file spells its name. */
  isNeededUnnamed(binding: Binding, analysis: Analysis): boolean;
}

/** What a language's folder proposes for a move. */
export interface Proposal {
  edits: TextEdit[];
  /** With `text`, the caller can have the place changed to that. */
  doubts: (Objection & { text?: string })[];
}

/** A name that is declared at the top level of a file. */
export interface TopLevelName {
  statement: Span;
  nameAt: number;
  /** How far its module must have run for it to be defined. */
  readyAt: number;
  isType?: boolean;
  /** More than plain imports give it its value, as in `from a import b` followed by `b = wrap(b)`. */
  isComputed?: boolean;
  /** The edit that makes it importable, if it is not. */
  exporting?: TextEdit | undefined;
}

export interface SymbolMove {
  search: Search;
  from: SourceText;
  to: SourceText;
  /** The parts of `from` that go. */
  spans: readonly Span[];
  /** Whether a place lies in those parts. */
  isMoved(at: Location): boolean;
  /** The names from the rest of `from` that the moved code uses, each with those uses. */
  needs: ReadonlyMap<string, readonly Location[]>;
  /** Whether the rest of `from` still uses the symbol. */
  isStillUsed: boolean;
  /** The name under which others import it. */
  exportedAs: string;
}

/** Those of its edits that lie within the moved code are applied to the copy in the new file. */
export interface SymbolProposal extends Proposal {
  /** The old file must go on offering the symbol. */
  keepsExport: boolean;
  /** The imports that the moved code needs without spelling their names. */
  unnamed?: Binding[];
}

export interface Moving {
  imports?: ImportSyntax;
  /** For a language without `moves`: the edits for any files that go from each old path to the new. */
  fileMoves?(analysis: Analysis, moves: ReadonlyMap<string, string>): Promise<Proposal>;
  moves?: {
    /** The edits for files that go from each old path to the new. They are edits of the files at their old paths. */
    files(analysis: Analysis, moves: ReadonlyMap<string, string>): Promise<Proposal>;
    /** The empty files that a new path needs beside it. */
    packageFiles?(analysis: Analysis, from: string, to: string): string[];
    /** How `importer` names the file `target`. `like` is how it named the file `like.file`. */
    specifier(
      analysis: Analysis,
      importer: SourceText,
      target: string,
      like?: { module: string; file: string },
    ): string | undefined;
    /** The same import, written for another file. */
    rebased(analysis: Analysis, binding: Binding, to: SourceText): string;
    /** What makes a declaration importable. */
    exportKeyword?: string;
    /** Matches what makes a declaration the one that is imported as `default`. */
    defaultKeyword?: RegExp;
    /** Whether a use only lists the name among its file's exports. */
    isListed?(use: SyntaxNode): boolean;
    /** Whether a file is there to pass on what it imports. */
    passesOn?(file: string): boolean;
    /** Matches the statement that must stay the last of a file. */
    ending?: RegExp;
    /** The import that a block of type-only imports needs, such as that of `TYPE_CHECKING`. */
    typeGuard?: Import;
    /** The lines at the top of a file that change what its code means. */
    directives(source: SourceText): string[];
    /** What a file needs to stay a module after it has lost code. */
    keepModule?(source: SourceText): TextEdit[];
    /** Why a symbol cannot leave its file, where the language knows better than "it is declared in several places". */
    whyImmovable?(search: Search): Promise<Objection | undefined>;
    /** What else must change when a symbol moves, such as export lists, and what speaks against it. */
    symbol(move: SymbolMove): Promise<SymbolProposal>;
    /** The imports that can take the place of `module.name`, best first, each with the text for that expression. */
    qualifiedUses(module: string, name: string): { added: Import; text: string }[];
    loading: Loading;
    /** Has some imports of one file run later than its loading, as far as its code allows. */
    deferImports?(analysis: Analysis, bindings: readonly Binding[]): Promise<TextEdit[]>;
  };
}
