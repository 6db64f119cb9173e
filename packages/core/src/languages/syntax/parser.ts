import { createRequire } from "node:module";
import path from "node:path";
import type * as TreeSitter from "@vscode/tree-sitter-wasm";
import { LRUCache } from "lru-cache";
import type { SourceText } from "../../support/text/source-text.js";
import { difference, type Span } from "../../support/text/splice.js";
import { languageNamed } from "../file-types.js";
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

const BY_EXTENSION = new Map(
  Object.entries(GRAMMARS).flatMap(([grammar, all]) => all.split(" ").map((it) => [it, grammar])),
);

/** A larger file is treated as one without a grammar, since the parser never gives memory back. */
const MAX_CHARS = 4 * 1024 * 1024;

/** So is a file that nests deeper, as one sum of many terms does: each step to a node's parent starts from the root. */
const MAX_DEPTH = 4000;

const KEPT_TREES = 16;

/** The parts of files that are kept parsed hold this many characters in all. */
const KEPT_PART_CHARS = 2 * 1024 * 1024;

interface Parsed {
  tree: TreeSitter.Tree;
  isTooDeep: boolean;
}

const dispose = ({ tree }: Parsed) => tree.delete();
/** `readable` is the text that the grammar was given. */
const recent = new LRUCache<string, Parsed & { text: string; readable: string }>({
  max: KEPT_TREES,
  // A tree is many times the size of its text.
  maxSize: MAX_CHARS + 1,
  sizeCalculation: ({ text }) => text.length + 1,
  dispose,
});
const parts = new LRUCache<string, Parsed>({ maxSize: KEPT_PART_CHARS, dispose });
const load = createRequire(import.meta.url);
const parsers = new Map<string, Promise<TreeSitter.Parser>>();
let runtime: Promise<typeof TreeSitter> | undefined;

export function grammarOf(file: string): string | undefined {
  const extension = path.extname(file).slice(1);
  // The headers of the C++ standard library have no extension.
  return !extension && languageNamed("cpp")?.otherFiles?.test(file) ? "cpp" : BY_EXTENSION.get(extension);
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
  const parser = await parserFor(grammar);
  return using(parse(parser, grammar, file, text), use);
}

/** The same for whole top-level statements of a file. The tree has the file's offsets, and nothing outside `part`. */
export async function withPart<T>(
  source: SourceText,
  part: Span,
  use: (root: SyntaxNode) => T | Promise<T>,
): Promise<T | undefined> {
  const { path: file, text } = source;
  const grammar = grammarOf(file);
  const size = part.end - part.start;
  if (!grammar || isComponentFile(file) || isSvelteFile(file)) return withTree(file, text, use);
  if (recent.peek(file)?.text === text || size > KEPT_PART_CHARS) return withTree(file, text, use);
  const parser = await parserFor(grammar);
  const key = `${grammar} ${source.hash} ${part.start} ${part.end}`;
  if (!parts.has(key)) {
    const readable = forGrammar(grammar, text.slice(part.start, part.end));
    const point = (at: number) => ({
      row: source.lineAt(at) - 1,
      column: at - source.lineStart(source.lineAt(at)),
    });
    const range = {
      startIndex: part.start,
      endIndex: part.end,
      startPosition: point(part.start),
      endPosition: point(part.end),
    };
    const read = (at: number) =>
      at < part.start ? " ".repeat(part.start - at) : readable.slice(at - part.start);
    const tree = parser.parse(read, null, { includedRanges: [range] });
    if (tree) parts.set(key, checked(tree), { size: size + 1 });
  }
  const parsed = parts.get(key);
  // How the parser gets past an error depends on what is around it.
  return parsed && !parsed.tree.rootNode.hasError ? using(parsed, use) : withTree(file, text, use);
}

/** `use` gets a copy, as the kept tree may be dropped or edited meanwhile. */
async function using<T>(
  parsed: Parsed | undefined,
  use: (root: SyntaxNode) => T | Promise<T>,
): Promise<T | undefined> {
  const tree = parsed?.isTooDeep === false ? parsed.tree.copy() : undefined;
  try {
    return tree && (await use(tree.rootNode));
  } finally {
    tree?.delete();
  }
}

/** An edit looks at one file several times, before and after. A parse from its last tree takes next to no time. */
function parse(parser: TreeSitter.Parser, grammar: string, file: string, text: string): Parsed | undefined {
  const last = recent.get(file);
  if (last?.text === text) return last;
  const readable = forGrammar(grammar, text);
  let tree: TreeSitter.Tree | null = null;
  if (last && !last.tree.rootNode.hasError) {
    last.tree.edit(treeEdit(last.readable, readable));
    tree = parser.parse(readable, last.tree);
    // How the parser gets past an error depends on the old tree.
    if (tree?.rootNode.hasError) {
      tree.delete();
      tree = null;
    }
  }
  tree ??= parser.parse(readable);
  recent.set(file, tree ? { ...checked(tree), text, readable } : undefined);
  return recent.get(file);
}

function checked(tree: TreeSitter.Tree): Parsed {
  return { tree, isTooDeep: nestsDeeper(tree.rootNode, MAX_DEPTH) };
}

function parserFor(grammar: string): Promise<TreeSitter.Parser> {
  const parser = parsers.get(grammar) ?? loadParser(grammar);
  parsers.set(grammar, parser);
  return parser;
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
