import { isComment } from "../../../languages/syntax/declaration.js";
import type { SyntaxNode } from "../../../languages/syntax/parser.js";
import { ancestorsOf, isField, type Syntax, type SyntaxReader } from "./occurrence.js";
import { type Binding, bindingOf, lookUp, scopesAround } from "./python-scopes.js";

export const readPython: SyntaxReader = (words, name) => {
  const bindings = words.map(({ node }) => (node.type === "identifier" ? bindingOf(node) : undefined));
  const declared = new Map<number, Binding>();
  const passed = new Map<number, string>();
  for (const [i, { node }] of words.entries()) {
    const binding = bindings[i];
    if (binding && !declared.has(binding.scope.id)) declared.set(binding.scope.id, binding);
    const statement = node.parent?.type ?? "";
    if (/^(global|nonlocal)_statement$/.test(statement))
      passed.set(scopesAround(node)[0]?.id ?? 0, statement);
  }

  return words.map(({ node }, i) => {
    const variable = (at = node, own = bindings[i]) => ({
      ...lookUp(at, own, declared, passed),
      declares: !!own,
    });
    if (node.type === "string_content") return readString(node, name, variable);
    if (node.type !== "identifier") return { role: isComment(node) || !node.isNamed ? "text" : "code" };
    const parent = node.parent ?? node;
    if (parent.type === "attribute" && isField(node, "attribute")) return readAttribute(parent);
    if (/^keyword_(argument|pattern)$/.test(parent.type) && parent.firstChild?.id === node.id)
      return { role: "key" };
    const statement = ancestorsOf(node)
      .slice(0, 3)
      .find(({ type }) => /^(future_)?import_.*statement$/.test(type));
    if (statement) return readImport(node, statement, variable);
    if (/^(dotted_name|member_type)$/.test(parent.type) && node.previousSibling) return { role: "member" };
    return { role: "variable", ...variable() };
  });
};

type Variable = (at?: SyntaxNode, own?: Binding) => Pick<Syntax, "scopes" | "reach" | "owner" | "declares">;

function readImport(node: SyntaxNode, statement: SyntaxNode, variable: Variable): Syntax | undefined {
  const parent = node.parent ?? node;
  const from = statement.childForFieldName("module_name");
  if (parent.type === "aliased_import")
    return { role: from ? "alias" : "variable", isImport: true, ...variable() };
  // The parts of a module's path are no symbols. `import a.b` binds a.
  if (!from)
    return !node.previousSibling && isField(parent, "name") && parent.parent?.id === statement.id
      ? { role: "variable", isImport: true, ...variable() }
      : undefined;
  if (node.startIndex < from.endIndex) return undefined;
  const other = parent.parent?.childForFieldName("alias");
  const alias = other ? { name: other.text, start: other.startIndex } : undefined;
  return { role: "import", isImport: true, from: from.text, alias, ...(!alias && variable()) };
}

function readAttribute(attribute: SyntaxNode): Syntax {
  const receiver = attribute.childForFieldName("object");
  const isSuper = receiver?.type === "call" && receiver.childForFieldName("function")?.text === "super";
  const isOwn = isSuper || (receiver?.type === "identifier" && /^(self|cls)$/.test(receiver.text));
  if (!isOwn) return { role: "member", from: moduleBehind(receiver) };
  const scopes = scopesAround(attribute);
  const at = scopes.findIndex(({ type }) => type === "class_definition");
  // `for cls in classes` and a nested function's own `self` stand for something else.
  const takesIt = (scope: SyntaxNode) =>
    scope.childForFieldName("parameters")?.firstNamedChild?.text.split(":")[0] === receiver.text;
  if (at < 1 || (!isSuper && scopes.findIndex(takesIt) !== at - 1)) return { role: "member" };
  const target = attribute.parent?.type === "pattern_list" ? attribute.parent : attribute;
  return {
    role: "member",
    owner: scopes[at]?.childForFieldName("name")?.startIndex,
    declares: target.parent?.type === "assignment" && isField(target, "left"),
    isSuper,
  };
}

function readString(content: SyntaxNode, name: string, variable: Variable): Syntax {
  const around = ancestorsOf(content);
  const statement = around.find(({ type }) => type === "expression_statement");
  const list = content.text === name && statement?.firstChild?.firstChild?.text.split(".")[0];
  if (list === "__all__") return { role: "variable", isExported: true, ...variable() };
  if (list === "__slots__" || list === "__match_args__") {
    return { role: "member", owner: scopesAround(content)[0]?.childForFieldName("name")?.startIndex };
  }
  return { role: content.text === name || around.some(({ type }) => type === "type") ? "quoted" : "text" };
}

/** What `a.b` stands for, as a dotted path, if the file imports `a`. It may be a module. */
function moduleBehind(receiver: SyntaxNode | null): string | undefined {
  if (!receiver || !/^(identifier|attribute)$/.test(receiver.type) || !/^[\w.]+$/.test(receiver.text))
    return undefined;
  const [first = "", ...rest] = receiver.text.split(".");
  const path = importsOf(receiver.tree).get(first);
  return path && [path, ...rest].join(".");
}

const importsByTree = new WeakMap<object, Map<string, string>>();

function importsOf(tree: SyntaxNode["tree"]): Map<string, string> {
  const known = importsByTree.get(tree);
  if (known) return known;
  const imports = new Map<string, string>();
  for (const statement of tree.rootNode.namedChildren) {
    if (!statement?.type.startsWith("import_")) continue;
    const from = statement.childForFieldName("module_name")?.text.replace(/(?<!\.)$/, ".") ?? "";
    for (const item of statement.childrenForFieldName("name")) {
      const alias = item?.childForFieldName("alias")?.text;
      const name = (alias ? item?.childForFieldName("name")?.text : item?.text.split(".")[0]) ?? "";
      imports.set(alias ?? name, from + name);
    }
  }
  importsByTree.set(tree, imports);
  return imports;
}
