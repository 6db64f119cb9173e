import type { SyntaxNode } from "../../../languages/syntax/parser.js";
import { ancestorsOf } from "./occurrence.js";

/** The module that the import or export around this node names. */
export function sourceOf(node: SyntaxNode): string | undefined {
  const statement = ancestorsOf(node).find(({ type }) => /^(import|export)_statement$/.test(type));
  return statement?.childForFieldName("source")?.text.slice(1, -1);
}

/** The module that `const { a, b } = …` takes apart. */
export function moduleOfPattern(pattern: SyntaxNode | null): string | undefined {
  const declarator = pattern?.parent;
  return declarator?.type === "variable_declarator"
    ? moduleBehind(declarator.childForFieldName("value"))
    : undefined;
}

/** The module that an expression stands for: a `require`, an `import()`, or the name of a whole module. */
export function moduleBehind(node: SyntaxNode | null): string | undefined {
  if (!node) return undefined;
  if (node.type !== "identifier") return loadedBy(node);
  for (const statement of node.tree.rootNode.namedChildren) {
    if (statement?.type === "import_statement") {
      const name = statement.descendantsOfType("namespace_import")[0]?.firstNamedChild;
      if (name?.text === node.text) return sourceOf(name);
    } else if (/^(lexical|variable)_declaration$/.test(statement?.type ?? "")) {
      const declarator = statement?.namedChildren.find(
        (child) => child?.childForFieldName("name")?.text === node.text,
      );
      if (declarator) return loadedBy(declarator.childForFieldName("value"));
    }
  }
  return undefined;
}

function loadedBy(node: SyntaxNode | null): string | undefined {
  if (/^(await|parenthesized)_expression$/.test(node?.type ?? ""))
    return loadedBy(node?.firstNamedChild ?? null);
  if (node?.type !== "call_expression") return undefined;
  const callee = node.childForFieldName("function");
  const argument = node.childForFieldName("arguments")?.firstNamedChild;
  const isLoad = callee?.type === "import" || (callee?.type === "identifier" && callee.text === "require");
  return isLoad && argument?.type === "string" ? argument.text.slice(1, -1) : undefined;
}
