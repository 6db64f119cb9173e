import type { Place } from "../../languages/syntax/declaration.js";

/** One symbol as Serena reported it, with 1-based lines. */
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
}

/** A symbol with its ancestors, outermost first. */
export type SymbolChain = readonly SymbolNode[];

/** The Language Server Protocol's symbol kinds. A kind's number is its position, from 1. */
const KINDS = (
  "File Module Namespace Package Class Method Property Field Constructor Enum Interface Function Variable " +
  "Constant String Number Boolean Array Object Key Null EnumMember Struct Event Operator TypeParameter"
).split(" ");

export interface KindFilter {
  include_kinds?: number[] | undefined;
  exclude_kinds?: number[] | undefined;
}

function kindNumber(kind: string): number {
  return KINDS.indexOf(kind) + 1;
}

export function passesKinds(kind: string, { include_kinds, exclude_kinds }: KindFilter): boolean {
  const number = kindNumber(kind);
  return (!include_kinds?.length || include_kinds.includes(number)) && !exclude_kinds?.includes(number);
}

export function namePathOf(chain: SymbolChain): string {
  return chain
    .map(({ name, overload }) => (overload === undefined ? name : `${name}[${overload}]`))
    .join("/");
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
export function namesIn(symbols: readonly SymbolNode[]): ReadonlySet<string> {
  let names = namesByFile.get(symbols);
  if (!names) {
    const all = [...symbols];
    for (const { children } of all) for (const child of children) all.push(child);
    names = new Set(all.map(({ name }) => name));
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
