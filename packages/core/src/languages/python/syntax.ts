import type { Span } from "../../support/text/splice.js";
import type { Role, SymbolScope } from "../language.js";
import { childrenOf, closest, isField, spanOf } from "../syntax/nodes.js";
import type { SyntaxNode } from "../syntax/parser.js";

const SCOPE = /^(function_definition|lambda|class_definition|\w+_comprehension|generator_expression)$/;

/** Outside its function, a parameter can be named by a keyword argument or by a string. */
const KEYWORD_OR_STRING = /\w+\s*=(?!=)|(?<=["'])\w+["']/y;

export function roleOf(node: SyntaxNode): Role {
  const { parent } = node;
  if (node.type === "comment") return "comment";
  if (node.type === "string_content") return "string";
  if (node.type !== "identifier" || !parent) return node.isNamed ? "unknown" : "other";
  if (parent.type === "attribute") return isField(node, "attribute") ? "member" : "variable";
  if (/^keyword_(argument|pattern)$/.test(parent.type) && !node.previousSibling) return "argument";
  const statement = closest(node, /^(import(_from)?_statement|block|module)$/);
  if (statement?.type.startsWith("import")) {
    const isName =
      parent.type === "aliased_import" || (statement.type !== "import_statement" && !isInModulePath(parent));
    return isName ? "import" : "other";
  }
  return parent.type === "dotted_name" && node.previousSibling ? "member" : "variable";
}

function isInModulePath(name: SyntaxNode): boolean {
  return isField(name, "module_name") || name.parent?.type === "relative_import";
}

export function scopeOf(node: SyntaxNode): SymbolScope {
  if (/^(member|string)$/.test(roleOf(node))) return { kind: "member" };
  const owner = closest(isField(node, "name") ? node.parent?.parent : node.parent, SCOPE);
  if (owner?.type === "class_definition") return { kind: "member" };
  if (!owner || new RegExp(`\\bglobal\\b[\\w ,]*\\b${node.text}\\b`).test(owner.text))
    return { kind: "top-level" };
  // `nonlocal` and `:=` bind in an outer function.
  let outermost = owner;
  for (let outer = closest(owner.parent, SCOPE); outer; outer = closest(outer.parent, SCOPE))
    if (outer.type !== "class_definition") outermost = outer;
  const scope = spanOf(outermost);
  const isParameter = parametersOf(owner).some(({ text }) => text === node.text);
  return isParameter
    ? { kind: "parameter", scope, beyondScope: KEYWORD_OR_STRING }
    : { kind: "local", scope };
}

/** The names of the parameters that a caller can pass by keyword. */
export function parametersOf(definition: SyntaxNode | null | undefined): SyntaxNode[] {
  const all = childrenOf(definition?.childForFieldName("parameters"));
  return all
    .slice(all.findIndex(({ type }) => type === "positional_separator") + 1)
    .map((parameter) => (parameter.type === "identifier" ? parameter : parameter.firstNamedChild))
    .filter((name): name is SyntaxNode => name?.type === "identifier");
}

/** The function that a parameter belongs to. */
export function functionOf(node: SyntaxNode): SyntaxNode | undefined {
  return closest(node, /^(function_definition|lambda)$/);
}

/** The `x` of `self.x = 1`. */
export function isAttributeDeclaration(node: SyntaxNode): boolean {
  const attribute = node.parent;
  if (attribute?.type !== "attribute" || !/^(self|cls)$/.test(attribute.firstChild?.text ?? "")) return false;
  const target = /^(pattern_list|tuple_pattern)$/.test(attribute.parent?.type ?? "")
    ? attribute.parent
    : attribute;
  return target?.parent?.type === "assignment" && isField(target, "left");
}

export function decoratorsOf(definition: SyntaxNode | null | undefined): SyntaxNode[] {
  const wrapper = definition?.parent;
  return wrapper?.type === "decorated_definition"
    ? childrenOf(wrapper).filter(({ type }) => type === "decorator")
    : [];
}

/** The last name of what a decorator calls: `fixture` for `@pytest.fixture(scope="module")`. */
export function decoratorName(decorator: SyntaxNode): string {
  return /^@\s*(?:\w+\.)*(\w+)/.exec(decorator.text)?.[1] ?? "";
}

/** The body of a function, unless it declares attributes or globals, makes a generator, or decides the return type. */
export function sealedBody(start: SyntaxNode, infersReturnTypes: boolean): Span | undefined {
  let outermost: SyntaxNode | undefined;
  for (let node: SyntaxNode | null = start; node; node = node.parent)
    if (node.type === "function_definition") outermost = node;
  const body = outermost?.childForFieldName("body");
  if (!outermost || !body || (infersReturnTypes && !outermost.childForFieldName("return_type")))
    return undefined;
  const isOpen = /\b(global|yield)\b|\b(self|cls)\.\w+\s*([:,)]|[-+|*]?=(?!=))/.test(body.text);
  return isOpen
    ? undefined
    : { start: body.previousSibling?.endIndex ?? body.startIndex, end: outermost.endIndex };
}
