import * as z from "zod";
import {
  chainAt,
  findChains,
  lastOf,
  type Match,
  nameOf,
  namePathOf,
  type Outline,
  withoutOverloads,
} from "../../languages/symbol-node.js";
import { tryConfine } from "../../support/confine.js";
import { SerenaError } from "../../support/errors.js";
import { contains, keyOf, type Location, textOf, wordMatches } from "../../support/text/location.js";
import type { SourceText } from "../../support/text/source-text.js";
import type { Span } from "../../support/text/splice.js";
import { type Analyzer, type Problem, SEVERITIES } from "../analyzer.js";
import type { FileView } from "../workspace/file-view.js";
import { valueWithholder } from "../workspace/withhold.js";
import { fetchSymbols } from "./fetch-symbols.js";
import { confirmNumbers } from "./overload-numbers.js";
import { fromServerLine, positionPattern } from "./positions.js";
import { spanFromBody } from "./symbol-span.js";
import { parseAnswer, type SerenaSymbol, serenaSymbol } from "./symbols.js";

export interface SerenaAccess {
  view: FileView;
  leftOut: readonly string[];
  read(tool: string, args: object): Promise<string>;
  /** Comes before a question whose answer depends on more than one file. */
  sync(): Promise<void>;
  outline(file: string): Promise<Outline>;
}

const line = z.object({ line: z.number() });
const reported = z.object({
  message: z.string(),
  range: z.object({ start: line, end: line }),
  code: z.union([z.string(), z.number()]).nullish(),
});

/** By file, severity and symbol. */
const diagnosticsAnswer = z.record(z.string(), z.record(z.string(), z.record(z.string(), z.array(reported))));

/** Serena 2.1 gives the same empty answer for a clean file, a slow server and one that never sends diagnostics. */
const SILENCE =
  "its server reported nothing to Serena, which may only mean that it is slow or sends none; run the compiler";

/** Answers for a language server that has no direct line, with Serena's tools. Those know lines, and only the disk. */
export class SerenaAnalyzer implements Analyzer {
  readonly isDirect = false;

  constructor(private readonly serena: SerenaAccess) {}

  async definitions(places: readonly Location[]): Promise<Location[][]> {
    const all: Location[][] = [];
    const locals = new Map<string, Location>();
    for (const place of places) {
      const found = await this.declaration(place, false);
      const [at] = found ? await this.locate([found]) : [];
      const isNamed = !at || textOf(at).toLowerCase() === textOf(place).toLowerCase();
      if (!found || !at || isNamed) {
        all.push(at ? [at] : []);
        continue;
      }
      // For a local, Serena names the symbol around it. The first place with that answer stands for the declaration.
      const lines = linesOf(at.source, found);
      const key = `${keyOf(at)} ${textOf(place)}`;
      if (!locals.has(key) && places.length > 1 && place.source === at.source && contains(lines, place))
        locals.set(key, place);
      all.push([locals.get(key) ?? wordMatches(at.source, textOf(place), lines)[0] ?? at]);
    }
    return all;
  }

  /** Serena gives lines, which cannot tell one match from the next. The audit asks about each instead. */
  async references(): Promise<Location[]> {
    return [];
  }

  async implementations(place: Location): Promise<Location[] | undefined> {
    const outline = await this.serena.outline(place.source.path);
    const chain = chainAt(outline, place.start);
    if (!chain) return undefined;
    await this.confirmNumbers([{ ...outline, chain }], lastOf(chain), place.source.path);
    const query = { name_path: `/${namePathOf(chain)}`, relative_path: place.source.path };
    const answer = await this.ask("find_implementations", query, /-32601|Unhandled method|not support/i);
    const found = answer === undefined ? [] : parseAnswer(z.array(serenaSymbol), answer);
    // A server that cannot list implementations may also answer with none.
    return found.length > 0 ? this.locate(found) : undefined;
  }

  async rename(): Promise<never> {
    throw new SerenaError(
      "edit_refused",
      "This language's rename needs a direct line to its server. Leave the choice of server to serena-kit.",
    );
  }

  async importFor(): Promise<undefined> {}

