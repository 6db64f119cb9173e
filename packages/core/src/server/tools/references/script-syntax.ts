import { isComment } from "../../../languages/syntax/declaration.js";
import type { SyntaxNode } from "../../../languages/syntax/parser.js";
import { ancestorsOf, isField, keyOf, type Syntax, type SyntaxReader } from "./occurrence.js";
import { moduleBehind, moduleOfPattern, sourceOf } from "./script-modules.js";
import { type Binding, bindingOf, lookUp, wholePattern } from "./script-scopes.js";

const VARIABLE = /^(identifier|type_identifier|shorthand_property_identifier(_pattern)?)$/;
const CLASS_BODY = /^(class_body|interface_body|object_type|enum_body)$/;
const EXPORTS = /^(module\.)?exports$/;

/** A doc comment names a symbol in `{@link name}`, `{Type}` and after a few tags. */
const DOC_LINK = /(\{[^{}\n]*|@(see|param|extends|implements|throws)\s+[\w$.#]*)$/;

/** TypeScript and JavaScript. */
export const readScript: SyntaxReader = (words, name) => {
  const isWord = ({ node }: (typeof words)[number]) => node.endIndex - node.startIndex === name.length;
  const bindings = words.map((word) =>
    isWord(word) && VARIABLE.test(word.node.type) ? bindingOf(word.node) : undefined,
  );
  const declared = new Map<number, Binding["meaning"][]>();
  for (const binding of bindings) {
    if (binding) declared.set(binding.scope.id, [...(declared.get(binding.scope.id) ?? []), binding.meaning]);
  }

  return words.map((word, i) => {
    const { node, start } = word;
    if (isComment(node)) {
      const before = node.text.slice(Math.max(0, start - node.startIndex - 200), start - node.startIndex);
      if (!node.text.startsWith("/**") || !DOC_LINK.test(before)) return { role: "text" };
      if (!/\{@link\w*\s+$/.test(before)) return { role: "quoted" };
      const found = lookUp(node, undefined, declared);
      return { role: "quoted", isLink: true, ...(found.reach && found) };
    }
    if (node.type === "string_fragment") return readString(node, isWord(word));
    if (node.type === "private_property_identifier" && !isWord(word)) return undefined;
    if (!isWord(word) || /^(jsx_text|regex_.*|statement_identifier)$/.test(node.type))
      return { role: "text" };
    const variable = () => ({ ...lookUp(node, bindings[i], declared), declares: !!bindings[i] });
    if (VARIABLE.test(node.type)) return readIdentifier(node, variable);
    if (node.type.endsWith("property_identifier")) return readProperty(node, variable);
    return { role: node.isNamed ? "code" : "text" };
  });
};

type Variable = () => Pick<Syntax, "scopes" | "reach" | "declares">;

function readIdentifier(node: SyntaxNode, variable: Variable): Syntax {
  const parent = node.parent ?? node;
  if (/^(import|export)_specifier$/.test(parent.type)) return readSpecifier(node, parent, variable);
  if (parent.type === "import_clause") return { role: "alias", isImport: true, ...variable() };
  if (parent.type === "namespace_export") return { role: "alias", isImport: true, holder: 0 };
  if (parent.type.startsWith("nested_") && parent.firstNamedChild?.id !== node.id) {
    return { role: "member", from: moduleBehind(parent.firstNamedChild) };
  }
  // <div> is an element of the platform, whatever is in scope.
  if (/^jsx_.*_element$/.test(parent.type) && /^[a-z]/.test(node.text)) return { role: "text" };
  if (node.type === "shorthand_property_identifier_pattern") {
    const from = moduleOfPattern(parent.type === "object_pattern" ? parent : parent.parent);
    return { role: "pattern", from, isImport: !!from, isExported: isExported(node), ...variable() };
  }
  if (node.type === "shorthand_property_identifier") {
    return isExportsObject(parent)
      ? { role: "variable", isExported: true, holder: 0, ...variable() }
      : { role: "shorthand", holder: keyOf(parent), ...variable() };
  }
  const isProperty = /^(accessibility_modifier|override_modifier|readonly)$/.test(
    node.previousSibling?.type ?? "",
  );
  return {
    role: "variable",
    isExported: isExported(node),
    isTag: /^jsx_.*_element$/.test(parent.type),
    ...(isProperty && { owner: ownerOf(ancestorsOf(node).find(({ type }) => type === "class_body")) }),
    ...(isExported(node) && parent.type !== "export_statement" && { holder: 0 }),
    ...variable(),
  };
}

function readSpecifier(node: SyntaxNode, specifier: SyntaxNode, variable: Variable): Syntax {
  const from = sourceOf(specifier);
  const other = specifier.childForFieldName("alias");
  const alias = other ? { name: other.text, start: other.startIndex } : undefined;
  const isAlias = other?.id === node.id;
  if (specifier.type === "import_specifier") {
    if (isAlias) return { role: "alias", isImport: true, ...variable() };
    return { role: "import", isImport: true, from, alias, ...(!alias && variable()) };
  }
  const exported = { isImport: true, isExported: true, ...((isAlias || !alias) && { holder: 0 }) };
  if (isAlias) return { role: "alias", ...exported };
  return from
    ? { role: "import", from, alias, ...exported }
    : { role: "variable", alias, ...exported, ...variable() };
}

function readProperty(node: SyntaxNode, variable: Variable): Syntax {
  const parent = node.parent ?? node;
  const holder = CLASS_BODY.test(parent.type) ? parent : parent.parent;
  // In CommonJS, `exports.name = name` and `module.exports = { name: name }` hand on a variable.
  const handOn = (value: SyntaxNode | null | undefined): Syntax | undefined =>
    value?.text === node.text ? { role: "variable", isExported: true, ...variable() } : undefined;

  if (parent.type === "member_expression") {
    const receiver = parent.childForFieldName("object");
    const isAssigned = parent.parent?.type === "assignment_expression" && isField(parent, "left");
    if (isAssigned && EXPORTS.test(receiver?.text ?? "")) {
      const exported = handOn(parent.parent?.childForFieldName("right")) ?? {
        role: "member",
        isExported: true,
      };
      return { ...exported, holder: 0 };
    }
    if (receiver?.type !== "this" && receiver?.type !== "super")
      return { role: "member", from: moduleBehind(receiver) };
    const member = ancestorsOf(node).find(({ type }) =>
      /^(.*_definition|class_static_block|(generator_)?function.*)$/.test(type),
    );
    if (member?.parent?.type !== "class_body") return { role: "member" };
    return {
      role: "member",
      owner: ownerOf(member.parent),
      isStatic: isStatic(member),
      isSuper: receiver.type === "super",
    };
  }
  if (parent.type === "pair_pattern") {
    const from = moduleOfPattern(holder);
    const value = parent.childForFieldName("value");
    const alias =
      from && value?.type === "identifier" ? { name: value.text, start: value.startIndex } : undefined;
    return { role: "member", from, alias, isImport: !!from };
  }
  if (holder && CLASS_BODY.test(holder.type)) {
    return {
      role: "member",
      declares: true,
      holder: keyOf(holder),
      owner: ownerOf(holder),
      isStatic: isStatic(parent),
    };
  }
  if (holder && isExportsObject(holder)) {
    return {
      ...(handOn(parent.childForFieldName("value")) ?? { role: "member", isExported: true }),
      holder: 0,
    };
  }
  return { role: "key", holder: keyOf(holder ?? parent) };
}

function readString(fragment: SyntaxNode, isWord: boolean): Syntax | undefined {
  const literal = fragment.parent;
  const parent = literal?.parent;
  if (!literal || !parent) return { role: "text" };
  const isRequired =
    /^(require|import)$/.test(parent.previousSibling?.text ?? "") && parent.type === "arguments";
  if (isField(literal, "source") || isRequired) return undefined;
  if (!isWord || literal.namedChildCount > 1) return { role: "text" };
  if (parent.type === "subscript_expression") {
    return { role: "member", from: moduleBehind(parent.childForFieldName("object")) };
  }
  if (isField(literal, "key"))
    return { role: parent.type === "pair" ? "key" : "member", holder: keyOf(parent.parent ?? parent) };
  return { role: "quoted" };
}

function isExportsObject(object: SyntaxNode): boolean {
  const { parent } = object;
  return (
    parent?.type === "assignment_expression" && EXPORTS.test(parent.childForFieldName("left")?.text ?? "")
  );
}

/** Whether this identifier is what an `export` or an assignment to `module.exports` hands out. */
function isExported(identifier: SyntaxNode): boolean {
  const node = wholePattern(identifier);
  if (node.parent?.type === "export_statement" || isExportsObject(node)) return true;
  const around = ancestorsOf(node)
    .slice(1)
    .find(({ type }) => !/^(lexical|variable|ambient)_declaration$/.test(type));
  return isField(node, "name") && around?.type === "export_statement";
}

function ownerOf(body: SyntaxNode | undefined): number | undefined {
  const named =
    /class|interface|enum|type_alias/.test(body?.parent?.type ?? "") &&
    body?.parent?.childForFieldName("name");
  return (named || body)?.startIndex;
}

function isStatic(member: SyntaxNode): boolean {
  return member.children.some((child) => child?.type === "static");
}
