import path from "node:path";
import { camelize, capitalize, hyphenate } from "@vue/shared";
import { keyOf, type Location, textOf, wordMatches } from "../../support/text/location.js";
import type { SourceText } from "../../support/text/source-text.js";
import type { Analysis } from "../analysis.js";
import { bindingsIn } from "../imports.js";
import type { ImportSyntax, Proposal, SymbolMove } from "../moving.js";
import { childrenOf, closest, readNode } from "../syntax/nodes.js";
import { imports as scriptImports } from "../typescript/imports.js";
import { moveFiles } from "../typescript/move-files.js";
import { symbol as moveScriptSymbol } from "../typescript/move-symbol.js";
import { relativeSpecifier, resolveRelative } from "../typescript/specifiers.js";
import { COMPONENT_FILE, componentOf, isComponentFile, regionAt } from "./regions.js";
import { SCRIPT_MARK } from "./scripts.js";

const { posix } = path;

/** A relative path that the build resolves in markup and in styles. */
const ASSET = /(?<=\s(?:src|poster)=["']|\burl\(\s*["']?|@(?:import|use|forward)\s+["'])\.\.?\/[^"'\s)?#]*/g;

/** Frameworks make routes, layouts and automatic imports of the files in these folders. */
const BY_FOLDER = /(^|\/)(pages|layouts|middleware|plugins|composables|server)\/|(^|\/)(app|error)\.vue$/;

export const imports: ImportSyntax = {
  ...scriptImports,
  headerEnd: (root) =>
    childrenOf(root).find(({ text }) => text === SCRIPT_MARK)?.endIndex ?? scriptImports.headerEnd(root),
  // A template spells `PriceTag` as `<price-tag>` too.
  isNeededUnnamed: (binding, analysis) =>
    scriptImports.isNeededUnnamed(binding, analysis) ||
    (isComponentFile(binding.source.path) && markupFor(binding.source, binding.local).length > 0),
};

/** The edits for scripts, and those for what only a component can say about a file. */
export async function files(analysis: Analysis, moves: ReadonlyMap<string, string>): Promise<Proposal> {
  const { edits, doubts } = await moveFiles(analysis, moves);
  const stems = new Set([...moves.keys()].map((file) => posix.parse(file).name.replace(/^_/, "")));
  const sources = new Set([
    ...[...moves.keys()].filter(isComponentFile).flatMap((file) => analysis.tryRead(file) ?? []),
    ...[...stems].flatMap((stem) => analysis.holders(stem, COMPONENT_FILE)),
  ]);
  const assets = [...sources].flatMap((source) => assetEdits(source, moves));
  const mended = new Set(assets.map(keyOf));
  for (const [from, to] of moves) doubts.push(...(await implicitUses(analysis, from, to)));
  return {
    edits: [...edits.filter((edit) => !mended.has(keyOf(edit))), ...assets],
    doubts: doubts.filter(({ at }) => !mended.has(keyOf(at))),
  };
}

function assetEdits(source: SourceText, moves: ReadonlyMap<string, string>): Proposal["edits"] {
  const here = moves.get(source.path) ?? source.path;
  return [...source.text.matchAll(ASSET)].flatMap(({ index: start, 0: text }) => {
    if (regionAt(source.text, start)?.kind === "script") return [];
    const target = resolveRelative(source.path, text);
    const moved = moves.get(target) ?? target;
    if (resolveRelative(here, text) === moved) return [];
    return { source, start, end: start + text.length, text: relativeSpecifier(here, moved) };
  });
}

/** What finds a file by its name or its place, and imports nothing that the server could update. */
async function implicitUses(analysis: Analysis, from: string, to: string): Promise<Proposal["doubts"]> {
  const source = analysis.tryRead(from);
  const manifests = ["nuxt", "unplugin-vue-router", "vite-plugin-pages"].flatMap((name) =>
    analysis.holders(`"${name}"`, /(^|\/)package\.json$/),
  );
  const doubts: Proposal["doubts"] = [];
  if (source && manifests.length > 0 && BY_FOLDER.test(from))
    doubts.push({ at: { source, start: 0, end: 0 }, reason: "the framework finds this file by its path" });
  if (!isComponentFile(from)) return doubts;

  const stem = posix.parse(from).name;
  const [name, isSameName] = [capitalize(camelize(stem)), stem === posix.parse(to).name];
  const users = new Set([name, hyphenate(name)].flatMap((it) => analysis.holders(it, COMPONENT_FILE)));
  for (const user of users) {
    const isBound = (await bindingsIn(imports, user)).some(({ local }) => capitalize(local) === name);
    // A component can use itself by the name of its file.
    if (isBound || (user.path === from && isSameName)) continue;
    const reason = "this tag is not imported, so the build may find it by the file's path";
    doubts.push(...tagsFor(user, name).map((at) => ({ at, reason })));
  }
  for (const user of analysis.holders("glob", from))
    for (const { index: start, 1: pattern = "" } of user.text.matchAll(
      /\bimport\.meta\.glob\b[^(]*\(([^)]*)/g,
    ))
      if (pattern.includes("vue"))
        doubts.push({ at: { source: user, start, end: start }, reason: "this pattern may match the file" });
  return doubts;
}

function tagsFor(source: SourceText, name: string): Location[] {
  return componentOf(source.text)
    .regions.filter(({ kind }) => kind === "tag")
    .map((region) => ({ source, ...region }))
    .filter((tag) => capitalize(camelize(textOf(tag))) === name);
}

function markupFor(source: SourceText, name: string): Location[] {
  return [...new Set([hyphenate(name), capitalize(name)])]
    .flatMap((spelling) => wordMatches(source, spelling))
    .filter(({ start }) =>
      /^(tag|directive|shorthand|opaque)$/.test(regionAt(source.text, start)?.kind ?? ""),
    );
}

/** A function or a type can leave a component. Nothing can enter one, as `<script setup>` exports no values. */
export async function symbol(move: SymbolMove) {
  const { search, from, to, needs } = move;
  const proposal = await moveScriptSymbol(move);
  const refuse = (reason: string) => proposal.doubts.unshift({ at: search.origin, reason, isFinal: true });
  if (isComponentFile(to.path)) refuse("symbols are not moved into a component");
  if (!isComponentFile(from.path)) return proposal;
  if (needs.size > 0) refuse(`it needs ${[...needs.keys()].join(", ")} from the component`);
  const isState = await readNode(search.origin, (node) => {
    const declarator = closest(node, /^variable_declarator$/);
    const type = declarator?.childForFieldName("value")?.type ?? "";
    const isFixed = /^(arrow_function|function_expression|string|number|true|false)$/.test(type);
    return !!declarator && !(isFixed && declarator.parent?.firstChild?.type === "const");
  });
  if (isState) refuse("each instance of the component has its own, and they would come to share one");
  return proposal;
}
