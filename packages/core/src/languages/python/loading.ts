import { foldersAbove } from "../../support/paths.js";
import type { SourceText } from "../../support/text/source-text.js";
import type { Analysis } from "../analysis.js";
import type { Loading, ModuleResolver } from "../load-order.js";
import { isField } from "../syntax/nodes.js";
import { imports } from "./imports.js";
import { isPackage, partsOf, resolveRelative, rootOf } from "./module-names.js";
import { isTypeCheckingBlock, topLevelNames } from "./top-level.js";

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
      return isTypeCheckingBlock(child) || parent.child(1)?.text.startsWith("__name__ ==")
        ? "never"
        : "at-once";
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
