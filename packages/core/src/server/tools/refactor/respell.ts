import type { Splice } from "../../../support/text/splice.js";
import type { Occurrence } from "../references/occurrence.js";
import type { Survey } from "../references/survey.js";

/** The change that gives one use its new name. Where a word stands for two things, the other keeps the old one. */
export function respell(survey: Survey, use: Occurrence, name: string): Splice {
  const { start, role, alias, name: old } = use;
  const end = start + old.length;
  if (alias?.name === name) return { start, end: alias.start + name.length, text: name };

  const isKey = survey.verdictOn(use) === "use" && (role !== "shorthand" || survey.target.isMember);
  if (role === "import" && !isKey) return { start, end, text: `${old} as ${name}` };
  if (role !== "shorthand" && role !== "pattern") return { start, end, text: name };
  if (!isKey) return { start, end, text: `${old}: ${name}` };
  return { start, end, text: survey.isOwnVariable(use) ? name : `${name}: ${old}` };
}
