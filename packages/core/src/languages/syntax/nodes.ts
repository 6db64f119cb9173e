import { SerenaError } from "../../support/errors.js";
import { groupBy } from "../../support/group-by.js";
import { pacer } from "../../support/pacer.js";
import { type Location, textOf } from "../../support/text/location.js";
import type { SourceText } from "../../support/text/source-text.js";
import type { Span } from "../../support/text/splice.js";
import { grammarOf, type SyntaxNode, withPart, withTree } from "./parser.js";
import { partAround } from "./parts.js";

/** Reading a node takes time with the square of its depth. */
const MAX_DEPTH = 200;

/** A file with more places than this that cannot be read would hold up the language server too. */
const MAX_UNREAD = 500;

/**
 * Reads the smallest node around each place. A file without a grammar gives `undefined`, as does a place too deep in it.
 * In a language that `parsesInParts`, the tree may end with the top-level statement around the node.
 */
export async function readNodes<T>(
  places: readonly Location[],
  read: (node: SyntaxNode, place: Location) => T,
): Promise<(T | undefined)[]> {
  const results = new Map<Location, T>();
  const giveWay = pacer();
  for (const [source, group] of groupBy(places, (place) => place.source)) {
    let unread = 0;
    const parts = group.map((place) => ({ place, part: partAround(source, place) }));
    for (const own of groupBy(parts, ({ part }) => `${part?.start} ${part?.end}`).values()) {
      const readAll = async (root: SyntaxNode) => {
        for (const { place } of own) {
          const node = root.descendantForIndex(place.start, place.end) ?? root;
          if (!isDeep(root, node)) results.set(place, read(node, place));
          else if (++unread > MAX_UNREAD) break;
          await giveWay();
        }
        return true;
      };
      const part = own[0]?.part;
      if (!(await (part ? withPart(source, part, readAll) : withTree(source.path, source.text, readAll))))
        unread += own.length;
    }
    if (grammarOf(source.path) && unread > MAX_UNREAD) {
      throw new SerenaError(
        "too_large",
        `${source.path} holds ${textOf(group[0] as Location)} over ${MAX_UNREAD} times in code that nests too deeply to be analysed. ` +
          "Use search_for_pattern and replace_content, or add the file to ignored_paths.",
      );
    }
  }
  return places.map((place) => results.get(place));
}

function isDeep(root: SyntaxNode, node: SyntaxNode): boolean {
  let left = MAX_DEPTH;
  for (
    let at: SyntaxNode | null = root;
    at && at.id !== node.id && at.descendantCount > left;
    at = at.childWithDescendant(node)
  )
    if (--left === 0) return true;
  return false;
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

export function spanOf(node: SyntaxNode): Span {
  return { start: node.startIndex, end: node.endIndex };
}

export function locationOf(source: SourceText, node: SyntaxNode): Location {
  return { source, ...spanOf(node) };
}

export function childrenOf(node: SyntaxNode | null | undefined): SyntaxNode[] {
  return node?.namedChildren.filter((child): child is SyntaxNode => !!child && !child.isExtra) ?? [];
}
