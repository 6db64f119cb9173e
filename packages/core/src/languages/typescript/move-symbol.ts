import { contains, type Location, wordMatches } from "../../support/text/location.js";
import type { SourceText } from "../../support/text/source-text.js";
import type { Analysis } from "../analysis.js";
import { bindingsIn, moduleOf } from "../imports.js";
import type { Proposal, SymbolMove, TopLevelName } from "../moving.js";
import { childrenOf, closest, readNodes } from "../syntax/nodes.js";
import type { SyntaxNode } from "../syntax/parser.js";
import { imports } from "./imports.js";
import { isModule } from "./modules.js";
import { resolveRelative, spellingsOf } from "./specifiers.js";

export function topLevelNames(root: SyntaxNode, source: SourceText): Map<string, TopLevelName> {
  const names = new Map<string, TopLevelName>();
  for (const statement of childrenOf(root)) {
    const isExported = statement.type === "export_statement" && !/^export\s+default\b/.test(statement.text);
    let declaration = statement.childForFieldName("declaration") ?? statement;
    if (/^(ambient_declaration|expression_statement)$/.test(declaration.type))
      declaration = declaration.firstNamedChild ?? declaration;
    const isList = /^(lexical|variable)_declaration$/.test(declaration.type);
    const patterns = isList
      ? childrenOf(declaration).map((it) => it.childForFieldName("name"))
      : [declaration.childForFieldName("name")];
    const declared = patterns.flatMap(
      (it) =>
        (it?.childCount
          ? it.descendantsOfType(["identifier", "shorthand_property_identifier_pattern"])
          : it) ?? [],
    );
    for (const node of declared) {
      if (!node) continue;
      const isType =
        /^(interface|type_alias)_declaration$/.test(declaration.type) &&
        names.get(node.text)?.isType !== false;
      const isListed = new RegExp(
        `\\bexport\\s*(type\\s*)?\\{[^}]*(?<![\\w$])${node.text.replaceAll("$", "\\$")}\\s*[,}]`,
      ).test(source.text);
      // Overloads and merged declarations are exported all together or not at all, and a default export has no name to import.
      const isListNeeded = names.has(node.text) || statement.type === "export_statement";
      const at = isListNeeded ? source.text.length : statement.startIndex;
      const text = isListNeeded ? `\nexport ${isType ? "type " : ""}{ ${node.text} };\n` : "export ";
      names.set(node.text, {
        isType,
        exporting: isExported || isListed ? undefined : { source, start: at, end: at, text },
      });
    }
  }
  return names;
}

export async function symbol({ search, from, to, spans }: SymbolMove) {
  const { analysis, origin } = search;
  const proposal: Proposal = { edits: [], doubts: [] };
  const refuse = (reason: string) => proposal.doubts.push({ at: origin, reason, isFinal: true });
  if (!isModule(from) || (to.text.trim() && !isModule(to) && /\b(require\(|exports\b)/.test(to.text)))
    refuse("symbols are moved only between ES modules");
  if (/\.[cm]?tsx?$/.test(from.path) && !/\.[cm]?tsx?$/.test(to.path))
    refuse(`${to.path} is not a TypeScript file`);
  for (const { index } of from.text.matchAll(
    /\bimport\.meta\b|\b__(dir|file)name\b|\b(import|require)\(\s*["'`]\./g,
  )) {
    const at = { source: from, start: index, end: index + 1 };
    const isSameFolder = resolveRelative(from.path, ".") === resolveRelative(to.path, ".");
    if (!isSameFolder && spans.some((span) => contains(span, at)))
      proposal.doubts.push({ at, reason: "this depends on the folder that the code is in" });
  }
  const isExported = spans.some(({ start, end }) => /\bexport\b/.test(from.text.slice(start, end)));
  for (const source of isExported ? analysis.holders("mock", from.path) : []) {
    for (const { index, 1: module = "" } of source.text.matchAll(/\b(?:do)?[mM]ock\(\s*["']([^"']+)["']/g)) {
      const isMocked = spellingsOf(from.path).some((form) =>
        module.startsWith(".")
          ? form === resolveRelative(source.path, module)
          : module.includes("/") && form.endsWith(module.replace(/^[^/]*/, "")),
      );
      if (isMocked)
        proposal.doubts.push({
          at: { source, start: index, end: index },
          reason: "this mock would no longer cover it",
        });
    }
  }
  // Others import a package or a folder through its index.
  return { ...proposal, keepsExport: isExported && /(^|\/)index\.\w+$/.test(from.path) };
}

/** Modules in a cycle load in either order, so neither may need the other's names while it loads. */
export async function cycle(_: Analysis, after: Analysis, __: readonly string[], moved?: Location) {
  if (!moved) return undefined;
  const edges = new Map<string, { file: string; local: string; imported: string }[]>();
  const parents = new Map([[moved.source.path, ""]]);
  for (const file of parents.keys()) {
    const source = after.tryRead(file);
    const bindings = source ? (await bindingsIn(imports, source)).filter(({ isType }) => !isType) : [];
    const targets = (await after.definitions(bindings.map(moduleOf))).map(
      ([first]) => first?.source.path ?? "",
    );
    edges.set(
      file,
      bindings.flatMap((binding, i) =>
        after.owns(targets[i] ?? "") ? { ...binding, file: targets[i] ?? "" } : [],
      ),
    );
    for (const edge of edges.get(file) ?? []) if (!parents.has(edge.file)) parents.set(edge.file, file);
  }
  const pathTo = (file: string): string[] => (file ? [...pathTo(parents.get(file) ?? ""), file] : []);
  const home = moved.source.path;
  const returning = new Map<string, string>();
  for (const pending = [home]; pending.length > 0; ) {
    const next = pending.shift() ?? "";
    for (const [file, own] of edges) {
      if (returning.has(file) || !own.some((edge) => edge.file === next)) continue;
      returning.set(file, next);
      pending.push(file);
    }
  }
  const pathHome = (file: string): string[] =>
    file === home ? [] : [returning.get(file) ?? home, ...pathHome(returning.get(file) ?? home)];
  const name = moved.source.text.slice(moved.start, moved.end);
  for (const file of returning.keys()) {
    const source = after.tryRead(file) as SourceText;
    for (const edge of (edges.get(file) ?? []).filter(
      (it) => returning.has(it.file) && (file === home || it.imported === name || it.file === home),
    )) {
      const isEarly = await readNodes(wordMatches(source, edge.local), runsAtLoad);
      const other = file === home ? edge.file : file;
      if (isEarly.includes(true)) return { files: [...pathTo(other), ...pathHome(other)], name: edge.local };
    }
  }
  return undefined;
}

function runsAtLoad(node: SyntaxNode): boolean {
  if (!/^(identifier|shorthand_property_identifier)$/.test(node.type)) return false;
  const later = closest(
    node,
    /^(import_statement|export_specifier|type_query|arrow_function|(generator_)?function(_declaration|_expression)?|method_definition|(public_)?field_definition)$/,
  );
  return !later || (later.type.endsWith("field_definition") && /^[\w\s]*\bstatic\b/.test(later.text));
}
