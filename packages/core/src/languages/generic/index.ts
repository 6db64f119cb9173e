import path from "node:path";
import type { Location } from "../../support/text/location.js";
import type { Search } from "../analysis.js";
import type { FileType } from "../file-types.js";
import { baseNames, ownerOf } from "../hierarchy.js";
import type { Language, Objection, Role, SymbolScope } from "../language.js";
import { declarationOf, isComment } from "../syntax/declaration.js";
import { closest, readNodes } from "../syntax/nodes.js";
import type { SyntaxNode } from "../syntax/parser.js";
import { isPathTo, reservedWordProblem } from "./names.js";
import { toolchainOf } from "./toolchain.js";

/** Languages whose code can use each other's symbols. */
const FAMILIES = [
  "java kt kts scala groovy gradle clj",
  "cs fs vb razor cshtml xaml",
  "c h cc cpp hpp m mm swift zig",
  "ts tsx js jsx mjs vue svelte astro",
  "ex exs heex erl",
].map((family) => family.split(" "));

/** What holds for a language of which core knows only the grammar, if that. In doubt it says "possible use". */
export function generic(type: FileType): Omit<Language, keyof FileType> {
  const relatives = FAMILIES.filter((family) => family.some((it) => type.extensions.includes(it))).flat();
  return {
    buildFiles:
      /(^|\/)(Cargo\.toml|pom\.xml|(build|settings)\.gradle(\.kts)?|compile_commands\.json|composer\.json|Gemfile|[^/]+\.csproj|[jt]sconfig[^/]*\.json|package\.json)$/,
    environment: ({ root }, variables) => toolchainOf(type, root, variables),
    topLevelGap: 1,
    // PHP is code only after its opening tag.
    needsFileStart: type.name === "php",
    roleOf,
    scopeOf,
    mayName: (node, match) => roleOf(node) === "string" && isPathTo(match),
    objections,
    isUsedFrom: (source) => relatives.includes(path.extname(source.path).slice(1)),
    nameProblem: (search, name) => reservedWordProblem(search, name),
  };
}

export function roleOf(node: SyntaxNode): Role {
  if (isComment(node) || (node.parent && isComment(node.parent))) return "comment";
  return /string|heredoc/.test(node.type) ? "string" : "unknown";
}

function scopeOf(node: SyntaxNode): SymbolScope {
  const isMember = closest((declarationOf(node) ?? node).parent, /class|interface|struct|trait|impl|enum/);
  return { kind: isMember ? "member" : "top-level" };
}

/** Nothing here knows the language's rules for overriding, so any sign of it stops the edit. */
async function objections(search: Search): Promise<Objection[]> {
  const { analysis, name, origin, matches, confirmed } = search;
  if (/^(__\w+|main|init|initialize|to_s|[tT]oString)$/.test(name))
    return [{ at: origin, reason: "the language may call it by its name" }];
  const owner = await ownerOf(analysis, origin);
  if (!owner) return [];
  const others = matches.filter((match) => !confirmed.includes(match));
  const declares = await readNodes(others, (node) => !!declarationOf(node));
  const objection = (reason: string) => (at: Location) => ({ at, reason });
  return [
    ...others.filter((_, i) => declares[i] ?? true).map(objection("one may override the other")),
    ...baseNames(owner).map(objection("it may override a member of this type")),
  ];
}
