import { groupBy } from "../../support/group-by.js";
import type { SourceText } from "../../support/text/source-text.js";
import type { Binding, Import, ImportSyntax } from "../moving.js";
import { childrenOf, spanOf } from "../syntax/nodes.js";
import type { SyntaxNode } from "../syntax/parser.js";

export const imports: ImportSyntax = {
  gapBefore: () => 1,
  read: (root, source) => childrenOf(root).flatMap((statement) => bindingsOf(statement, source)),
  print,
  headerEnd(root) {
    const isDirective = (node: SyntaxNode) =>
      node.type === "hash_bang_line" || /^["']use [\w ]+["'];?$/.test(node.text.slice(0, 40));
    // A comment that stands right above code belongs to that code.
    const isHeading = (node: SyntaxNode) =>
      node.type === "comment" && (node.nextSibling?.startPosition.row ?? Infinity) > node.endPosition.row + 1;
    let end = 0;
    for (
      let node = root.firstChild;
      node && (node.type === "comment" || isDirective(node));
      node = node.nextSibling
    )
      if (isDirective(node) || isHeading(node) || node.text.startsWith("///")) end = node.endIndex;
    return end;
  },
  // The classic JSX transform calls `React.createElement`.
  isNeededUnnamed: ({ local, source }) =>
    /^(React|h|jsx)$/.test(local) && !/\.[cm]?ts$/.test(source.path) && /<\/[\w.]*>|\/>/.test(source.text),
};

/** What all the names of an import or a re-export have in common. */
export function statementOf(statement: SyntaxNode, source: SourceText) {
  const from = /^(import|export)_statement$/.test(statement.type) && statement.childForFieldName("source");
  if (!from) return undefined;
  return {
    source,
    statement: spanOf(statement),
    isUnconditional: true,
    isExport: statement.type === "export_statement",
    module: from.text.slice(1, -1),
    moduleSpan: { start: from.startIndex + 1, end: from.endIndex - 1 },
    attributes: childrenOf(statement).find(({ type }) => type === "import_attribute")?.text,
  };
}

function bindingsOf(statement: SyntaxNode, source: SourceText): Binding[] {
  const common = statementOf(statement, source);
  if (!common) return [];
  const hasType = (node: SyntaxNode) => node.children.some((child) => child?.type === "type");
  const types = ["import_specifier", "export_specifier", "namespace_import", "namespace_export"];
  const first = childrenOf(statement).find(({ type }) => type === "import_clause")?.firstChild;
  const items = [
    ...(first?.type === "identifier" ? [first] : []),
    ...statement.descendantsOfType(types),
  ].filter((it) => it !== null);
  if (items.length === 0 && /^export\s+(type\s+)?\*/.test(statement.text))
    return [{ ...common, item: common.statement, imported: "*", local: "*" }];
  return items.map((item) => {
    const name = item.childForFieldName("name")?.text;
    const imported = name ?? (item.type === "identifier" ? "default" : "");
    const local = item.childForFieldName("alias")?.text ?? name ?? (item.lastChild ?? item).text;
    return { ...common, item: spanOf(item), imported, local, isType: hasType(statement) || hasType(item) };
  });
}

function print(wanted: readonly Import[], { text }: SourceText): string[] {
  const [, quote = '"', end = /;\r?$/m.test(text) || !text.trim() ? ";" : ""] =
    /\bfrom\s*(["'])[^"'\n]*["'](;?)/.exec(text) ?? [];
  const groups = groupBy(
    wanted,
    ({ module, isType, isExport, imported }) =>
      `${module} ${!isType} ${!isExport} ${imported === "" || imported === "default" ? imported : "{}"}`,
  );
  return [...groups.values()].flatMap((group) => {
    const [{ module, isType, isExport, imported, attributes }] = group as [Import];
    const statement = (names: string) =>
      `${isExport ? "export" : "import"}${isType ? " type" : ""} ${names} from ${quote}${module}${quote}${attributes ? ` ${attributes}` : ""}${end}`;
    if (imported === "" || (imported === "default" && !isExport))
      return group.map(({ local }) => statement(imported ? local : `* as ${local}`));
    return statement(
      `{ ${group.map((it) => (it.imported === it.local ? it.local : `${it.imported} as ${it.local}`)).join(", ")} }`,
    );
  });
}
