import type { Reference } from "../../../catalogue/results.js";
import { confine } from "../../../support/confine.js";
import { SerenaError } from "../../../support/errors.js";
import { count, some } from "../../../support/words.js";
import { linesOf } from "../../index/describe-symbol.js";
import { findChains, lastOf, namePathOf, passesKinds } from "../../index/symbol-node.js";
import type { Handler, Project } from "../../project.js";
import type { Call } from "../../serena/session.js";
import { byPlace } from "../../workspace/search-lines.js";
import { type Match, resolveSymbol } from "../queries/match-symbols.js";
import { followAliases, importedAs } from "./aliases.js";
import { atRest } from "./at-rest.js";
import { type Budget, confirmOpen } from "./confirm.js";
import { textMatch } from "./gather.js";
import { withMentions } from "./mentions.js";
import { isCode, placeOfOccurrence } from "./occurrence.js";
import type { Survey } from "./survey.js";

/** A question takes Serena 0.1 to 0.2 s. */
const BUDGET = { confirming: 20, dismissing: 3 };

export const findReferences: Handler<"find_referencing_symbols"> = (project, args, call) =>
  atRest(project, call, async (start) => {
    const scope = confine(project.root, args.relative_path);
    const { matches, alias } = await resolveOrImported(project, scope, args.name_path, call);
    const { survey, others } = await start(matches);
    const { name } = survey.target;
    const budget: Budget = {
      ...BUDGET,
      wants: (o) => !survey.listed.has(placeOfOccurrence(o)) || !!o.isImport,
    };
    await confirmOpen(survey, budget);
    await followAliases(survey, budget);

    const rows = await referenceRows(survey);
    const left = survey.occurrences.filter((o) => !rows.has(placeOfOccurrence(o)) && !survey.isUse(o));
    const mentioned = withMentions(
      name,
      left.filter((o) => survey.isUnconfirmed(o)).map((o) => textMatch(o.source, o.start)),
      left.filter((o) => o.role === "text" && o.name === name).map((o) => textMatch(o.source, o.start)),
      others(),
    );
    const references = [...rows.values()].filter(({ kind }) => passesKinds(kind, args)).map(({ row }) => row);
    const notes = [...notesOn(survey, references, budget), ...mentioned.notes];
    if (!alias || alias === name)
      return { references: references.sort(byPlace), unconfirmed: mentioned.matches, notes };

    const isAliased = ({ path, line }: { path: string; line: number }) =>
      survey.onLine(`${path}:${line}`).some((o) => o.name === alias);
    return {
      references: references.filter(isAliased).sort(byPlace),
      unconfirmed: mentioned.matches.filter(isAliased),
      notes: [`${alias} stands for ${namePathOf(matches[0].chain)} of ${matches[0].source.path}.`],
    };
  });

async function resolveOrImported(
  project: Project,
  scope: string,
  namePath: string,
  call: Call,
): Promise<{ matches: [Match, ...Match[]]; alias?: string }> {
  try {
    return { matches: await resolveSymbol(project, scope, namePath, call) };
  } catch (error) {
    const alias = namePath.replace(/^\//, "");
    const imported = SerenaError.is(error, "not_found") && (await importedAs(project, scope, alias, call));
    if (!imported) throw error;
    return { matches: [imported], alias };
  }
}

/** One row for each line, with the kind of the symbol around it. */
async function referenceRows(survey: Survey): Promise<Map<string, { row: Reference; kind: string }>> {
  const { index } = survey.project;
  const rows = new Map<string, { row: Reference; kind: string }>();
  const uses = survey.occurrences.filter((o) => survey.isUse(o) && !survey.definitions.has(o));
  const unlisted = uses.filter((o) => !survey.listed.has(placeOfOccurrence(o)));
  const add = (row: Omit<Reference, "isImport">, namePath: string, kind: string) => {
    const place = `${row.path}:${row.line}`;
    const named = survey.onLine(place).filter((o) => isCode(o) && survey.isUse(o));
    const isImport = named.length ? named.every((o) => o.isImport) : /^import\b/.test(row.text);
    const container = containerOf(namePath, kind);
    rows.set(place, { row: { ...row, isImport, ...(container && !isImport && { container }) }, kind });
  };

  for (const [place, { source, line, namePath, kind }] of survey.listed) {
    const named = survey.onLine(place);
    const isWanted = survey.target.isMixed ? named.some((o) => survey.isUse(o)) : true;
    if (isWanted) add(textMatch(source, named[0]?.start ?? source.lineStart(line)), namePath, kind);
  }
  const needsOutline = unlisted.filter((o) => !o.isImport && index.isServed(o.source.path));
  await index.fill([...new Set(needsOutline.map((o) => o.source.path))], survey.call);
  for (const { source, start, line } of unlisted) {
    const entry = index.entries.get(source.path);
    const chain = findChains(entry?.hash === source.hash ? entry.symbols : [], (around) => {
      const { startLine, endLine } = linesOf(source, lastOf(around));
      return startLine <= line && line <= endLine;
    }).at(-1);
    add(textMatch(source, start), chain ? namePathOf(chain) : "", chain ? lastOf(chain).kind : "File");
  }
  return rows;
}

/** Locals and callbacks make a name path longer and tell the reader nothing. */
function containerOf(namePath: string, kind: string): string {
  if (kind === "File") return "";
  const parts = namePath.split("/");
  const madeUp = parts.findIndex((part) => /^<| callback|\(['"`]/.test(part));
  if (madeUp >= 0) return parts.slice(0, madeUp).join("/");
  return (parts.length > 1 && /Variable|Constant/.test(kind) ? parts.slice(0, -1) : parts).join("/");
}

function notesOn(survey: Survey, references: readonly Reference[], budget: Budget): string[] {
  const { files, index } = survey.project;
  const unique = (paths: string[]) => [...new Set(paths)];
  const ignored = unique(references.map(({ path }) => path)).filter((path) =>
    files.tree.last.ignoredSources.has(path),
  );
  const unread = unique(
    survey.occurrences
      .filter((o) => survey.isUnconfirmed(o) && !index.isServed(o.source.path))
      .map((o) => o.source.path),
  );
  const unasked =
    budget.confirming > 0
      ? 0
      : survey.occurrences.filter((o) => survey.isOpen(o) && budget.wants?.(o)).length;
  return [
    survey.unlisted &&
      `Each use was confirmed singly, as Serena could not list them: ${survey.unlisted.failure}`,
    ignored.length > 0 && `Ignored by git: ${some(ignored)}`,
    unread.length > 0 && `No language server reads ${some(unread)}.`,
    unasked > 0 &&
      `${count(unasked, "match was", "matches were")} not checked: the limit is ${BUDGET.confirming} questions. rename_symbol with dry_run checks all.`,
  ].filter((note) => typeof note === "string");
}
