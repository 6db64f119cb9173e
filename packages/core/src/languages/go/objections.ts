import type { Location } from "../../support/text/location.js";
import type { Search } from "../analysis.js";
import type { Objection } from "../language.js";
import { childrenOf, closest, readNodes } from "../syntax/nodes.js";
import type { SyntaxNode } from "../syntax/parser.js";
import { buildLineOf } from "./constraints.js";
import { inExampleNames } from "./examples.js";
import { methodsAmong } from "./related.js";

type Action = "rename" | "delete";

/** The standard library finds these with a type assertion, which no checker sees. */
const ASSERTED =
  /^(String|GoString|Error|Format|Unwrap|Is|As|(Unm|M)arshal\w+|Gob(En|De)code|Scan|Value|ReadFrom|WriteTo|LogValue|IsZero|Timeout|Temporary|IsBoolFlag)$/;

/** Packages that write a struct under the names of its fields. */
const ENCODERS = /"(encoding\/(json|xml|gob)|[^"\s]*\/(go-)?(yaml|toml|bson|mapstructure|msgpack)[^"\s]*)"/;

export async function objections(search: Search, action: Action): Promise<Objection[]> {
  const { name, kind, origin, declarations, matches, confirmed } = search;
  if (kind === "local") return [];
  const isMain = name === "main" && /^package main\b/m.test(origin.source.text);
  const isTestMain = name === "TestMain" && origin.source.path.endsWith("_test.go");
  if (kind === "top-level" && (name === "init" || isMain || isTestMain))
    return [{ at: origin, reason: "the language calls it by its name", isFinal: true }];

  const reasons = await readNodes(declarations, (node, at) => reasonAt(node, at, search, action));
  const found = declarations.flatMap((at, i) => (reasons[i] ? { at, reason: reasons[i] } : []));
  const [own, others] = [
    await methodsAmong(declarations),
    await methodsAmong(matches.filter((match) => !confirmed.includes(match))),
  ];
  for (const { at, isUnlisted } of own.length > 0 ? others : [])
    if (isUnlisted || own.some((it) => it.isUnlisted))
      found.push({ at, reason: "an interface that is unnamed, local or generic may tie this method to it" });
  if (action === "rename") return found;
  for (const at of await inExampleNames(search)) found.push({ at, reason: "this example is named after it" });
  for (const at of declarations.filter(({ source }) => buildLineOf(source)))
    if ((await search.analysis.references(at)).length === 0)
      found.push({
        at,
        reason: "gopls does not build this file, so it cannot check what a delete leaves unused",
      });
  return found;
}

function reasonAt(
  node: SyntaxNode,
  { source }: Location,
  search: Search,
  action: Action,
): string | undefined {
  const { name } = search;
  const declaration = node.parent;
  if (!declaration) return undefined;
  if (/^\/\/ Code generated .* DO NOT EDIT\.\r?$/m.test(source.text)) return "its file is generated";
  if (declaration.type === "method_declaration" && ASSERTED.test(name) && mayBeAsserted(declaration, name))
    return "the standard library looks for a method of this name";
  if (declaration.type === "function_declaration" && !declaration.childForFieldName("body"))
    return "its body is in assembly or in another package, under this name";
  if (declaration.type === "field_declaration") return fieldReason(declaration, search, action);
  if (action === "rename") return undefined;
  if (source.path.endsWith("_test.go") && /^(Test|Benchmark|Fuzz|Example)(?!\p{Ll})/u.test(name))
    return "go test runs it";
  if (declaration.type === "var_spec" && declaration.descendantsOfType("call_expression").length > 0)
    return "its value comes from a call, which may act by being made";
  const later = childrenOf(declaration.parent).filter(
    ({ startIndex }) => startIndex > declaration.startIndex,
  );
  const isCounted = /\biota\b/.test(closest(node, /^const_declaration$/)?.text ?? "") && later.length > 0;
  const isRepeated = later[0]?.type === "const_spec" && !later[0].childForFieldName("value");
  return declaration.type === "const_spec" && (isCounted || isRepeated)
    ? "the constants after it would change their values"
    : undefined;
}

/** `Format` is a common name, and `fmt` calls only one that takes a state and a verb. */
function mayBeAsserted(method: SyntaxNode, name: string): boolean {
  return name !== "Format" || !!method.childForFieldName("parameters")?.text.includes(",");
}

function fieldReason(
  field: SyntaxNode,
  { analysis, name, origin }: Search,
  action: Action,
): string | undefined {
  if (action === "delete" && !field.childForFieldName("name")) return "it lends its methods to the struct";
  const users = [origin.source, ...analysis.holders(typeNameOf(field) ?? name, origin.source.path)];
  if (action === "delete" && users.some(({ text }) => /"(unsafe|encoding\/binary|C)"/.test(text)))
    return "the layout of its struct may matter, as unsafe, encoding/binary or cgo is used beside it";
  if (!/^\p{Lu}/u.test(name)) return undefined;
  const tag = field.childForFieldName("tag")?.text ?? "";
  // `json:",omitempty"` keeps the field's own name.
  if (action === "rename" && /:"[^",]/.test(tag) && !/:"[",]/.test(tag)) return undefined;
  if (childrenOf(field.parent).some((it) => it.childForFieldName("tag")))
    return "its struct has tags, so it is encoded by its fields' names";
  return users.some(({ text }) => ENCODERS.test(text))
    ? "its struct may be encoded by its fields' names"
    : undefined;
}

function typeNameOf(field: SyntaxNode): string | undefined {
  return closest(field, /^type_spec$/)?.childForFieldName("name")?.text;
}
