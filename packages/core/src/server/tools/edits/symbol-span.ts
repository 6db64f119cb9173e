import { z } from "zod";
import { SerenaError } from "../../../support/errors.js";
import { type SourceText, withLineFeeds } from "../../../support/text/source-text.js";
import type { Span } from "../../../support/text/splice.js";
import { parseAnswer, serenaSymbol } from "../../index/serena-symbols.js";
import { lastOf, namePathOf } from "../../index/symbol-node.js";
import type { Project } from "../../project.js";
import type { Call } from "../../serena/session.js";
import type { Match } from "../queries/match-symbols.js";
import { offsetMapper } from "./find-text.js";

const withBodies = z.array(serenaSymbol.extend({ body: z.string().optional() }));

/** Where a symbol stands: its place, or else the one spot in its lines that holds Serena's text of it. */
export async function spanOf(project: Project, { source, chain }: Match, call: Call): Promise<Span> {
  const node = lastOf(chain);
  if (node.place) return node.place;
  // A made-up name can hold slashes, which Serena would take for a path.
  const name = node.name.split("/").at(-1) || "/";
  const query = { name_path_pattern: name, substring_matching: true, relative_path: source.path };
  const answer = await project.session.read("find_symbol", { ...query, include_body: true }, call);
  if (project.files.read(source.path).hash !== source.hash) {
    throw new SerenaError("conflict", `${source.path} changed during the edit. Try again.`);
  }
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
  // Serena (1.7, 2.1) takes a column in code units for one in code points, and so cuts late after an emoji.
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
