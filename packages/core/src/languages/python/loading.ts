import { foldersAbove } from "../../support/paths.js";
import type { SourceText } from "../../support/text/source-text.js";
import type { Analysis } from "../analysis.js";
import type { Loading, ModuleResolver } from "../load-order.js";
import type { TopLevelName } from "../moving.js";
import { childrenOf, isField, spanOf } from "../syntax/nodes.js";
import type { SyntaxNode } from "../syntax/parser.js";
import { imports } from "./imports.js";
import { isPackage, partsOf, resolveRelative, rootOf } from "./module-names.js";

export const loading: Loading = {
  imports,
  topLevelNames,
  resolver,
  variable: /^identifier$/,
  member: /^attribute$/,
  timing(parent, child, source) {
    const { type } = parent;
    if (child.type === "type") return hasLazyAnnotations(source) ? "never" : "at-once";
    if (
      /^(call|decorator)$/.test(type) ||
      /^metaclass\b/.test(source.text.slice(child.startIndex, child.endIndex))
    )
      return "in-call";
    if (/^(function_definition|lambda)$/.test(type) && isField(child, "body"))
      return parent.childForFieldName("name")?.text === "__init_subclass__" ? "in-call" : "when-called";
    if (type === "if_statement" && isField(child, "consequence"))
      return /^(\w+\.)?TYPE_CHECKING$|^__name__ ==/.test(parent.child(1)?.text ?? "") ? "never" : "at-once";
    if (child.type !== "identifier") return "at-once";
    const isBound =
      /^(\w*parameters|typed_parameter|\w*pattern\w*|as_pattern_target)$/.test(type) ||
      ["name", "attribute"].some((field) => isField(child, field)) ||
      (/^(assignment|for_\w+)$/.test(type) && isField(child, "left"));
    return isBound ? "never" : "at-once";
  },
};

function hasLazyAnnotations({ text }: SourceText): boolean {
  return /^from __future__ import .*\bannotations\b/m.test(text);
}

/** The names that a module's statements bind, each where that first happens. */
function topLevelNames(root: SyntaxNode): Map<string, TopLevelName> {
  const names = new Map<string, TopLevelName>();
  const visit = (node: SyntaxNode) => {
    const isDefinition = /^(function|class)_definition$/.test(node.type);
    const target = isDefinition
      ? node.childForFieldName("name")
      : /^(assignment|for_statement|type_alias_statement)$/.test(node.type) && node.childForFieldName("left");
    const isImport = /^import(_from)?_statement$/.test(node.type);
    const imported = isImport
      ? node.childrenForFieldName("name").map((it) => it?.childForFieldName("alias") ?? it?.firstChild)
      : [];
    const plain =
      target && !/^(attribute|subscript)$/.test(target.type)
        ? [target, ...target.descendantsOfType("identifier")]
        : [];
    const statement = spanOf(node);
    for (const name of [...plain, ...imported])
      if (name?.type === "identifier" && !names.has(name.text))
        names.set(name.text, { statement, nameAt: name.startIndex, readyAt: node.endIndex });
    if (
      !isDefinition &&
      !isImport &&
      /^(module|block|\w+_(statement|clause)|decorated_definition|assignment)$/.test(node.type)
    )
      childrenOf(node).forEach(visit);
  };
  visit(root);
  return names;
}

/** An absolute name is looked for from the importer's own root, then from the project's and the changed files'. */
function resolver(analysis: Analysis, changed: readonly string[]): ModuleResolver {
  const roots = [[], ...changed.map((file) => rootOf(analysis, file))];
  const fileOf = (parts: readonly string[]) =>
    [`${parts.join("/")}/__init__.py`, `${parts.join("/")}.py`].find(
      (file) => analysis.owns(file) && analysis.tryRead(file),
    );
  const packages = new Map<string, string[]>();
  return {
    async resolve({ module, imported, source }) {
      const candidates = module.startsWith(".")
        ? [resolveRelative(source.path, module)]
        : [rootOf(analysis, source.path), ...roots].map((root) => [...root, ...module.split(".")]);
      for (const parts of candidates) {
        const submodule = imported && fileOf([...parts, imported]);
        const file = submodule || fileOf(parts);
        if (file) return { file, member: submodule ? "" : imported };
      }
      return undefined;
    },
    packagesOf(file) {
      const known =
        packages.get(file) ??
        foldersAbove(file)
          .filter((folder) => folder !== "." && isPackage(analysis, folder))
          .map((folder) => `${folder}/__init__.py`)
          .reverse();
      packages.set(file, known);
      return known;
    },
    submodule: (file, name) => (file.endsWith("__init__.py") ? fileOf([...partsOf(file), name]) : undefined),
  };
}
