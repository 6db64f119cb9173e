import path from "node:path";
import { type Location, type TextEdit, textBefore, wordMatches } from "../../support/text/location.js";
import type { SourceText } from "../../support/text/source-text.js";
import { escapeRegex } from "../../support/words.js";
import type { Analysis } from "../analysis.js";
import type { Proposal } from "../moving.js";
import { childrenOf, locationOf, readNodes } from "../syntax/nodes.js";
import { withTree } from "../syntax/parser.js";
import { packageOf, sourceRootOf } from "./packages.js";
import { roleOf, TYPE } from "./syntax.js";

const { basename, dirname, relative } = path.posix;

/** A file with its package before the move and after it. */
interface Unit {
  source: SourceText;
  from: string;
  to: string;
}

/**
 * Updates package lines, qualified names and imports. jdtls is asked what each plain name of a type stands for.
 */
export async function moveFiles(analysis: Analysis, moves: ReadonlyMap<string, string>): Promise<Proposal> {
  const proposal: Proposal = { edits: [], doubts: [] };
  if (![...moves.keys()].some((file) => file.endsWith(".java"))) return proposal;
  const sources = analysis.filesLike("A.java").flatMap((file) => analysis.tryRead(file) ?? []);
  const roots = [...new Set(sources.filter(packageOf).flatMap((source) => sourceRootOf(source) ?? []))];
  const units: Unit[] = [];
  for (const source of sources) {
    const [from, target] = [packageOf(source), moves.get(source.path)];
    const to = target ? packageAt(roots, target) : from;
    const reason = target && whyNot(source, target, to);
    if (reason) return { edits: [], doubts: [{ at: { source, start: 0, end: 0 }, reason, isFinal: true }] };
    units.push({ source, from, to });
  }

  const moved = units.filter(({ from, to }) => from !== to);
  // Without a class path, names in other files do not resolve, and no error would show a missing import.
  for (const { source } of new Map(moved.map((it) => [sourceRootOf(it.source), it])).values()) {
    const reason = await analysis.whyUnchecked(source);
    if (reason)
      return {
        edits: [],
        doubts: [{ at: { source, start: 0, end: 0 }, reason: reason.replace(/\.$/, ""), isFinal: true }],
      };
  }
  const stays = (name: string) => units.some(({ to }) => to === name);
  const emptied = new Map(moved.filter(({ from }) => !stays(from)).map(({ from, to }) => [from, to]));
  const touched = new Set(moved.flatMap(({ from, to }) => [from, to]));
  const imports = new Map<SourceText, string[]>();
  for (const unit of units.filter(({ from }) => touched.has(from))) {
    const { source, from, to } = unit;
    const { clause, types } = await headOf(source);
    if (from !== to && clause) proposal.edits.push({ ...clause, text: to });
    if (from !== to) proposal.doubts.push(...resourcesOf(analysis, unit, types));
    for (const type of types) {
      if (from !== to) await requalify(analysis, proposal, `${from}.${type}`, `${to}.${type}`);
      for (const user of units.filter((it) => it !== unit && (it.from !== it.to || from !== to))) {
        const hasAll = user.source.text.includes(`${from}.*`);
        const saw = user.from === from || hasAll;
        const sees = user.to === to || (hasAll && (from === to || emptied.has(from)));
        if (saw === sees) continue;
        const { own, others } = await plainUses(analysis, user.source, type, source);
        if (saw && own.length > 0)
          imports.set(user.source, [...(imports.get(user.source) ?? []), `${to}.${type}`]);
        if (sees)
          for (const at of others)
            proposal.doubts.push({ at, reason: `${to}.${type} would hide this`, isFinal: true });
      }
    }
  }
  for (const [from, to] of emptied) await requalify(analysis, proposal, from, to, "(?![\\w$]|\\.[\\w$])");
  for (const [source, names] of imports) proposal.edits.push(await importing(source, names));
  return proposal;
}

function packageAt(roots: readonly string[], file: string): string {
  const below = roots.map((root) => relative(root, dirname(file))).filter((it) => !it.startsWith(".."));
  return below.sort((a, b) => a.length - b.length)[0]?.replaceAll("/", ".") ?? "";
}

