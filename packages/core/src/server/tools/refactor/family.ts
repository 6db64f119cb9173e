import { isPython, isScript } from "../../../languages/file-types.js";
import { findChains, identifierOf, lastOf, namePathOf } from "../../index/symbol-node.js";
import type { Match } from "../queries/match-symbols.js";
import { confirmOpen } from "../references/confirm.js";
import type { Occurrence } from "../references/occurrence.js";
import { askImplementations, askReferences, type NoAnswer } from "../references/server-answers.js";
import type { ListedLine, Survey } from "../references/survey.js";
import { isScriptModule, nameOf } from "../references/target.js";
import { classOf, type Lineage } from "./lineage.js";
import { joinAssignedMembers, servesByShape } from "./same-shape.js";

const LARGE_FAMILY = 8;

/** Another symbol of the target's name. */
export interface Namesake {
  match: Match;
  definition: Occurrence;
}

/**
 * Takes into the survey the symbols that must keep the same name as the target, and gives them: overrides and
 * implementations, a stub's copy, a merged declaration, and a member that shares a use with it through a union.
 */
export async function joinFamily(survey: Survey, lineage: Lineage): Promise<Namesake[]> {
  const { project, call, target } = survey;
  if (target.isPrivate || target.definition.reach === "parameter") return [];
  const inPython = isPython(target.match.source.path);
  const isPlainCode = target.definition.role === "code";
  joinAssignedMembers(survey);
  const namesakes = await namesakesOf(survey);
  const lists = new Map<Namesake, Map<string, ListedLine>>();
  const failures = new Map<Namesake, NoAnswer>();
  const linesOf = async (namesake: Namesake) => {
    if (!lists.has(namesake)) {
      call.progress({
        message: `Checking other symbols named ${target.name}`,
        done: lists.size,
        total: namesakes.length,
      });
      const answer = await askReferences(project, namesake.match, call);
      if ("failure" in answer) failures.set(namesake, answer);
      lists.set(namesake, survey.linesOf("failure" in answer ? [] : answer));
    }
    return lists.get(namesake) as Map<string, ListedLine>;
  };

  const joined = new Set<Namesake>();
  const fitsOne = async (match: Match) => {
    for (const own of [target, ...joined]) if (await servesByShape(survey, own.match, match)) return true;
    return false;
  };
  if (isPlainCode && target.isMember) await joinImplementations(survey, target.match);
  for (let before = -1; joined.size + failures.size > before; ) {
    before = joined.size + failures.size;
    const isBlind =
      inPython ||
      target.definition.isStatic ||
      survey.unlisted ||
      [...failures.values()].some(({ outside }) => !outside);
    if (isBlind && target.isMember) await joinOverrides(survey, lineage);
    // A class attribute can have hundreds of overrides and few other uses, which are then quicker to ask about.
    const unlisted = namesakes.filter((n) => !joined.has(n) && survey.isUse(n.definition)).length;
    if (
      inPython &&
      unlisted > LARGE_FAMILY &&
      survey.occurrences.filter((o) => survey.isOpen(o)).length < 2 * unlisted
    )
      await confirmOpen(survey, { confirming: Infinity, dismissing: Infinity });
    for (const namesake of namesakes.filter((n) => !joined.has(n))) {
      const { match, definition } = namesake;
      const isListed = survey.isUse(definition);
      const isRelated =
        isListed ||
        isTwin(target.match, match) ||
        (await fitsOne(match)) ||
        (mayShareUses(survey) && sharesUse(survey, definition, await linesOf(namesake)));
      if (!isRelated) continue;
      joined.add(namesake);
      survey.define(definition);
      if (isPlainCode) await joinImplementations(survey, match);
      // tsserver has already listed the uses of the implementations that it knows.
      const isCovered = isListed && isScript(match.source.path);
      if (!isCovered && survey.occurrences.some((o) => survey.isOpen(o)))
        survey.take(await linesOf(namesake), definition);
    }
  }
  for (const [namesake, lines] of lists) if (!joined.has(namesake)) survey.dismiss(lines);
  for (const [namesake, failure] of failures)
    if (joined.has(namesake) && !survey.unlisted?.outside) survey.unlisted = failure;
  return [...joined];
}

