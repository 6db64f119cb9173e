import type { TopLevelName } from "../moving.js";
import { childrenOf, isField, spanOf } from "../syntax/nodes.js";
import type { SyntaxNode } from "../syntax/parser.js";

/** A name, and the statement of its module that binds it. */
interface Bound {
  name: SyntaxNode;
  statement: SyntaxNode;
  isImport: boolean;
}

/** Every binding in a module's own scope that lies within a node, also those under `if`, `try` and the like. */
export function boundIn(node: SyntaxNode): Bound[] {
  const isImport = /^import(_from)?_statement$/.test(node.type);
  const own = (isImport ? importedBy(node) : assignedBy(node)).map((name) => ({
    name,
    statement: node,
    isImport,
  }));
  const holdsMore = /^(module|block|\w+_(statement|clause)|decorated_definition|assignment)$/.test(node.type);
  return holdsMore && !isImport ? [...own, ...childrenOf(node).flatMap(boundIn)] : own;
}

/** The names that a module binds, each where that first happens. */
export function topLevelNames(root: SyntaxNode): Map<string, TopLevelName> {
  const names = new Map<string, TopLevelName>();
  for (const { name, statement, isImport } of boundIn(root)) {
    const first = names.get(name.text) ?? {
      statement: spanOf(statement),
      nameAt: name.startIndex,
      readyAt: statement.endIndex,
      isType: true,
    };
    const runs = !isTypeOnly(statement);
    const isPlainImport = isImport && statement.parent?.type === "module";
    names.set(name.text, {
      ...first,
      isType: first.isType && !runs,
      isComputed: first.isComputed || (runs && !isPlainImport),
    });
  }
  return names;
}

/** Whether a block is the body of `if TYPE_CHECKING:`, which never runs. */
export function isTypeCheckingBlock(block: SyntaxNode | null): boolean {
  return (
    !!block && isField(block, "consequence") && /^(\w+\.)?TYPE_CHECKING$/.test(conditionOf(block.parent))
  );
}

/** Whether a name is bound on every way through a statement that does not raise. A loop may not run at all. */
export function alwaysBinds(node: SyntaxNode | null | undefined, name: string): boolean {
  if (!node) return false;
  const binds = (part: SyntaxNode | undefined) =>
    alwaysBinds(
      childrenOf(part).find(({ type }) => type === "block"),
      name,
    );
  const clauses = (type: RegExp) => childrenOf(node).filter((child) => type.test(child.type));
  switch (node.type) {
    case "module":
    case "block":
      return childrenOf(node).some((child) => alwaysBinds(child, name));
    case "if_statement": {
      if (/^not (\w+\.)?TYPE_CHECKING$/.test(conditionOf(node))) return binds(node);
      const neverRuns = isTypeCheckingBlock(node.childForFieldName("consequence"));
      return (neverRuns || binds(node)) && clauses(/^elif_/).every(binds) && clauses(/^else_/).some(binds);
    }
    case "try_statement":
      return (
        clauses(/^finally_/).some(binds) ||
        ([node, ...clauses(/^else_/)].some(binds) && clauses(/^except_/).every(binds))
      );
    case "with_statement":
      return !/\bsuppress\(/.test(clauses(/^with_/)[0]?.text ?? "") && binds(node);
    case "raise_statement":
      return true;
    default:
      return (
        !/^(for|while|match)_statement$/.test(node.type) && boundIn(node).some((it) => it.name.text === name)
      );
  }
}

function isTypeOnly(node: SyntaxNode | null): boolean {
  return !!node && (isTypeCheckingBlock(node) || isTypeOnly(node.parent));
}

function conditionOf(statement: SyntaxNode | null): string {
  return statement?.childForFieldName("condition")?.text ?? "";
}

function importedBy(statement: SyntaxNode): SyntaxNode[] {
  return identifiers(
    statement.childrenForFieldName("name").map((it) => it?.childForFieldName("alias") ?? it?.firstChild),
  );
}

function assignedBy(node: SyntaxNode): SyntaxNode[] {
  if (/^(function|class)_definition$/.test(node.type)) return identifiers([node.childForFieldName("name")]);
  const target =
    /^(assignment|for_statement|type_alias_statement)$/.test(node.type) && node.childForFieldName("left");
  if (!target || /^(attribute|subscript)$/.test(target.type)) return [];
  return identifiers(target.type === "identifier" ? [target] : target.descendantsOfType("identifier"));
}

function identifiers(nodes: (SyntaxNode | null | undefined)[]): SyntaxNode[] {
  return nodes.filter((node): node is SyntaxNode => node?.type === "identifier");
}
