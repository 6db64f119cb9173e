import type { SourceText } from "../../support/text/source-text.js";
import type { Language } from "../language.js";
import { identifierOf, isAnonymous, type SymbolNode } from "../symbol-node.js";
import { basesOf, declarationOf, isInError, type Place, placeOf } from "./declaration.js";
import { type SyntaxNode, withTree } from "./parser.js";

/** On a minified line a name can occur thousands of times. */
const MAX_CANDIDATES = 50;

/** The tree of a file's text from `base` on. */
interface Parsed {
  source: SourceText;
  root: SyntaxNode;
  base: number;
  language: Language | undefined;
  /** The offsets of the names that have been given to a symbol. */
  taken: Set<number>;
}

/** Finds each symbol's statement within the lines that the language server gave for it. */
export async function placeSymbols(
  source: SourceText,
  symbols: SymbolNode[],
  language?: Language,
): Promise<void> {
  if (symbols.length === 0) return;
  const taken = new Set<number>();
  await withTree(source.path, source.text, async (root) => {
    language?.completeOutline?.(root, symbols);
    let previousEnd = 0;
    for (const symbol of symbols) {
      const [base, end] = [source.lineStart(symbol.startLine), source.lineStart(symbol.endLine + 1)];
      // After a parse error the later statements may be misread too, so each is parsed again by itself.
      const isSpoilt = root.hasError && symbol.startLine !== previousEnd && !isSound(root, base, end);
      previousEnd = symbol.endLine;
      const isPlaced =
        isSpoilt &&
        (await withTree(`part ${source.path}`, source.text.slice(base, end), (part) => {
          if (!part.hasError) place({ source, root: part, base, taken, language }, symbol, 0);
          return !part.hasError;
        }));
      if (!isPlaced) place({ source, root, base: 0, taken, language }, symbol, 0);
    }
    sort(symbols);
  });
}

/** Whether the top-level statement in the middle of some lines was read without error. */
function isSound(root: SyntaxNode, start: number, end: number): boolean {
  let node = root.descendantForIndex((start + end) >>> 1);
  while (node?.parent?.parent) node = node.parent;
  return !root.isError && node?.hasError === false;
}

function place(parsed: Parsed, symbol: SymbolNode, after: number): void {
  symbol.place = locate(parsed, symbol, after);
  if (symbol.place) {
    if (symbol.range && parsed.language?.adjustPlace)
      symbol.place = parsed.language.adjustPlace(symbol.place, symbol.range, parsed.source);
    parsed.taken.add(symbol.place.nameAt);
    symbol.range = undefined;
  }
  for (const child of symbol.children) place(parsed, child, symbol.place?.nameAt ?? after);
  sort(symbol.children);
}

function sort(siblings: SymbolNode[]): void {
  siblings.sort((a, b) => a.startLine - b.startLine || (a.place?.nameAt ?? 0) - (b.place?.nameAt ?? 0));
}

function locate({ source, root, base, taken }: Parsed, symbol: SymbolNode, after: number): Place | undefined {
  if (isAnonymous(symbol)) return undefined;
  const name = wordOf(symbol.name);
  const end = source.lineEnd(symbol.endLine);
  // A member can be declared above its owner, as with `Foo.prototype.x = 1` before a hoisted `function Foo`.
  const given =
    symbol.range && source.text.startsWith(name, symbol.range.nameAt) ? symbol.range.nameAt : undefined;
  const start = given ?? Math.max(source.lineStart(symbol.startLine), after < end ? after : 0, base);
  const text = source.text.slice(start, end);
  let part: SyntaxNode | undefined;
  let at = text.indexOf(name);
  for (
    let tries = 0;
    name && at >= 0 && tries < (given === undefined ? MAX_CANDIDATES : 1);
    tries++, at = text.indexOf(name, at + 1)
  ) {
    const offset = start + at - base;
    const node =
      given === undefined && taken.has(start + at)
        ? null
        : root.descendantForIndex(offset, offset + name.length);
    if (node?.startIndex !== offset || node.endIndex !== offset + name.length) continue;
    const declaration = declarationOf(node);
    if (!declaration) {
      if (node.isNamed && !(root.hasError && isInError(node))) part ??= node;
      continue;
    }
    const bases = basesOf(declaration).map((it) => ({
      start: it.startIndex + base,
      end: it.endIndex + base,
    }));
    if (bases.length > 0) symbol.bases = bases;
    const found = shifted(placeOf(node, declaration), base);
    const lastLine = source.lineAt(found.end);
    // A declaration with a parse error counts only if it ends on the line that the server gave.
    if (declaration.hasError ? lastLine === symbol.endLine : lastLine >= symbol.endLine) return found;
  }
  return part && symbol.startLine === symbol.endLine ? shifted(placeOf(part, undefined), base) : undefined;
}

function shifted({ start, end, nameAt, headStart, headEnd }: Place, by: number): Place {
  return {
    start: start + by,
    end: end + by,
    nameAt: nameAt + by,
    headStart: headStart + by,
    headEnd: headEnd + by,
  };
}

/** The token by which a symbol is found. Rust's `impl Display for Cart` declares no name, so it goes by its keyword. */
function wordOf(name: string): string {
  if (/^impl[ <]/.test(name)) return "impl";
  return /^["'[]/.test(name) ? name : identifierOf(name);
}
