import path from "node:path";
import type { TextMatch } from "../../../catalogue/results.js";
import { isPython } from "../../../languages/file-types.js";
import { confineForWrite } from "../../../support/confine.js";
import { SerenaError } from "../../../support/errors.js";
import type { SourceText } from "../../../support/text/source-text.js";
import { count, some } from "../../../support/words.js";
import { findChains, lastOf, namePathOf } from "../../index/symbol-node.js";
import type { Handler, Project } from "../../project.js";
import type { Call } from "../../serena/session.js";
import { excerpt } from "../../workspace/search-lines.js";
import { applyEdit, type Edit, redoOnConflict, type Splice } from "../../writer/apply-edit.js";
import { type Match, resolveSymbol } from "../queries/match-symbols.js";
import { atRest, type StartSurvey } from "../references/at-rest.js";
import { confirmOpen } from "../references/confirm.js";
import { gather, kindredFiles, textMatch } from "../references/gather.js";
import { withMentions } from "../references/mentions.js";
import { type Occurrence, placeOfOccurrence } from "../references/occurrence.js";
import type { Survey } from "../references/survey.js";
import { nameOf } from "../references/target.js";
import { refuseClashes } from "./clashes.js";
import { joinFamily } from "./family.js";
import { Lineage } from "./lineage.js";
import { isCalledImplicitly, outsideCaller } from "./outside-callers.js";
import { refusal, refuseOutsideUse } from "./refusal.js";
import { respell } from "./respell.js";
import { settleByPaths } from "./settle-by-paths.js";
import { checkNewName, isIdentifier } from "./valid-names.js";

/** Questions that cannot find a use, and only shorten the list of leftovers. */
const MAX_DISMISSING = 6;

export const renameSymbol: Handler<"rename_symbol"> = (project, args, call) =>
  redoOnConflict(async () => {
    const file = confineForWrite(project.root, args.relative_path);
    if (!isIdentifier(args.new_name, file)) {
      const shown = JSON.stringify(args.new_name.slice(0, 80));
      throw new SerenaError("edit_refused", `${shown} is not a valid name in ${file}. Give one identifier.`);
    }
    const plan = async (start: StartSurvey) => {
      const matches = withOverloads(await resolveSymbol(project, file, args.name_path, call));
      return planRename(project, start, matches, args.new_name, call);
    };
    const edit = await atRest(project, call, plan, args.new_name);
    return applyEdit(project, edit, args.dry_run, call);
  });

async function planRename(
  project: Project,
  start: StartSurvey,
  matches: [Match, ...Match[]],
  name: string,
  call: Call,
): Promise<Edit> {
  const [first] = matches;
  const old = nameOf(first);
  const file = first.source.path;
  if (old === name)
    throw new SerenaError("invalid_argument", `${namePathOf(first.chain)} has that name already.`);
  const [{ survey, others }, rivals] = await Promise.all([
    start(matches, settleByPaths),
    gather(project, name, kindredFiles(project, file), call),
  ]);
  const refuse = (reason: string, places: Occurrence[] = []) =>
    refusal(
      survey,
      "renamed",
      reason,
      places.map((o) => textMatch(o.source, o.start)),
    );
  const obstacle = obstacleTo(survey);
  if (obstacle) throw refuse(obstacle);
  checkNewName(survey, name);
  refuseOutsideUse(survey, "renamed");

  const lineage = new Lineage(project, file, call);
  const family = await joinFamily(survey, lineage);
  await confirmOpen(survey, { confirming: Infinity, dismissing: MAX_DISMISSING });
  refuseOutsideUse(survey, "renamed");
  const unchecked = survey.occurrences.filter((o) => survey.verdictOn(o) === "unchecked" && !survey.isUse(o));
  if (unchecked.length > 0) {
    const causes = [...survey.obstacles].slice(0, 3).map((cause) => ` (${cause.replace(/\.$/, "")})`);
    throw refuse(`these lines may use it, and no language server can tell${causes.join("")}`, unchecked);
  }
  const caller = await outsideCaller(survey, lineage);
  if (caller) throw refuse(caller);
  checkNewName(survey, name);
  await refuseClashes(survey, lineage, [first, ...family.map(({ match }) => match)], rivals);

  const uses = survey.occurrences.filter((o) => survey.isUse(o));
  const splices = new Map<SourceText, Splice[]>();
  for (const use of uses) {
    if (!splices.has(use.source)) splices.set(use.source, []);
    splices.get(use.source)?.push(respell(survey, use, name));
  }
  const left = survey.occurrences.filter((o) => !survey.isUse(o));
  const afterwards = (o: Occurrence) => lineAfter(o, splices.get(o.source) ?? []);
  const mentioned = withMentions(
    old,
    left.filter((o) => survey.isUnconfirmed(o)).map(afterwards),
    left.filter((o) => o.role === "text").map(afterwards),
    others(),
  );
  const namesakes = left.filter(
    (o) => o.declares && !o.isImport && (o.reach === "module" || survey.isNamesake(o)),
  );
  return {
    summary: `Renamed ${old} to ${name}: ${count(uses.length, "place")} in ${count(splices.size, "file")}.`,
    changes: Array.from(splices, ([source, list]) => ({ source, splices: list })),
    notes: [
      ...listing(
        "Renamed with it",
        family.map(({ match }) => `${namePathOf(match.chain)} (${match.source.path})`),
      ),
      ...listing("Other symbols keep the name", namesakes.map(placeOfOccurrence)),
      ...mentioned.notes,
    ],
    leftovers: mentioned.matches,
    // Elsewhere the list of reserved words is complete.
    checkSyntax: survey.target.definition.role === "code",
  };
}

