import { isPython, isScript } from "../../../languages/file-types.js";
import { SerenaError } from "../../../support/errors.js";
import type { SourceText } from "../../../support/text/source-text.js";
import { identifierOf, lastOf, namePathOf } from "../../index/symbol-node.js";
import type { Match } from "../queries/match-symbols.js";
import { isCode, type Occurrence } from "./occurrence.js";

/** The symbol whose uses are wanted, and how other code can name it. */
export interface Target {
  match: Match;
  name: string;
  definition: Occurrence;
  /** Reached through an object or a class, not through scopes and imports. */
  isMember: boolean;
  /** No other file can name it. */
  isPrivate: boolean;
  /** The language server takes `{ name }` for two symbols, and mixes their references. */
  isMixed: boolean;
}

export function nameOf({ chain }: Match): string {
  return identifierOf(lastOf(chain).name.replace(/^(["'])(.*)\1$/, "$2"));
}

/** Where a symbol's name stands in its definition, among the occurrences of that name in its file. */
export function definitionOf(match: Match, inFile: readonly Occurrence[]): Occurrence | undefined {
  const { place, startLine, endLine, name } = lastOf(match.chain);
  if (place) return inFile.find(({ start }) => start === place.nameAt + (/^["']/.test(name) ? 1 : 0));
  const within = inFile.filter((o) => isCode(o) && startLine <= o.line && o.line <= endLine);
  const first = within.find((o) => o.declares || o.role === "code" || o.role === "key");
  return first?.name === nameOf(match) && !name.endsWith(" callback") ? first : undefined;
}

export function toTarget(match: Match, inFile: readonly Occurrence[]): Target {
  const definition = definitionOf(match, inFile);
  const { source, chain } = match;
  if (!definition) {
    throw new SerenaError(
      "invalid_argument",
      `${namePathOf(chain)} has no name of its own in ${source.path}. Name the symbol around it.`,
    );
  }
  const { role, reach, owner, isExported, group, name } = definition;
  const isMember =
    role === "code"
      ? /^(Method|Field|Property)$/.test(lastOf(chain).kind)
      : owner !== undefined || role === "key" || role === "shorthand" || (role === "member" && !isExported);
  const isUnexported =
    reach === "module" && isScriptModule(source) && !inFile.some((o) => o.group === group && o.isExported);
  return {
    ...{ match, name, definition, isMember },
    isPrivate: name.startsWith("#") || (!isMember && (reach === "local" || isUnexported)),
    isMixed: role === "shorthand" || role === "pattern",
  };
}

/** The top level of any other script or declaration file is seen everywhere. */
export function isScriptModule({ path, text }: SourceText): boolean {
  return (
    isScript(path) && !/\.d\.[cm]?ts$/.test(path) && /^(import|export)\b|\bmodule\.exports\b/m.test(text)
  );
}

/** False where the syntax alone shows that this occurrence is not the target, unless its group is. */
export function mayName(target: Target, occurrence: Occurrence): boolean {
  const { isMember, isPrivate, definition, match } = target;
  const { role, reach, owner, declares, source } = occurrence;
  if (role === "text") return false;
  if (isPrivate && source.path !== definition.source.path) return false;
  if (role === "code" || role === "quoted" || definition.role === "code") return true;
  if (isPrivate && !isMember) return false;
  if (definition.reach === "parameter") return role === "key";
  if (isMember) {
    // In Python a key is a keyword argument, which can set a field but not a method.
    if (role === "key") return !isPython(source.path) || !/Method|Function/.test(lastOf(match.chain).kind);
    return role === "member" || role === "shorthand" || role === "pattern" || owner !== undefined;
  }
  if (role === "member") return owner === undefined && !declares;
  if (role === "variable" || role === "shorthand") return !reach;
  return role !== "key";
}
