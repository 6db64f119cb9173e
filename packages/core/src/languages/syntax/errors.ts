import type { SourceText } from "../../support/text/source-text.js";
import { grammarOf, type SyntaxNode, withTree } from "./parser.js";
import { pythonErrors } from "./python-errors.js";

export interface SyntaxProblem {
  offset: number;
  message: string;
}

/** Lines, from 0. A check that walks the tree looks only at the blocks that reach into them. */
export type Rows = readonly [first: number, last: number];

/** What the grammar cannot read in a text. It also stumbles over some valid code, so compare two versions. */
export async function syntaxProblems(file: string, text: string, near?: Rows): Promise<SyntaxProblem[]> {
  const found = await withTree(file, text, (root) => [
    ...parseErrors(root),
    ...(grammarOf(file) === "python" ? pythonErrors(root, text, near) : []),
  ]);
  return found ?? [];
}

/** The line of a file's first syntax error, if its brackets do not pair up. A gap in a grammar leaves them paired. */
export async function brokenLine(source: SourceText): Promise<number | undefined> {
  const offset = await withTree(source.path, source.text, (root) => {
    if (!root.hasError) return undefined;
    const total = (...types: string[]) => root.descendantsOfType(types).filter((it) => !it?.isMissing).length;
    return total("(", "[", "{", "${") === total(")", "]", "}") ? undefined : parseErrors(root)[0]?.offset;
  });
  return offset === undefined ? undefined : source.lineAt(offset);
}

function parseErrors(root: SyntaxNode): SyntaxProblem[] {
  const problems: SyntaxProblem[] = [];
  const pending = root.hasError ? [root] : [];
  for (const node of pending) {
    if (isGrammarGap(node)) continue;
    const broken = node.children.filter((child): child is SyntaxNode => !!child?.hasError);
    const offset = node.startIndex;
    if (node.isMissing) problems.push({ offset, message: `"${node.type}" is missing` });
    else if (node.isError || broken.length === 0) problems.push({ offset, message: "this cannot be parsed" });
    for (const child of broken) pending.push(child);
  }
  return problems;
}

/** Valid code that the grammars flag and get past: a typed tag, `&` in JSX text, a type parameter's default. */
function isGrammarGap(node: SyntaxNode): boolean {
  if (node.isMissing) return node.type === "!";
  if (!node.isError) return false;
  const parent = node.parent?.type ?? "";
  if (parent === "jsx_element" || parent === "string") return /^&[^<>{}]*$/.test(node.text);
  return parent === "type_parameter" && /^=|=$/.test(node.text);
}
