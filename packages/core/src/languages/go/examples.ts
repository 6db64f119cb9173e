import path from "node:path";
import type { Location } from "../../support/text/location.js";
import type { Search } from "../analysis.js";
import { chainAt, lastOf } from "../symbol-node.js";

/** Where the symbol's name is part of an example's: `ExampleCart`, `ExampleCart_Total`. `go vet` checks those. */
export async function inExampleNames({ analysis, declarations, kind, name }: Search): Promise<Location[]> {
  const found = new Map<string, Location>();
  for (const { source: own, start } of kind === "local" ? [] : declarations) {
    const chain = chainAt(await analysis.outline(own.path), start);
    if (!chain) continue;
    const owner = lastOf(chain).qualifier ?? chain.at(-2)?.name;
    const heading = new RegExp(`(?<=^func Example${owner ? `${owner}_` : ""})${name}(?=[_(])`, "gm");
    const tests = analysis
      .filesLike(own.path)
      .filter(
        (file) => file.endsWith("_test.go") && path.posix.dirname(file) === path.posix.dirname(own.path),
      );
    for (const source of tests.flatMap((file) => analysis.tryRead(file) ?? []))
      for (const { index } of source.text.matchAll(heading))
        found.set(`${source.path}:${index}`, { source, start: index, end: index + name.length });
  }
  return [...found.values()];
}
