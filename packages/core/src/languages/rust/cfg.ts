import path from "node:path";
import type { Location, TextEdit } from "../../support/text/location.js";
import type { SourceText } from "../../support/text/source-text.js";
import type { Analysis } from "../analysis.js";
import { childrenOf, readNode } from "../syntax/nodes.js";
import type { SyntaxNode } from "../syntax/parser.js";
import { attributesOf } from "./syntax.js";

/** Options such as `unix` and `feature="std"`, each with whether it is set. The others keep their real values. */
export type Options = Map<string, boolean>;

const TOKEN = /\w+(?:\s*=\s*"[^"]*")?|[(),]/g;

/** A target has one value for each of these. */
const SINGLE = /^(target_(os|family|arch|env|vendor|endian|pointer_width)|panic)=/;

/** Options under which the code at a place is compiled. They are empty if it always is. */
export async function optionsFor(analysis: Analysis, place: Location): Promise<Options> {
  const options: Options = new Map();
  for (let at: Location | undefined = place, depth = 0; at && depth < 20; depth++) {
    for (const predicate of (await readNode(at, predicatesAround)) ?? [])
      satisfy(predicate.match(TOKEN) ?? [], true, options);
    at = declarationOfModule(analysis, at.source);
  }
  return options;
}

/** Edits that put the value of each of these options into every `cfg`, `cfg_attr` and `cfg!` of a file. */
export function withOptions(source: SourceText, options: Options): TextEdit[] {
  const edits: TextEdit[] = [];
  for (const { index, 0: opening } of source.text.matchAll(/\bcfg(?:_attr|!)?\s*\(/g)) {
    const tokens = new RegExp(TOKEN);
    tokens.lastIndex = index + opening.length;
    let depth = 0;
    for (let token = tokens.exec(source.text); token; token = tokens.exec(source.text)) {
      const { index: start, 0: text } = token;
      if (depth === 0 && /^[,)]$/.test(text)) break;
      depth += Number(text === "(") - Number(text === ")");
      const value = settingOf(text.replace(/\s/g, ""), options);
      if (value !== undefined && start >= (edits.at(-1)?.end ?? 0))
        edits.push({ source, start, end: start + text.length, text: value ? "all()" : "any()" });
    }
  }
  return edits;
}

/** The predicates of the `cfg` attributes that a node is under, in its own file. */
export function predicatesAround(start: SyntaxNode): string[] {
  const attributes: string[] = [];
  for (let node: SyntaxNode | null = start; node; node = node.parent) {
    const inner = childrenOf(node).filter(({ type }) => /^(inner_)?attribute_item$/.test(type));
    // An arm and a field of a literal hold their attributes, where an item follows them.
    const own = inner.filter(
      ({ type }) => type.startsWith("inner") || /_(arm|initializer)$/.test(node?.type ?? ""),
    );
    attributes.push(...[...attributesOf(node), ...own].map(({ text }) => text));
    // The branch of a `cfg_if!`.
    if (node.type === "token_tree" && node.previousSibling?.type === "token_tree")
      attributes.push(`#${node.previousSibling.text}`);
  }
  return attributes.flatMap((text) => /^#!?\[\s*cfg\s*\(([\s\S]*)\)\s*\]$/.exec(text)?.[1] ?? []);
}

/** Takes one predicate from `tokens`, and sets options so that it has this value. Without a value it only takes it. */
function satisfy(tokens: string[], value: boolean | undefined, options: Options): void {
  const head = tokens.shift()?.replace(/\s/g, "") ?? "";
  if (tokens[0] !== "(") {
    if (value !== undefined && settingOf(head, options) === undefined) options.set(head, value);
    return;
  }
  tokens.shift();
  const wanted = head === "not" && value !== undefined ? !value : value;
  for (let isFirst = true; tokens.length > 0 && tokens.at(0) !== ")"; isFirst = false) {
    // One true part settles `any`, and one false part `all`.
    satisfy(tokens, isFirst || (head === "all") === wanted ? wanted : undefined, options);
    if (tokens.at(0) === ",") tokens.shift();
  }
  tokens.shift();
}

function settingOf(option: string, options: Options): boolean | undefined {
  if (options.has(option)) return options.get(option);
  const set = [...options].filter(([, value]) => value).map(([name]) => name);
  const isWindows = (name: string) => /^(target_(os|family)=")?windows"?$/.test(name);
  if (set.some(isWindows) && /^(unix$|windows$|target_(os|family)=)/.test(option)) return isWindows(option);
  const key = SINGLE.exec(option)?.[0];
  return key && set.some((name) => name.startsWith(key)) ? false : undefined;
}

/** Where `mod name;` seems to stand for a file. It only decides which options are tried. */
function declarationOfModule(analysis: Analysis, { path: file }: SourceText): Location | undefined {
  const { dir, name, base } = path.posix.parse(file);
  const own = name === "mod" ? dir : path.posix.join(dir, name);
  const [parent, module] = [path.posix.dirname(own), path.posix.basename(own)];
  const declaration = new RegExp(
    `\\bmod\\s+${module.replace(/\W/g, ".")}\\s*;|${base.replace(/\W/g, ".")}"\\s*]\\s*.*?\\bmod\\b`,
  );
  for (const other of [
    `${parent}.rs`,
    ...["mod", "lib", "main"].map((it) => path.posix.join(parent, `${it}.rs`)),
  ]) {
    const source = other === file ? undefined : analysis.tryRead(other);
    const found = source && declaration.exec(source.text);
    const end = found ? found.index + found[0].length : 0;
    if (found) return { source, start: end - 1, end };
  }
  return undefined;
}
