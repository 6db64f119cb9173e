import { type Location, linePrefix, type TextEdit, wordMatches } from "../../support/text/location.js";
import type { Analysis } from "../analysis.js";
import { bindingsIn, rewriteImports, usesOf } from "../imports.js";
import type { Binding } from "../moving.js";
import { childrenOf, readNodes } from "../syntax/nodes.js";
import type { SyntaxNode } from "../syntax/parser.js";
import { imports } from "./imports.js";
import { roleOf } from "./syntax.js";

/** Takes imports into the functions that use them, where nothing else does. They then run after the modules have loaded. */
export async function deferImports(analysis: Analysis, wanted: readonly Binding[]): Promise<TextEdit[]> {
  const source = wanted[0]?.source;
  if (!source) return [];
  const all = await bindingsIn(imports, source);
  const byLine = new Map<number, Binding[]>();
  const deferred = new Map<Binding, []>();
  for (const binding of all.filter((it) => wanted.some(({ item }) => item.start === it.item.start))) {
    const uses = await usesOf(analysis, { roleOf }, all, wordMatches(source, binding.local));
    const starts = await readNodes(uses, bodyStart);
    if (starts.length === 0 || starts.includes(undefined)) continue;
    deferred.set(binding, []);
    for (const start of new Set(starts as number[]))
      byLine.set(start, [...(byLine.get(start) ?? []), binding]);
  }
  const added = [...byLine].map(([start, bindings]) => {
    const indent = linePrefix({ source, start });
    return {
      source,
      start,
      end: start,
      text: `${imports.print(bindings, source).join(`\n${indent}`)}\n\n${indent}`,
    };
  });
  return [...rewriteImports(imports, all, deferred), ...added];
}

/** The first statement, after the docstring, of the outermost function whose body holds a node. It must start its line. */
function bodyStart(node: SyntaxNode, { source }: Location): number | undefined {
  let body: SyntaxNode | undefined;
  for (let at: SyntaxNode | null = node; at; at = at.parent)
    if (at.type === "block" && at.parent?.type === "function_definition") body = at;
  const [first, second] = childrenOf(body);
  const start = (first?.firstChild?.type === "string" && first.childCount === 1 ? second : first)?.startIndex;
  if (start === undefined || start > node.startIndex) return undefined;
  return linePrefix({ source, start }).trim() ? undefined : start;
}
