import { z } from "zod";
import { SerenaError } from "../../../support/errors.js";
import type { SourceText } from "../../../support/text/source-text.js";
import { positionPattern } from "../../index/positions.js";
import { parseAnswer, type SerenaSymbol, serenaSymbol } from "../../index/serena-symbols.js";
import type { Project } from "../../project.js";
import type { Call } from "../../serena/session.js";
import { type Match, matchOf, serenaName } from "../queries/match-symbols.js";

/** One reference as Serena reports it: a 0-based line of the language server, and no column. */
export interface ServerReference {
  path: string;
  serverLine: number;
  /** The symbol around it. */
  namePath: string;
  kind: string;
}

/**
 * Serena (1.7, 2.1) fails a whole call on meeting a place outside the project, a file that is not in the
 * project's encoding, or a line number that it counts differently.
 */
export interface NoAnswer {
  failure: string;
  /** The file outside the project, if that was the cause. */
  outside?: string | undefined;
}

const OUTSIDE = "a file outside the project refers to it too";

/** By file, then by the kind of the symbol around the reference. */
const references = z.record(
  z.string(),
  z.record(z.string(), z.array(z.object({ name_path: z.string(), content_around_reference: z.string() }))),
);

/** What the language server takes for the uses of a symbol. Sync first. */
export async function askReferences(
  project: Project,
  match: Match,
  call: Call,
): Promise<ServerReference[] | NoAnswer> {
  const answer = await ask(project, "find_referencing_symbols", serenaName(match), call);
  if (typeof answer !== "string") return answer;
  return Object.entries(parseAnswer(references, answer)).flatMap(([path, byKind]) =>
    Object.entries(byKind).flatMap(([kind, entries]) =>
      entries.map(({ name_path, content_around_reference }) => ({
        path: path.replaceAll("\\", "/"),
        serverLine: Number(/(?:^|\n) *> *(\d+):/.exec(content_around_reference)?.[1]),
        namePath: name_path,
        kind,
      })),
    ),
  );
}

/** The members that implement this one, or that it implements. */
export async function askImplementations(
  project: Project,
  match: Match,
  call: Call,
): Promise<Match[] | NoAnswer> {
  const answer = await ask(project, "find_implementations", serenaName(match), call);
  if (typeof answer !== "string") return answer;
  const found: Match[] = [];
  for (const symbol of parseAnswer(z.array(serenaSymbol), answer)) {
    const other = await toMatch(project, symbol, call);
    if (other && "chain" in other) found.push(other);
  }
  return found;
}

/**
 * The symbol that the word at `offset` stands for, or the one around a definition that is no symbol.
 * `undefined` if the language server does not know, or it lies in a folder that Serena skips.
 */
export async function askDefinition(
  project: Project,
  source: SourceText,
  offset: number,
  call: Call,
): Promise<Match | NoAnswer | undefined> {
  const regex = positionPattern(source, offset);
  if (!regex) return { failure: "Serena cannot name a column that far into a line with emoji" };
  const answer = await ask(project, "find_declaration", { relative_path: source.path, regex }, call);
  if (typeof answer === "string") return toMatch(project, parseAnswer(serenaSymbol, answer), call);
  return /No symbol declaration found/.test(answer.failure) ? undefined : answer;
}

async function ask({ session }: Project, tool: string, args: object, call: Call): Promise<string | NoAnswer> {
  try {
    return await session.read(tool, args, call);
  } catch (error) {
    if (!SerenaError.is(error, "serena_failed")) throw error;
    const outside = /Path (.*) is outside of/.exec(error.message)?.[1];
    return { failure: outside ? OUTSIDE : error.message.slice(0, 200), outside };
  }
}

async function toMatch(
  project: Project,
  found: SerenaSymbol,
  call: Call,
): Promise<Match | NoAnswer | undefined> {
  const { sources, ignoredSources } = project.files.tree.last;
  const file = found.relative_path;
  if (!sources.has(file) && !ignoredSources.has(file)) return { failure: OUTSIDE, outside: file };
  if (!project.index.isServed(file)) return undefined;
  return matchOf(project, file, found, call);
}
