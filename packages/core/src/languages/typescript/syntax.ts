import { type Location, textOf } from "../../support/text/location.js";
import type { SourceText } from "../../support/text/source-text.js";
import type { Search } from "../analysis.js";
import { isPathTo, isWholeString } from "../generic/names.js";
import type { Role, SymbolScope } from "../language.js";
import { closest, isField, spanOf } from "../syntax/nodes.js";
import type { SyntaxNode } from "../syntax/parser.js";
import { isInExportList, isModule } from "./modules.js";

const FUNCTION =
  /^(arrow_function|(generator_)?function(_declaration|_expression|_signature|_type)?|(abstract_)?method_(definition|signature)|(call|construct)_signature|constructor_type)$/;

/** These treat their arguments as text, and look nothing up by them. */
const TAKES_TEXT = /^console\.|\.(startsWith|endsWith|replace(All)?|split|test|match)$/;

const IMPORT = /^import\s[\w$\s,{}*]*\bfrom\b/gm;

/** No server lists an import, and what is called after a dot, `new` or the like is not being declared. */
export function mayDefine(text: string, word: string): boolean {
  const declared = `${word}(?![(<])|(?<!\\.|(?:=>?|\\b(?:new|return|await)) )${word}`;
  return new RegExp(`(?=${word})(?:${declared})`).test(text.replace(IMPORT, ""));
}

/** The lists of CommonJS, `module.exports = { a }` and `const { a } = require()`, count as those of modules do. */
export function roleOf(node: SyntaxNode): Role {
  const parent = node.parent?.type ?? "";
  switch (node.type) {
    case "comment":
    case "jsx_text":
    case "hash_bang_line":
      return "comment";
    case "string_fragment":
    case "template_string":
    case "regex_pattern":
      return "string";
    case "shorthand_property_identifier":
      return /^module\.exports\s*=\s*\{/.test(node.parent?.parent?.text.slice(0, 40) ?? "")
        ? "import"
        : "shorthand";
    case "shorthand_property_identifier_pattern":
      return /^require\(/.test(node.parent?.parent?.childForFieldName("value")?.text ?? "")
        ? "import"
        : "binding";
    case "statement_identifier":
      return "other";
    case "property_identifier":
    case "private_property_identifier":
      return parent === "jsx_attribute" || node.parent?.parent?.type === "object" ? "key" : "member";
    case "identifier":
    case "type_identifier":
      if (/^(import_(specifier|clause)|export_specifier|namespace_import)$/.test(parent)) return "import";
      // `<a>` is an element of HTML, whatever a variable `a` holds.
      if (/^jsx_\w+_element$/.test(parent) && /^[a-z]/.test(node.text)) return "other";
      return parent === "nested_type_identifier" && isField(node, "name") ? "member" : "variable";
    default:
      // A keyword that is spelt like the name, as `get` and `type` are.
      return node.isNamed && !/^(predefined_type|this|undefined)$/.test(node.type) ? "unknown" : "other";
  }
}

export function scopeOf(node: SyntaxNode, source: SourceText): SymbolScope {
  const wholeFile = { start: 0, end: source.text.length };
  if (node.type === "private_property_identifier") return { kind: "member", scope: wholeFile };
  if (
    /^(member|key|shorthand|string)$/.test(roleOf(node)) ||
    isParameterProperty(node) ||
    isDestructuredArgument(node)
  )
    return { kind: "member" };
  const owner = closest(isField(node, "name") ? node.parent?.parent : node.parent, FUNCTION);
  if (owner) return { kind: "local", scope: spanOf(owner) };
  const isPrivate = isModule(source) && !isExported(node, source) && !/\.d\.[cm]?ts$/.test(source.path);
  return isPrivate ? { kind: "top-level", scope: wholeFile } : { kind: "top-level" };
}

export function isParameterProperty({ parent }: SyntaxNode): boolean {
  const isModifier = (child: SyntaxNode | null) =>
    /^(accessibility_modifier|readonly|override_modifier)$/.test(child?.type ?? "");
  return !!parent?.type.endsWith("_parameter") && parent.children.some(isModifier);
}

/** The `k` of `function f({ k })`. */
function isDestructuredArgument(node: SyntaxNode): boolean {
  const pattern = roleOf(node) === "binding" ? closest(node, /^object_pattern$/) : undefined;
  return /^(\w+_parameter|formal_parameters)$/.test(pattern?.parent?.type ?? "");
}

function isExported(node: SyntaxNode, source: SourceText): boolean {
  return (
    node.type === "comment" ||
    !!closest(node, /^(export_statement|ambient_declaration)$/) ||
    isInExportList(node.text, source)
  );
}

export function isPublic(name: string, statement: string, source: SourceText): boolean {
  return !isModule(source) || /^(export|declare|@)/.test(statement) || isInExportList(name, source);
}

export function mayName(node: SyntaxNode, match: Location, { kind }: Search): boolean {
  const role = roleOf(node);
  if (kind === "local" || role === "comment") return false;
  // The factory of a mocked module lists its exports.
  if (role !== "string")
    return callsAround(node).some((callee) => /\b(mock|doMock|unstable_mockModule|module)$/.test(callee));
  const string = node.type === "string_fragment" ? (node.parent ?? node) : node;
  const place = string.parent?.type ?? "";
  const isFirstArgument = place === "arguments" && !string.previousNamedSibling;
  const isTitle =
    isFirstArgument &&
    /^(describe|it|test|suite|context|bench|import|require)\b/.test(callsAround(node)[0] ?? "");
  if (isTitle || /^(import|export)_statement$/.test(place)) return false;
  const [callee = ""] = callsAround(node);
  // A snapshot prints the names of classes and fields.
  const isPrinted =
    kind === "member"
      ? /^"?:/.test(match.source.text.slice(match.end, match.end + 2))
      : /^[A-Z]/.test(textOf(match));
  if (isPrinted && callee.endsWith("InlineSnapshot")) return true;
  if (place === "arguments" && TAKES_TEXT.test(callee)) return false;
  // A message may put a name in backticks.
  if (/\s/.test(node.text) && match.start > node.startIndex && match.source.text[match.start - 1] === "`")
    return false;
  if (kind === "member") return isPathTo(match);
  // A string that is only compared stands for an export if the other side is a function's name.
  const compared =
    place === "switch_case"
      ? closest(string, /^switch_statement$/)?.childForFieldName("value")
      : /^[!=]==?$/.test(string.parent?.childForFieldName("operator")?.text ?? "") && string.parent;
  return isWholeString(match) && (!compared || /\b(name|key)\b/i.test(compared.text));
}

/** What is called, for each call that holds a node, innermost first. */
function callsAround(node: SyntaxNode | null): string[] {
  const call = closest(node, /^call_expression$/);
  return call ? [call.childForFieldName("function")?.text ?? "", ...callsAround(call.parent)] : [];
}
