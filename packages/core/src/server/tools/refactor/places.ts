import type { PossibleUse, TextMatch } from "../../../catalogue/results.js";
import { SerenaError } from "../../../support/errors.js";
import { matchGlob } from "../../../support/text/glob.js";
import type { Location } from "../../../support/text/location.js";
import type { Snapshot } from "../../snapshot.js";
import { byPlace, excerpt } from "../../workspace/search-lines.js";

export interface Doubt {
  at: Location;
  reason?: string | undefined;
}

/** The line of a place. A file that git ignores may hold secrets, and one outside is not ours to show: they give no text. */
export function textMatch({ view }: Snapshot, { source, start }: Location): TextMatch {
  const line = source.lineAt(start);
  const isHidden = !view.owns(source.path) || view.disk.listing.ignoredSources.has(source.path);
  const text = isHidden ? "" : excerpt(source.lineText(line), start - source.lineStart(line)).trim();
  return { path: source.path, line, text };
}

/** One row for each line. Code comes before other files. */
export function textMatches(snapshot: Snapshot, doubts: readonly Doubt[]): PossibleUse[] {
  const rows = new Map<string, PossibleUse>();
  for (const { at, reason } of doubts) {
    const row = textMatch(snapshot, at);
    const key = `${row.path}:${row.line}`;
    if (!rows.get(key)?.reason) rows.set(key, { ...row, ...(reason && { reason }) });
  }
  const isCode = ({ path }: TextMatch) => Number(!!snapshot.project.files.tree.languageOf(path));
  return [...rows.values()].sort((a, b) => isCode(b) - isCode(a) || byPlace(a, b));
}

/** The possible uses that the caller has decided to have changed. */
export function chosenBy<T extends Doubt>(
  args: { unconfirmed?: string | undefined; unconfirmed_glob?: string | undefined },
  doubts: readonly T[],
): T[] {
  const { unconfirmed, unconfirmed_glob: glob } = args;
  if (glob && unconfirmed !== "rename")
    throw new SerenaError("invalid_argument", 'unconfirmed_glob needs unconfirmed: "rename".');
  if (unconfirmed !== "rename") return [];
  const files = new Set(
    matchGlob(
      doubts.map(({ at }) => at.source.path),
      glob || "**",
    ),
  );
  return doubts.filter(({ at }) => files.has(at.source.path));
}
