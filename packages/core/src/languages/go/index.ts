import path from "node:path";
import { findProgram } from "../../support/launch/plans.js";
import { isPathTo, reservedWordProblem } from "../generic/names.js";
import type { Language } from "../language.js";
import { closest } from "../syntax/nodes.js";
import { isInstalled } from "./packages.js";
import { objections, related } from "./related.js";
import { roleOf, scopeOf } from "./syntax.js";

const RESERVED =
  "_ break case chan const continue default defer else fallthrough for func go goto if import init interface map " +
  "package range return select struct switch type var";

export const go: Partial<Language> = {
  servers: {
    go: {
      // Serena runs the `gopls` on PATH, and says itself if there is none.
      async prepare({ own, env, tap }) {
        const program = findProgram("gopls", env);
        if (program) tap.onPath("gopls", program);
        return own;
      },
      initializationOptions: { pullDiagnostics: true },
    },
  },
  buildFiles: /(^|\/)go\.(mod|work)$/,
  // gopls names a method `(*Cart).Total`.
  adjustSymbol(symbol) {
    const [, receiver, name] = /^\(\*?([^.[)]+).*\)\.(.+)$/.exec(symbol.name) ?? [];
    if (name) Object.assign(symbol, { name, qualifier: receiver });
  },
  // A package goes by its folder, and by the end of its import path.
  modules: ({ files, tryRead }) => {
    const roots = files
      .filter((file) => path.posix.basename(file) === "go.mod")
      .map((file) => ({
        folder: file.slice(0, -"go.mod".length),
        name: /^module\s+"?([^\s"]+)/m.exec(tryRead(file)?.text ?? "")?.[1] ?? "",
      }));
    const importPaths = (file: string) =>
      roots
        .filter(({ folder }) => file.startsWith(folder))
        .map(({ folder, name }) => path.posix.join(name, file.slice(folder.length), ".."));
    return {
      provides: (source) => [path.posix.dirname(source.path), ...importPaths(source.path)],
      requires: ({ path: file, text }) => [
        path.posix.dirname(file),
        ...[...text.matchAll(/^import\s*(\([^)]*\)|.*)/gm)].flatMap(
          ([list]) => list.match(/(?<=["`])[^"`\s]+(?=["`])/g) ?? [],
        ),
      ],
    };
  },
  sealedBody(node) {
    const body = closest(node, /^(function|method)_declaration$/)?.childForFieldName("body");
    return body ? { start: body.startIndex + 1, end: body.endIndex } : undefined;
  },
  isInstalled,
  isPublic: (name) => /^\p{Lu}/u.test(name),
  roleOf,
  scopeOf,
  // Templates and reflection reach exported members by name.
  mayName: (node, match, { kind, name }) =>
    kind === "member" &&
    /^\p{Lu}/u.test(name) &&
    roleOf(node) === "string" &&
    (isPathTo(match) ||
      /\{\{[^}]*\.$/.test(match.source.text.slice(Math.max(0, match.start - 100), match.start))),
  related,
  objections,
  isUsedFrom: (source) => /\.(s|templ|y)$/.test(source.path),
  nameProblem(search, name) {
    const folder = path.posix.dirname(search.origin.source.path);
    const far = search.confirmed.find(({ source }) => path.posix.dirname(source.path) !== folder);
    if (far && !/^\p{Lu}/u.test(name)) return `would not be exported, and ${far.source.path} uses it`;
    return reservedWordProblem(search, name, RESERVED);
  },
};
