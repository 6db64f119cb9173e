import type { Analysis } from "../../languages/analysis.js";
import type { Line } from "../../languages/line.js";
import type { Location, TextEdit } from "../../support/text/location.js";
import { spanOf } from "./positions.js";
import { DirectAnalyzer } from "./requests.js";

export interface Amendable extends Analysis {
  withEdits(edits: readonly TextEdit[]): Amendable;
  analyzer(file: string): Promise<unknown>;
}

/** The direct line to a server whose language's folder gives some of the answers, with that server's help. */
export class AmendedAnalyzer extends DirectAnalyzer {
  private readonly line: Line;

  constructor(snapshot: Amendable, file: string, ...direct: ConstructorParameters<typeof DirectAnalyzer>) {
    super(...direct);
    this.line = {
      analysis: snapshot,
      definitions: (places) => super.definitions(places),
      at: (method, places, more = {}) => this.atEach(method, places, more, true),
      spanOf,
      locations: (answer) => this.locations(answer as never),
      withEdits: async (edits) => ((await snapshot.withEdits(edits).analyzer(file)) as AmendedAnalyzer).line,
    };
  }

  override definitions(places: readonly Location[]): Promise<Location[][]> {
    return this.server.definition.answers?.definitions?.(this.line, places) ?? super.definitions(places);
  }

  override references(place: Location): Promise<Location[]> {
    return this.server.definition.answers?.references?.(this.line, place) ?? super.references(place);
  }

  override implementations(place: Location): Promise<Location[] | undefined> {
    return (
      this.server.definition.answers?.implementations?.(this.line, place) ?? super.implementations(place)
    );
  }
}
