import type { SyntaxNode } from "../../../languages/syntax/parser.js";
import type { SourceText } from "../../../support/text/source-text.js";

/** What the syntax says about one place where a name stands. */
export type Role =
  /** A name on its own, found through scopes. */
  | "variable"
  /** `x.name`, or its declaration in a class. */
  | "member"
  /** `{ name: 1 }`, a keyword argument or a JSX attribute. */
  | "key"
  /** `{ name }` as a value: a key and a variable at once. */
  | "shorthand"
  /** `const { name } = x`: a member and a variable at once. */
  | "pattern"
  /** The name that is taken from another module. Without `as`, it is a variable too. */
  | "import"
  /** The name that an import or an export gives: after `as`, or for a default export. */
  | "alias"
  /** Code in a language whose scopes are not known here. */
  | "code"
  /** A string that is the name and nothing else, a quoted type, or a link in a doc comment. */
  | "quoted"
  /** The rest of strings and comments. */
  | "text";

export interface Syntax {
  role: Role;
  declares?: boolean;
  /** The module that it is taken from, as written: by an import, or as a member of an imported name. */
  from?: string | undefined;
  /** The other name under which an import or an export hands it on. */
  alias?: { name: string; start: number } | undefined;
  isImport?: boolean;
  /** Other files can reach the variable through this place. */
  isExported?: boolean;
  /** For a declaration in a class, or a member of `this`, `self` or `super`: the offset of the class's name. */
  owner?: number | undefined;
  isSuper?: boolean;
  isStatic?: boolean;
  /** It stands alone in `{@link name}`. */
  isLink?: boolean;
  /** The name of a JSX element. */
  isTag?: boolean;
  /** The object, class body or list of exports in which a name may stand only once. Exports are 0. */
  holder?: number | undefined;
  /** The scopes in which it is looked up, innermost first, as far as the one that binds it. */
  scopes?: number[];
  /** How far the variable is seen. Absent if nothing in the file binds it. */
  reach?: "local" | "parameter" | "class" | "namespace" | "module" | undefined;
}

export interface Occurrence extends Syntax {
  source: SourceText;
  name: string;
  start: number;
  line: number;
  /** Occurrences in one group are the same variable, or the same member of one class. */
  group?: string;
}

/** Reads all occurrences of one name in a file at once, as scopes depend on each other. No entry: not a name. */
export type SyntaxReader = (
  words: { node: SyntaxNode; start: number }[],
  name: string,
) => (Syntax | undefined)[];

export function isField(node: SyntaxNode, field: string): boolean {
  return node.parent?.childrenForFieldName(field).some((child) => child?.id === node.id) ?? false;
}

/** A number for a node that stays the same when its file is parsed again. The whole file is 0. */
export function keyOf(node: SyntaxNode): number {
  return node.parent ? node.startIndex * 2 ** 24 + node.endIndex - node.startIndex : 0;
}

/** A node's ancestors, nearest first. */
export function ancestorsOf(node: SyntaxNode): SyntaxNode[] {
  const found: SyntaxNode[] = [];
  for (let at = node.parent; at; at = at.parent) found.push(at);
  return found;
}

export function isCode({ role }: Occurrence): boolean {
  return role !== "quoted" && role !== "text";
}

export function placeOfOccurrence({ source, line }: Occurrence): string {
  return `${source.path}:${line}`;
}
