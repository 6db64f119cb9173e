import { lstatSync, readdirSync } from "node:fs";
import path from "node:path";
import { isBuildFile } from "../../../languages/file-types.js";
import { languageOf } from "../../../languages/index.js";
import type { Language } from "../../../languages/language.js";
import type { Proposal } from "../../../languages/moving.js";
import { confineForWrite } from "../../../support/confine.js";
import { SerenaError } from "../../../support/errors.js";
import { keyOf, linePrefix } from "../../../support/text/location.js";
import { count, escapeRegex } from "../../../support/words.js";
import type { Snapshot } from "../../snapshot.js";
import { isWithin } from "../../workspace/select-files.js";
import { Draft } from "../draft.js";
import type { Planner } from "../handler.js";
import { isFolder } from "../queries/match-symbols.js";
import { DOCUMENT } from "../refactor/foreign-files.js";
import { chosenBy, textMatches } from "../refactor/places.js";
import { Refactoring } from "../refactor/refactoring.js";
import { proveMove, targetOf } from "./prove-move.js";

const { posix } = path;

/** A move is held in memory whole, and so is its undo. */
const LIMIT = { files: 5000, bytes: 256 * 1024 * 1024 };

export const moveFile: Planner<"move_file"> = async (snapshot, args) => {
  const [from, to] = [confineForWrite(snapshot.root, args.relative_path), targetOf(snapshot, args.new_path)];
  const refactoring = new Refactoring(snapshot, `${from || "The project"} was not moved`, args, true);
  if (lstatSync(path.resolve(snapshot.root, args.relative_path), { throwIfNoEntry: false })?.isSymbolicLink())
    throw refactoring.refusal(`${args.relative_path} is a link to it`);
  const files = isFolder(snapshot, from) ? filesBelow(snapshot, from, refactoring) : [from];
  if (snapshot.view.exists(to))
    throw refactoring.refusal(
      `${to} exists already`,
      [],
      "new_path is the whole new path, not the folder to move into.",
    );
  if (isWithin(from, to)) throw refactoring.refusal(`${to} lies inside it`);
  const moves = new Map(files.map((file) => [file, to + file.slice(from.length)]));
  if (files.reduce((sum, file) => sum + snapshot.read(file).bytes.length, 0) > LIMIT.bytes)
    throw new SerenaError("too_large", `${from} holds more than 256 MB.`);

  const { edits, doubts } = await propose(snapshot, moves, refactoring);
  const edited = new Set(
    [...edits, ...doubts.map(({ at }) => at)].map(
      ({ source, start }) => `${source.path}:${source.lineAt(start)}`,
    ),
  );
  for (const { isCertain, ...found } of pathsIn(snapshot, from, to)) {
    const { at, text } = found;
    if (edited.has(`${at.source.path}:${at.source.lineAt(at.start)}`)) continue;
    if (isCertain && text) edits.push({ ...at, text });
    else doubts.push(found);
  }
  refactoring.refuseFinal(doubts);
  refactoring.veto(doubts, [], "may depend on its path");
  const chosen = chosenBy(args, doubts).filter(({ text }) => text !== undefined);

  const all = [...edits, ...chosen.map(({ at, text = "" }) => ({ ...at, text }))].filter(({ source }) =>
    snapshot.owns(source.path),
  );
  const draft = new Draft(snapshot).edit([
    ...new Map(all.map((edit) => [keyOf(edit) + edit.text, edit])).values(),
  ]);
  draft.apply(
    [...moves].map(([file, moveTo]) => ({ source: draft.snapshot.read(file), splices: [], moveTo })),
  );
  const packages = [...moves].flatMap(
    ([file, target]) => languageOf(target).moves?.packageFiles?.(snapshot, file, target) ?? [],
  );
  const isNeeded = (file: string) =>
    !draft.snapshot.view.exists(file) && !(files.length > 1 && isWithin(to, file));
  draft.apply([...new Set(packages)].filter(isNeeded).map((create) => ({ create, text: "" })));

  const updated = new Set(all.map(({ source }) => source.path)).size;
  return {
    summary: `Moved ${from} to ${to}${updated > 0 ? `, and updated paths in ${count(updated, "file")}` : ""}.`,
    changes: draft.changes(),
    leftovers: textMatches(
      snapshot,
      doubts.filter((doubt) => !chosen.includes(doubt)),
    ),
    report: await proveMove(draft, refactoring),
    isProjectWide: true,
  };
};

