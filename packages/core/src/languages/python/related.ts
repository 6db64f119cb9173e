import { type Location, linePrefix, textOf } from "../../support/text/location.js";
import type { Search } from "../analysis.js";
import { sameSymbolIn } from "../companions.js";
import { computedNames } from "../computed-names.js";
import { baseNames, familyOf, identityOf, membersNamed, ownerOf } from "../hierarchy.js";
import { findChains, lastOf, type Match } from "../symbol-node.js";
import { closest, locationOf, readNode, readNodes } from "../syntax/nodes.js";
import { fixtureUses } from "./fixtures.js";
import { functionOf, isAttributeDeclaration, parametersOf } from "./syntax.js";

/** Bases that are special forms of `typing`, and bring no members. */
const NO_CLASS = /^(Generic|Protocol|TypedDict|NamedTuple|Any)$/;

/** Overrides, stubs, slots and fixtures: what belongs to a symbol in Python, and no server's rename includes. */
export async function related(search: Search, declarations: readonly Location[]): Promise<Location[]> {
  if (search.kind === "local") return [];
  if (search.kind === "parameter")
    return declarations.includes(search.origin) ? relatedParameters(search) : [];
  const found: Location[] = [];
  for (const declaration of declarations) {
    found.push(...(await inStub(search, declaration)), ...(await fixtureUses(search, declaration)));
  }
  return search.kind === "member" ? [...found, ...(await overrides(search, declarations))] : found;
}

function inStub({ analysis }: Search, declaration: Location): Promise<Location[]> {
  const file = declaration.source.path;
  return sameSymbolIn(analysis, declaration, [file.endsWith("i") ? file.slice(0, -1) : `${file}i`]);
}

/** The same parameter of the function's overloads and overrides. A constructor need not match that of its base. */
async function relatedParameters(search: Search): Promise<Location[]> {
  const { origin, name } = search;
  const method = await readNode(origin, (node) => {
    const definition = functionOf(node);
    const own = definition?.childForFieldName("name");
    const isMethod =
      closest(definition?.parent, /^(class|function)_definition$/)?.type === "class_definition";
    return own ? { at: locationOf(origin.source, own), isMethod } : undefined;
  });
  if (!method) return [];
  const { source } = origin;
  const functions = [
    method.at,
    ...(await sameSymbolIn(search.analysis, method.at, [source.path])),
    ...(await inStub(search, method.at)),
  ];
  if (method.isMethod && !/^__(init|new)__$/.test(textOf(method.at)))
    functions.push(...(await overrides(search, [method.at])));
  const parameters = await readNodes(functions, (node, place) =>
    parametersOf(node.parent)
      .filter(({ text }) => text === name)
      .map((it) => locationOf(place.source, it)),
  );
  return parameters.flatMap((list) => list ?? []);
}

/** The members that override these or that they override. What speaks against changing them is recorded on the way. */
async function overrides(search: Search, members: readonly Location[]): Promise<Location[]> {
  const { analysis } = search;
  const name = textOf(members[0] ?? search.origin);
  const { types, unresolved } = await familyOf(search, members);
  for (const at of unresolved.filter(
    (base) => analysis.owns(base.source.path) && !NO_CLASS.test(textOf(base)),
  ))
    search.object({ at, reason: "it may override a member of this base, which does not resolve to a class" });
  if (types.length === 0) return [];
  const family = new Map(types.map((type) => [identityOf(type), type]));
  const own = [...family.values()].filter(({ source }) => analysis.owns(source.path));
  objectForLibraries(
    search,
    name,
    [...family.values()].filter((type) => !own.includes(type)),
  );
  await objectForProtocols(search, name, own);

  // An outline lists only the first assignment to an attribute, and no slot.
  const isInFamily = async (match: Location) => {
    const owner = await ownerOf(analysis, match);
    return !!owner && family.has(identityOf(owner));
  };
  const found = own.flatMap((type) => membersNamed(type, name));
  const candidates =
    name === search.name
      ? search.matches.filter(({ source }) => own.some((type) => type.source === source))
      : [];
  const declares = await readNodes(
    candidates,
    (node) =>
      isAttributeDeclaration(node) ||
      /^__(slots|match_args)__\b/.test(closest(node, /^assignment$/)?.text ?? ""),
  );
  for (const [i, match] of candidates.entries())
    if (declares[i] && (await isInFamily(match))) found.push(match);
  return found;
}

function objectForLibraries(search: Search, name: string, libraries: readonly Match[]): void {
  const isParameter = search.kind === "parameter";
  for (const type of libraries) {
    const base = lastOf(type.chain).name;
    const [member] = membersNamed(type, name);
    const at = search.origin;
    const { text, path } = type.source;
    if (member && isParameter)
      search.object({ at, reason: `${base}, which is not part of the project, may pass it by name` });
    else if (member)
      search.object({
        at,
        reason: `it overrides a member of ${base}, which is not part of the project`,
        isFinal: true,
      });
    else if (
      !isParameter &&
      (new RegExp(`(self\\.|["'])${name}\\b`).test(text) || /^(do|visit|help|complete)_/.test(name))
    )
      search.object({ at, reason: `its base ${base} may look it up by name` });
    else if (
      !isParameter &&
      /-packages[/\\]/.test(path) &&
      /\bmetaclass=(?!(abc\.)?ABCMeta)|__init_subclass__/.test(text) &&
      isClassAttribute(search)
    )
      search.object({ at, reason: `its base ${base} may read the names of class attributes` });
  }
  if (isParameter) return;
  const sources = libraries.map(({ source }) => source);
  for (const { reason, at } of computedNames(search, ({ source }) => sources.includes(source), sources))
    search.object({
      at: search.origin,
      reason: `in a base class, ${reason.replace(" here", "")}: ${textOf(at)}`,
    });
}

function isClassAttribute({ origin }: Search): boolean {
  return !linePrefix(origin).trim();
}

/** A class fits a `Protocol` without naming it, and gets attributes from its metaclass. So a member of the same name may be this one. */
async function objectForProtocols(search: Search, name: string, family: readonly Match[]): Promise<void> {
  const { analysis, origin } = search;
  const isProtocol = (type: Match) =>
    baseNames(type).some((base) => /^(Protocol|type|\w*Meta)$/.test(textOf(base)));
  const hasProtocol = family.some((type) => isProtocol(type) && membersNamed(type, name).length > 0);
  for (const source of analysis.holders(name, origin.source.path)) {
    if (!hasProtocol && !/\bclass \w+.*(Protocol|type|Meta)/.test(source.text)) continue;
    const outline = await analysis.outline(source.path);
    for (const chain of findChains(outline.symbols, (it) => lastOf(it).kind === "Class")) {
      const type = { ...outline, chain };
      if (family.some((it) => identityOf(it) === identityOf(type)) || !(hasProtocol || isProtocol(type)))
        continue;
      for (const at of membersNamed(type, name))
        search.object({ at, reason: "a Protocol or a metaclass may tie this member to it" });
    }
  }
}
