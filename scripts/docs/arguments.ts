/** The arguments that many tools take in one sense. The page explains them once, and each tool only names them. */
export const COMMON_ARGUMENTS: Record<string, string> = {
  line: "Selects the symbol whose name appears on this line of `relative_path`, even a local variable or a parameter. If the line both declares and uses the name, the declaration is chosen.",
  include_kinds:
    "Return only these LSP symbol kinds, such as 5 for a class, 6 for a method and 12 for a function.",
  exclude_kinds: "Omit these LSP symbol kinds.",
  allow_errors: "Make the edit even if it introduces errors. The reply lists them.",
  check:
    "`false` omits the report of [new and fixed errors](edits.md#the-check). A rename, delete or move is still type-checked.",
  dry_run: "Show the change without making it.",
};

/**
 * What each other argument means, by its name or by `tool.name`. The schemas carry no such text,
 * because it would be sent to the model on every turn.
 */
export const ARGUMENTS: Record<string, string> = {
  name_path: "The symbol's name path. It must match one symbol.",
  name_path_pattern: "The symbol's name path. It must match one symbol.",
  "find_symbol.name_path_pattern": "A name or a name path.",
  "find_declaration.line": "Match only on this line.",
  unconfirmed:
    "What to do with [possible uses](references.md#when-it-refuses): `rename` changes them too, and `keep` leaves them.",
  "safe_delete_symbol.unconfirmed":
    "`keep` deletes the symbol even if it has [possible uses](references.md#when-it-refuses).",
  unconfirmed_glob: 'With `unconfirmed: "rename"`, changes the possible uses in these files only.',
  query: "Symbol names, `path:name` or `path:line`, separated by spaces; or a question in plain English.",
  "explore.relative_path":
    "Look for the query only in this file or folder. Callers and callees come from anywhere.",
  "explore.depth": "How many levels of calls to follow, from 0 to 5. Default: 1.",
  max_answer_chars: "The answer's maximum size. Default: 8,000, or about 2,000 tokens.",
  relative_path: "The file.",
  "get_symbols_overview.relative_path": "A file or a folder. Default: the project.",
  ...Object.fromEntries(
    ["find_symbol", "search_for_pattern", "find_file", "replace_in_files"].map((tool) => [
      `${tool}.relative_path`,
      "Look only in this file or folder.",
    ]),
  ),
  "find_referencing_symbols.relative_path": "The file that defines it. Not needed for a unique name.",
  "find_implementations.relative_path": "The file that defines it. Not needed for a unique name.",
  "find_declaration.relative_path": "The file that contains the use.",
  "list_dir.relative_path": "The folder. Default: the project's root.",
  depth: "How many levels of children to show. Default: 0.",
  "get_symbols_overview.depth":
    "How many levels of children to show. Default: the members of types for a file, and none for a folder.",
  include_body: "Include the declaration's source code.",
  include_info: "Include the language server's hover text.",
  substring_matching: "Match the last part of the name path as a substring.",
  max_matches: "Fail, with a list of the matches, if there are more.",
  regex: "A regular expression that matches once, with one capture group around the name.",
  containing_symbol_name_path: "Match only inside this symbol.",
  start_line: "The first line. Default: 1.",
  end_line: "The last line. Default: the end of the file.",
  "read_file.start_line": "The first line. A negative one counts from the end. Default: 1.",
  "read_file.end_line": "The last line. A negative one counts from the end. Default: -1, the file's last.",
  min_severity: "1 for errors, 2 with warnings, 3 with information, 4 with hints. Default: 2.",
  substring_pattern: "A regular expression. Lookahead and lookbehind are supported.",
  context_lines_before: "Lines to show before each match.",
  context_lines_after: "Lines to show after each match.",
  paths_include_glob: "Only files that match. A glob without `/` is matched against the file's name.",
  paths_exclude_glob: "Leave out files that match.",
  restrict_search_to_code_files: "Only files in a programming language.",
  skip_ignored_files: "Leave out what git and `ignored_paths` ignore. Default: true.",
  "list_dir.skip_ignored_files":
    "Leave out what git and `ignored_paths` ignore. Default: the value of `recursive`.",
  multiline: "Let `.` match newlines. A pattern that contains `\\n` can span lines without this.",
  recursive: "List the subfolders too.",
  file_mask: "A name or a glob.",
  body: "The code to insert.",
  "replace_symbol_body.body": "The whole new declaration, [including its signature](edits.md#symbols).",
  new_name: "The new name.",
  needle: "What to replace.",
  repl: "What to put in its place.",
  mode: "How to interpret `needle`. Default: `literal`.",
  allow_multiple_occurrences: "Replace every match. Otherwise more than one is an error.",
  expected_count: "Change nothing unless there are exactly this many matches.",
  content: "The whole text.",
  new_path: "The full new path, not the folder to move into.",
  "move_file.relative_path": "The file or folder.",
  "move_file.unconfirmed":
    "What to do with text that may be the old path: `rename` changes it too, and `keep` leaves it.",
  "move_symbol.new_path": "The file to move it to. It is created if it does not exist.",
  "move_symbol.unconfirmed": "`keep` moves the symbol and leaves its possible uses as they are.",
  edits: "Up to 200 steps, each with a `tool_name` and its `tool_args`.",
  edit_id: "The id from an edit's reply. Default: this client's last edit.",
  "get_diagnostics_for_file.relative_path":
    "A file or a folder. Default: the files that differ from git's HEAD, and the files that import them.",
  topic: "Only the notes in this subfolder.",
  memory_name: "The note's name, such as `style` or `auth/tokens`.",
  old_name: "The note's name.",
  max_chars: "Fail if `content` is longer than this.",
  command: "The command line.",
  cwd: "A folder inside the project. Default: its root.",
  capture_stderr: "Include stderr. Default: true.",
  timeout_sec: "The timeout in seconds, up to 3600.",
  project: "Any path inside an allowed project.",
  tool_name: "A tool of this page, or one that only Serena has.",
  tool_args: "Its arguments.",
};
