import ts from "typescript";
import type { Definition } from "../definition.ts";

const FIXED_NAMES = ["constructor", "this", "_"];

/** The symbols that a file declares. Imports and the `key: value` pairs of object literals declare none. */
export function definitionsIn(path: string, text: string): Definition[] {
  const file = ts.createSourceFile(path, text, ts.ScriptTarget.Latest, true);
  const lineAt = (position: number) => file.getLineAndCharacterOfPosition(position).line + 1;
  const found = new Map<string, Definition>();
  const visit = (node: ts.Node, owners: string[]): void => {
    const kind = kindOf(node);
    const identifier = kind && (node as ts.NamedDeclaration).name;
    const isNamed = identifier && ts.isMemberName(identifier) && !FIXED_NAMES.includes(identifier.text);
    const names = isNamed ? [...owners, identifier.text] : owners;
    if (kind && isNamed) {
      const name = identifier.text;
      // Overloads, and a getter with its setter, are one symbol.
      const key = `${node.parent.pos}-${node.parent.end} ${kind} ${name}`;
      const place = { path, line: lineAt(identifier.getStart()), endLine: lineAt(node.end) };
      if (!found.has(key)) found.set(key, { name, kind, namePath: names.join("/"), ...place });
    }
    const isConstructor = ts.isConstructorDeclaration(node);
    ts.forEachChild(node, (child) =>
      visit(child, isConstructor && kindOf(child) !== "field" ? [...names, "constructor"] : names),
    );
  };
  visit(file, []);
  return [...found.values()];
}

function kindOf(node: ts.Node): Definition["kind"] | undefined {
  if (ts.isFunctionDeclaration(node) || ts.isFunctionExpression(node)) return "function";
  if (ts.isMethodDeclaration(node) || ts.isMethodSignature(node) || ts.isAccessor(node)) return "method";
  if (ts.isPropertyDeclaration(node) || ts.isPropertySignature(node) || ts.isEnumMember(node)) return "field";
  if (ts.isClassLike(node) || ts.isInterfaceDeclaration(node) || ts.isTypeAliasDeclaration(node))
    return "type";
  if (ts.isEnumDeclaration(node)) return "type";
  if (ts.isModuleDeclaration(node)) return node.flags & ts.NodeFlags.GlobalAugmentation ? undefined : "type";
  if (ts.isTypeParameterDeclaration(node)) return "parameter";
  if (ts.isParameter(node))
    return ts.isParameterPropertyDeclaration(node, node.parent) ? "field" : "parameter";
  if (ts.isBindingElement(node)) return kindOf(node.parent.parent);
  if (!ts.isVariableDeclaration(node)) return undefined;
  if (node.initializer && ts.isFunctionLike(node.initializer)) return "function";
  const statement = node.parent.parent;
  const isTopLevel =
    ts.isVariableStatement(statement) &&
    (ts.isSourceFile(statement.parent) || ts.isModuleBlock(statement.parent));
  return isTopLevel ? "field" : "local";
}
