import { identityOf } from "../../../languages/hierarchy.js";
import { confine } from "../../../support/confine.js";
import { SerenaError } from "../../../support/errors.js";
import { NamePattern } from "../../index/name-path.js";
import type { Snapshot } from "../../snapshot.js";
import type { Query } from "../handler.js";
import { implementationOf } from "../queries/definitions.js";
import { suggest } from "../queries/match-symbols.js";
import { Answer } from "./answer.js";
import { spend } from "./spend.js";
import { findTargets, type Targets } from "./targets.js";
import { type Step, Walk } from "./walk.js";

/** In bytes. The default is about 2,000 tokens, and the most is what a host takes without cutting. */
const BUDGET = { default: 8000, most: 48 * 1024 };

const MAX_QUERY_CHARS = 1000;

/** How many of the symbols that share a name are shown, and how many hits of plain words are considered. */
const MAX = { ofOneName: 3, hits: 12 };

/** A hit that scores less than this share of the best is noise. */
const MIN_SCORE = 0.2;

export const explore: Query<"explore"> = async (
  snapshot,
  { query, relative_path, depth = 1, max_answer_chars = -1 },
) => {
  checkQuery(query);
  const scope = confine(snapshot.root, relative_path);
  if (isPath(snapshot, query.trim())) {
    const note = `${query.trim()} is a path. get_symbols_overview outlines it, and as relative_path it narrows a query.`;
    return { symbols: [], leftOut: [], notes: [note] };
  }
  const targets = await findTargets(snapshot, scope, query);
  const notes = [...(await missNotes(snapshot, scope, targets)), ...targets.notes];
  const answer = new Answer(
    Math.min(max_answer_chars > 0 ? max_answer_chars : BUDGET.default, BUDGET.most),
    notes,
  );
  const walk = new Walk(snapshot, scope, new Map(targets.hits.map((it) => [identityOf(it.match), it.score])));

  const hits = targets.hits.filter(({ score }) => score >= MIN_SCORE).slice(0, MAX.hits);
  const firsts =
    targets.named.length > 0
      ? targets.named.flatMap((all) => all.slice(0, 1))
      : hits.slice(0, 1).map(({ match }) => match);
  const leads = [...new Set(firsts.map((match) => walk.start(implementationOf(match))))];
  const reached = await walk.run(leads, depth);
  const sameNamed = targets.named.flatMap((all) => all.slice(1, MAX.ofOneName));
  const others = new Map([
    ...hits.toReversed().map(({ match, score }) => [walk.start(implementationOf(match)), score] as const),
    ...sameNamed.map((match) => [walk.start(match), 2] as const),
  ]);
  for (const lead of leads) others.delete(lead);

  spend(answer, { leads, others, reached, isDeep: depth > 1 });
  for (const match of targets.named.flatMap((all) => all.slice(MAX.ofOneName)))
    answer.leaveOut(walk.start(match));
  const withNext = (step: Step): Step[] => [step, ...step.next.flatMap(withNext)];
  return answer.finish([
    ...leads.flatMap(withNext),
    ...[...others].sort(([, a], [, b]) => b - a).map(([step]) => step),
  ]);
};

/** A bare word may be a folder's name and a symbol's too. */
function isPath({ view }: Snapshot, query: string): boolean {
  return (
    /[/.]/.test(query) && (view.owns(query) || view.disk.listing.folders.includes(query.replace(/\/$/, "")))
  );
}

function checkQuery(query: string): void {
  if (!/[\p{L}\p{N}]/u.test(query))
    throw new SerenaError(
      "invalid_argument",
      "query holds no word. Give symbol names (Cart/total) or a question in plain words. get_symbols_overview maps the project.",
    );
  if (query.length > MAX_QUERY_CHARS)
    throw new SerenaError(
      "invalid_argument",
      `query has ${query.length} characters, and the most is ${MAX_QUERY_CHARS}. Ask one thing, in a sentence or by a few names.`,
    );
}

async function missNotes(
  snapshot: Snapshot,
  scope: string,
  { named, hits, unknown }: Targets,
): Promise<string[]> {
  const notes: string[] = [];
  for (const word of unknown.slice(0, 3)) {
    const name = /[\w$]{3,}(?=\W*$)/.exec(word)?.[0];
    const near = name ? await suggest(snapshot, scope, new NamePattern(name)) : [];
    notes.push(`No symbol is named ${word}.${near.length > 0 ? ` Near: ${near.join(", ")}` : ""}`);
  }
  if (named.length + hits.length > 0) return notes;
  const advice = "Try other words, or search_for_pattern for text outside symbols.";
  return [...notes, `Nothing in ${scope || "the project"} matches. ${advice}`];
}
