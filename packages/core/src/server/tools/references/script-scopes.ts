import type { SyntaxNode } from "../../../languages/syntax/parser.js";
import { ancestorsOf, isField, keyOf, type Syntax } from "./occurrence.js";

/** TypeScript looks up types and values apart. A class, an enum or an import is both. */
type Meaning = "type" | "value" | "both";

export interface Binding {
  scope: SyntaxNode;
  meaning: Meaning;
}

const FUNCTION =
  /^((generator_)?function(_declaration|_expression)?|arrow_function|method_definition|class_static_block)$/;
const BLOCK = /^(program|statement_block|for_statement|for_in_statement|switch_body)$/;
const NAMESPACE = /^(internal_module|module|ambient_declaration)$/;

const NAMED_IN_BLOCK: Record<string, Meaning> = {
  function_declaration: "value",
  generator_function_declaration: "value",
  function_signature: "value",
  class_declaration: "both",
  abstract_class_declaration: "both",
  enum_declaration: "both",
  internal_module: "both",
  module: "both",
  interface_declaration: "type",
  type_alias_declaration: "type",
};

/** The scope in which this identifier declares a variable, if it does. */
export function bindingOf(identifier: SyntaxNode): Binding | undefined {
  const node = wholePattern(identifier);
  const { parent } = node;
  if (!parent) return undefined;
  const within = (scope: SyntaxNode | null | undefined, meaning: Meaning = "value") =>
    scope ? { scope, meaning } : undefined;
  const isName = isField(node, "name");
  const named = NAMED_IN_BLOCK[parent.type];
  if (named) return isName ? within(blockAround(parent), named) : undefined;

  switch (parent.type) {
    case "variable_declarator": {
      if (!isName) return undefined;
      const isVar = parent.parent?.type === "variable_declaration";
      return within(isVar ? functionAround(parent) : blockAround(parent));
    }
    case "for_in_statement": {
      const kind = isField(node, "left") && parent.childForFieldName("kind")?.text;
      return kind ? within(kind === "var" ? functionAround(parent) : parent) : undefined;
    }
    case "required_parameter":
    case "optional_parameter":
      return isName ? within(parent) : isField(node, "pattern") ? within(parent.parent?.parent) : undefined;
    case "formal_parameters":
      return within(parent.parent);
    case "arrow_function":
    case "catch_clause":
      return isField(node, "parameter") ? within(parent) : undefined;
    case "function_expression":
    case "generator_function":
    case "index_signature":
      return isName ? within(parent) : undefined;
    case "class":
      return isName ? within(parent, "both") : undefined;
    case "type_parameter":
      return isName ? within(parent.parent?.parent, "type") : undefined;
    case "mapped_type_clause":
      return isName ? within(parent.parent, "type") : undefined;
    case "infer_type": {
      const conditional = ancestorsOf(parent).find(({ type }) => type === "conditional_type");
      return parent.firstNamedChild?.id === node.id ? within(conditional, "type") : undefined;
    }
    case "import_specifier":
      return isName && parent.childForFieldName("alias") ? undefined : within(blockAround(parent), "both");
    case "import_clause":
    case "namespace_import":
    case "import_require_clause":
    case "import_alias":
      return parent.firstNamedChild?.id === node.id ? within(blockAround(parent), "both") : undefined;
    default:
      return undefined;
  }
}

/** Finds the scope that binds an identifier, among those in which its name is declared. */
export function lookUp(
  node: SyntaxNode,
  own: Binding | undefined,
  declared: ReadonlyMap<number, Meaning[]>,
): Pick<Syntax, "scopes" | "reach"> {
  const isEither =
    node.type === "comment" ||
    /^(export_specifier|export_statement|nested_.*)$/.test(node.parent?.type ?? "");
  const wanted = node.type === "type_identifier" ? "type" : "value";
  const scopes: number[] = [];
  for (const scope of own ? [own.scope] : ancestorsOf(node)) {
    scopes.push(keyOf(scope));
    if (!own && !declared.get(scope.id)?.some((has) => isEither || has === "both" || has === wanted))
      continue;
    return { scopes, reach: !scope.parent ? "module" : isNamespace(scope) ? "namespace" : "local" };
  }
  return { scopes };
}

/** The outermost pattern that binds this identifier; itself if there is none. */
export function wholePattern(node: SyntaxNode): SyntaxNode {
  const type = node.parent?.type ?? "";
  const isPart =
    /^(object|array|rest)_pattern$/.test(type) ||
    (type === "pair_pattern" && isField(node, "value")) ||
    (type.endsWith("assignment_pattern") && isField(node, "left"));
  return isPart && node.parent ? wholePattern(node.parent) : node;
}

/** A function's parameters and its body count as one scope. */
function blockAround(node: SyntaxNode): SyntaxNode | undefined {
  const block = ancestorsOf(node).find(({ type }) => BLOCK.test(type));
  return block?.parent && FUNCTION.test(block.parent.type) ? block.parent : block;
}

function functionAround(node: SyntaxNode): SyntaxNode | undefined {
  return ancestorsOf(node).find((scope) => FUNCTION.test(scope.type) || !scope.parent || isNamespace(scope));
}

function isNamespace(scope: SyntaxNode): boolean {
  return scope.type === "statement_block" && NAMESPACE.test(scope.parent?.type ?? "");
}
