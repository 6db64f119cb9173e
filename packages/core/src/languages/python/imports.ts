import path from "node:path";
import { groupBy } from "../../support/group-by.js";
import { escapeRegex } from "../../support/words.js";
import type { Binding, Import, ImportSyntax } from "../moving.js";
import { childrenOf, spanOf } from "../syntax/nodes.js";
import type { SyntaxNode } from "../syntax/parser.js";
import { isTypeCheckingBlock } from "./top-level.js";

export const imports: ImportSyntax = {
  gapBefore: (code) => (/^(#.*\s+)*(def |class |async |@)/.test(code) ? 2 : 1),
  firstModule: "__future__",
  read: (root, source) =>
    root
      .descendantsOfType(["import_statement", "import_from_statement", "future_import_statement"])
      .flatMap((statement) =>
        statement ? bindingsOf(statement).map((binding) => ({ ...binding, source })) : [],
      ),
  print(wanted) {
    const [future = [], plain = [], typed = []] = [0, 1, 2].map((rank) =>
      wanted.filter((it) => (it.module === "__future__" ? 0 : it.isType ? 2 : 1) === rank),
    );
    const guarded =
      typed.length > 0 ? ["", "if TYPE_CHECKING:", ...print(typed).map((line) => `    ${line}`)] : [];
    return [
      ...print(future),
      ...(future.length > 0 && plain.length > 0 ? [""] : []),
      ...print(plain),
      ...guarded,
    ];
  },
  headerEnd(root) {
    const [first] = childrenOf(root);
    if (first?.type === "expression_statement" && first.firstChild?.type === "string") return first.endIndex;
    const comments = root.children.filter(
      (node) => node?.type === "comment" && node.endIndex < (first?.startIndex ?? Infinity),
    );
    return (
      comments.findLast(
        (node) =>
          /^#!|coding[:=]/.test(node?.text ?? "") ||
          (node?.nextSibling?.startPosition.row ?? Infinity) > (node?.endPosition.row ?? 0) + 1,
      )?.endIndex ?? 0
    );
  },
  // A module's imports are its attributes too, which others can import or patch.
  isNeededUnnamed({ source, local, imported, module }, analysis) {
    const { name } = path.posix.parse(source.path);
    const elsewhere = new RegExp(
      `\\b${escapeRegex(name)}(\\.|["']?,\\s*["']| import\\s+(\\([^)]*?|[^\\n]*?)\\b)${local}\\b`,
    );
    const isRepeated =
      source.text.includes(`${imported || module} as ${local}`) && (imported || module) === local;
    return (
      name === "__init__" ||
      isRepeated ||
      analysis
        .holders(local, source.path)
        .some((other) => other.path !== source.path && elsewhere.test(other.text))
    );
  },
};

function bindingsOf(statement: SyntaxNode): Omit<Binding, "source">[] {
  const from =
    statement.type === "future_import_statement"
      ? statement.child(1)
      : statement.childForFieldName("module_name");
  const isType = isTypeCheckingBlock(statement.parent) && statement.parent?.parent?.parent?.type === "module";
  const otherBranches = isType ? (statement.parent?.parent?.childrenForFieldName("alternative") ?? []) : [];
  const common = {
    statement: spanOf(statement),
    isUnconditional: statement.parent?.type === "module",
    isType,
    guard:
      isType && holdsOnlyImports(statement.parent)
        ? spanOf(statement.parent?.parent ?? statement)
        : undefined,
  };
  return childrenOf(statement)
    .filter(({ id }) => id !== from?.id)
    .map((item) => {
      const name = item.childForFieldName("name") ?? item;
      const alias = item.childForFieldName("alias")?.text;
      const own = from
        ? { module: from.text, imported: name.text, local: alias ?? name.text }
        : { module: name.text, imported: "", local: alias ?? name.text.replace(/\..*/, "") };
      // Where `else` binds the name too, it exists at run time, and the import alone does not stand for it.
      const hasFallback = otherBranches.some((it) =>
        it?.descendantsOfType("identifier").some((name) => name?.text === own.local),
      );
      return {
        ...common,
        ...own,
        isType: isType && !hasFallback,
        item: spanOf(item),
        moduleSpan: spanOf(from ?? name),
      };
    });
}

function holdsOnlyImports(block: SyntaxNode | null): boolean {
  return !block?.nextNamedSibling && childrenOf(block).every(({ type }) => type.startsWith("import"));
}

function print(wanted: readonly Import[]): string[] {
  const whole = wanted
    .filter(({ imported }) => !imported)
    .map(({ module, local }) => `import ${module}${module.split(".")[0] === local ? "" : ` as ${local}`}`);
  const named = [
    ...groupBy(
      wanted.filter(({ imported }) => imported),
      ({ module }) => module,
    ),
  ].map(
    ([module, group]) =>
      `from ${module} import ${group.map(({ imported, local }) => (imported === local ? local : `${imported} as ${local}`)).join(", ")}`,
  );
  return [...whole, ...named];
}
