import { isPython } from "../../../languages/file-types.js";
import { declarationOf, type Place, placeOf } from "../../../languages/syntax/declaration.js";
import { withTree } from "../../../languages/syntax/parser.js";
import { confineForWrite } from "../../../support/confine.js";
import { lastOf, namePathOf } from "../../index/symbol-node.js";
import type { Handler, Project } from "../../project.js";
import type { Call } from "../../serena/session.js";
import { applyEdit, type Edit, redoOnConflict, type Splice } from "../../writer/apply-edit.js";
import { removalOf } from "../edits/statement-edits.js";
import { spanOf } from "../edits/symbol-span.js";
import { type Match, resolveSymbol } from "../queries/match-symbols.js";
import { atRest, type StartSurvey } from "../references/at-rest.js";
import { confirmOpen } from "../references/confirm.js";
import { textMatch } from "../references/gather.js";
import type { Occurrence } from "../references/occurrence.js";
import type { Survey } from "../references/survey.js";
import { joinFamily } from "./family.js";
import { indirectUses } from "./indirect-uses.js";
import { Lineage } from "./lineage.js";
import { isCalledImplicitly, outsideCaller } from "./outside-callers.js";
import { refusal, refuseOutsideUse } from "./refusal.js";

export const safeDelete: Handler<"safe_delete_symbol"> = (project, args, call) =>
  redoOnConflict(async () => {
    const file = confineForWrite(project.root, args.relative_path);
    const edit = await atRest(project, call, async (start) =>
      planDelete(project, start, await resolveSymbol(project, file, args.name_path_pattern, call), call),
    );
    return applyEdit(project, edit, args.dry_run, call);
  });

async function planDelete(
  project: Project,
  start: StartSurvey,
  matches: [Match, ...Match[]],
  call: Call,
): Promise<Edit> {
  const { source, chain } = matches[0];
  const { survey, others } = await start(matches);
  const splices: Splice[] = [];
  for (const match of joinAdjacent([...matches, ...(await unlistedDefinitions(survey))])) {
    splices.push(
      await removalOf(match, lastOf(match.chain).place ? undefined : await spanOf(project, match, call)),
    );
  }
  const stays = (path: string, offset: number) =>
    path !== source.path || !splices.some(({ start, end }) => start <= offset && offset < end);
  const counts = (o: Occurrence) => stays(o.source.path, o.start) && !o.isLink;
  const refuseIfUsed = () => {
    refuseOutsideUse(survey, "deleted");
    const named = survey.occurrences.filter((o) => counts(o) && survey.isUse(o));
    // Under an alias, a use does not hold the name.
    const aliased = [...survey.listed]
      .filter(([place]) => survey.onLine(place).length === 0)
      .map(([, listed]) => ({ source: listed.source, start: listed.source.lineEnd(listed.line) - 1 }))
      .filter((use) => stays(use.source.path, use.start));
    const uses = [...named, ...aliased].map((use) => textMatch(use.source, use.start));
    if (uses.length > 0) throw refusal(survey, "deleted", "it is in use", uses);
  };

  if (isCalledImplicitly(survey)) throw refusal(survey, "deleted", "the language calls it by its name");
  refuseIfUsed();
  const lineage = new Lineage(project, source.path, call);
  await joinFamily(survey, lineage);
  refuseIfUsed();
  const isDoubtful = (o: Occurrence) => counts(o) && survey.isUnconfirmed(o);
  // An import that the language server cannot follow may still be dismissed by its path.
  const isDone = (o: Occurrence) => survey.isUse(o) || (isDoubtful(o) && !o.from);
  await confirmOpen(survey, { confirming: Infinity, dismissing: Infinity, wants: counts, isDone });
  refuseIfUsed();
  const doubts = [
    ...survey.occurrences.filter(isDoubtful).map((o) => textMatch(o.source, o.start)),
    ...(await indirectUses(survey, counts, others())),
  ];
  if (doubts.length > 0) throw refusal(survey, "deleted", "these lines may use it", doubts);
  const caller = await outsideCaller(survey, lineage);
  if (caller) throw refusal(survey, "deleted", caller);

  const summary = `Deleted ${namePathOf(chain).replace(matches.length > 1 ? /\[\d+\]$/ : /^$/, "")}.`;
  return { summary, changes: [{ source, splices }], checkSyntax: true };
}

/** Overloads that follow each other go as one statement, so that the blank lines around them come out right. */
function joinAdjacent(matches: readonly Match[]): Match[] {
  const joined: Match[] = [];
  const placeIn = (match?: Match) => match && lastOf(match.chain).place;
  for (const match of matches.toSorted((a, b) => (placeIn(a)?.start ?? 0) - (placeIn(b)?.start ?? 0))) {
    const [before, place] = [placeIn(joined.at(-1)), placeIn(match)];
    if (!before || !place || match.source.text.slice(before.end, place.start).trim()) joined.push(match);
    else joined.splice(-1, 1, withPlace(match, { ...place, start: before.start }));
  }
  return joined;
}

function withPlace(match: Match, place: Place): Match {
  return { ...match, chain: [...match.chain.slice(0, -1), { ...lastOf(match.chain), place }] };
}

/** Pyright lists one symbol for a function with its overloads, and for a property with its setter. */
async function unlistedDefinitions(survey: Survey): Promise<Match[]> {
  const { match, definition } = survey.target;
  const { source } = match;
  const others = survey
    .inFile(source.path)
    .filter((o) => o !== definition && o.declares && o.group === definition.group);
  if (!isPython(source.path) || others.length === 0) return [];
  const found = await withTree(source.path, source.text, (root) =>
    others.flatMap(({ start, name }) => {
      const node = root.descendantForIndex(start, start + name.length);
      const declaration = node && declarationOf(node);
      if (!node || declaration?.parent?.type !== "decorated_definition") return [];
      return withPlace(match, placeOf(node, declaration));
    }),
  );
  return found ?? [];
}
