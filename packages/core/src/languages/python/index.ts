import path from "node:path";
import { reservedWordProblem } from "../generic/names.js";
import type { Language } from "../language.js";
import { deferImports } from "./defer-imports.js";
import { environment } from "./environment.js";
import { whyImmovable } from "./fixtures.js";
import { imports } from "./imports.js";
import { loading } from "./loading.js";
import { packageFiles, rebased, specifier } from "./module-names.js";
import { modules } from "./modules.js";
import { moveFiles } from "./move-files.js";
import { isListed, qualifiedUses, symbol } from "./move-symbol.js";
import { narrow } from "./narrow.js";
import { objections } from "./objections.js";
import { addAttributes, docInside, mayDefine } from "./outline.js";
import { entryPoints, isInstalled } from "./packages.js";
import { related } from "./related.js";
import { chooseServers, servers } from "./servers.js";
import { isDoctest, mayName, probe } from "./strings.js";
import { roleOf, scopeOf, sealedBody } from "./syntax.js";

const RESERVED =
  "False None True and as assert async await break class continue def del elif else except finally for from global " +
  "if import in is lambda nonlocal not or pass raise return try while with yield";

export const python: Partial<Language> = {
  servers,
  chooseServers,
  environment,
  packageFiles: /\.pyi?$/,
  buildFiles: /(^|\/)(pyrightconfig\.json|pyproject\.toml|ty\.toml)$/,
  completeOutline: addAttributes,
  mayDefine,
  docInside,
  isPublic: (name) => !name.startsWith("_"),
  topLevelGap: 2,
  emptyBlock: "pass",
  modules,
  parsesInParts: true,
  sealedBody,
  missingName: /^(unresolved-reference|reportUndefinedVariable)$/,
  imports,
  moves: {
    files: moveFiles,
    packageFiles,
    specifier,
    rebased,
    symbol,
    qualifiedUses,
    loading,
    deferImports,
    isListed,
    whyImmovable,
    directives: ({ text }) =>
      /^(?:#.*\r?\n)?(#.*coding[:=][ \t]*(?![ \t]|utf-?8).*)/i.exec(text)?.slice(1) ?? [],
    passesOn: (file) => file.endsWith("__init__.py"),
    ending: /^if __name__\b/m,
    typeGuard: { module: "typing", imported: "TYPE_CHECKING", local: "TYPE_CHECKING" },
  },
  entryPoints,
  isInstalled,
  stubFiles: /\.pyi$/,
  roleOf,
  scopeOf,
  mayName,
  probe,
  related,
  narrow,
  objections,
  isUsedFrom: (source) =>
    /\.(pyx|pxd|pxi|pyw|ipynb|wsgi)$/.test(source.path) || /^#!.*\b(python|uv run)/.test(source.text),
  isRunExample: isDoctest,
  // A package of the project that is also installed in its environment.
  isCopyOf: (file, original) =>
    file.replaceAll("\\", "/").endsWith(`-packages/${original.split("/").slice(-2).join("/")}`) ||
    (path.basename(file) === path.basename(original) && /(^|\/)build\/lib/.test(file)),
  nameProblem: (search, name) =>
    name.startsWith("__") && !search.name.startsWith("__")
      ? "would be mangled inside classes, as it starts with two underscores"
      : reservedWordProblem(search, name, RESERVED),
};
