import * as z from "zod";
import { lastOf, type Match, namePathOf } from "../../languages/symbol-node.js";
import { SerenaError } from "../../support/errors.js";
import { offsetMapper } from "../../support/text/line-endings.js";
import { type SourceText, withLineFeeds } from "../../support/text/source-text.js";
import type { Span } from "../../support/text/splice.js";
import { parseAnswer, serenaSymbol } from "./symbols.js";

const withBodies = z.array(serenaSymbol.extend({ body: z.string().optional() }));

/** Where a symbol without a place stands: the one spot in its lines that holds Serena's text of it. */
export async function spanFromBody(
  read: (tool: string, args: object) => Promise<string>,
  { source, chain }: Match,
): Promise<Span> {
  const node = lastOf(chain);
  // A made-up name can hold slashes, which Serena would take for a path.
  const name = node.name.split("/").at(-1) || "/";
  const query = { name_path_pattern: name, substring_matching: true, relative_path: source.path };
  const answer = await read("find_symbol", { ...query, include_body: true });
  const namePath = namePathOf(chain);
  const body = parseAnswer(withBodies, answer).find((symbol) => symbol.name_path === namePath)?.body;
  const span = body && locate(source, node, withLineFeeds(body).replace(/^\ufeff/, ""));
  if (span) return span;
  throw new SerenaError(
    "edit_refused",
    `Cannot tell exactly where ${namePath} stands in ${source.path}:${node.startLine}. Use replace_content.`,
  );
}

function locate(source: SourceText, lines: { startLine: number; endLine: number }, body: string) {
  const offset = source.lineStart(lines.startLine);
  const raw = source.text.slice(offset, source.lineEnd(lines.endLine));
  const text = withLineFeeds(raw);
  const at = text.indexOf(body);
  if (at < 0 || text.includes(body, at + 1)) return undefined;
  // Serena 2.1 takes a column in code units for one in code points, and so cuts late after an emoji.
  const corrected = (cut: number) => {
    const lineStart = cut === 0 ? 0 : text.lastIndexOf("\n", cut - 1) + 1;
    return lineStart + [...text.slice(lineStart, cut)].length;
  };
  let start = corrected(at);
  let end = corrected(at + body.length);
  if (at + body.length === text.length && end < text.length) {
    // The cut may have run into the end of the line. Then only whole lines are sure.
    if (text.slice(0, start).trim()) return undefined;
    end = text.length;
  }
  const found = text.slice(start, end);
  end -= found.length - found.trimEnd().length;
  start += found.length - found.trimStart().length;
  const inRaw = offsetMapper(raw);
  return start < end ? { start: offset + inRaw(start), end: offset + inRaw(end) } : undefined;
}
