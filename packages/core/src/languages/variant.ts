import { groupBy } from "../support/group-by.js";
import { contains, keyOf, type Location, type TextEdit } from "../support/text/location.js";
import type { SourceText } from "../support/text/source-text.js";
import type { Span } from "../support/text/splice.js";
import type { Line } from "./line.js";

export interface VariantEdit extends TextEdit {
  /** A span of the same file that `text` repeats, from the offset `at` on. Questions about it go to the copy. */
  copy?: Span & { at: number };
}

/**
 * The project with edits that make a server read code which it passes over, such as that for another platform.
 * Places go in and come out as those of the real text.
 */
export class Variant {
  private constructor(
    readonly line: Line,
    /** By path, in source order. `at` is where an edit's text starts in the variant. */
    private readonly files: Map<string, { source: SourceText; edits: (VariantEdit & { at: number })[] }>,
  ) {}

  static async of(line: Line, edits: readonly VariantEdit[]): Promise<Variant> {
    const files = [...groupBy(edits, ({ source }) => source)].map(([source, own]) => {
      let shift = 0;
      const placed = own
        .toSorted((a, b) => a.start - b.start || a.end - b.end)
        .map((edit) => {
          const at = edit.start + shift;
          shift += edit.text.length - (edit.end - edit.start);
          return { ...edit, at };
        });
      return [source.path, { source, edits: placed }] as const;
    });
    return new Variant(await line.withEdits(edits), new Map(files));
  }

  /** The server's own definitions. A place that an edit has replaced has none. */
  definitions(places: readonly Location[]): Promise<Location[][]> {
    return this.places(places, (moved) => this.line.definitions(moved));
  }

  /** Asks a question whose answers are places. */
  async places(
    places: readonly Location[],
    question: (moved: Location[]) => Promise<Location[][]>,
  ): Promise<Location[][]> {
    const answers = await this.ask(places, question);
    return answers.map((answer = []) => answer.flatMap((place) => this.back(place) ?? []));
  }

  async ask<T>(
    places: readonly Location[],
    question: (moved: Location[]) => Promise<T[]>,
  ): Promise<(T | undefined)[]> {
    const moved = places.map((place) => this.forward(place));
    const answers = (await question(moved.filter((place) => !!place))).values();
    return moved.map((place) => place && answers.next().value);
  }

  /** Where the text of one of the edits starts. */
  startOf({ source, start }: TextEdit): Location {
    const at = this.files.get(source.path)?.edits.find((edit) => edit.start === start)?.at ?? start;
    return { source: this.line.analysis.tryRead(source.path) ?? source, start: at, end: at };
  }

  /** The real place of one in the variant. Text that an edit has made up has none. */
  back(place: Location): Location | undefined {
    const file = this.files.get(place.source.path);
    if (!file) return place;
    const edit = file.edits.findLast(({ at }) => at <= place.start);
    if (!edit || (place.start === 0 && place.end >= place.source.text.length))
      return { source: file.source, start: place.start, end: Math.min(place.end, file.source.text.length) };
    const into = place.start - edit.at;
    if (into >= edit.text.length) return movedTo(place, file.source, edit.end + into - edit.text.length);
    const copied = edit.copy && movedTo(place, file.source, edit.copy.start + into - edit.copy.at);
    return edit.copy && copied && contains(edit.copy, copied) ? copied : undefined;
  }

  /** A real place in the variant, unless an edit has replaced it. */
  forward(place: Location): Location | undefined {
    const edits = this.files.get(place.source.path)?.edits;
    const source = edits && this.line.analysis.tryRead(place.source.path);
    if (!edits || !source) return place;
    for (const { copy, at } of edits)
      if (copy && contains(copy, place))
        return movedTo(place, source, at + copy.at + place.start - copy.start);
    const edit = edits.findLast(({ start }) => start <= place.start);
    if (edit && place.start < edit.end) return undefined;
    return movedTo(place, source, edit ? edit.at + edit.text.length + place.start - edit.end : place.start);
  }
}

/** For each place, all that it stands for in any of several answers. Symbols that share a use change together. */
export function merged(...answers: readonly Location[][][]): Location[][] {
  return (answers[0] ?? []).map((_, i) => [
    ...new Map(answers.flatMap((answer) => answer[i] ?? []).map((it) => [keyOf(it), it])).values(),
  ]);
}

function movedTo(place: Location, source: SourceText, start: number): Location {
  return { source, start, end: start + place.end - place.start };
}
