import { type Location, textBefore, textOf } from "../../support/text/location.js";
import type { Search } from "../analysis.js";

/** The words that most languages reserve. */
const USUAL =
  "and break case catch class const continue def default do else elseif end enum false fn for fun function if in " +
  "let local match new nil not null or return self static struct switch then this throw true try until val var void while";

const FILE_NAME = /\.([cm]?[jt]sx?|py|go|md|json|html|css|txt|ya?ml|png|svg|sql)$/;

export function reservedWordProblem(
  search: Pick<Search, "name">,
  name: string,
  reserved = USUAL,
): string | undefined {
  // A sign that the old name has, such as Ruby's `?`, is allowed in the new one.
  const bare = [...name].filter((sign) => !"$#?!".includes(sign) || !search.name.includes(sign)).join("");
  if (!/^[_\p{ID_Start}]\p{ID_Continue}*$/u.test(bare)) return "is not a valid name";
  return reserved.split(" ").includes(name) ? "is a reserved word" : undefined;
}

/** The string around a match, if all of it is names with `separators` between them. */
export function namesAround({ source, start, end }: Location, separators = ".:"): string | undefined {
  const part = `[\\w$${separators}]*`;
  const before = new RegExp(`["'\`](${part})$`).exec(textBefore({ source, start }, 300));
  const after = new RegExp(`^(${part})["'\`]`).exec(source.text.slice(end, end + 300));
  return before && after ? before[1] + source.text.slice(start, end) + after[1] : undefined;
}

export function isWholeString(match: Location): boolean {
  return namesAround(match)?.length === match.end - match.start;
}

/** Whether the string around a match is the name, or a path through it such as `shop.cart:total`. */
export function isPathTo(match: Location): boolean {
  const text = namesAround(match);
  if (!text || /^[.:]|[.:]$/.test(text)) return false;
  return text.endsWith(textOf(match)) || !FILE_NAME.test(text);
}