  async fileRenames(): Promise<never[]> {
    return [];
  }

  async hover(place: Location): Promise<string | undefined> {
    const info = (await this.declaration(place, true))?.info;
    return info && valueWithholder(this.serena.view)(info);
  }

  async diagnostics(sources: readonly SourceText[]): Promise<Problem[][]> {
    const all: Problem[][] = [];
    const withhold = valueWithholder(this.serena.view);
    for (const source of sources) {
      // For a file that it skips, Serena would ask whichever server comes first. The outline says why it is skipped.
      await this.serena.outline(source.path);
      const answer = (await this.ask("get_diagnostics_for_file", { relative_path: source.path })) ?? "{}";
      const bySeverity = Object.values(parseAnswer(diagnosticsAnswer, answer)).flatMap(Object.entries);
      all.push(
        bySeverity.flatMap(([name, bySymbol]: [string, Record<string, z.output<typeof reported>[]>]) =>
          Object.values(bySymbol)
            .flat()
            .map(({ message, range, code }) => ({
              source,
              message: withhold(message),
              code: code == null ? undefined : String(code),
              start: source.lineStart(fromServerLine(source, range.start.line)),
              end: source.lineEnd(fromServerLine(source, range.end.line)),
              severity: SEVERITIES.find((known) => known === name.toLowerCase()) ?? "error",
            })),
        ),
      );
      if (all.at(-1)?.length === 0) this.serena.view.unchecked.set(source.path, SILENCE);
    }
    return all;
  }

  symbols(sources: readonly SourceText[]) {
    const { read, view, leftOut } = this.serena;
    const unwritten = sources.find(({ path }) => view.overlay.has(path));
    if (!unwritten) return fetchSymbols(read, view, sources, leftOut);
    const message = `The server for ${unwritten.path} cannot see changes that are not written. Make this edit in a call of its own.`;
    throw new SerenaError("edit_refused", message);
  }

  confirmNumbers(matches: readonly Match[], pattern: { name: string; substring?: boolean }, scope: string) {
    return confirmNumbers(this.serena.read, matches, pattern, scope);
  }

  spanOf(match: Match) {
    return spanFromBody(this.serena.read, match);
  }

  private async declaration(
    { source, start }: Location,
    include_info: boolean,
  ): Promise<SerenaSymbol | undefined> {
    const regex = positionPattern(source, start);
    const query = { relative_path: source.path, regex, include_info };
    const answer =
      regex && (await this.ask("find_declaration", query, /No symbol declaration found|outside|ignored/));
    return answer ? parseAnswer(serenaSymbol, answer) : undefined;
  }

  /** `undefined` if Serena fails with a message that `expected` matches. */
  private async ask(tool: string, args: object, expected?: RegExp): Promise<string | undefined> {
    await this.serena.sync();
    return this.serena.read(tool, args).catch((error) => {
      if (!SerenaError.is(error, "serena_failed") || !expected?.test(error.message)) throw error;
      return undefined;
    });
  }

  /** Where the names of Serena's symbols stand. The start stands in for one that has none. */
  private async locate(symbols: readonly SerenaSymbol[]): Promise<Location[]> {
    const { view, outline } = this.serena;

    const found: Location[] = [];
    for (const { relative_path, name_path, body_location } of symbols) {
      const file = tryConfine(view.files.root, relative_path);
      const source = view.tryRead(file ?? relative_path);
      if (!source) continue;
      const first = fromServerLine(source, body_location.start_line);
      const start = source.lineStart(first);
      const nodes = file !== undefined && view.owns(file) ? (await outline(file)).symbols : [];
      const [chain] = findChains(
        nodes,
        (it) =>
          lastOf(it).startLine === first && withoutOverloads(namePathOf(it)) === withoutOverloads(name_path),
      );
      found.push((chain && nameOf(source, lastOf(chain))) ?? { source, start, end: start });
    }
    return found;
  }
}

function linesOf(source: SourceText, { body_location }: SerenaSymbol): Span {
  return {
    start: source.lineStart(fromServerLine(source, body_location.start_line)),
    end: source.lineEnd(fromServerLine(source, body_location.end_line)),
  };
}