/** Each language that has files among the moved ones, or whose files may load one of them, proposes its own edits. */
async function propose(
  snapshot: Snapshot,
  moves: ReadonlyMap<string, string>,
  refactoring: Refactoring,
): Promise<Proposal> {
  const languages = new Set<Language>();
  for (const [from, to] of moves) {
    const language = languageOf(from);
    const isCode = language.extensions.length > 0 && !language.onDemand;
    if (isCode && language !== languageOf(to))
      throw refactoring.refusal(`${to} would not be a ${language.name} file`);
    if (isCode && !((language.moves ?? language.fileMoves) && (await snapshot.analyzer(from)).isDirect))
      throw refactoring.refusal(
        `the ${language.name} language server cannot update imports for a move`,
        [],
        "Move it with the shell, and update the imports with replace_in_files.",
      );
    for (const { path: file } of isCode ? [{ path: from }] : snapshot.holders(posix.basename(from)))
      languages.add(languageOf(file));
  }
  const proposals: Proposal[] = [];
  for (const { moves: own } of languages) if (own) proposals.push(await own.files(snapshot, moves));
  // A language with `fileMoves` can refer to a file by a glob or by its folder, so it is asked whatever moves.
  for (const { fileMoves } of new Set(snapshot.view.paths().map(languageOf)))
    if (fileMoves) proposals.push(await fileMoves(snapshot, moves));
  return {
    edits: proposals.flatMap(({ edits }) => edits),
    doubts: proposals.flatMap(({ doubts }) => doubts),
  };
}

/** The audit of a move: the old path in settings, scripts and strings, from the project's root or from the file that holds it. */
function pathsIn(snapshot: Snapshot, from: string, to: string) {
  const stem = (file: string) => file.replace(/(?<=[^/])\.\w+$/, "");
  return snapshot.holders(posix.basename(stem(from))).flatMap((source) => {
    const folder = posix.dirname(`/${source.path}`);
    const isCode = !!(languageOf(source.path).moves ?? languageOf(source.path).fileMoves);
    if (DOCUMENT.test(source.path) || (isWithin(from, source.path) && !isCode)) return [];
    const forms = new Map([
      [from, to],
      [posix.relative(folder, `/${from}`), posix.relative(folder, `/${to}`)],
    ]);
    forms.delete("");
    // A manifest names what a build makes of the file: `dist/cli.js` for `src/cli.ts`.
    const built =
      posix.basename(source.path) === "package.json" &&
      posix.relative(folder, `/${stem(from)}`).replace(/^[^/]+/, "");
    const alternatives = [...forms.keys()].map(escapeRegex).join("|");
    const pattern = new RegExp(
      `(?<=(?:^|[^\\w./-])(?:\\./)?)(${alternatives})(?![\\w-]|\\.\\w)${built ? `|${escapeRegex(built)}(?=\\.(d\\.)?[cm]?[jt]s")` : ""}`,
      "gm",
    );
    return [...source.text.matchAll(pattern)].flatMap(({ index: start, 0: all, 1: form }) => {
      const [before, after] = [linePrefix({ source, start }), source.text[start + all.length] ?? ""];
      const isPath =
        /[/.]/.test(all) || after === "/" || (!isCode && /["']$/.test(before) && /["']/.test(after));
      const isProse = /^\s*(#|\/\/|\/?\*)/.test(before) || (isCode && !/(["']|(?<!`)`)(\.\/)?$/.test(before));
      const text = form && forms.get(form);
      // A build file names the project's files from its own folder. In JSON, a key may be a public name instead.
      const isCertain =
        isBuildFile(source.path) &&
        form === posix.relative(folder, `/${from}`) &&
        /\/.*\.\w+$/.test(form) &&
        /["'](\.\/)?$/.test(before) &&
        /^["'](?!\s*:)/.test(source.text.slice(start + all.length));
      return isPath && !isProse
        ? {
            at: { source, start, end: start + all.length },
            reason: "this may be its path",
            isCertain,
            ...(text && { text }),
          }
        : [];
    });
  });
}

function filesBelow({ root, view }: Snapshot, folder: string, refactoring: Refactoring): string[] {
  const files = new Set([...view.overlay.keys()].filter((file) => isWithin(folder, file)));
  const folders = folder === "" ? [] : [folder];
  for (const current of folders) {
    for (const entry of readdirSync(path.join(root, current), { withFileTypes: true })) {
      const name = `${current}/${entry.name}`;
      // Python makes its caches again.
      if (entry.name === "__pycache__") continue;
      if (/^(\.git|node_modules|pyvenv\.cfg)$/.test(entry.name) || !(entry.isFile() || entry.isDirectory()))
        throw refactoring.refusal(
          `it holds ${name}, and links, checkouts and installed packages are not moved`,
        );
      if (entry.isFile()) files.add(name);
      else folders.push(name);
      if (files.size > LIMIT.files)
        throw new SerenaError("too_large", `${folder} holds more than ${LIMIT.files} files.`);
    }
  }
  const existing = [...files].filter((file) => view.exists(file));
  if (existing.length === 0)
    throw refactoring.refusal(folder ? "it holds no file" : "name a file or a folder in it");
  return existing;
}
