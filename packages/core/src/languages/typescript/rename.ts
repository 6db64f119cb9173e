import { keyOf, type Location, type TextEdit, textBefore } from "../../support/text/location.js";
import type { SourceText } from "../../support/text/source-text.js";
import type { Search } from "../analysis.js";
import { reservedWordProblem } from "../generic/names.js";
import type { Role } from "../language.js";
import { closest, readNodes } from "../syntax/nodes.js";
import type { SyntaxNode } from "../syntax/parser.js";
import { TOMBSTONE } from "./namespaces.js";
import { isParameterProperty } from "./syntax.js";

const RESERVED =
  "arguments await break case catch class const continue debugger default delete do else enum eval export extends " +
  "false finally for function if implements import in instanceof interface let new null package private protected " +
  "public return static super switch this throw true try typeof undefined var void while with yield";

export function nameProblem(search: Search, name: string): string | undefined {
  if (name.startsWith("#") !== search.name.startsWith("#"))
    return `and ${search.name} must both start with #, or neither`;
  const isTag = ({ source, start }: Location) =>
    /\.[jt]sx$|\.js$/.test(source.path) && source.text.startsWith("</", start - 2);
  const isOpeningTag = ({ source, start }: Location) =>
    /x$/.test(source.path) && /[^\w$]<$/.test(source.text.slice(start - 2, start));
  if (
    /^[a-z]/.test(name) &&
    /^[^a-z]/.test(search.name) &&
    search.confirmed.some((use) => isTag(use) || isOpeningTag(use))
  )
    return "would be an HTML element in JSX, as it starts in lower case";
  return reservedWordProblem(
    search,
    name.replaceAll("$", "_"),
    search.kind === "member" ? "constructor" : RESERVED,
  );
}

/**
 * The server's rename, which knows when `{ width }` becomes `{ width: size }`. It stops at `export { a }` and at
 * projects that it has not loaded, so it is asked again from each use that it left.
 */
export async function renameEdits(search: Search, name: string): Promise<TextEdit[]> {
  const edits = new Map<string, TextEdit>();
  // Asked at `{ width }`, the server renames the variable and never the key.
  const isKey = (use: Location) => search.kind === "member" && search.roleOf(use) === "shorthand";
  for (const use of search.confirmed.toSorted((a, b) => Number(isKey(a)) - Number(isKey(b)))) {
    if (edits.has(keyOf(use))) continue;
    for (const edit of isKey(use) ? [] : await search.analysis.rename(use, name)) {
      const earlier = edits.get(keyOf(edit));
      // An alias for the old name is not wanted, nor a shorthand spelt out if both its sides are renamed.
      const isPlain = search.roleOf(edit) === "import" || (earlier && earlier.text !== edit.text);
      edits.set(keyOf(edit), isPlain ? { ...edit, text: name } : edit);
    }
    if (!edits.has(keyOf(use)) && search.roleOf(use) !== "variable")
      edits.set(keyOf(use), { ...use, text: respell(search.roleOf(use), search, name) });
  }
  // `import { a as b }` with `a` renamed to `b`.
  return [...edits.values()].map((edit) => {
    const alias = /^\s+as\s+([\w$]+)/.exec(edit.source.text.slice(edit.end, edit.end + name.length + 20));
    const isRedundant = alias?.[1] === name && search.roleOf(edit) === "import";
    return isRedundant ? { ...edit, end: edit.end + alias[0].length } : edit;
  });
}

export function respell(role: Role, search: Search, name: string): string {
  if (role === "binding") return `${name}: ${search.name}`;
  if (role !== "shorthand") return name;
  return search.kind === "member" ? `${name}: ${search.name}` : `${search.name}: ${name}`;
}

/**
 * TypeScript matches types by shape, and says nothing when an optional member no longer matches. So for the check the
 * old name stays behind with a type that fits nothing, and each place where it meets another type's member is an error.
 */
export async function tombstones({ kind, scope, name, declarations }: Search): Promise<TextEdit[]> {
  if (kind !== "member" || scope) return [];
  const member = `${name}?: ${TOMBSTONE}`;
  const typed = declarations.filter(({ source }) => isTypeScript(source));
  const edits = await readNodes(typed, (node, { source }) => {
    const body = bodyOf(node);
    const modifiers = source.text.slice(node.parent?.startIndex, node.startIndex);
    if (!body || /\b(private|protected|static)\b/.test(modifiers)) return undefined;
    const text = body.type === "object" ? `...({} as { ${member} }),` : `${member};`;
    return { source, start: body.startIndex + 1, end: body.startIndex + 1, text };
  });
  return edits.filter((edit) => edit !== undefined);
}

/** No other type fits a class with a private member, whatever that member is called. */
export function isPrivate({ declarations }: Search): boolean {
  return declarations.every(({ source, start }) =>
    /\bprivate[ \t]+((static|readonly|async|get|set)[ \t]+)*$/.test(textBefore({ source, start }, 40)),
  );
}

function isTypeScript({ path, text }: SourceText): boolean {
  return /\.[cm]?tsx?$/.test(path) || (path.endsWith(".vue") && /<script\b[^>]*\blang=["']?ts/.test(text));
}

function bodyOf(node: SyntaxNode): SyntaxNode | undefined {
  if (isParameterProperty(node)) return closest(node, /^class_body$/);
  const body = node.type === "shorthand_property_identifier" ? node.parent : node.parent?.parent;
  return body && /^(class_body|interface_body|object_type|object)$/.test(body.type) ? body : undefined;
}
