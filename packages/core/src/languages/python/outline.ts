import type { Span } from "../../support/text/splice.js";
import { findChains, lastOf, type SymbolNode } from "../symbol-node.js";
import type { SyntaxNode } from "../syntax/parser.js";
import { isAttributeDeclaration } from "./syntax.js";

/** No server lists imports as symbols. */
const IMPORT = /^[ \t]*from [\w.]+ import (?:\([\w\s,]*\)|[\w ,]*$)/gm;

export function mayDefine(text: string, word: string): boolean {
  return new RegExp(`\\b(?:def|class)[\\s\\\\]+${word}|${word}(?![(.])`).test(text.replace(IMPORT, ""));
}

export function docInside(text: string, headEnd: number): Span | undefined {
  const docstring = /(\s*(?:#.*\s*)?)[rRuU]?(?:("""|''')[\s\S]*?\2|(["']).*\3(?=[ \t]*$))/my;
  docstring.lastIndex = headEnd;
  const gap = docstring.exec(text)?.[1];
  return gap === undefined ? undefined : { start: headEnd + gap.length, end: docstring.lastIndex };
}

/** ty leaves out the attributes that methods assign to `self` or `cls`. The first assignment stands for each. */
export function addAttributes(root: SyntaxNode, symbols: SymbolNode[]): void {
  const classes = findChains(symbols, (chain) => lastOf(chain).kind === "Class").map(lastOf);
  if (classes.length === 0) return;
  for (const { index, 0: all } of root.text.matchAll(/\b(?:self|cls)\.\w+(?=\s*(?:[:,)]|=(?!=)))/g)) {
    const at = root.startIndex + index;
    const node = root.descendantForIndex(at + all.indexOf(".") + 1, at + all.length);
    if (!node || !isAttributeDeclaration(node)) continue;
    const { startIndex: nameAt, endIndex: end, text: name } = node;
    const owner = classes.findLast(({ range }) => range && range.start <= nameAt && nameAt < range.end);
    if (!owner || owner.children.some((child) => child.name === name)) continue;
    const line = node.startPosition.row + 1;
    const range = { start: at, end, nameAt };
    owner.children.push({ name, kind: "Variable", startLine: line, endLine: line, children: [], range });
  }
}
