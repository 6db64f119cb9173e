import { SerenaError } from "../../../support/errors.js";
import { offsetMapper, withEndingsOf } from "../../../support/text/line-endings.js";
import { bounded, compilePattern } from "../../../support/text/pattern.js";
import { type SourceText, withLineFeeds } from "../../../support/text/source-text.js";
import type { Span, Splice } from "../../../support/text/splice.js";

export interface Replacement {
  needle: string;
  repl: string;
  mode?: "literal" | "regex" | undefined;
}

export const MAX_MATCHES = 100_000;

/** Gives a function that finds the splices of a replacement in one file. Any line ending matches any other. */
export function replacer({ needle, repl, mode }: Replacement): (source: SourceText) => Splice[] {
  const pattern =
    mode === "regex" ? compilePattern(withLineFeeds(needle).replace(/\\r\\n|\\./gs, dropCr)) : undefined;
  return (source) => {
    const text = withLineFeeds(source.text);
    const found = pattern
      ? bounded(() => matchPattern(source.path, text, pattern, repl))
      : occurrences(text, withLineFeeds(needle)).map((span) => ({ ...span, text: repl }));
    if (found.length > MAX_MATCHES) throw tooManyMatches();
    const inSource = offsetMapper(source.text);
    return found.map((it) =>
      withEndingsOf(source, { start: inSource(it.start), end: inSource(it.end) }, it.text),
    );
  };
}

function dropCr(token: string): string {
  return token === "\\r\\n" ? "\\n" : token;
}

export function tooManyMatches(): SerenaError {
  return new SerenaError("too_large", `The needle matches over ${MAX_MATCHES} times. Narrow it.`);
}

function occurrences(text: string, needle: string): Span[] {
  const found: Span[] = [];
  for (let at = text.indexOf(needle); at >= 0 && found.length <= MAX_MATCHES; ) {
    found.push({ start: at, end: at + needle.length });
    at = text.indexOf(needle, at + needle.length);
  }
  return found;
}

function matchPattern(file: string, text: string, pattern: RegExp, repl: string): Splice[] {
  const found: Splice[] = [];
  for (const match of text.matchAll(pattern)) {
    const span = { start: match.index, end: match.index + match[0].length };
    refuseOverreach(file, text, pattern, span);
    const expanded = repl.replace(/\$!(\d+)/g, (reference, group) => {
      if (Number(group) < match.length) return match[Number(group)] ?? "";
      throw new SerenaError("invalid_argument", `repl uses ${reference}, and the needle has no such group.`);
    });
    if (found.push({ ...span, text: expanded }) > MAX_MATCHES) break;
  }
  return found;
}

/**
 * Refuses a match that holds another. `start.*?end` matches from the first `start`, although a later one may have
 * been meant.
 */
function refuseOverreach(file: string, text: string, pattern: RegExp, { start, end }: Span): void {
  const lineBreak = text.slice(start, end).indexOf("\n");
  const opening = /^(?:\^|\\b)?((?:\w| |\\\W){2,})(?![*+?{])/.exec(pattern.source)?.[1];
  if (lineBreak < 0 || !opening || !/\.[*+]|\[\\s\\S\]/.test(pattern.source)) return;
  const again = new RegExp(pattern);
  again.lastIndex = start + lineBreak + 1;
  const inner = again.exec(text);
  if (!inner || inner.index >= end || inner.index + inner[0].length > end) return;
  const lineAt = (offset: number) => text.slice(0, offset).split("\n").length;
  throw new SerenaError(
    "ambiguous",
    `The match at ${file}:${lineAt(start)}-${lineAt(end)} holds another, from line ${lineAt(inner.index)}. ` +
      "Make the needle's start unique. In a regex, . crosses lines and [^\\n] does not.",
  );
}

/** Control characters are text in no encoding, wherever they stand. */
export function isBinary(source: SourceText): boolean {
  // biome-ignore lint/suspicious/noControlCharactersInRegex: they are what is looked for
  return source.isBinary || (source.isEncodingUnknown && /[\0-\x08\x0e-\x19]/.test(source.text));
}
