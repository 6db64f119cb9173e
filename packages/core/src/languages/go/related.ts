import path from "node:path";
import type { Location } from "../../support/text/location.js";
import type { SourceText } from "../../support/text/source-text.js";
import type { Search } from "../analysis.js";
import { sameSymbolIn } from "../companions.js";
import type { Objection } from "../language.js";
import { childrenOf, closest, readNode } from "../syntax/nodes.js";

/** The standard library finds these with a type assertion, which no checker sees. */
const ASSERTED =
  /^(String|GoString|Error|Format|Unwrap|Is|As|(Unm|M)arshal\w+|Scan|Value|ReadFrom|WriteTo|LogValue)$/;

/** The same declaration for other platforms, and the methods that an interface ties to this one. */
export async function related(search: Search, declarations: readonly Location[]): Promise<Location[]> {
  const { analysis, kind, matches } = search;
  const packageOf = ({ path: file, text }: SourceText) =>
    `${path.posix.dirname(file)} ${/^package (\w+)/m.exec(text)?.[1]}`;
  const found: Location[] = [];
  for (const declaration of kind === "local" ? [] : declarations) {
    const files = matches.filter(({ source }) => packageOf(source) === packageOf(declaration.source));
    found.push(
      ...(await sameSymbolIn(analysis, declaration, [...new Set(files.map(({ source }) => source.path))])),
    );
    if (kind === "member" && declaration.source.text[declaration.end] === "(")
      found.push(...((await analysis.implementations(declaration)) ?? []));
  }
  return found;
}

export async function objections(
  { name, kind, origin }: Search,
  action: "rename" | "delete",
): Promise<Objection[]> {
  if (kind === "top-level" && /^(init|main)$/.test(name))
    return [{ at: origin, reason: "the language calls it by its name", isFinal: true }];
  const reason = await readNode(origin, (node) => {
    const declaration = node.parent;
    if (declaration?.type === "method_declaration" && ASSERTED.test(name))
      return "the standard library looks for a method of this name";
    if (declaration?.type === "field_declaration" && /^\p{Lu}/u.test(name)) {
      const fields = childrenOf(declaration.parent);
      const isTagged = !!declaration.childForFieldName("tag");
      if (fields.some((field) => field.childForFieldName("tag")) && (action === "delete" || !isTagged))
        return "its struct has tags, so it is encoded by its fields' names";
    }
    const isCounted = /\biota\b/.test(closest(node, /^const_declaration$/)?.text ?? "");
    const isLast = childrenOf(declaration?.parent).at(-1)?.id === declaration?.id;
    if (action === "delete" && isCounted && !isLast)
      return "the constants after it would change their values";
    return /^\/\/(export|go:linkname) /m.test(declaration?.previousSibling?.text ?? "")
      ? "other code links to it by name"
      : undefined;
  });
  return reason ? [{ at: origin, reason }] : [];
}
