import path from "node:path";
import { confine } from "../../../support/confine.js";
import { SerenaError } from "../../../support/errors.js";
import { groupBy } from "../../../support/group-by.js";
import { selectLines } from "../../../support/line-window.js";
import { comparePaths } from "../../../support/paths.js";
import { matchMask } from "../../../support/text/glob.js";
import { some } from "../../../support/words.js";
import type { Handler } from "../../project.js";
import type { ProjectFiles } from "../../workspace/project-files.js";
import { readFolder, unreadableFolder, unreadNotes } from "../../workspace/read-folder.js";
import { linkedStats, statOrFail } from "../../workspace/read-source.js";
import { byPlace, searchLines } from "../../workspace/search-lines.js";
import { selectFiles } from "../../workspace/select-files.js";

export const readFile: Handler<"read_file"> = async ({ root, files }, args) => {
  const source = files.read(confine(root, args.relative_path));
  if (source.isBinary) {
    throw new SerenaError(
      "invalid_argument",
      `${source.path} is binary, or UTF-16 without a BOM. It has no lines to show.`,
    );
  }
  return selectLines(
    source.path,
    Array.from({ length: source.lineCount }, (_, i) => source.lineText(i + 1)),
    args,
  );
};

export const listDir: Handler<"list_dir"> = async ({ root, files }, args) => {
  const scope = confine(root, args.relative_path);
  if (!statOrFail(root, scope).isDirectory()) {
    throw new SerenaError("invalid_argument", `${scope} is not a folder. read_file reads a file.`);
  }
  if (args.recursive) {
    const { unread, ...listed } = selectFiles(files, args);
    return { ...listed, notes: unreadNotes(unread) };
  }

  const entries = readFolder(path.join(root, scope));
  if (!entries) throw unreadableFolder(scope);
  const kept = args.skip_ignored_files ? new Set(Object.values(selectFiles(files, args)).flat()) : undefined;
  const listed = { folders: [] as string[], files: [] as string[] };
  for (const entry of entries) {
    const name = path.posix.join(scope, entry.name);
    if (entry.name === ".git" || kept?.has(name) === false) continue;
    const linked = entry.isSymbolicLink() ? linkedStats(root, name) : entry;
    if (linked && !files.rules.isHidden(entry.isSymbolicLink() ? confine(root, name) : name))
      (linked.isDirectory() ? listed.folders : listed.files).push(name);
  }
  return { folders: listed.folders.sort(comparePaths), files: listed.files.sort(comparePaths), notes: [] };
};

export const findFile: Handler<"find_file"> = async ({ files }, args) => {
  const selected = selectFiles(files, args);
  return { files: matchMask(selected.files, args.file_mask), notes: unreadNotes(selected.unread) };
};

export const searchForPattern: Handler<"search_for_pattern"> = async ({ root, files }, args, { signal }) => {
  const { files: all, unread } = selectFiles(files, args);
  const selected = all.filter((file) => !args.restrict_search_to_code_files || files.tree.languageOf(file));
  const binary: string[] = [];

  const search = async (groups: Map<string, string[]>) => {
    const searches = [...groups].map(([encoding, group]) => searchLines(root, group, args, encoding, signal));
    return (await Promise.all(searches)).flatMap((searched) => {
      for (const file of searched.unread) unread.push(file);
      for (const file of searched.binary)
        if (all.length === 1 || files.tree.languageOf(file)) binary.push(file);
      return searched.matches;
    });
  };
  // ripgrep takes one encoding for all files. Finding each file's own takes a read, which plain text can skip.
  const isPlain = files.settings.encoding === "utf-8" && !/\P{ASCII}/u.test(args.substring_pattern);
  const matches = await search(isPlain ? new Map([["utf-8", selected]]) : byEncoding(files, selected));
  const garbled = new Set(
    matches.filter(({ text }) => isPlain && text.includes("\uFFFD")).map((it) => it.path),
  );
  const redone = await search(byEncoding(files, [...garbled]));
  return {
    matches: [...matches.filter((match) => !garbled.has(match.path)), ...redone].sort(byPlace),
    notes: [
      ...unreadNotes(unread.sort(comparePaths)),
      ...(binary.length > 0 ? [`Matching, and not shown, as they hold a NUL byte: ${some(binary)}`] : []),
    ],
  };
};

function byEncoding(files: ProjectFiles, paths: string[]): Map<string, string[]> {
  return groupBy(paths, (file) => {
    const source = files.tryRead(file);
    // ripgrep reads a BOM itself.
    return source?.bom.length === 0 ? source.encoding.replace(/^latin[-_]1$/i, "latin1") : "utf-8";
  });
}
