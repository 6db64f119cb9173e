import { contains } from "../../support/text/location.js";
import type { SourceText } from "../../support/text/source-text.js";
import type { Span } from "../../support/text/splice.js";
import { numbered, type SymbolNode } from "../symbol-node.js";
import type { Place } from "../syntax/declaration.js";
import type { SyntaxNode } from "../syntax/parser.js";

/**
 * clangd lists `typedef struct { … } Point;` as two siblings, and the members under the one without a name. Here they
 * become one symbol. The members of `typedef struct point_s { … } Point;` can be found under either name.
 */
export function completeOutline(_: SyntaxNode, symbols: SymbolNode[]): void {
  const merged = new Set<SymbolNode>();
  for (const body of symbols.filter(
    ({ kind, children }) => /^(Class|Struct|Enum)$/.test(kind) && children.length > 0,
  )) {
    const { range } = body;
    const alias = symbols.find(
      (it) =>
        range &&
        it.range &&
        it.range.start < range.start &&
        it.range.nameAt >= range.end &&
        it.kind === "Class" &&
        contains(it.range, range),
    );
    if (!alias) continue;
    if (body.name.startsWith("(anonymous")) {
      Object.assign(alias, { kind: body.kind, children: body.children });
      merged.add(body);
    } else body.memberOf = alias.name;
  }
  if (merged.size === 0) return;
  const kept = symbols.filter((it) => !merged.has(it)).map((it) => ({ ...it, overload: undefined }));
  symbols.splice(0, symbols.length, ...numbered(kept));
}

/** Words and calls of macros, of which the last is a call. */
const MACRO_CALLS = /^[\w\s]+\([^;{}]*\)\s*$/;

/**
 * The grammar reads the macro in `NONNULL(1) int count(char *s);` as a statement before the function. clangd knows that
 * it is part of it. Left behind, it would pass to the next declaration.
 */
export function adjustPlace(place: Place, range: Span, { text }: SourceText): Place {
  const isWhole = /[;}]/.test(text[place.end - 1] ?? "");
  return isWhole && MACRO_CALLS.test(text.slice(range.start, place.start))
    ? { ...place, start: range.start, headStart: range.start }
    : place;
}
