import type { SourceText } from "../../../support/text/source-text.js";
import { findChains, identifierOf } from "../../index/symbol-node.js";
import type { Project } from "../../project.js";
import type { Call } from "../../serena/session.js";
import type { Match } from "../queries/match-symbols.js";
import { findOccurrences } from "./find-occurrences.js";
import { gather, gatherOthers, kindredFiles } from "./gather.js";
import { askReferences } from "./server-answers.js";
import { Survey } from "./survey.js";
import { nameOf, toTarget } from "./target.js";

export interface Started {
  survey: Survey;
  /** The files in other languages, and the documents, that hold the name. */
  others: () => Iterable<SourceText>;
}

/** Sets the language server's references to a symbol beside a text search for its name. */
export async function startSurvey(
  project: Project,
  matches: readonly [Match, ...Match[]],
  call: Call,
): Promise<Started> {
  const [first] = matches;
  await project.view.sync(call);
  project.languages.require(first.source.path);
  // The search and the parsing run while Serena works.
  const [answer, { survey, others }] = await Promise.all([
    askReferences(project, first, call),
    searchFor(project, matches, call),
  ]);
  if ("failure" in answer) survey.unlisted = answer;
  else survey.take(survey.linesOf(answer), survey.target.definition);
  return { survey, others };
}

/** All that the text and the syntax say, without a question to Serena. */
export async function searchFor(
  project: Project,
  matches: readonly [Match, ...Match[]],
  call: Call,
): Promise<Started> {
  const [match] = matches;
  const name = nameOf(match);
  const own = await findOccurrences(match.source, name);
  const survey = new Survey(project, call, toTarget(match, own));
  survey.add(own);
  for (const other of matches.flatMap(withConstructors)) {
    const definition = survey.definitionOf(other);
    if (definition) survey.define(definition);
  }
  if (survey.target.definition.reach === "local" && !survey.target.isMember)
    return { survey, others: () => [] };
  const kindred = kindredFiles(project, match.source.path);
  const [rest, others] = await Promise.all([
    gather(
      project,
      name,
      kindred.filter((file) => file !== match.source.path),
      call,
    ),
    gatherOthers(project, name, kindred, call),
  ]);
  survey.add(rest);
  return { survey, others };
}

/** In Java, C# and C++ a constructor carries the name of its class. */
function withConstructors(match: Match): Match[] {
  if (!/\.(java|cs|dart|c|cc|cpp|cxx|h|hh|hpp)$/.test(match.source.path)) return [match];
  const children = match.chain.at(-1)?.children ?? [];
  const named = findChains(
    children,
    (chain) => chain.length === 1 && identifierOf(chain[0]?.name ?? "") === nameOf(match),
  );
  return [match, ...named.map((chain) => ({ ...match, chain: [...match.chain, ...chain] }))];
}
