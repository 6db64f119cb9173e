import path from "node:path";
import { isPython, isScript } from "../../../languages/file-types.js";
import { grammarOf } from "../../../languages/syntax/parser.js";
import { SerenaError } from "../../../support/errors.js";
import { findChains, identifierOf, lastOf, namePathOf } from "../../index/symbol-node.js";
import { filesHolding } from "../../workspace/ripgrep.js";
import type { Match } from "../queries/match-symbols.js";
import { moduleNameOf } from "../references/aliases.js";
import { kindredFiles, textMatch } from "../references/gather.js";
import { isCode, type Occurrence, placeOfOccurrence } from "../references/occurrence.js";
import type { Survey } from "../references/survey.js";
import { isScriptModule } from "../references/target.js";
import { familyClasses } from "./family.js";
import { classOf, type Lineage } from "./lineage.js";

/** Refuses a rename after which the new name would mean two things somewhere. `rivals` are its occurrences now. */
export async function refuseClashes(
  survey: Survey,
  lineage: Lineage,
  family: readonly Match[],
  rivals: readonly Occurrence[],
): Promise<void> {
  const isPlainCode = survey.target.definition.role === "code";
  const clash =
    rivals.length > 0 &&
    (isPlainCode
      ? (inPlainCode(survey, rivals) ?? (await amongSiblings(survey, family, rivals)))
      : (inScopes(survey, rivals) ??
        (await inClasses(survey, lineage, rivals)) ??
        (await throughStars(survey, rivals))));
  if (!clash) return;
  throw new SerenaError(
    "edit_refused",
    `${clash.name} is taken where ${survey.target.name} is seen. Choose another name.\n` +
      `${placeOfOccurrence(clash)} ${textMatch(clash.source, clash.start).text}`,
  );
}

/** One variable would hide the other, or one object or list of exports would have the name twice. */
function inScopes(survey: Survey, rivals: readonly Occurrence[]): Occurrence | undefined {
  const isGlobal = (o: Occurrence) =>
    o.reach === "module" && isScript(o.source.path) && !isScriptModule(o.source);
  return rivals.find((rival) => {
    if (rival.declares && isGlobal(rival) && isGlobal(survey.target.definition)) return true;
    return survey.inFile(rival.source.path).some((own) => {
      const isRenamedKey = own.role === "shorthand" ? survey.verdictOn(own) === "use" : survey.isUse(own);
      if (isRenamedKey && own.holder !== undefined && own.holder === rival.holder)
        return own.isStatic === rival.isStatic;
      if (!own.scopes || !rival.scopes || !survey.isOwnVariable(own)) return false;
      return (
        rival.scopes.includes(own.scopes.at(-1) ?? 0) ||
        (!!rival.reach && own.scopes.includes(rival.scopes.at(-1) ?? 0))
      );
    });
  });
}

/** The class, one of its bases or one of its heirs has such a member. */
async function inClasses(survey: Survey, lineage: Lineage, rivals: readonly Occurrence[]) {
  const own = familyClasses(survey);
  const { isStatic } = survey.target.definition;
  const members = own.size ? rivals.filter((o) => o.owner !== undefined && !o.isStatic === !isStatic) : [];
  const direct = members.find((o) => own.has(classOf(o)));
  if (direct || survey.target.isPrivate) return direct;
  const kin = await lineage.kin(own, new Set(members.map(classOf)));
  return members.find((o) => kin.has(classOf(o)));
}

/** A file that takes everything from the symbol's module also has the new name from elsewhere. */
async function throughStars(survey: Survey, rivals: readonly Occurrence[]): Promise<Occurrence | undefined> {
  const { project, call, target } = survey;
  const inPython = isPython(target.match.source.path);
  const isOffer = (o: Occurrence) => (inPython ? o.reach === "module" : o.isExported);
  const own = survey.occurrences
    .filter((o) => survey.isUse(o) && isOffer(o))
    .map((o) => moduleNameOf(o.source.path));
  const offers = rivals.filter(isOffer);
  if (own.length === 0) return undefined;
  const star = inPython
    ? /^from \S*?(\w+) import \*/gm
    : /^export \* from ["'][^"']*?([^"'/]+?)(?:\/index)?(?:\.[cm]?[jt]sx?)?["']/gm;
  const files = kindredFiles(project, target.match.source.path);
  for (const file of await filesHolding(
    project.root,
    inPython ? "import *" : "export *",
    files,
    call.signal,
  )) {
    const starred = Array.from(project.files.read(file).text.matchAll(star), (match) => match[1]);
    if (!own.some((module) => starred.includes(module))) continue;
    const clash =
      offers.find((o) => o.source.path === file || starred.includes(moduleNameOf(o.source.path))) ??
      rivals.find((o) => inPython && o.source.path === file && o.role === "variable" && !o.reach);
    if (clash) return clash;
  }
  return undefined;
}

/** Without knowledge of scopes, the two names may not share a function; without a grammar, not a file. */
function inPlainCode(survey: Survey, rivals: readonly Occurrence[]): Occurrence | undefined {
  const { definition, isMember } = survey.target;
  const isGo = definition.source.path.endsWith(".go");
  return rivals.find((rival) => {
    const uses = survey.inFile(rival.source.path).filter((o) => survey.isUse(o));
    if (!grammarOf(rival.source.path)) return uses.length > 0;
    if (isGo && isMember) return false;
    if (rival.isImport && (isGo ? inSameFolder(rival, definition) : isCode(rival) && uses.length > 0))
      return true;
    return uses.some(
      ({ scopes }) => scopes && rival.scopes && (scopes[0] === rival.scopes[0] || (!isGo && !isMember)),
    );
  });
}

/** The same class, file or Go package declares the name already. */
async function amongSiblings(survey: Survey, family: readonly Match[], rivals: readonly Occurrence[]) {
  const { project, call } = survey;
  for (const match of family) {
    const isNear = (o: Occurrence) =>
      o.source.path === match.source.path ||
      (/\.(go|java|kt)$/.test(o.source.path) && inSameFolder(o, match));
    for (const rival of rivals.filter(
      (o) => isCode(o) && isNear(o) && project.index.isServed(o.source.path),
    )) {
      const outline = await project.index.outline(rival.source.path, call);
      const chains = findChains(outline.symbols, (chain) => identifierOf(lastOf(chain).name) === rival.name);
      const sibling = chains.find((chain) => parentOf({ ...outline, chain }) === parentOf(match));
      if (sibling && rival.line >= lastOf(sibling).startLine) return rival;
    }
  }
  return undefined;
}

/** A Go method stands at the top level, and belongs to its receiver. */
function parentOf({ source, chain }: Match): string {
  const head = source.lineText(lastOf(chain).startLine);
  return /^func \((?:\w+ )?\*?(\w+)/.exec(head)?.[1] ?? namePathOf(chain.slice(0, -1));
}

function inSameFolder(a: { source: { path: string } }, b: { source: { path: string } }): boolean {
  return path.posix.dirname(a.source.path) === path.posix.dirname(b.source.path);
}
