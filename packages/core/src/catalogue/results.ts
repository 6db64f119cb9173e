// In every result, lines start at 1 and paths are relative to the project root, with `/`. The path of a dependency
// outside the project is absolute.

export interface SymbolInfo {
  path: string;
  /** `Cart/total`, with `[n]` after a name that its siblings share. */
  namePath: string;
  /** The language server's word for it, such as `Class`, `Method` or `Variable`. */
  kind: string;
  startLine: number;
  endLine: number;
  /** The declaration up to its body, on one line. */
  signature?: string;
  /** The whole statement, without the doc comment above it. */
  body?: string;
  /** The language server's hover text. */
  info?: string;
  /** The doc comment of a symbol in a dependency. */
  doc?: string;
  /** Its file is ignored, or built output, and was not named. So it has no text. */
  isIgnored?: boolean;
  children?: SymbolInfo[];
}

/** One line of a file. */
export interface TextMatch {
  path: string;
  line: number;
  text: string;
}

export interface Reference extends TextMatch {
  /** The name path of the symbol that holds the line. Absent at the top level of a file. */
  container?: string;
  isImport: boolean;
  /** The line declares a member that overrides the symbol, or that the symbol overrides. */
  isOverride?: boolean;
  /** The name path of such a member, if the line uses that one. */
  via?: string;
}

/** A line that may use a symbol, where no language server can tell. The text is empty in a file that git ignores. */
export interface PossibleUse extends TextMatch {
  /** Why, where that is more than a name that does not resolve. */
  reason?: string;
}

export interface CodeError {
  path: string;
  line: number;
  message: string;
  code?: string;
  /** The import that would fix it, where the language server knows one. */
  fix?: string | undefined;
}

export interface Diagnostic extends CodeError {
  severity: "error" | "warning" | "information" | "hint";
}

/** What a change does to the errors of the changed files and of the files that depend on them. */
export interface ErrorReport {
  added: CodeError[];
  removed: CodeError[];
  /** How many files were type-checked. */
  checked: number;
  /** The files that were not, by cause. */
  unchecked: { reason: string; files: string[] }[];
}

export interface FileChange {
  path: string;
  change: "modified" | "created" | "deleted";
  /** For a file that was moved here: its old path, which is listed as deleted. */
  from?: string;
  /** The changed lines: `@@ <line in the new file>`, then `-` and `+` lines, for each place. */
  diff: string;
}

export interface EditResult {
  /** False after a dry run. */
  applied: boolean;
  /** For `undo_edit`. Absent if nothing was written. */
  id?: string;
  /** Absent with `check: false`, and where no code changed. */
  check?: ErrorReport;
  /** What was done, in one sentence. */
  summary: string;
  files: FileChange[];
  /** What the caller should know, such as an edited file that git ignores. */
  notes: string[];
  /** After a rename: the possible uses that keep the old name. */
  leftovers?: TextMatch[];
}

/** The state of one project server. */
export interface ProjectStatus {
  root: string;
  pid: number;
  /** False when the server runs inside its only client. */
  shared: boolean;
  state: "idle" | "starting" | "ready" | "restarting" | "failed";
  serena?: { pid: number; version: string };
  /** The languages that are on, and why the others could not start. */
  languages: {
    name: string;
    /** Serena's name for the server that runs. */
    server?: string | undefined;
    error?: string;
  }[];
  clients: number;
  /** Calls that are with Serena or waiting for it. */
  queue: number;
  restarts: number;
  /** Resident bytes of the server alone, and with Serena and its language servers. */
  memory: { server: number; total: number };
  index: { files: number; indexed: number };
  ageSec: number;
  idleSec: number;
}
