import path from "node:path";
import { replaceNested } from "../../support/text/replace-nested.js";
import { languageNamed } from "../file-types.js";
import { reservedWordProblem } from "../generic/names.js";
import { toolchainOf } from "../generic/toolchain.js";
import type { Language } from "../language.js";
import { closest } from "../syntax/nodes.js";
import { isInstalled, modules } from "./crates.js";
import { doctestAround, isInIncludedDoctest } from "./doctests.js";
import { moveFiles } from "./move-files.js";
import { mayName, objections } from "./objections.js";
import { related } from "./related.js";
import { renameEdits, respell } from "./rename.js";
import { rustAnalyzer } from "./server.js";
import { isInMacroRules, narrow, roleOf, scopeOf } from "./syntax.js";

const RESERVED =
  "_ Self abstract as async await become box break const continue crate do dyn else enum extern false final fn for " +
  "gen if impl in let loop macro match mod move mut override priv pub ref return self static struct super trait true " +
  "try type typeof unsafe unsized use virtual where while yield";

export const rust: Partial<Language> = {
  servers: { rust: rustAnalyzer },
  buildFiles:
    /(^|\/)(Cargo\.toml|build\.rs|rust-toolchain(\.toml)?|rust-project\.json|\.cargo\/config(\.toml)?)$/,
  environment: ({ root, files }, variables) => ({
    ...toolchainOf(languageNamed("rust") ?? { name: "rust", extensions: [] }, root, variables),
    inputs: [path.join(root, "Cargo.lock")],
    warning: files.some((file) => /^([^/]+\/)?(Cargo\.toml|rust-project\.json)$/.test(file))
      ? undefined
      : "rust-analyzer resolves names only with a Cargo.toml in the root or one folder below it.",
  }),
  // rust-analyzer names a block `impl<T> Display for Point<T>`.
  adjustSymbol(symbol) {
    const name = replaceNested(symbol.name, /<[^<>]*>/g);
    if (name.startsWith("impl ")) symbol.memberOf = /\w+$/.exec(name)?.[0];
  },
  modules,
  isSlowToCheck: true,
  isInstalled,
  isPublic: (_, statement) => /^(pub|impl|macro_rules)\b/m.test(statement),
  fileMoves: moveFiles,
  roleOf,
  scopeOf,
  mayName,
  narrow,
  declaresInParts: true,
  whyUnresolved(node, match) {
    if (doctestAround(match)) return "it does not resolve in this doctest";
    if (isInMacroRules(node)) return "the body of a macro is resolved only where it is called";
    return closest(node, /^token_tree$/) && !/string/.test(node.type)
      ? "this macro does not pass it on as code"
      : undefined;
  },
  related,
  objections,
  isUsedFrom: (source) => /\.(rs\.in|lalrpop|udl)$/.test(source.path),
  isRunExample: isInIncludedDoctest,
  nameProblem: (search, name) => reservedWordProblem(search, name, RESERVED),
  renameEdits,
  respell,
};