function whyNot(source: SourceText, target: string, to: string): string | undefined {
  if (basename(target) !== basename(source.path))
    return "a file has its type's name. rename_symbol on the type renames both";
  if (!packageOf(source) || !sourceRootOf(source)) return "its folder is not that of a named package";
  return /^[_\p{ID_Start}][.\p{ID_Continue}]*$/u.test(to)
    ? undefined
    : `${dirname(target)} is no package in a folder of Java sources`;
}

/** The name in a file's package line, the end of its imports, and its top-level types. */
async function headOf(
  source: SourceText,
): Promise<{ clause?: Location | undefined; end: number; types: string[] }> {
  const head = await withTree(source.path, source.text, (root) => {
    const all = childrenOf(root);
    const name = childrenOf(all.find(({ type }) => type === "package_declaration")).at(-1);
    return {
      clause: name && locationOf(source, name),
      end: all.findLast(({ type }) => /^(package|import)_declaration$/.test(type))?.endIndex ?? 0,
      types: all.flatMap((it) => (TYPE.test(it.type) && it.childForFieldName("name")?.text) || []),
    };
  });
  return head ?? { end: 0, types: [] };
}

/** A qualified name is changed in code and comments. In a string or in another kind of file it is a doubt. */
async function requalify(
  analysis: Analysis,
  proposal: Proposal,
  name: string,
  text: string,
  after = "(?![\\w])",
) {
  const pattern = new RegExp(`(?<![\\w.])${escapeRegex(name)}${after}`, "g");
  const places = analysis
    .holders(name.slice(name.lastIndexOf(".") + 1))
    .filter((source) => !/\.(md|adoc|rst|txt)$/.test(source.path))
    .flatMap((source) =>
      [...source.text.matchAll(pattern)].map(({ index: start }) => ({
        source,
        start,
        end: start + name.length,
      })),
    );
  // The name of a package with one part is also an ordinary word.
  const isWord = ({ source, start, end }: Location) =>
    !name.includes(".") &&
    !source.text.startsWith(".*", end) &&
    !/\b(exports|opens)\s+$|"$/.test(textBefore({ source, start }, 12));
  const roles = await readNodes(places, roleOf);
  for (const [i, at] of places.entries()) {
    if (isWord(at) || /\bpackage\s+$/.test(textBefore(at, 12))) continue;
    if (at.source.path.endsWith(".java") && roles[i] !== "string") proposal.edits.push({ ...at, text });
    else proposal.doubts.push({ at, text, reason: "this may be its qualified name" });
  }
}

/** The uses of a name that rely on the file's package or on a `*`, by whether they stand for the type in `home`. */
async function plainUses(analysis: Analysis, source: SourceText, name: string, home: SourceText) {
  const isImported = new RegExp(`^\\s*import\\s[^;]*\\.${escapeRegex(name)}\\s*;`, "m").test(source.text);
  const matches = isImported
    ? []
    : wordMatches(source, name).filter(({ start }) => source.text[start - 1] !== ".");
  const definitions = await analysis.definitions(matches);
  const leadsTo = (isMeant: (file: string) => boolean) =>
    matches.filter((_, i) => definitions[i]?.some((it) => isMeant(it.source.path)));
  return {
    own: leadsTo((file) => file === home.path),
    others: leadsTo((file) => file !== home.path && file !== source.path),
  };
}

async function importing(source: SourceText, names: readonly string[]): Promise<TextEdit> {
  const { end } = await headOf(source);
  const lines = names.toSorted().map((name) => `import ${name};`);
  const gap = /^\s*import\s/m.test(source.text) ? "\n" : "\n\n";
  return { source, start: end, end, text: end > 0 ? gap + lines.join("\n") : `${lines.join("\n")}\n\n` };
}

/** A class finds its resources beside its package, and a service's providers in a file of its qualified name. */
function resourcesOf(
  analysis: Analysis,
  { source, from }: Unit,
  types: readonly string[],
): Proposal["doubts"] {
  const loads = ["getResource", "getResourceAsStream"]
    .flatMap((word) => wordMatches(source, word))
    .filter(({ end }) => !source.text.startsWith('("/', end))
    .map((at) => ({ at, reason: "this may look for a resource beside its package" }));
  const services = analysis
    .filesLike("services")
    .filter((file) => types.some((type) => file.endsWith(`META-INF/services/${from}.${type}`)))
    .flatMap((file) => analysis.tryRead(file) ?? [])
    .map((list) => ({ at: { source: list, start: 0, end: 0 }, reason: "this file is named after it" }));
  return [...loads, ...services];
}
