import { createRequire } from "node:module";
import path from "node:path";
import type * as TreeSitter from "@vscode/tree-sitter-wasm";
import { difference } from "../../support/text/splice.js";
import { isSvelteFile, scriptText } from "../svelte/markup.js";
import { isComponentFile } from "../vue/regions.js";
import { codeText, scriptExtension } from "../vue/scripts.js";
import { forGrammar } from "./grammar-gaps.js";

export type SyntaxNode = TreeSitter.Node;

const GRAMMARS: Record<string, string> = {
  typescript: "ts mts cts vue svelte",
  tsx: "tsx",
  javascript: "js jsx mjs cjs",
  python: "py pyi",
  go: "go",
  rust: "rs",
  java: "java",
  "c-sharp": "cs",
  cpp: "c h cc cpp cxx c++ hh hpp hxx",
  ruby: "rb",
  php: "php",
  bash: "sh bash",
  powershell: "ps1 psm1",
};

/** A larger file is treated as one without a grammar, since the parser never gives memory back. */
const MAX_CHARS = 4 * 1024 * 1024;

/** So is a file that nests deeper, as one sum of many terms does: each step to a node's parent starts from the root. */
const MAX_DEPTH = 4000;

const KEPT_TREES = 16;

const recent = new Map<string, { text: string; tree: TreeSitter.Tree; isTooDeep: boolean }>();
const load = createRequire(import.meta.url);
const parsers = new Map<string, Promise<TreeSitter.Parser>>();
let runtime: Promise<typeof TreeSitter> | undefined;

export function grammarOf(file: string): string | undefined {
  const extension = path.extname(file).slice(1);
  return Object.keys(GRAMMARS).find((grammar) => GRAMMARS[grammar]?.split(" ").includes(extension));
}

/**
 * Parses a file's text and hands the tree to `use`; `undefined` where there is no grammar.
 * Node offsets are offsets into `text`. The nodes are freed when `use` has finished.
 */
export async function withTree<T>(
  file: string,
  text: string,
  use: (root: SyntaxNode) => T | Promise<T>,
): Promise<T | undefined> {
  // A part of a component that starts within its script is plain code.
  if (isComponentFile(file) && text.length <= MAX_CHARS && (!file.startsWith("part ") || /^\s*</.test(text)))
    return withTree(`${file}.${scriptExtension(text)}`, codeText(text), use);
  if (isSvelteFile(file)) return withTree(`${file}.ts`, scriptText(text), use);
  const grammar = grammarOf(file);
  if (!grammar || text.length > MAX_CHARS) return undefined;
  const parser = parsers.get(grammar) ?? loadParser(grammar);
  parsers.set(grammar, parser);
  const tree = parse(await parser, file, forGrammar(grammar, text));
  try {
    return tree ? await use(tree.rootNode) : undefined;
  } finally {
    tree?.delete();
  }
}

/** An edit looks at one file several times, before and after. A parse from its last tree takes next to no time. */
function parse(parser: TreeSitter.Parser, file: string, text: string): TreeSitter.Tree | undefined {
  const last = recent.get(file);
  recent.delete(file);
  let tree = last?.text === text ? last.tree : undefined;
  if (!tree && last && !last.tree.rootNode.hasError) {
    last.tree.edit(treeEdit(last.text, text));
    tree = parser.parse(text, last.tree) ?? undefined;
    // How the parser gets past an error depends on the old tree.
    if (tree?.rootNode.hasError) {
      tree.delete();
      tree = undefined;
    }
  }
  tree ??= parser.parse(text) ?? undefined;
  if (last?.tree !== tree) last?.tree.delete();
  const isTooDeep =
    last && last.tree === tree ? last.isTooDeep : !!tree && nestsDeeper(tree.rootNode, MAX_DEPTH);
  if (tree) recent.set(file, { text, tree, isTooDeep });
  for (const [oldest, kept] of recent) {
    if (recent.size <= KEPT_TREES) break;
    kept.tree.delete();
    recent.delete(oldest);
  }
  return isTooDeep ? undefined : tree?.copy();
}

/** It enters only the nodes that have enough descendants to reach the limit. */
function nestsDeeper(root: SyntaxNode, limit: number): boolean {
  let level = [root];
  for (let left = limit; left > 0 && level.length > 0; left--)
    level = level
      .flatMap((node) => (node.descendantCount > left ? node.namedChildren : []))
      .filter((it) => !!it);
  return level.length > 0;
}

function treeEdit(before: string, after: string): TreeSitter.Edit {
  const { start, end: oldEnd, text } = difference(before, after);
  const newEnd = start + text.length;
  const point = (text: string, offset: number) => {
    const lines = text.slice(0, offset).split("\n");
    return { row: lines.length - 1, column: lines.at(-1)?.length ?? 0 };
  };
  return {
    startIndex: start,
    oldEndIndex: oldEnd,
    newEndIndex: newEnd,
    startPosition: point(before, start),
    oldEndPosition: point(before, oldEnd),
    newEndPosition: point(after, newEnd),
  };
}

async function loadParser(grammar: string): Promise<TreeSitter.Parser> {
  runtime ??= (async () => {
    const treeSitter: typeof TreeSitter = load("@vscode/tree-sitter-wasm");
    await treeSitter.Parser.init();
    return treeSitter;
  })();
  const { Parser, Language } = await runtime;
  const file = load.resolve(`@vscode/tree-sitter-wasm/wasm/tree-sitter-${grammar}.wasm`);
  return new Parser().setLanguage(await Language.load(file));
}
