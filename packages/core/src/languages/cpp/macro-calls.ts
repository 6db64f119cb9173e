import { keyOf, type Location, type TextEdit, textBefore, textOf } from "../../support/text/location.js";
import type { Analysis } from "../analysis.js";
import { locationOf, readNodes } from "../syntax/nodes.js";
import type { SyntaxNode } from "../syntax/parser.js";
import { type Macro, macrosOf } from "./preprocessor.js";

/**
 * An assertion or a log macro drops its arguments in some builds, and clangd then resolves nothing in them. These edits
 * turn each such call around one of the places into a plain expression, and so each `offsetof`.
 */
export async function asExpressions(analysis: Analysis, places: readonly Location[]): Promise<TextEdit[]> {
  const callees = await readNodes(places, (node, { source }) =>
    calleesAround(node).map((name) => locationOf(source, name)),
  );
  const edits = new Map<string, TextEdit>();
  for (const edit of places.flatMap(asMemberAccess)) edits.set(keyOf(edit), edit);
  for (const [i, place] of places.entries())
    for (const callee of callees[i] ?? []) {
      const name = textOf(callee);
      const isMacro = name === "assert" || definitionsOf(analysis, name).length > 0;
      if (isMacro && takesExpressions(analysis, name, textOf(place), new Set()))
        edits.set(keyOf(callee), { ...callee, text: "(void)" });
    }
  return [...edits.values()];
}

/** clangd does not resolve the member in `offsetof(T, member)`, as it does in `sizeof(((T*)0)->member)`. */
function asMemberAccess({ source, start }: Location): TextEdit[] {
  const before = textBefore({ source, start }, 200);
  const [all, head = "", type = ""] = /\b(offsetof\s*\()([^(),]+),[\s\w.]*$/.exec(before) ?? [];
  if (!all) return [];
  const at = start - all.length;
  const comma = at + head.length + type.length;
  return [
    { source, start: at, end: at + head.length, text: "sizeof(((" },
    { source, start: comma, end: comma + 1, text: "*)0)->" },
  ];
}

function calleesAround(start: SyntaxNode): SyntaxNode[] {
  const found: SyntaxNode[] = [];
  for (let node: SyntaxNode | null = start; node; node = node.parent) {
    const callee = node.type === "argument_list" ? node.parent?.childForFieldName("function") : undefined;
    if (callee?.type === "identifier") found.push(callee);
  }
  return found;
}

function definitionsOf(analysis: Analysis, name: string): Macro[] {
  return analysis
    .holders(name, "any.c")
    .flatMap(macrosOf)
    .filter((it) => it.name === name);
}

/** Whether every definition of a macro only evaluates or quotes its arguments, and gives `word` no meaning of its own. */
function takesExpressions(analysis: Analysis, name: string, word: string, seen: Set<string>): boolean {
  if (seen.has(name)) return true;
  seen.add(name);
  return definitionsOf(analysis, name).every(({ parameters, body }) => {
    const code = body.replace(/"(\\.|[^"\\])*"/g, '""').replace(/##\s*__VA_ARGS__/g, "__VA_ARGS__");
    if (/##|\b(offsetof|container_of)\b/.test(code)) return false;
    return [...code.matchAll(/\b[a-z_]\w*/gi)].every(({ index, 0: used }) => {
      if (used !== "__VA_ARGS__" && !parameters.includes(used))
        return used !== word && takesExpressions(analysis, used, word, seen);
      const [before, after] = [code.slice(0, index), code.slice(index + used.length)];
      return /#\s*$/.test(before) || (/[(,][\s!]*$/.test(before) && /^\s*[),]/.test(after));
    });
  });
}
