import * as z from "zod";
import { lastOf, type Match, type SymbolNode } from "../../languages/symbol-node.js";
import { parsePart } from "../index/name-path.js";
import { fromServerLine } from "./positions.js";
import { parseAnswer, serenaSymbol } from "./symbols.js";

const confirmed = new WeakSet<SymbolNode>();

/**
 * Serena lists a symbol's children by kind and without their overload numbers. So where siblings share a name and
 * differ in kind, such as a local and a property, our numbers are a guess. This asks Serena for the real numbers
 * of `matches`, which `pattern` must find within `scope`.
 */
export async function confirmNumbers(
  read: (tool: string, args: object) => Promise<string>,
  matches: readonly Match[],
  pattern: { name: string; substring?: boolean },
  scope: string,
): Promise<void> {
  const doubtful = matches.filter(hasGuessedNumber);
  const [file, ...others] = new Set(doubtful.map(({ source }) => source.path));
  if (!file || !pattern.name) return;
  const query = {
    name_path_pattern: pattern.name,
    substring_matching: pattern.substring ?? false,
    relative_path: others.length > 0 ? scope : file,
  };
  const answers = parseAnswer(z.array(serenaSymbol), await read("find_symbol", query));
  for (const { source, chain } of doubtful) {
    const { name, kind, startLine } = lastOf(chain);
    const at = answers.findIndex(
      (answer) =>
        answer.relative_path === source.path &&
        answer.kind === kind &&
        fromServerLine(source, answer.body_location.start_line) === startLine &&
        parsePart(answer.name_path).name.endsWith(name),
    );
    const parts = at < 0 ? [] : (answers.splice(at, 1)[0]?.name_path.split("/") ?? []);
    for (const [i, node] of chain.entries()) {
      if (parts.length === chain.length) node.overload = parsePart(parts[i] ?? "").overload;
      confirmed.add(node);
    }
  }
}

export function hasGuessedNumber({ chain }: Match): boolean {
  return chain.some((node, i) => isGuessed(node, chain[i - 1]));
}

function isGuessed(node: SymbolNode, parent: SymbolNode | undefined): boolean {
  if (!parent || node.overload === undefined || confirmed.has(node)) return false;
  return parent.children.some(({ name, kind }) => name === node.name && kind !== node.kind);
}
