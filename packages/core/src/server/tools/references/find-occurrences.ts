import { isPython, isScript } from "../../../languages/file-types.js";
import { isComment } from "../../../languages/syntax/declaration.js";
import { withTree } from "../../../languages/syntax/parser.js";
import type { SourceText } from "../../../support/text/source-text.js";
import { escapeRegex } from "../../../support/words.js";
import { ancestorsOf, keyOf, type Occurrence, type Syntax, type SyntaxReader } from "./occurrence.js";
import { readPython } from "./python-syntax.js";
import { readScript } from "./script-syntax.js";

/** A rename mostly follows a question about the same name. */
const latest = new WeakMap<SourceText, { name: string; found: Promise<Occurrence[]> }>();

/** Every place where `name` stands as a whole word, with what the syntax says about it. */
export async function findOccurrences(source: SourceText, name: string): Promise<readonly Occurrence[]> {
  const known = latest.get(source);
  if (known?.name === name) return known.found;
  const starts = wordOffsets(source, name);
  if (starts.length === 0) return [];
  const found = readAt(source, name, starts);
  latest.set(source, { name, found });
  return found;
}

async function readAt(source: SourceText, name: string, starts: number[]): Promise<Occurrence[]> {
  const read = isScript(source.path) ? readScript : isPython(source.path) ? readPython : readOther;
  const syntaxes = await withTree(source.path, source.text, (root) => {
    const words = starts.map((start) => ({
      node: root.descendantForIndex(start, start + name.length) ?? root,
      start,
    }));
    return read(words, name);
  });
  return starts.flatMap((start, i) => {
    const syntax: Syntax | undefined = syntaxes ? syntaxes[i] : { role: "code" };
    if (!syntax) return [];
    const group = groupOf(syntax);
    const place = { source, name, start, line: source.lineAt(start) };
    return { ...syntax, ...place, ...(group && { group: `${source.path}\0${name}\0${group}` }) };
  });
}

export function wordOffsets({ path, text }: SourceText, name: string): number[] {
  const letter = isScript(path) || path.endsWith(".java") ? "[$\\p{ID_Continue}]" : "\\p{ID_Continue}";
  const before = name.startsWith("#") ? "" : `(?<!${letter})`;
  const word = new RegExp(`${before}${escapeRegex(name)}(?!${letter})`, "gu");
  return name ? Array.from(text.matchAll(word), ({ index }) => index) : [];
}

function groupOf({ role, owner, isSuper, isStatic, scopes, reach }: Syntax): string | undefined {
  if (reach && reach !== "class") return `scope ${scopes?.at(-1)}`;
  if (owner !== undefined && !isSuper) return `class ${owner}${isStatic ? " static" : ""}`;
  return scopes && role !== "code" ? "unbound" : undefined;
}

const FUNCTION = /^(function|method|constructor)_(declaration|definition|item)$|^method$/;
const IMPORT = /^(import_declaration|use_declaration|using_directive|namespace_use_declaration)$/;
const SHORTHANDS: Record<string, Syntax["role"]> = {
  shorthand_field_initializer: "shorthand",
  shorthand_field_identifier: "pattern",
};

/** For the other grammars it tells code from text, and takes a whole function for one scope. */
const readOther: SyntaxReader = (words, name) =>
  words.map(({ node }) => {
    const around = [node, ...ancestorsOf(node)];
    if (around.some(isComment)) return { role: "text" };
    const isImport = around.some(({ type }) => IMPORT.test(type));
    if (/string|heredoc|char/.test(node.type)) {
      // Rust's "{name}" is a use, as is a name that is looked up by reflection.
      const isName = node.text.replace(/^["'`]|["'`]$/g, "") === name || node.text.includes(`{${name}`);
      return { role: isName && !isImport ? "quoted" : "text", isImport };
    }
    const shorthand = SHORTHANDS[node.type] ?? SHORTHANDS[node.parent?.type ?? ""];
    if (shorthand) return { role: shorthand };
    const isMember =
      /^(\.|->|::)$/.test(node.previousSibling?.type ?? "") || node.type === "field_identifier";
    const outermost = around.findLast(({ type }) => FUNCTION.test(type));
    return { role: "code", isImport, ...(!isMember && { scopes: [outermost ? keyOf(outermost) : 0] }) };
  });
