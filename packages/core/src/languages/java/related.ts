import { type Location, type TextEdit, textOf } from "../../support/text/location.js";
import type { Search } from "../analysis.js";
import { ownerOf, supertypes } from "../hierarchy.js";
import { childrenOf, closest, locationOf, readNode, readNodes } from "../syntax/nodes.js";
import type { SyntaxNode } from "../syntax/parser.js";
import { annotationsOf, holderOf, modifiersOf, sortOf, TYPE } from "./syntax.js";

/** Added to a name to find it in the server's edits. */
const MARK = "Qz9Probe";

/** A type's constructors, a record component's accessor, and the methods that override each other. */
export async function related(search: Search, declarations: readonly Location[]): Promise<Location[]> {
  const { origin } = search;
  if (!declarations.includes(origin)) return [];
  const facts = await readNode(origin, (node) => ({
    sort: sortOf(node),
    parts: partsOf(node).map((part) => locationOf(origin.source, part)),
    isVirtual: !modifiersOf(holderOf(node)).some(({ type }) => type === "private"),
    isOverride: annotationsOf(holderOf(node)).includes("Override"),
  }));
  if (facts?.sort === "component" || (facts?.sort === "method" && facts.parts.length > 0))
    await doubtInterfaces(search);
  if (facts?.sort !== "method" || !facts.isVirtual || facts.parts.length > 0) return facts?.parts ?? [];
  return overrides(search, facts.isOverride);
}

/** The other declarations in a type's body that must have the same name. */
function partsOf(node: SyntaxNode): SyntaxNode[] {
  const sort = sortOf(node);
  const type = closest(node, TYPE);
  const members = childrenOf(type?.childForFieldName("body")).flatMap((it) =>
    it.type === "enum_body_declarations" ? childrenOf(it) : it,
  );
  const named = (list: SyntaxNode[]) =>
    list.flatMap((it) => it.childForFieldName("name") ?? []).filter(({ text }) => text === node.text);
  const isAccessor = (it: SyntaxNode) =>
    it.type === "method_declaration" && childrenOf(it.childForFieldName("parameters")).length === 0;
  if (sort === "type") return named(members.filter((it) => it.type.endsWith("constructor_declaration")));
  if (sort === "component") return named(members.filter(isAccessor));
  const isOwnAccessor = members.some((it) => it.id === node.parent?.id && isAccessor(it));
  return isOwnAccessor ? named(childrenOf(type?.childForFieldName("parameters"))) : [];
}

/** Only jdtls's rename finds all of them, such as an inherited method that implements a subclass's interface. */
async function overrides(search: Search, isOverride: boolean): Promise<Location[]> {
  const { analysis, origin, name } = search;
  const edits = await analysis.rename(origin, name + MARK);
  if (edits.length === 0) {
    const reason = "it overrides a method of a library or the JDK, or jdtls cannot tell what it overrides";
    search.object({ at: origin, reason, isFinal: true });
    return [];
  }
  const renamed = edits.flatMap((edit) => marked(edit, name));
  const sorts = await readNodes(renamed, sortOf);
  const family = renamed.filter((_, i) => sorts[i] === "method");
  if (isOverride && family.length < 2)
    search.object({ at: origin, reason: "it overrides a method that jdtls does not find" });
  for (const member of family) {
    const owner = await ownerOf(analysis, member);
    for (const at of owner ? (await supertypes(analysis, [owner], false)).unresolved : [])
      search.object({ at, reason: "it may override a method of this type, which does not resolve" });
  }
  const implementing = await readNodes(search.matches, (node) =>
    sortOf(node) === "component" ? !!closest(node, TYPE)?.childForFieldName("interfaces") : false,
  );
  for (const at of search.matches.filter((_, i) => implementing[i])) {
    const record = await ownerOf(analysis, at);
    const bases = record ? (await supertypes(analysis, [record], false)).types : [];
    if (bases.some((base) => family.some(({ source }) => source === base.source)))
      search.object({ at, reason: "this component's accessor may implement it" });
  }
  return family;
}

/** jdtls gives one edit from a file's first change to its last. These are the names in it that got the mark. */
function marked({ source, start, end, text }: TextEdit, name: string): Location[] {
  const [before, after] = [textOf({ source, start, end }).split(name), text.split(name)];
  let at = start;
  return before.slice(0, -1).flatMap((gap, i) => {
    at += gap.length + name.length;
    return after[i + 1]?.startsWith(MARK) ? { source, start: at - name.length, end: at } : [];
  });
}

/** An accessor that is not written out can implement a method, and jdtls does not connect the two. */
async function doubtInterfaces(search: Search): Promise<void> {
  const { analysis, origin, name } = search;
  const record = await ownerOf(analysis, origin);
  const { types, unresolved } = await supertypes(analysis, record ? [record] : []);
  const declaring = types.filter(({ chain }) => chain.at(-1)?.children.some((it) => it.name === name));
  if (declaring.length + unresolved.length > 0)
    search.object({ at: origin, reason: "its accessor may implement a method of an interface" });
}
