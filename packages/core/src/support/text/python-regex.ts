const WORD = "[\\p{L}\\p{N}_]";

/** What Python's `re` means by these. Its word characters are those of every script. */
const MEANINGS: Record<string, string> = {
  "\\w": WORD,
  "\\W": "[^\\p{L}\\p{N}_]",
  "\\b": `(?:(?<=${WORD})(?!${WORD})|(?<!${WORD})(?=${WORD}))`,
  "\\B": `(?:(?<=${WORD})(?=${WORD})|(?<!${WORD})(?!${WORD}))`,
  "\\A": "(?<![\\s\\S])",
  "\\Z": "(?![\\s\\S])",
  "(?P<": "(?<",
};

const TOKEN =
  /\\[pPu]\{\w+\}|\\.|\[\^?\]?(?:\\.|[^\]\\])*\]|\{(?:\d+|\d*,\d*)\}|\(\?P<|\(\?P=\w+\)|[{}\]]/gsu;

/** Rewrites a regular expression of Python's syntax for JavaScript's `v` flag, which is stricter about escapes. */
export function fromPython(pattern: string): string {
  return pattern.replace(TOKEN, (token) => {
    if (token.startsWith("[")) return characterClass(token);
    if (token.startsWith("(?P=")) return `\\k<${token.slice(4, -1)}>`;
    if (token.length > 1 && token.startsWith("{")) return token.replace("{,", "{0,");
    return MEANINGS[token] ?? literal(token);
  });
}

function characterClass(token: string): string {
  const opening = token.startsWith("[^") ? "[^" : "[";
  const members = token.slice(opening.length, -1).match(/\\[pPu]\{\w+\}|\\.|./gsu) ?? [];
  const rewritten = members.map((member, i) => {
    if (/^\\w$/i.test(member)) return MEANINGS[member];
    const ends = [members[i - 1], members[i + 1]];
    const isRange =
      member === "-" && members[i - 2] !== "-" && ends.every((end) => end && !/^\\[wds]$/i.test(end));
    return isRange ? member : literal(member);
  });
  return `${opening}${rewritten.join("")}]`;
}

/** A sign, escaped or not, by its number. Letters, digits and their escapes stay. */
function literal(token: string): string {
  const sign = /^\\?([^\dA-Za-z])$/su.exec(token)?.[1];
  return sign ? `\\u{${sign.codePointAt(0)?.toString(16)}}` : token;
}
