import type { Location } from "../../support/text/location.js";
import { reservedWordProblem } from "../generic/names.js";
import type { Language } from "../language.js";
import { closest } from "../syntax/nodes.js";
import { buildLineOf } from "./constraints.js";
import { inExampleNames } from "./examples.js";
import { imports } from "./imports.js";
import { modules } from "./modules.js";
import { moveFiles } from "./move-files.js";
import { objections } from "./objections.js";
import { isInstalled } from "./packages.js";
import { packageOf, related } from "./related.js";
import { gopls } from "./server.js";
import { isCode, mayName, roleOf, scopeOf } from "./syntax.js";

const RESERVED =
  "_ break case chan const continue default defer else fallthrough for func go goto if import init interface map " +
  "package range return select struct switch type var";

const isExported = (name: string) => /^\p{Lu}/u.test(name);

const hasTag = ({ source, start }: Location) => /`\w+:"/.test(source.lineText(source.lineAt(start)));

export const go: Partial<Language> = {
  servers: { go: gopls },
  buildFiles: /(^|\/)go\.(mod|work)$/,
  // gopls names a method `(*Cart).Total`.
  adjustSymbol(symbol) {
    const [, receiver, name] = /^\(\*?([^.[)]+).*\)\.(.+)$/.exec(symbol.name) ?? [];
    if (name) Object.assign(symbol, { name, qualifier: receiver });
  },
  modules,
  imports,
  fileMoves: moveFiles,
  sealedBody(node) {
    const body = closest(node, /^(function|method)_declaration$/)?.childForFieldName("body");
    return body ? { start: body.startIndex + 1, end: body.endIndex } : undefined;
  },
  isInstalled,
  isPublic: isExported,
  roleOf,
  scopeOf,
  mayName,
  declaresInParts: true,
  whyUnresolved(node, { source }) {
    if (!isCode(node)) return undefined;
    if (/^import "C"/m.test(source.text)) return "gopls reads a cgo file only with a C compiler";
    return buildLineOf(source) && "it does not resolve, even with its file's build tags";
  },
  renameEdits: async (search, text) =>
    [...search.confirmed, ...(await inExampleNames(search))].map((at) => ({ ...at, text })),
  related,
  objections,
  isUsedFrom: (source) => /\.(s|templ|y|qtpl|peg|rl)$/.test(source.path),
  nameProblem(search, name) {
    const { origin, confirmed, kind } = search;
    const far = confirmed.find(({ source }) => packageOf(source) !== packageOf(origin.source));
    const isTest = (it: string) => /^(Test|Benchmark|Fuzz|Example)(?!\p{Ll})/u.test(it);
    if (
      kind === "top-level" &&
      origin.source.path.endsWith("_test.go") &&
      isTest(search.name) &&
      !isTest(name)
    )
      return "would not be run by go test";
    if (kind === "member" && isExported(search.name) && !isExported(name) && hasTag(origin))
      return "would not be exported, so its tag would no longer count";
    if (far && !isExported(name)) return `would not be exported, and ${far.source.path} uses it`;
    return reservedWordProblem(search, name, RESERVED);
  },
};
