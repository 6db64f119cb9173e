import { LRUCache } from "lru-cache";
import type { Location } from "../../support/text/location.js";
import type { SourceText } from "../../support/text/source-text.js";
import { escapeRegex } from "../../support/words.js";
import type { Analysis, Search } from "../analysis.js";
import type { Exposure } from "../module-keys.js";
import { closest, isField, readNode, readNodes } from "../syntax/nodes.js";
import type { SyntaxNode } from "../syntax/parser.js";

/** The end of the text before a specifier, if the statement takes the whole module. */
const STAR = /(?:\b(import|export)\s*(?:type\s*)?|,\s*)\*\s*(?:as\s+([\w$]+)\s*)?from\s*$/;

/** The same, if it takes only what it names. Any other form, such as `import()`, can do anything with the module. */
const NAMED = /(?:\}|\bimport\s+(?:type\s+)?[\w$]+)\s*from\s*$|\b(?:import|module)\s*$/;

const TYPESCRIPT = /(?<!\.d)\.[cm]?tsx?$/;

/** The offset of the opening quote of each specifier in a file that may mean the module. */
type Specifiers = (source: SourceText, module: SourceText) => number[];

/**
 * Where a module's exports show as a whole. A file that only writes `ns.name` cannot notice that another name is gone.
 * One that passes `ns` on as a value or a type can, and so can all that depends on it.
 */
export async function exposureOf(
  search: Search,
  exporters: readonly SourceText[],
  specifiers: Specifiers,
): Promise<Exposure | undefined> {
  const isNested = await readNode(
    search.origin,
    (node) => !!closest(node, /^(internal_module|ambient_declaration)$/),
  );
  if (isNested !== false || !exporters.every(({ path }) => TYPESCRIPT.test(path))) return undefined;

  const importers = new Set<string>();
  const leaks = new Set<SourceText>();
  /** Each module, with the names under which it exports the namespaces of the ones before it. */
  const pending = exporters.map((module) => ({ module, names: [] as string[] }));
  for (const { module, names } of pending) {
    for (const importer of search.analysis.importersOf(module)) {
      const locals: string[] = [];
      for (const quote of specifiers(importer, module)) {
        importers.add(importer.path);
        const before = importer.text.slice(Math.max(0, quote - 200), quote);
        const [isStar, keyword, alias] = STAR.exec(before) ?? [];
        if (keyword === "export") {
          const all = [...new Set(alias ? [...names, alias] : names)].sort();
          if (!pending.some((it) => it.module === importer && `${it.names}` === `${all}`))
            pending.push({ module: importer, names: all });
        } else if (isStar && alias) locals.push(alias);
        else if (!NAMED.test(before)) leaks.add(importer);
      }
      if (
        importers.has(importer.path) &&
        (await usesWhole(search.analysis, importer, [...locals, ...names], names))
      )
        leaks.add(importer);
    }
  }
  return { modules: [...new Set(pending.map(({ module }) => module))], importers, leaks: [...leaks] };
}

const known = new LRUCache<string, boolean>({ max: 10_000 });

/** Whether a namespace, or one of those `inner` to it, stands anywhere without a member after it. */
async function usesWhole(
  analysis: Analysis,
  source: SourceText,
  namespaces: string[],
  inner: string[],
): Promise<boolean> {
  if (namespaces.length === 0) return false;
  const anyOf = (names: string[]) => `(?:${names.map(escapeRegex).join("|") || "(?!)"})(?![\\w$])`;
  const pattern = `(?<![\\w$]|[^.]\\.)(${anyOf(namespaces)})(?:\\s*\\.\\s*${anyOf(inner)})*(?!\\s*\\.\\s*[\\w$])`;
  const key = `${source.hash} ${source.path} ${pattern}`;
  if (!known.has(key)) {
    const places = [...source.text.matchAll(new RegExp(pattern, "g"))]
      .filter(({ index }) => !/\*\s*as\s+$/.test(source.text.slice(Math.max(0, index - 20), index)))
      .map(({ index, 1: name = "" }) => ({ source, start: index, end: index + name.length }));
    // In JavaScript a comment can hold a type, and in a component a string can hold code.
    const isPlain = TYPESCRIPT.test(source.path);
    const harmless = await readNodes(places, (node) => isDeclared(node) || (isPlain && isText(node)));
    const rest = places.filter((_, i) => !harmless[i]);
    known.set(key, rest.length > 0 && !(isPlain && (await areOwn(analysis, rest))));
  }
  return known.get(key) ?? true;
}

/** Whether no place means anything beyond its own file, as a parameter of the same name does not. */
async function areOwn(analysis: Analysis, places: readonly Location[]): Promise<boolean> {
  const definitions = await analysis.definitions(places);
  if (definitions.flat().some(({ source }) => source !== places[0]?.source)) return false;
  return (await readNodes(definitions.flat(), (node) => !closest(node, /^import_statement$/))).every(Boolean);
}

function isDeclared(node: SyntaxNode): boolean {
  const { parent } = node;
  return (
    /^(import_specifier|interface_declaration)$/.test(parent?.type ?? "") &&
    isField(node, "name") &&
    !parent?.childForFieldName("alias")
  );
}

function isText({ type }: SyntaxNode): boolean {
  return /^(comment|string_fragment|jsx_text|property_identifier)$/.test(type);
}
