import { contains, type Location, textBefore } from "../../support/text/location.js";
import type { SourceText } from "../../support/text/source-text.js";
import { escapeRegex } from "../../support/words.js";
import type { Analysis } from "../analysis.js";
import { addImports } from "../imports.js";
import type { Binding, Import, Proposal } from "../moving.js";
import { closest, readNodes } from "../syntax/nodes.js";
import type { SyntaxNode } from "../syntax/parser.js";
import { imports } from "./imports.js";
import { callOf, isDoctest, isTest, TAKES_MODULE } from "./strings.js";
import { roleOf } from "./syntax.js";

/** The dotted names of moved modules outside import statements: in expressions, in strings and in settings. */
export async function dottedNames(
  analysis: Analysis,
  source: SourceText,
  names: ReadonlyMap<string, string>,
  bindings: readonly Binding[],
  proposal: Proposal,
): Promise<void> {
  const changed = [...names]
    .filter(([from, to]) => from && from !== to)
    .map(([from]) => from)
    .sort((a, b) => b.length - a.length);
  if (changed.length === 0) return;
  const pattern = new RegExp(`(?<![\\w./-])(${changed.map(escapeRegex).join("|")})(?![\\w/-]|\\.py\\b)`, "g");
  const places = [...source.text.matchAll(pattern)]
    .map(({ index, 0: name }) => ({ source, start: index, end: index + name.length, name }))
    .filter((at) => !bindings.some(({ statement }) => contains(statement, at)));
  const firstWords = places.map((at) => ({ ...at, end: at.start + 1 }));
  const syntax = /\.pyi?$/.test(source.path) ? await readNodes(firstWords, contextOf) : [];
  const whole = bindings.filter(({ imported }) => !imported);
  const missing: Import[] = [];
  for (const [i, { name, ...at }] of places.entries()) {
    const text = names.get(name) ?? name;
    if (syntax[i]?.role !== "variable") {
      const verdict = verdictOn(at, name, syntax[i], analysis);
      if (verdict === "certain") proposal.edits.push({ ...at, text });
      if (verdict === "possible") proposal.doubts.push({ at, text, reason: "this may be the module's name" });
    } else if (name.includes(".") && whole.some(({ local }) => local === name.split(".")[0])) {
      proposal.edits.push({ ...at, text });
      if (!whole.some(({ module }) => module === name || module.startsWith(`${name}.`)))
        missing.push({ module: text, imported: "", local: text.split(".")[0] ?? "" });
    }
  }
  if (missing.length > 0) proposal.edits.push(...(await addImports(imports, source, missing)));
}

function contextOf(node: SyntaxNode) {
  const string = closest(node, /^string$/);
  const parts = string?.parent?.type === "concatenated_string" ? string.parent.namedChildren : [string];
  return {
    role: roleOf(node),
    callee: string ? callOf(string).callee : "",
    isDoc: string?.parent?.type === "expression_statement",
    isSentence: parts.some((part) => /\s/.test(part?.text ?? "")),
  };
}

function verdictOn(
  at: Location,
  name: string,
  context: ReturnType<typeof contextOf> | undefined,
  analysis: Analysis,
) {
  const { source, start, end } = at;
  const [before, after] = [textBefore({ source, start }, 80), source.text.slice(end, end + 80)];
  const line = source.lineText(source.lineAt(start));
  const isDotted = name.includes(".") || /^[.:]\w/.test(after);
  const isCommand = /\bimport\b|-m /.test(line);
  if (context?.isDoc || /\.(md|rst|txt)$|^[A-Z-]+$/.test(source.path))
    return isDoctest(at, analysis) ? "possible" : "prose";
  if (!context) {
    const isEntryPoint =
      /(^|\/)pyproject\.toml$/.test(source.path) && /= *["']$/.test(before) && /^:\w+["']/.test(after);
    return isEntryPoint ? "certain" : isDotted || isCommand ? "possible" : "prose";
  }
  if (context.role !== "string") return "prose";
  const isRun = /\bsys\.executable,\s*["']-m["'],\s*["']$/.test(before) && /^["']/.test(after);
  if (isRun || (/["']$/.test(before) && TAKES_MODULE.test(context.callee))) return "certain";
  if (!context.isSentence) return isDotted ? "possible" : "prose";
  // A test may expect a `repr`, which holds the module's name. A sentence that the code spells out itself does not change.
  const spelt = name + (/^(\.\w+)*/.exec(after)?.[0] ?? "");
  const isSpeltOut = () =>
    analysis
      .holders(spelt, source.path)
      .some((other) => !isTest(other.path) && other.text.includes(before.slice(-1) + spelt));
  const isCode = /(\b(from|import)|-m) +$/.test(before) && isCommand;
  return isCode || (isDotted && isTest(source.path) && !isSpeltOut()) ? "possible" : "prose";
}
