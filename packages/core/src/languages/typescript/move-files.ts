import { existsSync } from "node:fs";
import path from "node:path";
import { keyOf, type Location } from "../../support/text/location.js";
import type { SourceText } from "../../support/text/source-text.js";
import type { Analysis } from "../analysis.js";
import type { Proposal } from "../moving.js";
import { otherPackage } from "./move-symbol.js";
import { relativeSpecifier, resolveRelative, specifier, spellingsOf } from "./specifiers.js";

const SCRIPT = /\.([cm]?[jt]sx?|vue)$/;

/** What stands before a string that names a module, or a file by its path from this one. */
const LOADS =
  /(\b(from|import|module|path=)\s*|\b(import|require(\.resolve)?|(un|do|doUn)?[mM]ock|(import|require)(Actual|Mock)|new URL)(<[^()]*>)?\(\s*)$/;

/**
 * The server's edits, and those for the paths that it passes over: mocks, assets, `require` in TypeScript, and files
 * in projects that it has not loaded.
 */
export async function moveFiles(analysis: Analysis, moves: ReadonlyMap<string, string>): Promise<Proposal> {
  const scripts = new Map([...moves].filter(([from]) => SCRIPT.test(from)));
  const names = [...moves.keys()].flatMap((file) => [
    path.posix.parse(file).name.replace(/\.d$/, ""),
    path.posix.basename(path.posix.dirname(file)),
  ]);
  const moved = [...scripts.keys()].flatMap((file) => analysis.tryRead(file) ?? []);
  const sources = [
    ...new Set([
      ...moved,
      ...moved.flatMap((source) => analysis.importersOf(source)),
      ...[...new Set(names)].flatMap((name) => analysis.holders(name, SCRIPT)),
    ]),
  ];

  const renamed = new Map<string, string>();
  for (const [from, to] of moves) {
    const forms = spellingsOf(to);
    for (const [i, spelling] of spellingsOf(from).entries())
      if (!renamed.has(spelling)) renamed.set(spelling, forms[i] ?? to);
  }
  // `./a` stays with `a.js` when only `a.d.ts` or `a/index.ts` moves.
  const staying = (target: string) =>
    [".ts", ".tsx", ".js", ".jsx"].some(
      (extension) => analysis.owns(target + extension) && !moves.has(target + extension),
    );
  const proposal: Proposal = { edits: [], doubts: [] };
  const aliases: Location[] = [];
  const [first] = moved;
  const takesManifest = [...moves.keys()].some((file) => file.endsWith("/package.json"));
  if (first && !takesManifest) {
    const target = moves.get(first.path) ?? "";
    proposal.doubts.push(...otherPackage(analysis, { source: first, start: 0, end: 0 }, target));
  }
  for (const source of sources) {
    const here = moves.get(source.path) ?? source.path;
    for (const { index, 1: text = "" } of source.text.matchAll(
      /(?<=["'`])(\.\.?(?:\/(?:(?!\$\{)[^"'`\n])*)?|[@#~$\w](?:(?!\$\{)[^"'`\s])*)(?=["'`])/g,
    )) {
      const at = { source, start: index, end: index + text.length };
      const isLoaded = LOADS.test(source.text.slice(Math.max(0, index - 120), index - 1));
      if (!text.startsWith(".")) {
        if (isLoaded) aliases.push(at);
        continue;
      }
      const [file = "", query = ""] = text.split(/(?=\?)/);
      const target = resolveRelative(source.path, file);
      const newTarget = (!staying(target) && renamed.get(target)) || target;
      if (resolveRelative(here, file) === newTarget) continue;
      const newText =
        relativeSpecifier(here, newTarget) + (file.endsWith("/") && newTarget === target ? "/" : "") + query;
      if (isLoaded) proposal.edits.push({ ...at, text: newText });
      else if (text.length > 2 && (newTarget !== target || existsSync(path.join(analysis.root, target))))
        proposal.doubts.push({ at, text: newText, reason: "this may be a path from this file" });
    }
    proposal.doubts.push(...ownFolder(source, here));
  }

  const proposed = scripts.size > 0 ? await analysis.fileRenames(scripts, moved) : [];
  const done = new Set(proposal.edits.map(keyOf));
  proposal.edits.push(
    ...proposed.filter(
      (edit) =>
        !done.has(keyOf(edit)) && !(SCRIPT.test(edit.source.path) && edit.source.text[edit.start] === "."),
    ),
  );
  for (const edit of proposed) done.add(keyOf(edit));
  const left = aliases.filter(
    (at) =>
      !done.has(keyOf(at)) &&
      names.some((name) => at.source.text.slice(at.start, at.end).split(/[/.]/).includes(name)),
  );
  for (const [i, [definition]] of (await analysis.definitions(left)).entries()) {
    const at = left[i] as Location;
    const module = at.source.text.slice(at.start, at.end);
    const file =
      definition?.source.path ??
      [...moves.keys()].find((it) =>
        spellingsOf(it).some((form) => form.endsWith(module.replace(/^[^/]*/, "")) && module.includes("/")),
      );
    const to = moves.get(file ?? "");
    const text = to && file && specifier(analysis, at.source, to, { module, file });
    if (text && definition) proposal.edits.push({ ...at, text });
    else if (to)
      proposal.doubts.push({ at, reason: "this may be an alias for the file", ...(text && { text }) });
  }
  return proposal;
}

function ownFolder(source: SourceText, here: string) {
  if (path.posix.dirname(here) === path.posix.dirname(source.path)) return [];
  return [
    ...source.text.matchAll(
      /\b__dirname\b|\bimport\.meta\.(dirname|glob)\b|\bfileURLToPath\(import\.meta|(?<!URL\(\s*["'][^"']*["']\s*),\s*import\.meta\.url\b|\b(import|require)\(\s*`\.[^`]*\$/g,
    ),
  ].map(({ index }) => ({
    at: { source, start: index, end: index },
    reason: "this depends on the folder that the file is in",
  }));
}
