import path from "node:path";
import { reservedWordProblem } from "../generic/names.js";
import type { Language } from "../language.js";
import { readNode } from "../syntax/nodes.js";
import { isInstalled } from "./class-files.js";
import { moveFiles } from "./move-files.js";
import { isNamedIn, objections } from "./objections.js";
import { modules, typeNameOf } from "./packages.js";
import { related } from "./related.js";
import { environment, jdtls } from "./server.js";
import { mayName, narrow, roleOf, scopeOf, sealedBody } from "./syntax.js";
import { BUILD_FILES } from "./workspace.js";

const RESERVED =
  "_ abstract assert boolean break byte case catch char class const continue default do double else enum extends " +
  "false final finally float for goto if implements import instanceof int interface long native new null package " +
  "private protected public return short static strictfp super switch synchronized this throw throws transient true " +
  "try void volatile while";

export const java: Partial<Language> = {
  servers: { java: jdtls },
  buildFiles: BUILD_FILES,
  environment,
  // jdtls names a method `add(Item)` and a generic type `Box<T>`.
  adjustSymbol(symbol) {
    symbol.name = symbol.name.replace(/(?<=.)[(<].*/s, "").trimEnd();
  },
  isPublic: (_, statement) => /^[^{]*\bpublic\s/.test(statement.replace(/\([^)]*\)/g, "")),
  modules,
  isInstalled,
  fileMoves: moveFiles,
  sealedBody,
  isSlowToCheck: true,
  declaresInParts: true,
  roleOf,
  scopeOf,
  mayName,
  narrow,
  related,
  objections,
  isNamedIn,
  // An annotation's `value` can be left out, and Lombok makes other names from a field's.
  isAlwaysSpelt: ({ name, origin }) => name !== "value" && !origin.source.text.includes("lombok"),
  isUsedFrom: (source) => /\.(kts?|scala|groovy|gradle|clj|aj|jspx?|jj|jjt|g4|flex)$/.test(source.path),
  nameProblem: (search, name) => reservedWordProblem(search, name.replaceAll("$", "S"), RESERVED),
  async fileFor({ origin, name: old }, name) {
    const { path: file } = origin.source;
    const isTopLevel = await readNode(origin, (node) => node.parent?.parent?.type === "program");
    return isTopLevel && typeNameOf(file) === old
      ? path.posix.join(path.posix.dirname(file), `${name}.java`)
      : undefined;
  },
};
