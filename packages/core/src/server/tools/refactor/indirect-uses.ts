import type { TextMatch } from "../../../catalogue/results.js";
import { isScript } from "../../../languages/file-types.js";
import type { SourceText } from "../../../support/text/source-text.js";
import { escapeRegex } from "../../../support/words.js";
import { filesHolding } from "../../workspace/ripgrep.js";
import { moduleNameOf } from "../references/aliases.js";
import { wordOffsets } from "../references/find-occurrences.js";
import { kindredFiles, textMatch } from "../references/gather.js";
import type { Occurrence } from "../references/occurrence.js";
import type { Survey } from "../references/survey.js";

const TEMPLATE = /\.(html?|jinja2?|j2|njk|erb|ejs|hbs|pug|twig|tmpl|gohtml|mdx|ipynb)$/;
const SETTINGS = /(\.(toml|cfg|ini|ya?ml|json|xml|properties)|(^|\/)(Procfile|Dockerfile))$/;

/** Uses that no language server sees: a dotted path in a string or a setting, a template, a default import. */
export async function indirectUses(
  survey: Survey,
  counts: (occurrence: Occurrence) => boolean,
  others: Iterable<SourceText>,
): Promise<TextMatch[]> {
  const { name, isPrivate } = survey.target;
  if (isPrivate) return [];
  const isQualified = ({ text }: SourceText, start: number) =>
    /\w[.:]$/.test(text.slice(Math.max(0, start - 2), start));
  const found = survey.occurrences
    .filter((o) => o.role === "text" && counts(o) && isQualified(o.source, o.start))
    .filter(({ source, start }) => /["']/.test(source.text[start + name.length] ?? ""))
    .map((o) => textMatch(o.source, o.start));
  for (const source of others) {
    const isTemplate = TEMPLATE.test(source.path);
    if (!isTemplate && !SETTINGS.test(source.path)) continue;
    for (const start of wordOffsets(source, name)) {
      if (isTemplate || isQualified(source, start)) found.push(textMatch(source, start));
    }
  }
  return [...found, ...(await defaultImports(survey))];
}

/** A default export is imported under any name, also from where the language server does not look. */
async function defaultImports({ project, call, target }: Survey): Promise<TextMatch[]> {
  const { source, start, line } = target.definition;
  if (
    !isScript(source.path) ||
    !/\bexport\s+default\b[\w\s*]*$/.test(source.text.slice(source.lineStart(line), start))
  )
    return [];
  const module = moduleNameOf(source.path);
  const specifier = `["'][^"'\\n]*/${escapeRegex(module)}(/index)?(\\.\\w+)?["']`;
  const taking = new RegExp(
    `(import\\s+[\\w$]+[^;"']*|\\bdefault\\b[^;"']*from\\s*|(import|require)\\(\\s*)${specifier}`,
    "g",
  );
  const files = await filesHolding(project.root, module, kindredFiles(project, source.path), call.signal);
  return files.flatMap((file) => {
    const importer = project.files.read(file);
    const imports = [...importer.text.matchAll(taking)].filter(([text]) => !/^import\s+type\s*\{/.test(text));
    return imports.map(({ index }) => textMatch(importer, index));
  });
}
