import type { FullDocumentDiagnosticReport } from "vscode-languageserver-protocol";
import { groupBy } from "../../support/group-by.js";
import type { Location } from "../../support/text/location.js";
import type { Line } from "../line.js";
import { readNodes } from "../syntax/nodes.js";
import { predicatesAround } from "./cfg.js";

/**
 * The places under an inactive `cfg` of their own file. rust-analyzer does not see the locals there, and would take
 * each for an item of the same name. Its diagnostics mark such code.
 */
export async function inactiveAmong(line: Line, places: readonly Location[]): Promise<Set<Location>> {
  const own = places.filter(({ source }) => line.analysis.owns(source.path) && source.text.includes("cfg"));
  const isConditional = await readNodes(own, (node) => predicatesAround(node).length > 0);
  const files = [
    ...groupBy(
      own.filter((_, i) => isConditional[i] ?? true),
      ({ source }) => source,
    ),
  ];
  const reports = await line.at<FullDocumentDiagnosticReport>(
    "diagnostic",
    files.map(([source]) => ({ source, start: 0, end: 0 })),
  );
  return new Set(
    files.flatMap(([source, conditional], i) => {
      const ranges = reports[i]?.items
        .filter(({ code }) => code === "inactive-code")
        .map(({ range }) => range);
      const spans = ranges?.map((range) => line.spanOf(source, range));
      return conditional.filter(
        (it) => spans?.some(({ start, end }) => start <= it.start && it.start < end) ?? true,
      );
    }),
  );
}
