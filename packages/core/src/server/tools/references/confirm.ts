import path from "node:path";
import { isPython, isScript, skippedFolderOf } from "../../../languages/file-types.js";
import { linesOf } from "../../index/describe-symbol.js";
import { lastOf } from "../../index/symbol-node.js";
import type { Match } from "../queries/match-symbols.js";
import { followImports } from "./follow-imports.js";
import { type Occurrence, placeOfOccurrence } from "./occurrence.js";
import { askDefinition, askReferences, type NoAnswer } from "./server-answers.js";
import type { Survey, Verdict } from "./survey.js";

/** How many questions may be put to Serena. */
export interface Budget {
  /** About matches that may turn out to be uses. */
  confirming: number;
  /** About matches that the language server has examined and left out. They can only be dismissed. */
  dismissing: number;
  /** Which matches are worth a question. */
  wants?(occurrence: Occurrence): boolean;
  /** Ends the questions early. */
  isDone?(last: Occurrence): boolean;
}

/** With this many members still open, another symbol's references are the cheaper way to dismiss them. */
const WORTH_A_LIST = 4;

/** Asks the language server what each open occurrence stands for. It spends from `budget`. */
export async function confirmOpen(survey: Survey, budget: Budget): Promise<void> {
  const { project, call } = survey;
  const isExamined = examinedBy(survey);
  const open = survey.occurrences
    .filter((o) => survey.isOpen(o) && (budget.wants?.(o) ?? true))
    .sort((a, b) => Number(!a.from) - Number(!b.from));
  const answers = new Map<string, Verdict>();
  const listedOthers = new Set<Occurrence>();

  for (const [done, occurrence] of open.entries()) {
    if (!survey.isOpen(occurrence)) continue;
    const question = questionOf(occurrence);
    const purse = isExamined(occurrence) ? "dismissing" : "confirming";
    let verdict = answers.get(question) ?? withoutAsking(survey, occurrence);
    if (!verdict) {
      if (budget[purse] <= 0) continue;
      budget[purse]--;
      call.progress({ message: `Checking the uses of ${occurrence.name}`, done, total: open.length });
      const answer = await askDefinition(project, occurrence.source, occurrence.start, call);
      verdict = judge(survey, occurrence, answer);
      const match = answer && "chain" in answer && verdict === "other" ? answer : undefined;
      const other = match && survey.definitionOf(match);
      const isWorthAList = () =>
        budget[purse] > 0 && open.filter((o) => survey.isOpen(o)).length > WORTH_A_LIST;
      if (
        match &&
        other?.declares &&
        other.owner !== undefined &&
        !listedOthers.has(other) &&
        isWorthAList()
      ) {
        listedOthers.add(other);
        budget[purse]--;
        const references = await askReferences(project, match, call);
        if (!("failure" in references)) survey.dismiss(survey.linesOf(references));
      }
    }
    answers.set(question, verdict);
    survey.settle(occurrence, verdict);
    if (budget.isDone?.(occurrence)) break;
  }
  followImports(survey);
  for (const place of survey.unclear) reconcile(survey, place);
}

/** Occurrences with the same question have the same answer. */
function questionOf({ role, group, from, source, start, name, isImport }: Occurrence): string {
  if (from && isImport) return `${path.posix.dirname(source.path)}\0${from}\0${name}`;
  return group && (role === "member" || role === "variable") ? group : `${source.path}\0${start}`;
}

