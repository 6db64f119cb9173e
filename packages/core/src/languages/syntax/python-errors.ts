import { isComment } from "./declaration.js";
import type { Rows, SyntaxProblem } from "./errors.js";
import type { SyntaxNode } from "./parser.js";

/** What Python refuses and its grammar lets pass. */
export function pythonErrors(
  root: SyntaxNode,
  text: string,
  near: Rows = [0, root.endPosition.row],
): SyntaxProblem[] {
  return [...indentationErrors(root, text, near), ...statementErrors(root, text)];
}

/** Python's grammar lets an expression go on after a line break, and knows the `print` of Python 2. */
function statementErrors(root: SyntaxNode, text: string): SyntaxProblem[] {
  const problems: SyntaxProblem[] = [];
  for (const { index } of text.matchAll(/[-=+*/%|&.](?=[ \t]*[\r\n])/g)) {
    const token = root.descendantForIndex(index, index + 1);
    if (token?.isNamed !== false) continue;
    const isBracketed = (it: SyntaxNode) =>
      !/^(block|module)$/.test(it.type) &&
      it.children.some((c) => c && /^[([{]$/.test(c.type) && c.startIndex < index);
    // From the root down, as each step up would start there again.
    let node = root;
    while (!isBracketed(node)) {
      const next = node.childWithDescendant(token);
      if (!next || next.id === token.id) break;
      node = next;
    }
    if (!isBracketed(node) && node.endIndex > index + 1)
      problems.push({ offset: index, message: "the line ends in the middle" });
  }
  for (const { index } of text.matchAll(/\bprint +["'\w]/g)) {
    const isStatement = root.descendantForIndex(index, index + 1)?.parent?.type === "print_statement";
    if (isStatement) problems.push({ offset: index, message: "print needs parentheses" });
  }
  return problems;
}

const CLAUSES = ["elif_clause", "else_clause", "except_clause", "finally_clause"];

/** Python's grammar lets a block be empty, and its statements stand at any depth. */
function indentationErrors(root: SyntaxNode, text: string, [first, last]: Rows): SyntaxProblem[] {
  const problems: SyntaxProblem[] = [];
  const indentOf = (node: SyntaxNode | null | undefined) => {
    if (!node) return undefined;
    let start = node.startIndex;
    while (text[start - 1] === " " || text[start - 1] === "\t") start--;
    const before = text.slice(Math.max(0, start - 3), start);
    return /(^|(?<!\\\r?)\n|(?<!\\)\r|\f)$/.test(before) ? text.slice(start, node.startIndex) : undefined;
  };
  const align = (nodes: SyntaxNode[], wanted: string | undefined) => {
    const stray = nodes.find((node) => (indentOf(node) ?? wanted) !== wanted);
    if (stray) problems.push({ offset: stray.startIndex, message: "the indentation does not fit" });
  };
  const codeIn = (node: SyntaxNode) =>
    node.namedChildren.filter((child): child is SyntaxNode => !!child && !child.isExtra && !isComment(child));

  align(codeIn(root), "");
  const types = ["block", "decorated_definition", "try_statement", ...CLAUSES];
  for (const node of root.descendantsOfType(types, { row: first, column: 0 }, { row: last + 1, column: 0 })) {
    if (!node) continue;
    if (CLAUSES.includes(node.type)) {
      align([node], indentOf(node.parent));
      continue;
    }
    const code = codeIn(node);
    if (node.type !== "try_statement") align(code, indentOf(code[0]));
    else if (code.length < 2)
      problems.push({ offset: node.startIndex, message: "try needs except or finally" });
    if (code.length === 0) {
      problems.push({ offset: node.parent?.startIndex ?? 0, message: "an indented block must follow" });
    }
  }
  return problems;
}
