import type { Location } from "../support/text/location.js";
import { wordMatches } from "../support/text/location.js";
import type { SourceText } from "../support/text/source-text.js";
import type { Span } from "../support/text/splice.js";
import { hasSigils } from "./file-types.js";
import type { Place } from "./syntax/declaration.js";

/** One symbol as its language server reported it, with 1-based lines. */
export interface SymbolNode {
  name: string;
  kind: string;
  /** Its number among the siblings of the same name, if there are any. */
  overload?: number | undefined;
  startLine: number;
  endLine: number;
  /** In source order. */
  children: SymbolNode[];
  /** Absent where the file has no grammar, or the symbol no name in the text (a callback). */
  place?: Place | undefined;
  /** The server's own range and the offset of the name, where the direct line gave them. Dropped once it has a place. */
  range?: (Span & { nameAt: number }) | undefined;
  /** The type that a member belongs to, where it is declared outside that type, as a Go method is. It may be a path. */
  qualifier?: string | undefined;
  /** The type to which its children belong, if it only holds them, as Rust's `impl Point` does. */
  memberOf?: string | undefined;
  /** The names of the types that a class extends or implements. */
  bases?: Span[] | undefined;
}

/** A file's text and its symbols, which belong to exactly that text. */
export interface Outline {
  source: SourceText;
  symbols: SymbolNode[];
}

/** A symbol, with the text and the other symbols of its file. */
export interface Match extends Outline {
  chain: SymbolChain;
}

/** A symbol with its ancestors, outermost first. */
export type SymbolChain = readonly SymbolNode[];

/** The Language Server Protocol's symbol kinds. A kind's number is its position, from 1. */
const KINDS = (
  "File Module Namespace Package Class Method Property Field Constructor Enum Interface Function Variable " +
  "Constant String Number Boolean Array Object Key Null EnumMember Struct Event Operator TypeParameter"
).split(" ");

/** Whether its children are members, and not locals. */
export function hasMembers({ kind }: SymbolNode): boolean {
  return /^(Class|Interface|Enum|Struct|Module|Namespace|Package|Object)$/.test(kind);
}

/** Whether a symbol is only a name in a list, such as that of a re-export, and no statement of its own. */
export function isBareName({ place, name }: SymbolNode): boolean {
  return !!place && place.end - place.start <= name.length;
}

export interface KindFilter {
  include_kinds?: number[] | undefined;
  exclude_kinds?: number[] | undefined;
}

export function kindName(number: number): string {
  return KINDS[number - 1] ?? "Object";
}

function kindNumber(kind: string): number {
  return KINDS.indexOf(kind) + 1;
}

export function passesKinds(kind: string, { include_kinds, exclude_kinds }: KindFilter): boolean {
  const number = kindNumber(kind);
  return (!include_kinds?.length || include_kinds.includes(number)) && !exclude_kinds?.includes(number);
}

/** The parts of a symbol's name path. A qualifier is one of them. */
export function qualified(
  chain: readonly Pick<SymbolNode, "name" | "overload" | "qualifier">[],
): readonly Pick<SymbolNode, "name" | "overload">[] {
  return chain.flatMap((node) => [...(node.qualifier?.split("/") ?? []).map((name) => ({ name })), node]);
}

export function namePathOf(chain: SymbolChain): string {
  return qualified(chain)
    .map(({ name, overload }) => (overload === undefined ? name : `${name}[${overload}]`))
    .join("/");
}

/** `Cart/add` for `Cart/add[1]`. */
export function withoutOverloads(namePath: string): string {
  return namePath.replace(/\[\d+\]/g, "");
}

export function withoutLastOverload(namePath: string): string {
  return namePath.replace(/\[\d+\]$/, "");
}

/** Whether a server made the name up, as it does `map() callback` and `<function>`. */
export function isAnonymous({ name }: SymbolNode): boolean {
  return name.startsWith("<") || name.endsWith(" callback");
}

