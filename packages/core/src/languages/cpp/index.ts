import path from "node:path";
import { textBefore } from "../../support/text/location.js";
import { isWholeString, reservedWordProblem } from "../generic/names.js";
import { toolchainOf } from "../generic/toolchain.js";
import type { Language } from "../language.js";
import { closest } from "../syntax/nodes.js";
import { databasePlaces, findDatabase, HOW_TO_GET, hasFlags } from "./database.js";
import { HEADER, isInstalled, modules, moveFiles } from "./includes.js";
import { objections } from "./objections.js";
import { adjustPlace, completeOutline } from "./outline.js";
import { conditionsFor, macroAround } from "./preprocessor.js";
import { narrow, related } from "./related.js";
import { renameEdits } from "./rename.js";
import { clangd } from "./server.js";
import { adjustSymbol, isCode, roleOf, scopeOf } from "./syntax.js";

/** The checker objects to the words that only C++ reserves, in the files where they are. */
const RESERVED =
  "asm auto bool break case char const continue default do double else enum extern false float for goto if inline " +
  "int long register restrict return short signed sizeof static struct switch true typedef typeof union unsigned " +
  "void volatile while";

/** Files that clangd does not parse, and that the compiler, the assembler or the linker reads. */
const ALSO_BUILT =
  /\.(inc|inl|ipp|tpp|tcc|def|in|[sS]|asm|lds?|map|sym|ver|exp|[yl]|re|rl|i|cuh|cppm|ixx|swift|zig|pyx|pxd)$/;

export const cpp: Partial<Language> = {
  servers: { cpp: clangd },
  buildFiles: /(^|\/)(compile_commands\.json|compile_flags\.txt|\.clangd)$/,
  environment: ({ root }, variables) => {
    const database = findDatabase(root);
    const toolchain = toolchainOf({ name: "cpp", extensions: [] }, root, variables);
    return {
      ...toolchain,
      choices: [...toolchain.choices, ...(database ? [`flags from ${path.relative(root, database)}`] : [])],
      searched: databasePlaces(root).map((place) => path.dirname(place)),
      inputs: database ? [database] : [],
      warning: hasFlags(root)
        ? undefined
        : `There is no compile_commands.json, so clangd may miss headers and macros: ${HOW_TO_GET}.`,
    };
  },
  packageFiles: HEADER,
  languageId: (file) => (file.endsWith(".c") ? "c" : "cpp"),
  adjustSymbol,
  adjustPlace,
  completeOutline,
  modules,
  sealedBody(node) {
    const owner = closest(node, /^function_definition$/);
    const body = owner?.childForFieldName("body");
    // Callers instantiate a template, evaluate a constant and deduce `auto` from the body.
    const head = owner?.text.slice(0, (body?.startIndex ?? 0) - owner.startIndex) ?? "";
    const isOpen = /\b(auto|const(expr|eval))\b/.test(head) || !!closest(node, /^template_declaration$/);
    return body && !isOpen && !body.text.includes("#")
      ? { start: body.startIndex + 1, end: body.endIndex }
      : undefined;
  },
  isSlowToCheck: true,
  isInstalled,
  isPublic: (_, statement) => !/^static\b/.test(statement),
  fileMoves: moveFiles,
  roleOf,
  scopeOf,
  // A symbol can be looked up in a loaded library, or be named in an attribute or in assembly.
  mayName: (node, match, { analysis, kind }) =>
    kind === "top-level" &&
    roleOf(node, match) === "string" &&
    (/\b(asm|__asm(__)?|alias|ifunc|weakref|_Pragma)\b[^;]*$/.test(textBefore(match, 400)) ||
      (isWholeString(match) &&
        ["dlsym", "GetProcAddress"].some((it) => analysis.holders(it, match.source.path).length > 0))),
  declaresInParts: true,
  whyUnresolved(node, match, { analysis }) {
    if (!isCode(node, match)) return undefined;
    if (macroAround(match)) return "clangd does not resolve the body of a macro";
    if (closest(node, /^template_declaration$/)) return "in a template, it may depend on the arguments";
    if (!hasFlags(analysis.root, match.source.path))
      return `there is no compile_commands.json: ${HOW_TO_GET}`;
    return conditionsFor(match).size > 0 ? "it does not resolve, even with its #if taken" : undefined;
  },
  related,
  narrow,
  objections,
  isUsedFrom: ({ path: file, text }) =>
    ALSO_BUILT.test(file) ||
    (/\.(go|rs|py)$/.test(file) && /^import "C"|\bextern "C"|\b(ctypes|cffi)\b/m.test(text)),
  nameProblem: (search, name) => reservedWordProblem(search, name, RESERVED),
  renameEdits,
};
