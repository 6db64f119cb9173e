import { isPathTo, isWholeString } from "../../../languages/generic/names.js";
import { languageOf } from "../../../languages/index.js";
import { type Location, textBefore } from "../../../support/text/location.js";
import type { Verdict } from "./audit.js";
import type { UseSearch } from "./use-search.js";

export const DOCUMENT =
  /(\.(md|markdown|rst|txt|adoc|tex|css|scss|less|csv|tsv|sql|log|patch|diff)|(^|\/)(?=[A-Z]+[^/.]*$)[A-Z_-]+)$/;
const TEMPLATE = /\.(html?|jinja2?|j2|njk|erb|ejs|hbs|mustache|pug|twig|tm?pl|gohtml|liquid|xml|txt)$/;

/** The settings of tools. Their keys are those tools' own, and not fields of the project's types. */
const TOOL_SETTINGS =
  /(^|\/)(\.[^/]+|\.github\/.*|[\w.-]*(package|lock|config|workspace|pyproject|turbo|biome|tox|setup|Cargo|composer)[\w.-]*)$/;
const DATA = /\.(json[c5l]?|ya?ml|toml|ini|cfg|snap)$/;

/** The verdict on a match in a file that the symbol's language server does not read. */
export function foreignVerdict({ language, kind, analysis }: UseSearch, match: Location): Verdict {
  const { source, start, end } = match;
  if (languageOf(source.path) === language || language.isUsedFrom(source)) return "possible-use";
  if (language.isRunExample?.(match, analysis) || language.isNamedIn?.(match)) return "possible-use";
  const [before, after] = [textBefore({ source, start }, 400), source.text.slice(end, end + 4)];
  if (kind === "parameter") return "prose";
  if (TEMPLATE.test(source.path) && isInExpression(source.text.slice(0, start), before))
    return "possible-use";
  if (DOCUMENT.test(source.path)) return "prose";
  const isQualified = /\w[.:]$/.test(before);
  // Another language reaches the symbol only through a path in a string.
  if (analysis.project.files.tree.languageOf(source.path)?.onDemand === false)
    return isQualified && isPathTo(match) ? "possible-use" : "other-symbol";
  // `shop.cli:main` names a function, where `https://shop.example/main` and `matrix.version` do not.
  const path = /[\w.:/-]*$/.exec(before)?.[0] ?? "";
  if (isQualified && !path.includes("//") && (kind === "top-level" || /[A-Z]/.test(path)))
    return "possible-use";
  const isKey = (isWholeString(match) || /(^|\n)[\s-]*$/.test(before)) && /^["']?\s*[:=]/.test(after);
  return kind === "member" && isKey && DATA.test(source.path) && !TOOL_SETTINGS.test(source.path)
    ? "possible-use"
    : "prose";
}

/** Inside `{{ }}`, `{% %}`, `<% %>`, a script or an attribute that holds code. */
function isInExpression(all: string, near: string): boolean {
  const isInScript = all.lastIndexOf("<script") > all.lastIndexOf("</script");
  return (
    isInScript ||
    /(\{\{|\{%|<%|\$\{)((?!\}\}|%\}|%>)[^}])*$|\s(on\w+|[[(*:@][\w.-]+[\])]*|v-[\w:.-]+)="[^"]*$/.test(near)
  );
}