/** One overload cannot have another name than the rest. */
function withOverloads([first, ...rest]: [Match, ...Match[]]): [Match, ...Match[]] {
  const own = lastOf(first.chain);
  const siblings = findChains(
    first.symbols,
    (chain) =>
      chain.at(-2) === first.chain.at(-2) && lastOf(chain) !== own && lastOf(chain).name === own.name,
  );
  const isStatic = ({ place } = own) =>
    /\bstatic\b/.test(first.source.text.slice(place?.headStart, place?.nameAt ?? 0));
  // Two locals of one function may share a name and nothing else, as may a static member and another.
  const isOverload = (chain: Match["chain"]) =>
    !/Function|Method|Constructor/.test(chain.at(-2)?.kind ?? "") && isStatic(lastOf(chain)) === isStatic();
  if (!rest.every(({ chain }) => isOverload(chain))) {
    const rows = [first, ...rest].map(
      ({ chain }) => `${first.source.path}:${lastOf(chain).startLine} ${namePathOf(chain)}`,
    );
    throw new SerenaError(
      "ambiguous",
      `These symbols share only their name. Give the name path of one:\n${rows.join("\n")}`,
    );
  }
  return [first, ...siblings.filter(isOverload).map((chain) => ({ ...first, chain }))];
}

/** What makes this symbol's name more than a name. */
function obstacleTo(survey: Survey): string | undefined {
  const { name, definition, match } = survey.target;
  const file = match.source.path;
  if (!isIdentifier(name, file)) return "its name is not an identifier";
  if (isCalledImplicitly(survey)) return "the language calls it by that name";
  if (path.posix.basename(file) === `${name}.java` && match.chain.length === 1)
    return "its file must have the same name";
  if (
    definition.role === "code" &&
    /Module|Package/.test(lastOf(match.chain).kind) &&
    !file.endsWith(".rb")
  ) {
    return "the name of a module goes with a file or a folder";
  }
  const imported =
    isPython(file) && survey.inFile(file).find((o) => o.isImport && o.group === definition.group);
  return imported ? `line ${imported.line} also imports that name` : undefined;
}

function lineAfter({ source, start, line }: Occurrence, splices: readonly Splice[]): TextMatch {
  const [from, to] = [source.lineStart(line), source.lineEnd(line)];
  const text = splices
    .filter((splice) => from <= splice.start && splice.end <= to)
    .reduceRight(
      (edited, s) => edited.slice(0, s.start - from) + s.text + edited.slice(s.end - from),
      source.lineText(line),
    );
  return { path: source.path, line, text: excerpt(text, start - from).trim() };
}

function listing(heading: string, items: readonly string[]): string[] {
  return items.length > 0 ? [`${heading}: ${some([...new Set(items)])}`] : [];
}