/** The classes in which the symbol is declared, or used through `self` or `this`. */
export function familyClasses(survey: Survey): Set<string> {
  return new Set(survey.occurrences.filter((o) => o.owner !== undefined && survey.isUse(o)).map(classOf));
}

/** Pyright keeps a method and its overrides apart. So does tsserver for a static one, or when its lists fail. */
async function joinOverrides(survey: Survey, lineage: Lineage): Promise<void> {
  const { isStatic } = survey.target.definition;
  const inClasses = survey.occurrences.filter((o) => o.owner !== undefined && !o.isStatic === !isStatic);
  for (let own = familyClasses(survey), kin = own; kin.size > 0; ) {
    for (const occurrence of inClasses) if (kin.has(classOf(occurrence))) survey.settle(occurrence, "use");
    // Each class has its own `__name`.
    if (survey.target.name.startsWith("__")) return;
    own = familyClasses(survey);
    kin = await lineage.kin(own, new Set(inClasses.map(classOf).filter((id) => !own.has(id))));
  }
}

async function joinImplementations(survey: Survey, match: Match): Promise<void> {
  if (lastOf(match.chain).kind !== "Method") return;
  const answer = await askImplementations(survey.project, match, survey.call);
  if ("failure" in answer && answer.outside) survey.unlisted = answer;
  for (const definition of ("failure" in answer ? [] : answer).flatMap(
    (other) => survey.definitionOf(other) ?? [],
  ))
    survey.define(definition);
}

async function namesakesOf(survey: Survey): Promise<Namesake[]> {
  const { project, call, target } = survey;
  const mayBeRelated = (o: Occurrence) => {
    if (survey.definitions.has(o) || (o.group && o.group === target.definition.group)) return false;
    if (o.role === "code") return target.isMember;
    if (!o.declares || o.isImport) return false;
    if (target.isMember) return o.owner !== undefined;
    const isGlobal = o.reach === "module" && /\.[cm]?tsx?$/.test(o.source.path) && !isScriptModule(o.source);
    return isGlobal || o.reach === "namespace" || stemOf(o.source.path) === stemOf(target.match.source.path);
  };
  const files = new Set(survey.occurrences.filter(mayBeRelated).map((o) => o.source.path));
  const served = [...files].filter((file) => project.index.isServed(file));
  await project.index.fill(served, call);
  const found = new Map<unknown, Namesake>();
  for (const file of served) {
    const outline = await project.index.outline(file, call);
    for (const chain of findChains(outline.symbols, (c) => identifierOf(lastOf(c).name) === target.name)) {
      const match = { ...outline, chain };
      const definition = nameOf(match) === target.name ? survey.definitionOf(match) : undefined;
      if (definition && mayBeRelated(definition))
        found.set(definition.group ?? definition, { match, definition });
    }
  }
  return [...found.values()];
}

function stemOf(file: string): string {
  return file.replace(/(\.d)?\.\w+$/, "");
}

/** The same symbol in a module and in the `.d.ts` or `.pyi` file beside it. */
function isTwin(a: Match, b: Match): boolean {
  const plain = ({ chain }: Match) => namePathOf(chain).replace(/\[\d+\]/g, "");
  const isStub = ({ source }: Match) => /\.(d\.[cm]?ts|pyi)$/.test(source.path);
  return isStub(a) !== isStub(b) && stemOf(a.source.path) === stemOf(b.source.path) && plain(a) === plain(b);
}

/** In Python, only a use on some other object than `self` can belong to two unrelated classes. */
function mayShareUses(survey: Survey): boolean {
  return survey.occurrences.some(
    (o) => survey.isUse(o) && (!isPython(o.source.path) || (o.role === "member" && o.owner === undefined)),
  );
}

/** Whether some line has fewer occurrences than the target's uses and the other symbol's together. */
function sharesUse(survey: Survey, other: Occurrence, lines: ReadonlyMap<string, ListedLine>): boolean {
  return [...lines].some(([place, { count }]) => {
    const isUnrelatedVariable = (o: Occurrence) =>
      survey.target.isMember && o.role === "variable" && o.group !== other.group && !survey.isUse(o);
    const all = survey.onLine(place).filter((o) => o !== other && !isUnrelatedVariable(o));
    const own = all.filter((o) =>
      o.role === "shorthand" ? survey.verdictOn(o) === "use" : survey.isUse(o),
    ).length;
    return own > 0 && own + count > all.length;
  });
}
