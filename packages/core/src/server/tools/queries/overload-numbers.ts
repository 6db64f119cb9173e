import { z } from "zod";
import type { SourceText } from "../../../support/text/source-text.js";
import { parsePart } from "../../index/name-path.js";
import { fromServerLine } from "../../index/positions.js";
import { parseAnswer, serenaSymbol } from "../../index/serena-symbols.js";
import { lastOf, type SymbolChain, type SymbolNode } from "../../index/symbol-node.js";
import type { Project } from "../../project.js";
import type { Call } from "../../serena/session.js";

interface Located {
  source: SourceText;
  chain: SymbolChain;
}

const confirmed = new WeakSet<SymbolNode>();

/**
 * Serena lists children by kind and without their overload numbers, so those of namesakes of different kinds,
 * such as a local and a property, are a guess. This asks for them where that matters to one of `matches`.
 * @param pattern Matches them all in Serena's terms, within `scope`.
 */
export async function confirmNumbers(
  { session }: Project,
  matches: readonly Located[],
  pattern: { name: string; substring?: boolean },
  scope: string,
  call: Call,
): Promise<void> {
  const doubtful = matches.filter(({ chain }) => chain.some((node, i) => isGuessed(node, chain[i - 1])));
  const [file, ...others] = new Set(doubtful.map(({ source }) => source.path));
  if (!file || !pattern.name) return;
  const query = {
    name_path_pattern: pattern.name,
    substring_matching: pattern.substring ?? false,
    relative_path: others.length > 0 ? scope : file,
  };
  const answers = parseAnswer(z.array(serenaSymbol), await session.read("find_symbol", query, call));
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

function isGuessed(node: SymbolNode, parent: SymbolNode | undefined): boolean {
  if (!parent || node.overload === undefined || confirmed.has(node)) return false;
  return parent.children.some(({ name, kind }) => name === node.name && kind !== node.kind);
}
