import { readFile } from "node:fs/promises";
import path from "node:path";
import { isPython } from "../../../languages/file-types.js";
import { escapeRegex } from "../../../support/words.js";
import { lastOf } from "../../index/symbol-node.js";
import { placeOfOccurrence } from "../references/occurrence.js";
import { askDefinition } from "../references/server-answers.js";
import type { Survey } from "../references/survey.js";
import { familyClasses } from "./family.js";
import { classOf, type Lineage, type OutsideBase } from "./lineage.js";

const IMPLICIT = {
  python: /^__\w+__$/,
  script: /^(constructor|toString|toJSON|valueOf)$/,
  go: /^(init|main)$/,
};

/** Members of the built-in classes, whose files Serena does not show. */
const BUILT_IN: [bases: RegExp, members: string][] = [
  [/(Error|Exception|Warning)$/, "message name stack cause args add_note with_traceback"],
  [
    /^(dict|list|set|frozenset|tuple|str|bytes|int|float|type|property)$/,
    "get items keys values update pop popitem setdefault copy clear fromkeys append extend insert remove reverse " +
      "sort index count add discard encode decode format join split strip replace lower upper mro getter setter",
  ],
  [
    /^(Async)?(Itera(tor|ble)\w*|Generator)$|^(Promise|Array|(Readonly|Weak)?(Map|Set))(Like)?$/,
    "next return throw then catch finally length size get set has add delete clear forEach keys values entries push",
  ],
];

/** Values that fit an interface with only these members, without a word in the code to show it. */
const SHAPES: [string, RegExp][] = [
  ["function", /^(call|apply|bind)$/],
  ["promise", /^(then|catch|finally)$/],
];

/** The language or the platform calls it by its name. */
export function isCalledImplicitly({ target: { name, isMember, match } }: Survey): boolean {
  const { path: file } = match.source;
  if (isPython(file)) return IMPLICIT.python.test(name) && (isMember || /^__(all|getattr|dir)__$/.test(name));
  return file.endsWith(".go") ? !isMember && IMPLICIT.go.test(name) : isMember && IMPLICIT.script.test(name);
}

/** Why code outside the project may call a member by its name, if there is a sign of that. */
export async function outsideCaller(survey: Survey, lineage: Lineage): Promise<string | undefined> {
  const { name, match, definition, isPrivate } = survey.target;
  if (definition.role === "key") {
    // The key of a typed object leads to the member of its type.
    const answer = await askDefinition(survey.project, match.source, definition.start, survey.call);
    if (!answer || ("failure" in answer && answer.outside))
      return "it belongs to a type from outside the project";
  }
  if (definition.owner === undefined || isPrivate) return undefined;
  const owner = match.chain.at(-2);
  const builtIn = SHAPES.find(
    ([, members]) => owner?.kind === "Interface" && owner.children.every((m) => members.test(m.name)),
  );
  if (builtIn) return `every ${builtIn[0]} fits ${owner?.name} by that name`;
  const uses = survey.occurrences.filter((o) => survey.isUse(o));
  if (new Set(uses.filter((o) => o.declares).map(classOf)).size === 1) {
    const { place } = lastOf(match.chain);
    const isMarked = /(^|\s|@|\.)override\s/.test(match.source.text.slice(place?.start, definition.start));
    const passesOn = survey.occurrences.find((o) => o.isSuper && classOf(o) === classOf(definition));
    const sign = passesOn ?? (place && isMarked && definition);
    if (sign) return `it overrides a member that the project does not define (${placeOfOccurrence(sign)})`;
  }
  const isUnused = uses.every((o) => o.declares) && !survey.occurrences.some((o) => survey.isUnconfirmed(o));
  for (const base of await lineage.outsideBases(familyClasses(survey))) {
    const has = await hasMember(survey.project.root, base, name);
    if (has) return `it overrides a member of ${base.name}, which is not part of the project`;
    if (has === undefined && isUnused && lastOf(match.chain).kind === "Method" && !name.startsWith("_")) {
      return `nothing in the project calls it, so ${base.name}, a base from outside, may`;
    }
  }
  return undefined;
}

/** `undefined` where the base cannot be seen. Its file is searched as a whole, as its own bases mostly stand there. */
async function hasMember(root: string, base: OutsideBase, name: string): Promise<boolean | undefined> {
  const members = BUILT_IN.find(([bases]) => bases.test(base.name))?.[1].split(" ");
  if (members?.includes(name)) return true;
  const text = base.file && (await readFile(path.resolve(root, base.file), "utf8").catch(() => undefined));
  if (!text) return members && false;
  const word = escapeRegex(name);
  return new RegExp(
    `^[ \\t]+(async )?def ${word}\\(|^ {2,4}${word}\\??\\s*[:=(]|\\bself\\.${word}\\b`,
    "m",
  ).test(text);
}
