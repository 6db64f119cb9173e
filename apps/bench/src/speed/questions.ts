import { type BareSymbol, nameOf } from "../answers/bare-symbols.ts";
import type { Host, Question } from "../sides/host.ts";
import type { Pair } from "../sides/pair.ts";
import type { Random } from "../support/random.ts";

const SURVEYED_FILES = 40;

export async function drawQuestions(pair: Pair, bare: Host): Promise<Questions> {
  return new Questions(pair.files, await pair.survey(bare, SURVEYED_FILES, 1), pair.random);
}

/** Draws questions about the surveyed symbols, each at most once. */
export class Questions {
  /** Top-level symbols and members of every kind, in a random order. */
  readonly drawn: BareSymbol[];
  private readonly files: string[];
  private readonly symbols: BareSymbol[];
  private readonly asked = new Set<string>();

  constructor(files: string[], outlines: BareSymbol[], random: Random) {
    this.files = random.shuffled(files);
    const members = ({ kind, children }: BareSymbol) =>
      /^(Class|Interface|Enum)$/.test(kind) ? children : [];
    // One symbol of each file in turn, so that a file with hundreds does not stand for the project.
    const turns = new Map<string, number>();
    this.drawn = random
      .shuffled(outlines.flatMap((symbol) => [symbol, ...members(symbol)]))
      // Callbacks and call signatures have no name to ask for.
      .filter(({ namePath }) => /^[\w$/]+(\[\d+\])?$/.test(namePath))
      .map((symbol) => ({
        symbol,
        turn: turns.set(symbol.path, (turns.get(symbol.path) ?? 0) + 1).get(symbol.path) ?? 0,
      }))
      .sort((a, b) => a.turn - b.turn)
      .map(({ symbol }) => symbol);
    this.symbols = this.drawn.filter(
      ({ namePath, kind }) => /^\w+$/.test(namePath) || (kind === "Method" && /^[\w/]+$/.test(namePath)),
    );
  }

  /** Project-wide, with bodies. It is also the question of a first answer. */
  *find(): Generator<Question> {
    for (const { namePath } of this.unused("find", (symbol) => symbol.namePath))
      yield { tool: "find_symbol", args: { name_path_pattern: namePath, include_body: true } };
  }

  *body(): Generator<Question> {
    for (const { namePath, path } of this.unused("body"))
      yield {
        tool: "find_symbol",
        args: { name_path_pattern: namePath, relative_path: path, include_body: true },
      };
  }

  *references(): Generator<Question> {
    for (const { namePath, path } of this.unused("references"))
      yield { tool: "find_referencing_symbols", args: { name_path: `/${namePath}`, relative_path: path } };
  }

  *overview(): Generator<Question> {
    for (let file = this.files.pop(); file; file = this.files.pop())
      yield { tool: "get_symbols_overview", args: { relative_path: file } };
  }

  *search(): Generator<Question> {
    for (const symbol of this.unused("search", nameOf))
      yield { tool: "search_for_pattern", args: { substring_pattern: `\\b${nameOf(symbol)}\\b` } };
  }

  /** The symbols that have not yet been handed out for this purpose. */
  *unused(purpose: string, identify = ({ path, namePath }: BareSymbol) => `${path} ${namePath}`) {
    for (const symbol of this.symbols) {
      const key = `${purpose} ${identify(symbol)}`;
      if (this.asked.has(key)) continue;
      this.asked.add(key);
      yield symbol;
    }
  }
}
