import { groupBy } from "../../support/group-by.js";
import type { Location } from "../../support/text/location.js";
import type { SourceText } from "../../support/text/source-text.js";
import { type SyntaxNode, withTree } from "./parser.js";

/** Reads the smallest node around each place. A file without a grammar gives `undefined`. */
export async function readNodes<T>(
  places: readonly Location[],
  read: (node: SyntaxNode, place: Location) => T,
): Promise<(T | undefined)[]> {
  const results = new Map<Location, T>();
  for (const [source, group] of groupBy(places, (place) => place.source)) {
    await withTree(source.path, source.text, (root) => {
      for (const place of group)
        results.set(place, read(root.descendantForIndex(place.start, place.end) ?? root, place));
    });
  }
  return places.map((place) => results.get(place));
}

export async function readNode<T>(place: Location, read: (node: SyntaxNode) => T): Promise<T | undefined> {
  return (await readNodes([place], read))[0];
}

/** The nearest node, from this one outwards, whose type matches. */
export function closest(node: SyntaxNode | null | undefined, type: RegExp): SyntaxNode | undefined {
  let found = node;
  while (found && !type.test(found.type)) found = found.parent;
  return found ?? undefined;
}

export function isField(node: SyntaxNode, field: string): boolean {
  return node.parent?.childForFieldName(field)?.id === node.id;
}

export function locationOf(source: SourceText, node: SyntaxNode): Location {
  return { source, start: node.startIndex, end: node.endIndex };
}

export function childrenOf(node: SyntaxNode | null | undefined): SyntaxNode[] {
  return node?.namedChildren.filter((child): child is SyntaxNode => !!child && !child.isExtra) ?? [];
}
