import { SourceText } from "../../support/text/source-text.js";
import type { ProjectFacts } from "../language.js";
import { numbered, type SymbolNode } from "../symbol-node.js";
import { childrenOf } from "../syntax/nodes.js";
import type { SyntaxNode } from "../syntax/parser.js";
import * as script from "../typescript/checking.js";
import { componentOf, isComponentFile } from "./regions.js";
import { SCRIPT_MARK, scriptExtension, scriptText } from "./scripts.js";

/** A component is outlined as the script that it holds, which needs no project to be loaded. */
export function outlined(source: SourceText): SourceText {
  const { path, text } = source;
  return isComponentFile(path)
    ? new SourceText(`${path}.${scriptExtension(text)}`, Buffer.from(scriptText(text)))
    : source;
}

/** The server lists the keys of `defineExpose({ reset })` beside the symbols that they stand for. */
export function completeOutline(root: SyntaxNode, symbols: SymbolNode[]): void {
  const isRepeat = (it: SymbolNode) =>
    it.kind === "Property" && symbols.some(({ name, kind }) => name === it.name && kind !== "Property");
  if (!symbols.some(isRepeat) || !childrenOf(root).some(({ text }) => text === SCRIPT_MARK)) return;
  const kept = symbols.filter((it) => !isRepeat(it)).map((it) => ({ ...it, overload: undefined }));
  symbols.splice(0, symbols.length, ...numbered(kept));
}

export function whyUntyped(source: SourceText, project: ProjectFacts): string | undefined {
  if (!isComponentFile(source.path)) return script.whyUntyped(source, project);
  const lang = componentOf(source.text).blocks.find(({ tag }) => tag === "template")?.attributes.lang;
  return (
    script.whyUntyped(outlined(source), project) ??
    (lang && lang !== "html" ? `only its script, as its template is in ${lang}` : undefined)
  );
}
