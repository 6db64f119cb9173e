import { renderErrors } from "../../../catalogue/error-report.js";
import type { ErrorReport } from "../../../catalogue/results.js";
import { renderMatches } from "../../../catalogue/symbol-tools.js";
import type { Objection } from "../../../languages/language.js";
import { SerenaError } from "../../../support/errors.js";
import { count, some } from "../../../support/words.js";
import type { Problem } from "../../analyzer.js";
import type { Snapshot } from "../../snapshot.js";
import { toCodeError } from "../check/compare-errors.js";
import { Unchecked } from "../check/reach.js";
import { type Doubt, textMatches } from "./places.js";

export interface Decisions {
  unconfirmed?: string | undefined;
  allow_errors?: boolean | undefined;
}

/** The refusals of a rename, a delete or a move. Each lists the places, and gives the call that would settle it. */
export class Refactoring {
  constructor(
    private readonly snapshot: Snapshot,
    /** Such as "Cart/total was not renamed". */
    private readonly outcome: string,
    private readonly decisions: Decisions,
    /** Whether the caller can have the possible uses changed too. */
    private readonly canRespell = false,
  ) {}

  refusal(cause: string, places: readonly Doubt[] = [], advice?: string): SerenaError {
    const heading = `${this.outcome}: ${cause}.`;
    const rows = renderMatches(heading, textMatches(this.snapshot, places));
    return new SerenaError(
      "edit_refused",
      [...(rows.length > 0 ? rows : [heading]), ...(advice ? [advice] : [])].join("\n"),
    );
  }

  /** Refuses what no decision could make right. */
  refuseFinal(objections: readonly Objection[]): void {
    const final = objections.find(({ isFinal }) => isFinal);
    if (final) throw this.refusal(final.reason, [{ at: final.at }]);
  }

  /** Refuses unless the caller has decided about the possible uses. */
  veto(doubts: readonly Doubt[], unread: readonly string[] = [], doubt = "may use it"): void {
    if (this.decisions.unconfirmed || doubts.length + unread.length === 0) return;
    const next = this.canRespell
      ? 'Repeat the call with unconfirmed: "keep" to leave these as they are, or with unconfirmed: "rename" to change them too. unconfirmed_glob limits "rename" to some files.'
      : 'If none of them is affected, repeat the call with unconfirmed: "keep".';
    const lines = textMatches(this.snapshot, doubts).length;
    const causes = [
      lines > 0 && `${count(lines, "line")} ${doubt}, and no language server can tell`,
      unread.length > 0 && `${some(unread)} cannot be read`,
    ];
    throw this.refusal(causes.filter(Boolean).join(", and "), doubts, next);
  }

  /** Refuses new errors unless the caller has accepted them, and gives the report. */
  accept(
    after: Snapshot,
    found: { added: Problem[]; removed: Problem[]; checked: string[] },
    unchecked = new Unchecked(),
  ): ErrorReport {
    const [added = [], removed = []] = [found.added, found.removed].map((list) =>
      list.map((it) => toCodeError(this.snapshot, it)),
    );
    if (added.length > 0 && !this.decisions.allow_errors) {
      const rows = renderErrors(`${this.outcome}: that would add ${count(added.length, "error")}.`, added);
      throw new SerenaError(
        "edit_refused",
        [...rows, "Fix the cause first, or repeat the call with allow_errors: true."].join("\n"),
      );
    }
    return {
      added,
      removed,
      checked: unchecked.typeChecked(after, found.checked).length,
      unchecked: unchecked.rows,
    };
  }
}
