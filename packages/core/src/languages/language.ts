import type { Diagnostic as LspDiagnostic } from "vscode-languageserver-protocol";
import type { InstallContext } from "../support/launch/installer.js";
import type { Location, TextEdit } from "../support/text/location.js";
import type { SourceText } from "../support/text/source-text.js";
import type { Span } from "../support/text/splice.js";
import type { Analysis, Search } from "./analysis.js";
import type { FileType } from "./file-types.js";
import type { Answers, Compiler, Driver, Notify, Request } from "./line.js";
import type { ModuleKeys } from "./module-keys.js";
import type { Moving } from "./moving.js";
import type { SymbolNode } from "./symbol-node.js";
import type { Place } from "./syntax/declaration.js";
import type { SyntaxNode } from "./syntax/parser.js";

/** All that the rest of core knows about a language. `generic/` supplies what a language's folder leaves out. */
export interface Language extends FileType, Servers, Layout, Modules, Semantics, Checking, Moving {}

export interface Servers {
  /** The servers that get a direct line, by Serena's name. */
  servers?: Record<string, ServerDefinition>;
  /** The servers to try for a project whose settings name none, best first. */
  chooseServers?(project: ProjectFacts): string[];
  /** A server reads these at its start, so a change to one restarts it. */
  buildFiles: RegExp;
  /** What the project, or else a client's variables, choose for its servers. It runs nothing. */
  environment(project: ProjectFacts, variables: Variables): Environment;
  /** The files of installed packages and of build output that its servers read. */
  packageFiles?: RegExp;
  languageId?(file: string): string;
  /** What its servers take for a line break, besides CR and LF. */
  lineSeparators?: RegExp;
}

export interface ProjectFacts {
  root: string;
  files: readonly string[];
  /** The folders and links that are not part of the project, although they lie in it. */
  unwalked: readonly string[];
  tryRead(file: string): SourceText | undefined;
  /** The user's `ls_specific_settings`. */
  serverSettings: Record<string, unknown>;
}

export type Variables = Record<string, string>;

export interface Environment {
  /** One phrase for each choice. Clients for whom they are the same get the same answers. */
  choices: string[];
  /** The paths on whose stamps the choice depends. */
  searched?: string[];
  /** Where packages are installed, or would be. */
  packageFolders?: string[];
  /** Files that a server reads at its start and that git may ignore, or the places where they would be. */
  inputs?: string[];
  /** What the project lacks for full answers, and how to get it. */
  warning?: string | undefined;
}

export interface LaunchContext {
  project: ProjectFacts;
  /** The clients' variables. Their search paths may lead into the project, so give a process `env` instead. */
  variables: Variables;
  /** The environment for a process that it runs. */
  env: Variables;
  /** A private folder that lasts as long as the server. */
  folder: string;
  /** Makes a private folder that lasts as long as the project, and gives it. */
  cache(): string;
}

/** Changes to how one process of a server is started. A variable that is `undefined` in `env` is removed. */
export interface Launch extends Pick<Environment, "packageFolders">, Pick<ServerDefinition, "configuration"> {
  env?: Record<string, string | undefined>;
  /** Its command, given the one that Serena would have run. */
  argv?(given: string[]): string[];
  /** Its `initializationOptions`, given Serena's. */
  options?(given: unknown): object;
  drive?(notify: Notify): Driver;
  /** Takes the place of the server's diagnostics, where only the compiler finds all errors. */
  compile?: Compiler;
}

export type { Request };

