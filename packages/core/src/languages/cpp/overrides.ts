import { keyOf, type Location, type TextEdit, textBefore } from "../../support/text/location.js";
import type { Analysis } from "../analysis.js";
import type { Line } from "../line.js";
import { chainAt, extentOf, lastOf, type Match, nameOf } from "../symbol-node.js";
import { Variant } from "../variant.js";
import { wordAt } from "./symbol-info.js";

/** What can stand between a method's parameters and `override`. */
const QUALIFIERS =
  /(?:\s*(?:const\b|volatile\b|&&?|(?:noexcept|throw)\b(?:\s*\((?:[^()]|\([^()]*\))*\))?|->[^{;=]*?(?=\s*(?:[{;=]|override\b|final\b))))*/y;

/** Whether a class has a list of bases. */
function hasBases({ source, chain }: Match): boolean {
  const start = nameOf(source, lastOf(chain))?.end ?? extentOf(source, lastOf(chain)).start;
  return /^[^{;]*(?<!:):(?!:)/.test(source.text.slice(start, start + 2000));
}

/** The class with bases in whose body a method is declared at a place. */
export async function derivedOwnerOf(analysis: Analysis, place: Location): Promise<Match | undefined> {
  if (!endOfParameters(place) || !/\b(class|struct)\b/.test(place.source.text)) return undefined;
  const outline = await analysis.outline(place.source.path);
  const chain = chainAt(outline, place.start) ?? [];
  const owner = { ...outline, chain: chain.slice(0, -1) };
  const isMethod = chain.at(-1)?.kind === "Method" && /^(Class|Struct)$/.test(chain.at(-2)?.kind ?? "");
  return isMethod && hasBases(owner) ? owner : undefined;
}

/**
 * For each place that declares a method, the methods that it overrides. clangd tells that only for the word
 * `override`, so it is shown the class with that word added.
 */
export async function overridden(line: Line, places: readonly Location[]): Promise<Location[][]> {
  const markers = new Map<Location, TextEdit>();
  for (const place of places) {
    const { source } = place;
    const isDeclared = line.analysis.owns(source.path) && !/(\.|->|::)\s*$/.test(textBefore(place, 20));
    if (!isDeclared || !(await derivedOwnerOf(line.analysis, place))) continue;
    QUALIFIERS.lastIndex = endOfParameters(place) ?? 0;
    const start = QUALIFIERS.lastIndex + (QUALIFIERS.exec(source.text)?.[0].length ?? 0);
    // A macro may stand for `noexcept` or for `override` itself.
    const [macros = ""] =
      /^(\s+[A-Z_][A-Z\d_]+\b(\([^()]*\))?)*/.exec(source.text.slice(start, start + 200)) ?? [];
    const word = /^\s*(override|final)\b/.exec(source.text.slice(start + macros.length, start + 300));
    const at = start + macros.length + (word ? word[0].length - (word[1]?.length ?? 0) : 0);
    const isInMacro = /OVERRIDE|FINAL/.test(macros);
    const kept = macros.replace(/\w*(OVERRIDE|FINAL)\w*/g, "");
    if (isInMacro) markers.set(place, { source, start, end: at, text: `${kept} override` });
    else markers.set(place, { source, start: at, end: at, text: word ? "" : " override" });
  }
  const edits = [...markers.values()].filter(({ text }) => text);
  const variant = await Variant.of(line, edits);
  const found = new Map<string, Location[]>();
  const asked = [...markers.values()].map((marker) => {
    const at = marker.text ? variant.startOf(marker) : variant.forward(marker);
    return { ...(at ?? marker), start: (at ?? marker).start + Math.max(0, marker.text.length - 1) };
  });
  const answers = await variant.line.at("declaration", asked);
  for (const [i, place] of [...markers.keys()].entries()) {
    const bases = variant.line.locations(answers[i]).flatMap((it) => variant.back(it) ?? []);
    found.set(
      keyOf(place),
      bases.filter((it) => wordAt(it) === wordAt(place) && keyOf(it) !== keyOf(place)),
    );
  }
  return places.map((place) => found.get(keyOf(place)) ?? []);
}

/** The offset after the bracket that closes the parameters which follow a name. */
export function endOfParameters(place: Location): number | undefined {
  const { text } = place.source;
  const opening = /\s*\(/y;
  opening.lastIndex = place.start + wordAt(place).length;
  if (!opening.test(text)) return undefined;
  const marks = /[()]|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])'|\/\/.*|\/\*[\s\S]*?\*\//g;
  marks.lastIndex = opening.lastIndex;
  for (let depth = 1, mark = marks.exec(text); mark; mark = marks.exec(text)) {
    depth += Number(mark[0] === "(") - Number(mark[0] === ")");
    if (depth === 0) return marks.lastIndex;
  }
  return undefined;
}