function withoutAsking(survey: Survey, occurrence: Occurrence): Verdict | undefined {
  const { path: file, text } = occurrence.source;
  const { files, index, languages } = survey.project;
  const language = files.tree.languageOf(file);
  if (language && !index.isServed(file)) {
    const folder = skippedFolderOf(file, language);
    if (!folder) return unaskable(survey, occurrence, languages.whyOff(language));
    // Copies of dependencies do not use the project, and neither does a bundle that imports nothing of it.
    if (!isScript(file) && /^(vendor|\.?v?env|\.[tn]ox)$/.test(folder)) return "other";
    if (isScript(file) && !/["']\.\.\//.test(text)) return "unknown";
    return unaskable(survey, occurrence, `Serena skips folders named ${folder}.`);
  }
  // Asked about `{ name }`, the language server answers for the variable, not for the key.
  if (occurrence.role !== "shorthand" || !survey.target.isMember) return undefined;
  return sharesConfig(survey, file)
    ? "unknown"
    : unaskable(survey, occurrence, "Write out a key that stands in shorthand.");
}

/** An import may still be followed by its path. */
function unaskable(survey: Survey, { from }: Occurrence, obstacle: string): Verdict {
  survey.obstacles.add(obstacle);
  return from && !survey.target.isMember ? "unknown" : "unchecked";
}

function judge(survey: Survey, occurrence: Occurrence, answer: Match | NoAnswer | undefined): Verdict {
  if (!answer) return "unknown";
  if ("failure" in answer) return answer.outside ? "other" : unaskable(survey, occurrence, answer.failure);
  const { source, role, from } = occurrence;
  const definition = survey.definitionOf(answer);
  if (!definition || !isOwnDefinition(survey, definition)) {
    const owner =
      answer.chain.length > 1 && survey.definitionOf({ ...answer, chain: answer.chain.slice(0, -1) });
    const isMadeByTarget =
      lastOf(answer.chain).kind === "Constructor" && owner && survey.definitions.has(owner);
    if (isMadeByTarget && role !== "key" && !survey.target.isMember) return "use";
    // An import that leads nowhere is its own definition, and one of a built package leads to its output.
    const isAstray =
      answer.source.path === source.path ||
      !definition ||
      survey.project.files.tree.last.ignoredSources.has(answer.source.path);
    if (from && isAstray) return "unknown";
    // A key that no type gives a meaning may still have to fit one later.
    return role === "key" && isScript(source.path) && (!definition || definition === occurrence)
      ? "unknown"
      : "other";
  }
  if (survey.listed.has(placeOfOccurrence(occurrence)) || occurrence.isImport) return "use";
  // The answer may only be the symbol around a local or an inline type that has the same name.
  const { startLine, endLine } = linesOf(answer.source, lastOf(answer.chain));
  const inside = survey.inFile(answer.source.path).filter((o) => startLine <= o.line && o.line <= endLine);
  if (role === "code") return inside.includes(occurrence) && !survey.unlisted ? "other" : "use";
  const isShadowed = inside.some(
    (o) =>
      !survey.isUse(o) &&
      ((o.role === "key" && isScript(o.source.path)) || (o.role === "member" && o.declares)),
  );
  return isShadowed && !from && role !== "variable" ? "unknown" : "use";
}

/** The key of `{ name }` is a symbol of its own, even where its value is the target. */
function isOwnDefinition(survey: Survey, definition: Occurrence): boolean {
  return definition.role === "shorthand" ? survey.verdictOn(definition) === "use" : survey.isUse(definition);
}

/** On a line that was asked about word by word, the uses must add up to the references that were listed. */
function reconcile(survey: Survey, place: string): void {
  const all = survey.onLine(place);
  const missing = (survey.listed.get(place)?.count ?? 0) - all.filter((o) => survey.isUse(o)).length;
  const unknown = all.filter((o) => !survey.isUse(o) && /^un/.test(survey.verdictOn(o) ?? ""));
  // With an alias about, a surplus of references says nothing.
  const isExact =
    !survey.target.isMixed && (survey.target.isMember || !isScript(survey.target.match.source.path));
  for (const occurrence of unknown) {
    if (missing > 0 && isExact) survey.settle(occurrence, unknown.length === missing ? "use" : "unchecked");
    else if (missing <= 0 && !occurrence.from) survey.settle(occurrence, "unknown");
  }
}

/**
 * Pyright searches every file of a project that does not narrow it, so it has examined what it leaves out.
 * tsserver searches only the projects that it has loaded, and even there drops `const { name } = x`.
 */
function examinedBy({ project, target, unlisted, unclear }: Survey): (occurrence: Occurrence) => boolean {
  const { files, languages } = project;
  const isWhole =
    isPython(target.definition.source.path) &&
    !unlisted &&
    languages.servers.includes("python") &&
    !files.stamp("pyrightconfig.json") &&
    !files.tryRead("pyproject.toml")?.text.includes("[tool.pyright");
  return (occurrence) =>
    isWhole &&
    (occurrence.role === "member" || occurrence.role === "key") &&
    !occurrence.from &&
    !unclear.has(placeOfOccurrence(occurrence)) &&
    files.tree.last.sources.has(occurrence.source.path) &&
    !/(^|\/)\./.test(occurrence.source.path);
}

/** Whether the same tsconfig.json or jsconfig.json is the nearest one to a file and to the target. */
function sharesConfig({ project, target, unlisted }: Survey, file: string): boolean {
  const nearest = (from: string): string | undefined => {
    const folder = path.posix.dirname(from);
    const hasConfig = ["tsconfig.json", "jsconfig.json"].some((name) =>
      project.files.stamp(`${folder}/${name}`),
    );
    return hasConfig ? folder : folder === "." ? undefined : nearest(folder);
  };
  const own = target.definition.source.path;
  return !unlisted && (file === own || nearest(file) === nearest(own));
}