export interface ServerDefinition {
  /** Installs the server if need be, and gives the `ls_specific_settings` with which Serena starts the tap. */
  prepare(preparation: Preparation): Promise<Record<string, unknown>>;
  /** The name under which Serena starts it, if not its own. It takes the place of all servers of that language. */
  runsAs?: string;
  /** Comes before each start of its process. */
  launch?(context: LaunchContext): Promise<Launch>;
  initializationOptions?: object;
  /** More client capabilities, for `textDocument`. */
  capabilities?: object;
  answers?: Answers;
  /** Why errors may be missing from a file that has these diagnostics. */
  whyIncomplete?(diagnostics: readonly LspDiagnostic[]): string | undefined;
  /** The answers to `workspace/configuration`, by section. */
  configuration?: Record<string, unknown>;
  /** Whether it resolves names in a file that is not open. */
  readsClosedFiles?: boolean;
  /** Whether it gives diagnostics for a file that is not open. Opening files makes it forget what it has worked out. */
  checksClosedFiles?: boolean;
  /** Why it reports nothing for a file, whatever the file holds. */
  whySkipped?(file: string, project: ProjectFacts): string | undefined;
  /** For a server that loads a file's whole project before it outlines the file: it is shown an untitled copy. */
  outlinesCopies?: boolean;
  /**
   * For a server that takes in file events on a timer: has it look for new and deleted files now. Such a server is
   * also shown each changed file as an open document.
   */
  reload?(request: Request): Promise<unknown>;
  /** Whether it resolves an import to a document that is open and not on the disk, and believes that a file is deleted. */
  seesUnwrittenFiles?: boolean;
  /** False if a function's body never decides its return type. */
  infersReturnTypes?: boolean;
  /** Takes the place of `textDocument/diagnostic`. */
  diagnostics?(request: Request, uri: string): Promise<LspDiagnostic[]>;
  /** Files that only the code which it generates refers to. An answer that points into one is dropped. */
  helperFiles?: RegExp;
  /** The command line of the child process that does its work. */
  helper?: RegExp;
}

export interface Preparation extends InstallContext {
  /** The user's settings for this server. They win. */
  own: Record<string, unknown>;
  project: ProjectFacts;
  /** A private folder that lasts as long as the server. */
  folder: string;
  isTrusted: boolean;
  /** The program that starts Serena. */
  serena: string;
  tap: Tap;
}

export interface Tap {
  /** The command for `ls_base_cmd`, given the server's own. */
  command(argv: string[]): string[];
  /** For a server that Serena looks up on PATH. */
  onPath(name: string, program: string): void;
  /** The same command as one program, for a server to whose first word Serena adds flags. */
  program(argv: string[]): string;
}

export interface Checking {
  /** The function body around a node, if no change within it can change a type that another file sees. */
  sealedBody?(node: SyntaxNode, infersReturnTypes: boolean): Span | undefined;
  /** Why the server checks only the syntax of a file, if that is so. */
  whyUntyped?(source: SourceText, project: ProjectFacts): string | undefined;
  /** The codes of the errors that an import can fix. */
  missingName?: RegExp;
  /** A check compiles, and so takes seconds. */
  isSlowToCheck?: boolean;
}

export interface Layout {
  /** The text of which an untitled copy is outlined, if not the file's own. Offsets and lines are the same. */
  outlined?(source: SourceText): SourceText;
  /** Amends a symbol as the server named it. */
  adjustSymbol?(symbol: SymbolNode): void;
  /** Amends a symbol's statement as the grammar read it, given the server's range. */
  adjustPlace?(place: Place, range: Span, source: SourceText): Place;
  /** Adds the symbols that its servers leave out. */
  completeOutline?(root: SyntaxNode, symbols: SymbolNode[]): void;
  /** False if the text alone shows that a file has no symbol of this name, which spares outlining it. */
  mayDefine?(text: string, word: string): boolean;
  /** The doc comment of a symbol, where that stands inside it. `headEnd` is where its signature ends. */
  docInside?(text: string, headEnd: number): Span | undefined;
  /** Whether a top-level symbol is meant for other files. Default: all are. */
  isPublic?(name: string, statement: string, source: SourceText): boolean;
  /** The blank lines between top-level definitions, where the neighbours give no example. */
  topLevelGap: number;
  /** What a block holds when its last statement goes, if it cannot be empty. */
  emptyBlock?: string;
  /** Whether its hooks that get a node look no further than the top-level statement around it. */
  parsesInParts?: boolean;
  /** Whether a statement can be parsed only with all that precedes it. */
  needsFileStart?: boolean;
}

/**
 * Which files may depend on which. A file depends on those that provide a key that it requires. Too many keys only
 * cost checking time. Too few would hide an error.
 */
export interface Modules {
  modules?(project: ProjectFacts): ModuleKeys;
  /** The files through which others use the project's packages, each with the names that it exports. */
  entryPoints?(project: ProjectFacts): EntryPoint[];
  /**
   * Whether a file belongs to an installed package, the standard library or a server's own stubs. It is a real,
   * absolute path. No other file outside the project is ever shown.
   */
  isInstalled?(file: string, root: string): boolean;
  /** The files that declare symbols without their bodies. */
  stubFiles?: RegExp;
}

export interface EntryPoint {
  path: string;
  exports: string[];
}