/** The chains of all symbols that `accept` takes, in source order. It must not keep the array that it is given. */
export function findChains(
  symbols: readonly SymbolNode[],
  accept: (chain: SymbolChain) => boolean,
): SymbolChain[] {
  const found: SymbolChain[] = [];
  const chain: SymbolNode[] = [];
  const visit = (nodes: readonly SymbolNode[]) => {
    for (const node of nodes) {
      chain.push(node);
      if (accept(chain)) found.push([...chain]);
      visit(node.children);
      chain.pop();
    }
  };
  visit(symbols);
  return found;
}

const namesByFile = new WeakMap<readonly SymbolNode[], ReadonlySet<string>>();

/** The names of a file's symbols, at any depth. */
export function symbolNames(symbols: readonly SymbolNode[]): ReadonlySet<string> {
  let names = namesByFile.get(symbols);
  if (!names) {
    const all = [...symbols];
    for (const { children } of all) for (const child of children) all.push(child);
    names = new Set(
      all.flatMap(({ name, qualifier, memberOf }) =>
        [name, qualifier?.split("/") ?? [], memberOf ?? []].flat(),
      ),
    );
    namesByFile.set(symbols, names);
  }
  return names;
}

export function lastOf(chain: SymbolChain): SymbolNode {
  return chain[chain.length - 1] as SymbolNode;
}

/** The identifier within a name such as `save(int)` or `(*Cart).Total`. */
export function identifierOf(name: string): string {
  return /([#$\p{ID_Continue}]+[?!]?)(?:\([^)]*\)|<[^>]*>)?$/u.exec(name)?.[1] ?? name;
}

/** Numbers the siblings that share a name, in the server's order as Serena does, and puts them in source order. */
export function numbered(siblings: SymbolNode[]): SymbolNode[] {
  const previous = new Map<string, SymbolNode>();
  for (const node of siblings) {
    const key = `${node.qualifier}/${node.name}`;
    const earlier = previous.get(key);
    if (earlier) {
      earlier.overload ??= 0;
      node.overload = earlier.overload + 1;
    }
    previous.set(key, node);
  }
  return siblings.sort((a, b) => a.startLine - b.startLine);
}

/** All of a symbol's text, as exactly as it is known. */
export function extentOf(source: SourceText, node: SymbolNode): Span {
  return (
    node.place ?? node.range ?? { start: source.lineStart(node.startLine), end: source.lineEnd(node.endLine) }
  );
}

/** Where a symbol's name stands. A callback has none. */
export function nameOf(source: SourceText, node: SymbolNode): Location | undefined {
  const { start, end } = extentOf(source, node);
  const from = (node.place ?? node.range)?.nameAt ?? start;
  const spelt = identifierOf(node.name.replace(/^["']|["']$/g, ""));
  const name = spelt.startsWith("$") && hasSigils(source.path) ? spelt.slice(1) : spelt;
  const isMadeUp = node.name.endsWith(" callback");
  return isMadeUp
    ? undefined
    : wordMatches(source, name, { start: from, end: Math.min(end, from + 2000) })[0];
}

/** The symbols around an offset, outermost first. */
export function chainAround({ source, symbols }: Outline, offset: number): SymbolNode[] {
  const line = source.lineAt(offset);
  // An attribute is a sibling of the method that assigns it, and starts later.
  const around = symbols.find((node) => {
    if (!node.place && !node.range) return node.startLine <= line && line <= node.endLine;
    const { start, end } = extentOf(source, node);
    return start <= offset && offset < end;
  });
  return around ? [around, ...chainAround({ source, symbols: around.children }, offset)] : [];
}

/** The symbol whose name starts at an offset. */
export function chainAt({ source, symbols }: Outline, offset: number): SymbolChain | undefined {
  const line = source.lineAt(offset);
  return findChains(symbols, (chain) => {
    const node = lastOf(chain);
    return node.startLine <= line && line <= node.endLine && nameOf(source, node)?.start === offset;
  })[0];
}
