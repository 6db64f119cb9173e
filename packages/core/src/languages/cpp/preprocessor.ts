import { contains, type Location, type TextEdit, textBefore } from "../../support/text/location.js";
import type { SourceText } from "../../support/text/source-text.js";

/** One directive, from its keyword to the end of its last line. */
export interface Directive extends Location {
  keyword: string;
  /** What follows the keyword, without comments. */
  rest: string;
}

export interface Macro extends Location {
  name: string;
  parameters: string[];
  body: string;
}

/** The conditions of `#if` and its like, each with whether it holds. */
export type Conditions = Map<string, boolean>;

const DIRECTIVE = /^([ \t]*#[ \t]*)(\w+)((?:\/\*[\s\S]*?\*\/|\\\r?\n|[^\r\n])*)/gm;

const known = new WeakMap<SourceText, Directive[]>();

export function directivesOf(source: SourceText): Directive[] {
  const directives =
    known.get(source) ??
    [...source.text.matchAll(DIRECTIVE)].map(
      ({ index, 0: all, 1: lead = "", 2: keyword = "", 3: rest = "" }) => ({
        source,
        start: index + lead.length,
        end: index + all.length,
        keyword,
        rest: rest
          .replace(/("(?:\\.|[^"\\\n])*")|\/\*[\s\S]*?\*\/|\/\/.*|\\\r?\n/g, (_, text = " ") => text)
          .trim(),
      }),
    );
  known.set(source, directives);
  return directives;
}

export function macrosOf(source: SourceText): Macro[] {
  return directivesOf(source).flatMap((it) => macroOf(it) ?? []);
}

export function macroAround(place: Location): Macro | undefined {
  const directive = directivesOf(place.source).find((it) => contains(it, place));
  return directive && macroOf(directive);
}

/** Whether a place is the name that its `#define` defines. */
export function isMacroName(place: Location): boolean {
  return /#\s*define\s+$/.test(textBefore(place, 40));
}

function macroOf({ source, start, end, keyword, rest }: Directive): Macro | undefined {
  const [head, name, list] = (keyword === "define" && /^(\w+)(?:\(([^)]*)\))?/.exec(rest)) || [];
  if (!head || !name) return undefined;
  return { source, start, end, name, parameters: list?.match(/\w+/g) ?? [], body: rest.slice(head.length) };
}

/** What must hold, and what must not, for the preprocessor to keep a place. An include guard is left out. */
export function conditionsFor({ source, start }: Location): Conditions {
  const open: Directive[][] = [];
  for (const directive of directivesOf(source).filter(({ end }) => end <= start)) {
    if (directive.keyword.startsWith("if")) open.push([directive]);
    else if (directive.keyword.startsWith("el")) open.at(-1)?.push(directive);
    else if (directive.keyword === "endif") open.pop();
  }
  const conditions: Conditions = new Map();
  for (const branches of open)
    for (const branch of branches) {
      const test = testOf(branch);
      if (test) conditions.set(test.condition, (branch === branches.at(-1)) !== test.isNegated);
    }
  return conditions;
}

/** Edits that put the value of each of these conditions into the directives of a file that test it. */
export function withConditions(source: SourceText, conditions: Conditions): TextEdit[] {
  return directivesOf(source).flatMap((directive) => {
    const test = testOf(directive);
    const value = test && conditions.get(test.condition);
    if (!test || value === undefined) return [];
    const { start, end, keyword } = directive;
    return {
      source,
      start,
      end,
      text: `${keyword.startsWith("if") ? "if" : "elif"} ${Number(value !== test.isNegated)}`,
    };
  });
}

function testOf(directive: Directive): { condition: string; isNegated: boolean } | undefined {
  const { keyword, rest, source } = directive;
  if (!/^(el)?if/.test(keyword)) return undefined;
  const spelt = keyword.endsWith("def") ? `${keyword.endsWith("ndef") ? "!" : ""}defined(${rest})` : rest;
  const plain = spelt.replace(/\bdefined\s+(\w+)/g, "defined($1)").replace(/\s/g, "");
  const isNegated = /^!\w+(\(\w+\))?$/.test(plain);
  const condition = plain.slice(Number(isNegated));
  const all = directivesOf(source);
  const next = all[all.indexOf(directive) + 1];
  const isGuard =
    isNegated && next?.keyword === "define" && condition === `defined(${/\w+/.exec(next.rest)?.[0]})`;
  return isGuard ? undefined : { condition, isNegated };
}
