import { isPython, isScript } from "../../languages/file-types.js";
import type { SourceText } from "../../support/text/source-text.js";

/** pyright lists no imports as symbols. */
const PYTHON_IMPORT = /^[ \t]*from [\w.]+ import (?:\([\w\s,]*\)|[\w ,]*$)/gm;

/**
 * False if the text alone shows that a file has no symbol of exactly this name, which spares a call to Serena.
 * It only rules out calls and the like, and in doubt says true.
 * @param name Letters, digits, `_` and `$`.
 * @param servers Serena's names of the running language servers.
 */
export function mayDefine({ path, text }: SourceText, name: string, servers: readonly string[]): boolean {
  const word = `(?<![\\w$])${name.replaceAll("$", "\\$")}(?![\\w$])`;
  if (isPython(path) && servers.includes("python")) {
    const definition = new RegExp(`\\b(?:def|class)[\\s\\\\]+${word}|${word}(?![(.])`);
    return definition.test(text.replace(PYTHON_IMPORT, ""));
  }
  if (isScript(path) && servers.includes("typescript"))
    return new RegExp(`(?<!\\.)${word}|${word}(?!\\()`).test(text);
  return true;
}
