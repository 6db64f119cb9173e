import { type Exploration, type Explored, explore } from "../../../catalogue/explore-tool.js";
import { identityOf } from "../../../languages/hierarchy.js";
import { lastOf, type Match } from "../../../languages/symbol-node.js";
import { linesOf } from "../../index/describe-symbol.js";
import { excerpt } from "../../workspace/search-lines.js";
import { excerptOf } from "./excerpt.js";
import { queryFor, titleOf } from "./units.js";

/** Kept free for the last line, which says what was left out. */
const CLOSING = { bytes: 420, share: 0.2 };

/** A start of a body that is shorter than this tells too little. */
const MIN_CUT_LINES = 8;

export interface Subject {
  match: Match;
  via?: string | undefined;
  /** Whether it is in the project, so that a query can name it. */
  isOwn: boolean;
}

interface Entry extends Subject, Pick<Explored, "relations" | "notes"> {
  lines: number[];
  cutNote?: string | undefined;
}

/** An answer that grows for as long as its text stays within a budget. Callers add what matters most first. */
export class Answer {
  private readonly entries = new Map<string, Entry>();
  private readonly missing = new Map<string, Subject>();

  constructor(
    private readonly budget: number,
    private readonly notes: string[],
  ) {}

  /** The share of the budget that is spent. */
  get spent(): number {
    return sizeOf(this.result([])) / (this.budget - Math.min(CLOSING.bytes, CLOSING.share * this.budget));
  }

  shows({ match }: Subject): boolean {
    return !!this.entries.get(identityOf(match))?.lines.length;
  }

  /** Adds rows under a symbol, if the answer then stays within `share` of the budget. */
  relate(subject: Subject, relations: Explored["relations"], notes: string[] = [], share = 1): boolean {
    if (relations.length + notes.length === 0) return true;
    return this.attempt(subject, share, (entry) => ({
      ...entry,
      relations: [...entry.relations, ...relations],
      notes: [...entry.notes, ...notes],
    }));
  }

  /** Adds a symbol's code. With `mayCut`, as much of its start as fits. What is not shown whole is noted as left out. */
  show(subject: Subject, { share = 1, mayCut = false, docLimit = 2 } = {}): boolean {
    const { lines, isOutline } = excerptOf(subject.match, docLimit);
    const printed = this.printedIn(subject.match);
    if (lines.every((line) => printed.has(line))) return true;
    const withFirst = (length: number) =>
      this.attempt(subject, share, (entry) => ({
        ...entry,
        lines: lines.slice(0, length),
        cutNote: length < lines.length ? cutNote(subject, lines[length] ?? 0, isOutline) : undefined,
      }));
    if (withFirst(lines.length)) return true;
    let fitting = 0;
    // Each attempt that fits replaces the last, so the longest stays.
    for (
      let [low, high] = [Math.min(MIN_CUT_LINES, this.entries.size + 1), lines.length - 1];
      mayCut && low <= high;
    ) {
      const middle = (low + high) >>> 1;
      if (withFirst(middle)) [fitting, low] = [middle, middle + 1];
      else high = middle - 1;
    }
    if (fitting === 0) this.leaveOut(subject);
    return fitting > 0;
  }

  note(text: string): void {
    this.notes.push(text);
  }

  leaveOut(subject: Subject): void {
    if (subject.isOwn) this.missing.set(identityOf(subject.match), subject);
  }

  /** `order` lists the symbols as they are to be read. */
  finish(order: readonly Subject[]): Exploration {
    const position = [...new Set(order.map(({ match }) => identityOf(match)))];
    const sorted = [...this.entries].sort(([a], [b]) => position.indexOf(a) - position.indexOf(b));
    this.entries.clear();
    for (const [key, entry] of sorted) this.entries.set(key, entry);
    const isPrinted = (it: Subject) =>
      this.shows(it) || this.printedIn(it.match).has(lastOf(it.match.chain).endLine);
    const wanted = [...this.missing.values()]
      .filter((it) => !isPrinted(it))
      .map(({ match }) => queryFor(match));
    const leftOut = [...new Set(wanted)].slice(0, 8);
    while (leftOut.length > 1 && sizeOf(this.result(leftOut)) > this.budget) leftOut.pop();
    return this.result(leftOut);
  }

  private attempt(subject: Subject, share: number, change: (entry: Entry) => Entry): boolean {
    const key = identityOf(subject.match);
    const before = this.entries.get(key);
    this.entries.set(key, change(before ?? { ...subject, lines: [], relations: [], notes: [] }));
    if (this.spent <= share) return true;
    if (before) this.entries.set(key, before);
    else this.entries.delete(key);
    return false;
  }

  private printedIn({ source }: Match): Set<number> {
    const entries = [...this.entries.values()].filter(({ match }) => match.source.path === source.path);
    return new Set(entries.flatMap(({ lines }) => lines));
  }

  /** A line that several symbols hold is printed under the innermost. */
  private result(leftOut: string[]): Exploration {
    const entries = [...this.entries.values()];
    const owners = new Map<string, Entry>();
    for (const entry of entries.toSorted((a, b) => a.match.chain.length - b.match.chain.length))
      for (const line of entry.lines) owners.set(`${entry.match.source.path}:${line}`, entry);
    const symbols = entries.map((entry): Explored => {
      const { match, via, lines, relations, notes, cutNote } = entry;
      const { source, chain } = match;
      return {
        path: source.path,
        namePath: titleOf(match),
        kind: lastOf(chain).kind,
        ...linesOf(source, lastOf(chain)),
        via,
        relations,
        code: lines
          .filter((line) => owners.get(`${source.path}:${line}`) === entry)
          .map((line) => ({ line, text: excerpt(source.lineText(line)) })),
        notes: cutNote ? [...notes, cutNote] : notes,
      };
    });
    return { symbols, leftOut, notes: this.notes };
  }
}

function sizeOf(exploration: Exploration): number {
  return Buffer.byteLength(explore.render(exploration));
}

function cutNote({ isOwn }: Subject, line: number, isOutline: boolean): string {
  const call = !isOwn
    ? "A larger max_answer_chars"
    : isOutline
      ? "get_symbols_overview"
      : "find_symbol with include_body";
  return `Cut before line ${line}. ${call} gets the rest.`;
}
