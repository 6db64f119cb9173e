import { type Location, textBefore } from "../../support/text/location.js";
import type { SourceText } from "../../support/text/source-text.js";
import type { Search } from "../analysis.js";
import type { Change, Exposure } from "../module-keys.js";
import { closest, readNode } from "../syntax/nodes.js";
import { TYPESCRIPT, type WholeUse, wholeUses } from "./whole-uses.js";

/** The end of the text before a specifier, if the statement takes the whole module. */
const STAR = /(?:\b(import|export)\s*(?:type\s*)?|,\s*)\*\s*(?:as\s+([\w$]+)\s*)?from\s*$/;

/** The same, if it takes only what it names. Any other form, such as `import()`, can do anything with the module. */
const NAMED = /(?:\}|\bimport\s+(?:type\s+)?[\w$]+)\s*from\s*$|\b(?:import|module)\s*$/;

const SCRIPT = /(?<!\.d)\.[cm]?[jt]sx?$/;

/** A type that no value has. */
export const TOMBSTONE = '{ readonly " renamed": true }';

/** The offset of the opening quote of each specifier in a file that may mean the module. */
type Specifiers = (source: SourceText, module: SourceText) => number[];

/**
 * Where a module's exports show as a whole. A file that only writes `ns.name` cannot notice that another name is gone.
 * One that passes `ns` on as a value or a type can, and so can all that depends on it.
 */
export async function exposureOf(
  search: Search,
  change: Change,
  exporters: readonly SourceText[],
  specifiers: Specifiers,
): Promise<Exposure | undefined> {
  const declared = await readNode(search.origin, (node) => ({
    isNested: !!closest(node, /^(internal_module|ambient_declaration)$/),
    isType: /^(interface|type_alias)_declaration$/.test(node.parent?.type ?? ""),
  }));
  if (declared?.isNested !== false || !exporters.every(({ path }) => SCRIPT.test(path))) return undefined;

  const { uses, ...reach } = await follow(search, exporters, specifiers);
  const isType = declared.isType && search.declarations.length === 1;
  if (isType || reach.leaks.length === 0) return { ...reach, objections: [], tombstones: [] };
  // Where the checker can be shown a tombstone, it finds the places that take the export by structural typing.
  const isProbed = change !== "move" && exporters.every(({ path }) => TYPESCRIPT.test(path));
  const text = `\nexport declare const ${search.name}: ${TOMBSTONE};\n`;
  return {
    ...reach,
    objections: uses
      .filter((use) => !use.isText && (!isProbed || isEnumerated(use, change)))
      .map((at) => ({ at, reason: "its module is used as a whole here" })),
    tombstones: exporters.flatMap((source) =>
      isProbed ? { source, start: source.text.length, end: source.text.length, text } : [],
    ),
  };
}

/** Follows the exporters through barrels to the files that use them whole. */
async function follow({ analysis }: Search, exporters: readonly SourceText[], specifiers: Specifiers) {
  const importers = new Set<string>();
  const leaks = new Set<SourceText>();
  const uses: WholeUse[] = [];
  /** Each module, with the names under which it exports the namespaces of the ones before it. */
  const pending = exporters.map((module) => ({ module, names: [] as string[] }));
  for (const { module, names } of pending) {
    for (const importer of analysis.importersOf(module)) {
      const quotes = specifiers(importer, module);
      if (quotes.length === 0) continue;
      importers.add(importer.path);
      const locals: string[] = [];
      for (const start of quotes) {
        const before = textBefore({ source: importer, start }, 200);
        const [isStar, keyword, alias] = STAR.exec(before) ?? [];
        if (keyword === "export") {
          const all = [...new Set(alias ? [...names, alias] : names)].sort();
          if (!pending.some((it) => it.module === importer && `${it.names}` === `${all}`))
            pending.push({ module: importer, names: all });
        } else if (isStar && alias) locals.push(alias);
        else if (!NAMED.test(before)) leaks.add(importer);
      }
      const found = await wholeUses(analysis, importer, [...locals, ...names], names);
      if (found.length > 0) leaks.add(importer);
      uses.push(...found);
    }
  }
  return { modules: [...new Set(pending.map(({ module }) => module))], importers, leaks: [...leaks], uses };
}

/** Whether the names of the exports are read as data. Their values, as `Object.values` gives them, outlive a rename. */
function isEnumerated(use: Location, change: Change): boolean {
  const before = textBefore(use, 40);
  if (/\b(keys|entries|getOwnPropertyNames|ownKeys)\(\s*$|\bin\s+$/.test(before)) return true;
  if (/\bvalues\(\s*$/.test(before)) return change !== "rename";
  return /^(\s+as\s[^;\n)]*\))?(\?\.)?\[(?!["'])/.test(use.source.text.slice(use.end, use.end + 200));
}
