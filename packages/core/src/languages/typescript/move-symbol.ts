import path from "node:path";
import { foldersAbove } from "../../support/paths.js";
import { type Location, type TextEdit, wordMatches } from "../../support/text/location.js";
import type { SourceText } from "../../support/text/source-text.js";
import type { Analysis } from "../analysis.js";
import { bindingsIn } from "../imports.js";
import type { Proposal, SymbolMove, SymbolProposal } from "../moving.js";
import { isField, readNodes } from "../syntax/nodes.js";
import type { SyntaxNode } from "../syntax/parser.js";
import { imports } from "./imports.js";
import { isModule } from "./modules.js";
import { isPublished } from "./packages.js";
import { relativeSpecifier, resolveRelative, spellingsOf } from "./specifiers.js";

/** A call that loads or mocks a module, with no import statement to update. */
const LOADER =
  /\b((?:do)?[mM]ock|import|require|(?:import|require)Actual)(?:<[^()]*>)?\(\s*["']([^"'\n]+)(?=["'])/g;

export async function symbol({
  search,
  from,
  to,
  spans,
  isMoved,
  needs,
  exportedAs,
}: SymbolMove): Promise<SymbolProposal> {
  const { analysis, origin, name } = search;
  const proposal: SymbolProposal = {
    edits: [],
    doubts: otherPackage(analysis, origin, to.path),
    keepsExport: false,
  };
  const refuse = (reason: string, at = origin) => proposal.doubts.push({ at, reason, isFinal: true });
  const code = spans.map(({ start, end }) => from.text.slice(start, end)).join("\n");
  if (!isModule(from) || (to.text.trim() && !isModule(to) && /\b(require\(|exports\b)/.test(to.text)))
    refuse("symbols are moved only between ES modules");
  if (/\.[cm]?tsx?$/.test(from.path) && !/\.[cm]?tsx?$/.test(to.path))
    refuse(`${to.path} is not a TypeScript file`);

  // In JavaScript, no checker would object.
  const crossing = [
    ...[...needs.values()].flat(),
    ...search.confirmed.filter((it) => it.source === from && !isMoved(it)),
  ];
  const writes = await readNodes(crossing, isAssigned);
  for (const at of crossing.filter((_, i) => writes[i]))
    refuse("an imported variable cannot be assigned", at);

  const isSameFolder = path.posix.dirname(from.path) === path.posix.dirname(to.path);
  for (const { index } of from.text.matchAll(
    /\bimport\.meta\b(?!\.env)|\b__(dir|file)name\b|\b(import|require)\(\s*`\./g,
  )) {
    const at = { source: from, start: index, end: index + 1 };
    if (!isSameFolder && isMoved(at))
      proposal.doubts.push({ at, reason: "this depends on the folder that the code is in" });
  }
  for (const { at, module } of loadersIn(from).filter((it) => isMoved(it.at) && it.module.startsWith(".")))
    proposal.edits.push({ ...at, text: relativeSpecifier(to.path, resolveRelative(from.path, module)) });

  const isExported = /^export\b/m.test(code);
  const holders = new Set([
    ...analysis.importersOf(from),
    ...["mock", "doMock"].flatMap((it) => analysis.holders(it, from.path)),
  ]);
  for (const { at, module, callee } of isExported ? [...holders].flatMap(loadersIn) : []) {
    const names = (file: string) =>
      spellingsOf(file).some((form) =>
        module.startsWith(".")
          ? form === resolveRelative(at.source.path, module)
          : module.includes("/") && form.endsWith(module.replace(/^[^/]*/, "")),
      );
    if (!/ock$/.test(callee)) proposal.keepsExport ||= names(from.path);
    else if (names(from.path) || names(to.path))
      proposal.doubts.push({
        at,
        reason: `this mock would ${names(to.path) ? "now" : "no longer"} cover it`,
      });
  }
  // Others import a package or a folder through its entry, and a framework imports a default export that nobody else does.
  const isImported = [...search.confirmed, ...search.aliased].some(({ source }) => source !== from);
  proposal.keepsExport ||=
    isExported &&
    (/(^|\/)index\.\w+$/.test(from.path) ||
      isPublished(analysis, from.path) ||
      (exportedAs === "default" && !isImported));

  const hasMarkup = /<\/[\w.]*>|\/>/.test(code);
  proposal.unnamed = (await bindingsIn(imports, from)).filter(
    (it) =>
      hasMarkup &&
      it.local !== name &&
      imports.isNeededUnnamed(it, analysis) &&
      wordMatches(to, it.local).length === 0,
  );
  return proposal;
}

/** A package has dependencies of its own, and is published by itself. */
export function otherPackage(analysis: Analysis, at: Location, target: string): Proposal["doubts"] {
  const [own, other] = [at.source.path, target].map((file) =>
    foldersAbove(file).find((folder) =>
      /"name"/.test(analysis.tryRead(path.posix.join(folder, "package.json"))?.text ?? ""),
    ),
  );
  return own === other
    ? []
    : [{ at, reason: "it would leave its package, and package.json is not updated for that" }];
}

/** The first lines of a file that decide how its code is compiled or where it runs. */
export function directives({ text }: SourceText): string[] {
  const head = /^(\s+|#!.*|\/\/.*|\/\*[\s\S]*?\*\/|["']use [\w ]+["'];?)*/.exec(text)?.[0] ?? "";
  return (
    head.match(/^(["']use (?!strict)[\w ]+["'];?|\/\/ *@(ts-nocheck|flow)\b|\/\*\*? *@jsx.*\*\/)/gm) ?? []
  );
}

/** A file without an import or an export is no module, and its names are global. */
export function keepModule(source: SourceText): TextEdit[] {
  const at = source.text.length;
  return isModule(source)
    ? []
    : [{ source, start: at, end: at, text: `${source.text.trim() ? "\n" : ""}export {};\n` }];
}

function loadersIn(source: SourceText) {
  return [...source.text.matchAll(LOADER)].map(({ index, 0: all, 1: callee = "", 2: module = "" }) => {
    const end = index + all.length;
    return { at: { source, start: end - module.length, end }, callee, module };
  });
}

function isAssigned(node: SyntaxNode): boolean {
  const parent = node.parent?.type ?? "";
  return (
    /^(update_expression|array_pattern)$/.test(parent) ||
    node.type === "shorthand_property_identifier_pattern" ||
    (/assignment_expression$|^for_in_statement$/.test(parent) && isField(node, "left")) ||
    (parent === "pair_pattern" && isField(node, "value"))
  );
}
