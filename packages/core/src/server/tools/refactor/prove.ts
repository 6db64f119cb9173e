import { renderMatches } from "../../../catalogue/symbol-tools.js";
import { languageOf } from "../../../languages/index.js";
import { SerenaError } from "../../../support/errors.js";
import type { TextEdit } from "../../../support/text/location.js";
import { count, some } from "../../../support/words.js";
import type { Problem } from "../../analyzer.js";
import type { Snapshot } from "../../snapshot.js";
import { ImportGraph } from "../../workspace/import-graph.js";
import type { Audit } from "./audit.js";
import { newErrors } from "./new-errors.js";
import { type Doubt, textMatch, textMatches } from "./places.js";
import type { UseSearch } from "./use-search.js";

/** A rename or a delete on its way through the audit's veto and the checker's proof. */
export class Refactoring {
  readonly notes: string[] = [];
  private readonly snapshot: Snapshot;

  constructor(
    private readonly search: UseSearch,
    private readonly action: "rename" | "delete",
    /** The symbol's name path. */
    private readonly subject: string,
    private readonly args: { unconfirmed?: string | undefined; allow_errors?: boolean | undefined },
  ) {
    this.snapshot = search.analysis;
  }

  refusal(cause: string, places: readonly Doubt[] = [], advice?: string): SerenaError {
    const heading = `${this.subject} was not ${this.action}d: ${cause}.`;
    const rows = renderMatches(heading, textMatches(this.snapshot, places));
    return new SerenaError(
      "edit_refused",
      [...(rows.length > 0 ? rows : [heading]), ...(advice ? [advice] : [])].join("\n"),
    );
  }

  /** Refuses what no decision could make right, and gives the other objections. */
  async objections(): Promise<Doubt[]> {
    const { search } = this;
    const all = [...search.objections, ...(await search.language.objections(search, this.action))];
    const final = all.find(({ isFinal }) => isFinal);
    if (final) throw this.refusal(final.reason, [{ at: final.at }]);
    return all;
  }

  /** Refuses unless the caller has decided about the possible uses. */
  veto(doubts: readonly Doubt[], { unread }: Pick<Audit, "unread">): void {
    if (this.args.unconfirmed || doubts.length + unread.length === 0) return;
    const keep = 'unconfirmed: "keep"';
    const next =
      this.action === "delete"
        ? `If none of them is this symbol, repeat the call with ${keep}.`
        : `Repeat the call with ${keep} if none of them is this symbol, or with unconfirmed: "rename" if all are. ` +
          'unconfirmed_glob limits "rename" to some files.';
    const lines = textMatches(this.snapshot, doubts).length;
    const causes = [
      lines > 0 && `${count(lines, "line")} may use it, and no language server can tell`,
      unread.length > 0 && `${some(unread)} cannot be read`,
    ];
    throw this.refusal(causes.filter(Boolean).join(", and "), doubts, next);
  }

  /** Refuses if the edits add an error anywhere, or if the old name was relied on by shape. `words` are the names involved. */
  async prove(edits: readonly TextEdit[], words: readonly string[]): Promise<void> {
    const { snapshot, search } = this;
    if (!search.analyzer.isDirect) {
      this.notes.push(
        `Not type-checked: the ${search.language.name} language server cannot check changes that are not written.`,
      );
      return;
    }
    const isChecked = (file: string) => languageOf(file) === search.language;
    const changed = [...new Set(edits.map(({ source }) => source))].filter(({ path }) => isChecked(path));
    const own = changed.map(({ path }) => path);
    // A member can matter by shape, where no name is spelt. Other symbols matter only where they are named.
    const isWide = !search.scope;
    const holders = isWide
      ? words.flatMap((word) => snapshot.holders(word, search.origin.source.path)).map(({ path }) => path)
      : [];
    const dependents = isWide
      ? new ImportGraph(snapshot.view, search.language).dependents(changed, search.kind !== "member")
      : [];
    const files = [...new Set([...own, ...holders, ...dependents])];

    const tombstones = (await search.language.tombstones?.(search)) ?? [];
    const removed = (it: TextEdit) =>
      edits.some((edit) => edit.source === it.source && edit.start < it.start && it.start < edit.end);
    const probe = tombstones.filter((it) => !removed(it));
    const suspects = await newErrors(snapshot, snapshot.withEdits([...probe, ...edits]), files);
    const recheck = [...new Set([...own, ...suspects.map(({ source }) => source.path)])];
    const errors =
      probe.length > 0 ? await newErrors(snapshot, snapshot.withEdits(edits), recheck) : suspects;

    const rows = errors.map((error) => ({ ...textMatch(snapshot, error), text: this.describe(error) }));
    if (errors.length > 0 && !this.args.allow_errors) {
      const heading = `${this.subject} was not ${this.action}d: that would add ${count(errors.length, "error")}.`;
      const advice = "Mend the cause first, or repeat the call with allow_errors: true.";
      throw new SerenaError("edit_refused", [...renderMatches(heading, rows), advice].join("\n"));
    }
    const byShape = suspects.filter((it) => !errors.some((error) => isOnSameLine(error, it)));
    const reason = `another type's ${search.name} meets it here by shape`;
    const original = ({ source, start }: Problem) => {
      const old = snapshot.read(source.path);
      const at = old.lineStart(
        source.lineAt(start) +
          (this.action === "delete" ? removedLinesBefore(edits, source.path, source.lineAt(start)) : 0),
      );
      return { source: old, start: at, end: at };
    };
    if (errors.length === 0)
      this.veto(
        byShape.map((it) => ({ at: original(it), reason })),
        { unread: [] },
      );
    this.notes.push(
      ...(errors.length > 0
        ? renderMatches(`It adds ${count(errors.length, "error")}:`, rows)
        : [`No new errors in ${count(files.length, "file")}.`]),
    );
  }

  /** A message can quote a value, so that of a file which git ignores is left out. */
  private describe({ source, message, code }: Problem): string {
    return this.snapshot.view.disk.listing.ignoredSources.has(source.path)
      ? `error ${code}`
      : (message.split("\n")[0] ?? "");
  }
}

function isOnSameLine(a: Problem, b: Problem): boolean {
  return a.source.path === b.source.path && a.source.lineAt(a.start) === b.source.lineAt(b.start);
}

function removedLinesBefore(edits: readonly TextEdit[], file: string, line: number): number {
  let removed = 0;
  for (const { source, start, end } of edits.filter((edit) => edit.source.path === file))
    if (source.lineAt(start) <= line + removed) removed += source.lineAt(end) - source.lineAt(start);
  return removed;
}
