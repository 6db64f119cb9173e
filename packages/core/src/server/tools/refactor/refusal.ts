import type { TextMatch } from "../../../catalogue/results.js";
import { SerenaError } from "../../../support/errors.js";
import { namePathOf } from "../../index/symbol-node.js";
import { byPlace } from "../../workspace/search-lines.js";
import type { Survey } from "../references/survey.js";

const MAX_LINES = 20;

type Deed = "renamed" | "deleted";

const NEXT_STEP: Record<Deed, string> = {
  renamed: "To rename it all the same, edit each place with replace_in_files.",
  deleted: "Remove its uses first, or delete it with replace_content.",
};

export function refusal(
  { target }: Survey,
  deed: Deed,
  reason: string,
  evidence: readonly TextMatch[] = [],
): SerenaError {
  const rows = [
    ...new Set(evidence.toSorted(byPlace).map(({ path, line, text }) => `${path}:${line} ${text}`)),
  ];
  const more = rows.length > MAX_LINES ? [`and ${rows.length - MAX_LINES} more`] : [];
  const head = `${namePathOf(target.match.chain)} was not ${deed}: ${reason}.`;
  return new SerenaError(
    "edit_refused",
    [head, ...rows.slice(0, MAX_LINES), ...more, NEXT_STEP[deed]].join("\n"),
  );
}

export function refuseOutsideUse(survey: Survey, deed: Deed): void {
  const name = survey.unlisted?.outside?.split(/[/\\]/).slice(-2).join("/");
  if (!name) return;
  throw refusal(survey, deed, `a file outside the project uses or declares it (${name})`);
}
