import { keyOf, type Location, textBefore } from "../../support/text/location.js";
import type { Search } from "../analysis.js";
import { sameSymbolIn } from "../companions.js";
import { computedNames } from "../computed-names.js";
import { familyOf, membersNamed, ownerOf } from "../hierarchy.js";
import type { Objection } from "../language.js";
import { childrenOf, closest, locationOf, readNodes } from "../syntax/nodes.js";
import type { SyntaxNode } from "../syntax/parser.js";
import { throughCasts } from "./casts.js";
import { keysAsData } from "./object-keys.js";

const IMPLICIT = /^(constructor|toString|toJSON|valueOf)$/;

/** Frameworks and test runners look for these exports. */
const CONVENTIONAL =
  /^(GET|POST|PUT|PATCH|DELETE|HEAD|OPTIONS|get(ServerSide|Static)(Props|Paths)|generate(Metadata|StaticParams)|metadata|loader|actions?|load|middleware|handler|(de)?activate)$/;

/** The same declaration in a `.d.ts` file, and the members of subtypes in projects that the server did not search. */
export async function related(search: Search, declarations: readonly Location[]): Promise<Location[]> {
  const { analysis, name, kind, scope } = search;
  const found = [...(await sharingACall(search)), ...reexports(search)];
  for (const declaration of scope ? [] : declarations) {
    const file = declaration.source.path;
    const companion = /\.d\.[cm]?ts$/.test(file)
      ? file.replace(/\.d(\.[cm]?)ts$/, "$1js")
      : file.replace(/(\.[cm]?)js$/, ".d$1ts");
    if (companion !== file) found.push(...(await sameSymbolIn(analysis, declaration, [companion])));
    const owner = kind === "member" ? await ownerOf(analysis, declaration) : undefined;
    if (!owner || !membersNamed(owner, name).some(({ start }) => start === declaration.start)) continue;
    const { types, unresolved } = await familyOf(search, [declaration], false);
    const members = types.flatMap((type) => membersNamed(type, name));
    found.push(...members.filter((member) => isStatic(member) === isStatic(declaration)));
    const definitions = await analysis.definitions(unresolved);
    const isMissing = await readNodes(
      definitions.map(([first], i) => first ?? (unresolved[i] as Location)),
      (node) => closest(node, /^import_statement$/) !== undefined,
    );
    for (const [i, at] of unresolved.entries())
      if (isMissing[i])
        search.object({ at, reason: "it may override a member of this type, which does not resolve" });
  }
  return found;
}

/** With more methods of the name than this, a call that they share is left for the checker to find. */
const MAX_CANDIDATES = 12;

/** A call on a union resolves to one signature only, although it needs the method of each member of the union. */
async function sharingACall(search: Search): Promise<Location[]> {
  const { analysis, confirmed, declarations } = search;
  const isCalled = ({ source, end }: Location) => /^(\?\.|[?!])?[(<]/.test(source.text.slice(end, end + 3));
  const calls = new Set(confirmed.filter((use) => isCalled(use) && !declarations.includes(use)).map(keyOf));
  const isOther = (match: Location) =>
    search.roleOf(match) === "member" && search.definitionsOf(match).includes(match);
  const others =
    search.kind === "member" && calls.size > 0
      ? search.matches.filter((it) => isOther(it) && !declarations.includes(it))
      : [];
  const found: Location[] = [];
  for (const other of others.length > MAX_CANDIDATES ? [] : others)
    if ((await analysis.references(other)).some((use) => calls.has(keyOf(use)))) found.push(other);
  return found;
}

/** The server resolves an import through `exports.a = a` as through `export { a }`. */
function reexports({ name, kind, confirmed }: Search): Location[] {
  return confirmed.flatMap(({ source, start }) => {
    const lead = `exports.${name} = `;
    const at = start - lead.length + "exports.".length;
    return kind === "top-level" && source.text.endsWith(lead, start)
      ? { source, start: at, end: at + name.length }
      : [];
  });
}

function isStatic(member: Location): boolean {
  return /\bstatic\s+(\w+\s+)*\*?$/.test(textBefore(member, 60));
}

export async function objections(search: Search, action: "rename" | "delete"): Promise<Objection[]> {
  const { name, kind, origin, scope, declarations } = search;
  if (kind === "member" && IMPLICIT.test(name))
    return [{ at: origin, reason: "the language calls it by its name", isFinal: true }];
  const found = (await readNodes(declarations, (node, at) => declarationObjection(node, at, action))).flatMap(
    (it) => it ?? [],
  );
  if (scope) return found;
  if (kind === "top-level" && CONVENTIONAL.test(name) && search.confirmed.length === declarations.length)
    found.push({ at: origin, reason: "frameworks look for an export of this name", needs: "export" });
  return [
    ...found,
    ...computedNames(search, isSubscript),
    ...(await keysAsData(search)),
    ...(await throughCasts(search)),
  ];
}

function declarationObjection(node: SyntaxNode, at: Location, action: string): Objection | undefined {
  const declaration = node.parent;
  const around = [
    declaration?.previousNamedSibling,
    ...childrenOf(declaration),
    declaration?.parent?.firstChild,
  ];
  const decorator = around.find(
    (it, i) =>
      it?.type === "decorator" && (i < around.length - 1 || declaration?.parent?.type === "export_statement"),
  );
  if (decorator && !declaration?.type.endsWith("_parameter"))
    return {
      at: locationOf(at.source, decorator),
      reason: "this decorator may register it",
      needs: "loading",
    };
  if (action === "rename") return undefined;
  if (declaration?.parent?.type === "export_statement" && /^export\s+default\b/.test(declaration.parent.text))
    return { at, reason: "a default export is imported under any name, also by frameworks" };
  const member = declaration?.type === "enum_assignment" ? declaration : node;
  const next =
    member.parent?.type === "enum_body" && childrenOf(member.parent).find((it) => it.startIndex > at.start);
  return next && next.type !== "enum_assignment"
    ? { at: locationOf(at.source, next), reason: "the value of this member would change" }
    : undefined;
}

/** Whether a string is used as a key: it stands in `[…]`, or is assigned to a variable that does. */
function isSubscript({ source, start }: Location): boolean {
  const before = textBefore({ source, start }, 80);
  const variable = /([\w$]+)\s*=\s*$/.exec(before)?.[1];
  return /\[[^\]\n]*$/.test(before) || (!!variable && source.text.includes(`[${variable}`));
}
