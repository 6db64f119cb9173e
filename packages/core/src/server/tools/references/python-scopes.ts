import type { SyntaxNode } from "../../../languages/syntax/parser.js";
import { ancestorsOf, isField, keyOf, type Syntax } from "./occurrence.js";

export interface Binding {
  scope: SyntaxNode;
  /** From this offset on the name is bound. A class body sees the outer name until then. */
  from: number;
  isParameter?: boolean;
}

const COMPREHENSION = /^((list|set|dictionary)_comprehension|generator_expression)$/;
const UNPACKING = /^(pattern_list|(tuple|list|list_splat|dictionary_splat)_pattern|as_pattern_target)$/;

/** The scope in which this identifier is bound, if it is being bound here. */
export function bindingOf(identifier: SyntaxNode): Binding | undefined {
  let node = identifier;
  const isUnpacked = ({ parent }: SyntaxNode) =>
    !!parent &&
    (UNPACKING.test(parent.type) ||
      (/^(tuple|list)$/.test(parent.type) && parent.parent?.type === "as_pattern_target"));
  while (node.parent && isUnpacked(node)) node = node.parent;
  const { parent } = node;
  if (!parent) return undefined;
  const here = (scope = scopesAround(identifier)[0]) => scope && { scope, from: parent.endIndex };

  const isWrapped =
    /^(typed|(typed_)?default)_parameter$/.test(parent.type) && parent.firstChild?.id === node.id;
  const list = isWrapped ? parent.parent : parent;
  if (list?.parent && /^(lambda_)?parameters$/.test(list.type))
    return { scope: list.parent, from: 0, isParameter: true };
  if (/^(function|class)_definition$/.test(parent.type)) return isField(node, "name") ? here() : undefined;
  if (/^((augmented_)?assignment|for_statement|for_in_clause)$/.test(parent.type)) {
    return isField(node, "left") ? here() : undefined;
  }
  if (parent.type === "named_expression" && isField(node, "name")) {
    return here(scopesAround(node).find(({ type }) => !COMPREHENSION.test(type)));
  }
  const isCaptured = parent.parent?.type.endsWith("_pattern") && parent.parent.type !== "class_pattern";
  const isBound =
    node.type === "as_pattern_target" ||
    parent.type === "splat_pattern" ||
    (parent.type === "dotted_name" && parent.namedChildCount === 1 && isCaptured) ||
    (node.previousSibling?.type === "as" &&
      /^(aliased_import|as_pattern|except_clause)$/.test(parent.type)) ||
    (parent.type === "dotted_name" && isField(parent, "name") && parent.parent?.type.startsWith("import_")) ||
    (parent.parent?.type === "type_alias_statement" && !parent.previousNamedSibling);
  return isBound ? here() : undefined;
}

/**
 * Finds the scope that binds an identifier. `declared` has the scopes that bind its name, and `passed`
 * those that leave it to an outer scope with `global` or `nonlocal`.
 */
export function lookUp(
  node: SyntaxNode,
  own: Binding | undefined,
  declared: ReadonlyMap<number, Binding>,
  passed: ReadonlyMap<number, string>,
): Pick<Syntax, "scopes" | "reach" | "owner"> {
  const around = scopesAround(node);
  const chain = own?.isParameter
    ? [own.scope]
    : own
      ? around.slice(around.findIndex(({ id }) => id === own.scope.id))
      : around;
  const scopes: number[] = [];
  let isGlobal = false;
  for (const scope of chain) {
    const isClass = scope.type === "class_definition";
    if (scope.parent && (isGlobal || (isClass && scope.id !== chain[0]?.id))) continue;
    scopes.push(keyOf(scope));
    const binding = declared.get(scope.id);
    if (scope.parent && passed.has(scope.id)) isGlobal = passed.get(scope.id) === "global_statement";
    else if (!scope.parent && (binding || isGlobal)) return { scopes, reach: "module" };
    else if (binding && !isClass) return { scopes, reach: binding.isParameter ? "parameter" : "local" };
    else if (binding && (own || binding.from <= node.startIndex)) {
      return { scopes, reach: "class", owner: scope.childForFieldName("name")?.startIndex };
    }
  }
  return { scopes };
}

/** Innermost first. Decorators, defaults, annotations and bases belong to the scope around their definition. */
export function scopesAround(node: SyntaxNode): SyntaxNode[] {
  const holds = (part: SyntaxNode | null | undefined) =>
    !!part && part.startIndex <= node.startIndex && node.endIndex <= part.endIndex;
  return ancestorsOf(node).filter((scope) => {
    if (/^(function_definition|class_definition|lambda)$/.test(scope.type))
      return holds(scope.childForFieldName("body"));
    if (!COMPREHENSION.test(scope.type)) return !scope.parent;
    return !holds(
      scope.children.find((child) => child?.type === "for_in_clause")?.childForFieldName("right"),
    );
  });
}
