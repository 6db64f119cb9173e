import path from "node:path";
import type { FileType } from "../file-types.js";
import type { Language, Role, SymbolScope } from "../language.js";
import { declarationOf, isComment } from "../syntax/declaration.js";
import { closest } from "../syntax/nodes.js";
import type { SyntaxNode } from "../syntax/parser.js";
import { IGNORES_CASE, implicitUses, inOtherCases } from "./implicit-uses.js";
import { isPathTo, namesAround, reservedWordProblem } from "./names.js";
import { related, signsOfOverriding } from "./overrides.js";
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
    mayName: (node, match) =>
      roleOf(node) === "string" && (isPathTo(match) || /[\\@#]/.test(namesAround(match, ".:\\\\@#") ?? "")),
    ...(IGNORES_CASE.test(type.name) && { otherSpellings: inOtherCases }),
    related,
    objections: async (search, action) => [
      ...implicitUses(type.name, search, action),
      ...(await signsOfOverriding(search)),
    ],
    isUsedFrom: (source) => relatives.includes(path.extname(source.path).slice(1)),
    nameProblem: reservedWordProblem,
  };
}

function roleOf(node: SyntaxNode): Role {
  if (isComment(node) || (node.parent && isComment(node.parent))) return "comment";
  return /string|heredoc/.test(node.type) ? "string" : "unknown";
}

function scopeOf(node: SyntaxNode): SymbolScope {
  const isMember = closest((declarationOf(node) ?? node).parent, /class|interface|struct|trait|impl|enum/);
  return { kind: isMember ? "member" : "top-level" };
}
