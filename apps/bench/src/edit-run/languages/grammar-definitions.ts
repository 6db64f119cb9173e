import { createRequire } from "node:module";
import path from "node:path";
import type * as TreeSitter from "@vscode/tree-sitter-wasm";
import { readSource } from "../../corpora.ts";
import type { Definition } from "../definition.ts";
import type { Language } from "../project.ts";

export type SyntaxNode = TreeSitter.Node;

/** How to find definitions with a tree-sitter grammar. */
export interface Grammar {
  name: string;
  /** A text of the same length that the grammar can read. */
  readable?(text: string): string;
  /** The names that a node defines. `label` is the name as Serena spells it, if that is another. */
  defined(node: SyntaxNode): { name: SyntaxNode; kind: Definition["kind"]; label?: string }[];
  /** The part of a name path that a node adds for its children, if it is not the name that it defines. */
  scope?(node: SyntaxNode): string | undefined;
}

const load = createRequire(import.meta.url);
let runtime: Promise<typeof TreeSitter> | undefined;

export function definitionsBy(grammar: Grammar): Language["definitions"] {
  let loaded: Promise<TreeSitter.Parser> | undefined;
  return async (root, files) => {
    loaded ??= parserFor(grammar.name);
    const parser = await loaded;
    return files.flatMap((file) => {
      const text = readSource(root, file);
      const tree = parser.parse(grammar.readable?.(text) ?? text);
      if (!tree) throw new Error(`${file} cannot be parsed.`);
      const found = definitionsIn(grammar, file, tree.rootNode, []);
      tree.delete();
      return found;
    });
  };
}

/** The children of a node that fill one of its fields. */
export function fieldOf(node: SyntaxNode | null | undefined, field: string): SyntaxNode[] {
  return node?.childrenForFieldName(field).filter((child): child is SyntaxNode => !!child?.isNamed) ?? [];
}

export function isWithin(node: SyntaxNode, type: RegExp): boolean {
  return !!node.parent && (type.test(node.parent.type) || isWithin(node.parent, type));
}

function definitionsIn(grammar: Grammar, file: string, node: SyntaxNode, owners: string[]): Definition[] {
  const defined = grammar.defined(node).filter(({ name }) => name.text !== "_");
  const own = defined.map(({ name, kind, label = name.text }) => ({
    ...{ name: name.text, kind, namePath: [...owners, label].join("/"), path: file },
    ...{ line: name.startPosition.row + 1, endLine: node.endPosition.row + 1 },
  }));
  const [owner] = defined.filter(({ kind }) => /^(type|function|method)$/.test(kind));
  const scope = grammar.scope?.(node) ?? owner?.label ?? owner?.name.text;
  const inner = scope ? [...owners, scope] : owners;
  return [...own, ...node.namedChildren.flatMap((it) => (it ? definitionsIn(grammar, file, it, inner) : []))];
}

async function parserFor(grammar: string): Promise<TreeSitter.Parser> {
  const main = load.resolve("@vscode/tree-sitter-wasm");
  const treeSitter: typeof TreeSitter = load(main);
  runtime ??= treeSitter.Parser.init().then(() => treeSitter);
  const { Language, Parser } = await runtime;
  const file = path.join(path.dirname(main), `tree-sitter-${grammar}.wasm`);
  return new Parser().setLanguage(await Language.load(file));
}