/** What syntax alone says about a match of a name. */
export type Role =
  | "comment"
  | "string"
  /** A name on its own. */
  | "variable"
  /** A name after a dot, or the declaration of a member. */
  | "member"
  /** The key of an object literal, or an attribute of a tag. */
  | "key"
  /** `{ name }` in an object literal: a key and a variable. */
  | "shorthand"
  /** `{ name }` in a pattern: a member and a new variable. */
  | "binding"
  /** The name of a keyword argument. */
  | "argument"
  | "import"
  /** Something that is never a symbol, such as a label or a part of a module's path. */
  | "other"
  /** Code that does not parse, or that the language's folder does not tell apart. */
  | "unknown";

export interface SymbolScope {
  kind: "local" | "parameter" | "member" | "top-level";
  /** The part of its file outside which nothing can name it. */
  scope?: Span;
  /** What can name it outside its scope all the same. It is tried at the start of each match. */
  beyondScope?: RegExp;
}

/** Something that speaks against a rename or a delete, and that is no match of the name. */
export interface Objection {
  at: Location;
  reason: string;
  /** No decision of the caller could make the edit right. */
  isFinal?: boolean;
  /** Set if it also concerns a move: the use needs the old file to go on loading the symbol, or exporting it. */
  needs?: "loading" | "export";
}

/** Edits that turn a string into the code that it stands for, and the offset of the name in the result. */
export interface Probe {
  edit: TextEdit;
  /** Offsets into `edit.text`. The first that resolves counts. */
  names: number[];
}

export interface Semantics {
  /** Whether `{ name }` is a key and a variable at once. */
  hasShorthand?: boolean;
  /** Whether a symbol can be declared in several files, as by a prototype, and one name in one place be two symbols. */
  declaresInParts?: boolean;
  /** Why its server cannot resolve a match, if that is known. */
  whyUnresolved?(node: SyntaxNode, match: Location, search: Search): string | undefined;
  /** Whether a variable's definitions include the signature that its call resolves to, which is another symbol. */
  listsSignatures?: boolean;
  roleOf(node: SyntaxNode, match: Location): Role;
  /** What kind of symbol a declared name is. */
  scopeOf(node: SyntaxNode, source: SourceText): SymbolScope;
  /** Whether a string, a comment or a key that no server resolves stands where it can name the symbol. */
  mayName(node: SyntaxNode, match: Location, search: Search): boolean;
  /** The places that spell the name of a symbol in another way, such as `max-count` for `maxCount`. */
  otherSpellings?(analysis: Analysis, origin: Location): Location[];
  /** Has the server resolve `getattr(a, "b")` as `a.b`. The edit must keep its length, or add to the end of the file. */
  probe?(node: SyntaxNode, match: Location): Probe | undefined;
  /** The declarations that are one symbol with these, and that the server does not connect with them. */
  related?(search: Search, declarations: readonly Location[]): Promise<Location[]>;
  /** Those of the possible uses that can reach the symbol. */
  narrow?(search: Search, possible: readonly Location[]): Promise<Location[]>;
  objections(search: Search, action: "rename" | "delete"): Promise<Objection[]>;
  /** Whether a file that its servers do not read is code that can use the language's symbols. */
  isUsedFrom(source: SourceText): boolean;
  /** Whether a match in a file of settings or markup stands where a framework reads a symbol's name. */
  isNamedIn?(match: Location): boolean;
  /** Whether only the files that spell a member's old or new name can notice its rename. */
  isAlwaysSpelt?(search: Search): boolean;
  /** The path that the declaration's file must have once the symbol has this name, if that is another. */
  fileFor?(search: Search, name: string): Promise<string | undefined>;
  /** Whether a match in a document is code that the project's tests run. */
  isRunExample?(match: Location, analysis: Analysis): boolean;
  /** Whether a file was built or installed from another. */
  isCopyOf?(file: string, original: string, analysis: Analysis): boolean;
  /** Why a name cannot be given to the symbol. */
  nameProblem(search: Search, name: string): string | undefined;
  /** Default: the new name at every use. */
  renameEdits?(search: Search, name: string): Promise<TextEdit[]>;
  /** The text for a possible use that the caller wants renamed. Default: the new name. */
  respell?(role: Role, search: Search, name: string, use: Location): string | TextEdit;
  /** Unwritten edits that keep the old name with an impossible type, so that the checker reports who expects it. */
  tombstones?(search: Search): Promise<TextEdit[]>;
}
