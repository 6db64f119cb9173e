import ts from "typescript";
import type { Breakage } from "./syntax.ts";

export function breakagesIn(path: string, text: string): Breakage[] {
  const found: Breakage[] = [];
  const replace = (kind: string, node: ts.Node | undefined, text: string) =>
    node && found.push({ kind, path, start: node.getStart(), end: node.end, text });
  const insert = (kind: string, at: number, text: string) =>
    found.push({ kind, path, start: at, end: at, text });

  const visit = (node: ts.Node): void => {
    const name = (node as ts.NamedDeclaration).name;
    const isMember = ts.isClassElement(node) || ts.isTypeElement(node) || ts.isEnumMember(node);
    const isTopLevel = ts.isSourceFile(node.parent) || ts.isVariableDeclaration(node);
    if (name && ts.isIdentifier(name) && (isMember || isTopLevel))
      insert(isMember ? "rename a member" : "rename an export", name.end, "Anew");
    if (ts.isImportDeclaration(node)) replace("remove an import", node, "");
    if (ts.isExportDeclaration(node)) replace("remove an export", node, "");
    const keywords = (ts.canHaveModifiers(node) ? (node.modifiers ?? []) : []).filter(
      ({ kind }) => kind === ts.SyntaxKind.ExportKeyword || kind === ts.SyntaxKind.DefaultKeyword,
    );
    if (keywords[0])
      found.push({
        ...{ kind: "remove an export", path, text: "" },
        ...{ start: keywords[0].getStart(), end: (keywords[1] ?? keywords[0]).end },
      });
    if (ts.isHeritageClause(node)) replace("remove a base", node, "");
    if (ts.isPropertyDeclaration(node) || ts.isPropertySignature(node) || ts.isVariableDeclaration(node))
      replace("change a field's type", node.type, "symbol");
    if (ts.isFunctionLike(node) && !ts.isAccessor(node) && !ts.isIndexSignatureDeclaration(node)) {
      if (text[node.parameters.pos - 1] === "(")
        insert("add a parameter", node.parameters.pos, "added: symbol, ");
      replace("change a parameter's type", node.parameters.find((it) => !it.dotDotDotToken)?.type, "symbol");
      replace("change a return type", node.type, "symbol");
    }
    if (!ts.isBlock(node)) return void ts.forEachChild(node, visit);
    const last = node.statements.at(-1);
    if (last && ts.isReturnStatement(last)) replace("change a body", last.expression, "Symbol()");
  };
  ts.forEachChild(parse(path, text), visit);
  return found;
}

export function unusedImportsIn(path: string, text: string): string[] {
  const [imported, used] = [[] as string[], new Set<string>()];
  const visit = (node: ts.Node): void => {
    if (ts.isIdentifier(node)) {
      const { parent } = node;
      const isName = (parent as ts.NamedDeclaration).name === node;
      const isImport = ts.findAncestor(node, ts.isImportDeclaration);
      if (isImport && isName) imported.push(node.text);
      const isUse = !isName || ts.isShorthandPropertyAssignment(parent) || ts.isExportSpecifier(parent);
      if (!isImport && isUse) used.add(node.text);
    }
    // The compiler counts a link in a doc comment as a use.
    for (const [, name = ""] of ts.isJSDoc(node) ? node.getText().matchAll(/\{@link\w* (\w+)/g) : [])
      used.add(name);
    if (!ts.isJSDoc(node)) node.getChildren().forEach(visit);
  };
  visit(parse(path, text));
  return imported.filter((name) => !used.has(name)).map((name) => `${path}: ${name}`);
}

function parse(path: string, text: string): ts.SourceFile {
  return ts.createSourceFile(path, text, ts.ScriptTarget.Latest, true);
}
