import { wordMatches } from "../../support/text/location.js";
import type { SourceText } from "../../support/text/source-text.js";
import { escapeRegex } from "../../support/words.js";
import type { Analysis } from "../analysis.js";
import { moduleOf } from "../imports.js";
import type { Loading } from "../load-order.js";
import type { Binding, TopLevelName } from "../moving.js";
import { childrenOf, closest, isField, spanOf } from "../syntax/nodes.js";
import type { SyntaxNode } from "../syntax/parser.js";
import { imports, statementOf } from "./imports.js";

const VARIABLE = /^(identifier|shorthand_property_identifier)$/;

/** The nodes in which a name does not run. */
const INERT =
  /^(type_(query|annotation|alias_declaration|arguments|parameters)|interface_declaration|nested_type_identifier|ambient_declaration|function_signature|import_statement)$/;

const FUNCTION = /^(arrow_function|(generator_)?function(_declaration|_expression)?|method_definition)$/;

export const loading: Loading = {
  imports,
  topLevelNames,
  hoistedImports,
  variable: VARIABLE,
  member: /^member_expression$/,
  timing(parent, child) {
    const { type } = parent;
    if (INERT.test(child.type) || child.type === "export_clause") return "never";
    if (child.type === "identifier" && !type.startsWith("jsx") && isField(child, "name")) return "never";
    if (/^(call_expression|new_expression|decorator)$/.test(type)) return "in-call";
    const isInstanceField =
      type.endsWith("field_definition") && !parent.children.some((it) => it?.type === "static");
    const isLater =
      (FUNCTION.test(type) || isInstanceField) && !/^(decorator|computed_property_name)$/.test(child.type);
    return isLater ? "when-called" : "at-once";
  },
  resolver: (analysis) => ({
    async resolve(binding) {
      const [[first] = []] = await analysis.definitions([moduleOf(binding)]);
      const file = first?.source.path ?? "";
      return first && analysis.owns(file) && file !== binding.source.path
        ? { file, member: binding.imported }
        : undefined;
    },
  }),
};

/** The compiler drops an import that only types use, unless the project tells it not to. */
function hoistedImports(root: SyntaxNode, source: SourceText, analysis: Analysis): Binding[] {
  const isValue = ({ local }: Binding) =>
    wordMatches(source, local).some(({ start, end }) => {
      const node = root.descendantForIndex(start, end);
      return VARIABLE.test(node?.type ?? "") && !closest(node, INERT);
    });
  const keepsAll = () =>
    /\.[cm]?jsx?$/.test(source.path) ||
    analysis
      .holders("verbatimModuleSyntax")
      .some(({ text }) => /verbatimModuleSyntax"\s*:\s*true/.test(text));
  const bare = childrenOf(root).flatMap((node) => {
    const common = /^import\s*["']/.test(node.text) && statementOf(node, source);
    return common ? { ...common, item: common.statement, imported: "", local: "" } : [];
  });
  const named = imports
    .read(root, source)
    .filter((it) => !it.isType && (it.isExport || isValue(it) || keepsAll()));
  return [...named, ...bare].sort((a, b) => a.item.start - b.item.start);
}

/** A default export is listed as `default` too. */
function topLevelNames(root: SyntaxNode, source: SourceText): Map<string, TopLevelName> {
  const names = new Map<string, TopLevelName>();
  const importsEnd = childrenOf(root).find((it) => !it.childForFieldName("source"))?.startIndex ?? 0;
  for (const node of childrenOf(root)) {
    const isDefault = node.type === "export_statement" && node.children.some((it) => it?.type === "default");
    let declaration = node.childForFieldName("declaration") ?? node;
    if (/^(ambient_declaration|expression_statement)$/.test(declaration.type))
      declaration = declaration.firstNamedChild ?? declaration;
    const statement = spanOf(node);
    // A function is there as soon as its module runs, and a class while its static fields are set.
    const readyAt = declaration.type.includes("function_")
      ? importsEnd
      : (declaration.childForFieldName("body")?.startIndex ?? node.endIndex);
    if (isDefault) names.set("default", { statement, nameAt: node.startIndex, readyAt });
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
    for (const { text: name, startIndex: nameAt } of declared.filter((it) => it !== null)) {
      const earlier = names.get(name);
      const isType =
        /^(interface|type_alias)_declaration$/.test(declaration.type) && earlier?.isType !== false;
      const isExported =
        (node.type === "export_statement" && !isDefault) ||
        new RegExp(
          `\\bexport\\s*(type\\s*)?\\{([^}]*,)?\\s*(type\\s+)?${escapeRegex(name)}\\s*(,[^}]*)?\\}(?!\\s*from)`,
        ).test(source.text);
      // Overloads and merged declarations are exported all together or not at all, and a default export has no name to import.
      const isListNeeded = !!earlier || isDefault;
      const at = isListNeeded ? source.text.length : node.startIndex;
      const text = isListNeeded ? `\nexport ${isType ? "type " : ""}{ ${name} };\n` : "export ";
      const isValueKnown = earlier?.isType === false && declaration.type !== "function_declaration";
      names.set(name, {
        ...(isValueKnown ? earlier : { statement, nameAt, readyAt }),
        isType,
        exporting: isExported ? undefined : { source, start: at, end: at, text },
      });
    }
  }
  return names;
}
