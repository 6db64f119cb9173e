import path from "node:path";
import { contains, type Location, linePrefix } from "../../support/text/location.js";
import type { Search } from "../analysis.js";
import { isWholeString } from "../generic/names.js";
import { childrenOf, closest, isField, locationOf, readNode, readNodes } from "../syntax/nodes.js";
import type { SyntaxNode } from "../syntax/parser.js";
import { callOf } from "./strings.js";
import { functionOf } from "./syntax.js";

/** These make an object that has an attribute for each keyword, and that may stand in for any class. */
const STAND_IN = /(Mock|Namespace|mock|multiple|create_autospec)$/;

/** Leaves out the possible uses that have no way to the symbol. Each kind of symbol is reached in its own ways. */
export async function narrow(search: Search, possible: readonly Location[]): Promise<Location[]> {
  const places = await readNodes(possible, placeOf);
  const doubts = possible.flatMap((match, i) =>
    places[i]?.callee.endsWith(".format") && search.roleOf(match) === "argument"
      ? []
      : { match, role: search.roleOf(match), ...places[i] },
  );
  if (doubts.length === 0 || search.kind === "local") return doubts.map(({ match }) => match);
  const reaches = await { parameter: reachesParameter, member: reachesMember, "top-level": reachesTopLevel }[
    search.kind
  ](search);
  // The files of other languages have no syntax here.
  return doubts
    .filter((doubt) => !search.matches.includes(doubt.match) || reaches(doubt))
    .map(({ match }) => match);
}

type Doubt = { match: Location; role: string } & Partial<ReturnType<typeof placeOf>>;

function placeOf(node: SyntaxNode) {
  const string = node.type === "string_content" ? (node.parent ?? node) : node;
  const { callee, position } = callOf(string);
  const around = string.parent;
  return {
    callee,
    isPositional: position >= 0 && around?.type === "argument_list",
    isKey:
      (around?.type === "pair" && isField(string, "key")) ||
      (around?.type === "subscript" && !isField(string, "value")),
    comparison: around?.type === "comparison_operator" ? around.text : undefined,
    isType: !!closest(node, /^type$/),
    receiver: around?.type === "attribute" ? /\w*$/.exec(around.firstChild?.text ?? "")?.[0] : undefined,
  };
}

/**
 * A keyword argument or a key reaches a parameter only through a call of its function. If the function is only ever
 * called by name, and no `**` can supply the parameter, only the keywords of those calls count.
 */
async function reachesParameter(search: Search): Promise<(doubt: Doubt) => boolean> {
  const { origin } = search;
  const own = await readNode(origin, (node) => {
    const definition = functionOf(node);
    const name = definition?.childForFieldName("name");
    const all = childrenOf(definition?.childForFieldName("parameters"));
    const before = all.filter((it) => it.endIndex <= origin.start && !/^(self|cls)\b/.test(it.text));
    const position = before.some(({ text }) => text.startsWith("*")) ? Infinity : before.length;
    return name && !/^__\w+__$/.test(name.text)
      ? { name: locationOf(origin.source, name), position }
      : undefined;
  });
  const calls =
    own &&
    (await readNodes(await search.usesOf(own.name), (node, { source }) => {
      const callee = isField(node, "attribute") ? (node.parent ?? node) : node;
      const list = isField(callee, "function") ? callee.parent?.childForFieldName("arguments") : undefined;
      const all = childrenOf(list);
      const positional = all.filter(
        ({ type, text }) => !/^(keyword_argument|\w+_splat)$/.test(type) && !/^(self|cls)$/.test(text),
      );
      const isOpen = all.some(({ type }) => type === "dictionary_splat") && positional.length <= own.position;
      return list && !isOpen ? locationOf(source, list) : undefined;
    }));
  const isClosed = calls && !calls.includes(undefined);
  return ({ match, role, isKey, callee = "" }) => {
    if (role === "string")
      return !isWholeString(match) || (!isClosed && (!!isKey || /\.(get|pop|setdefault)$/.test(callee)));
    return (
      role !== "argument" ||
      !isClosed ||
      calls.some((call) => call?.source === match.source && contains(call, match))
    );
  };
}

/** A keyword sets a field only of a class that makes its attributes from keywords. A key never calls a method. */
function reachesMember({ declarations }: Search): (doubt: Doubt) => boolean {
  const lead = (at: Location) => linePrefix(at).trim();
  const isMethod = declarations.every((it) => lead(it).endsWith("def"));
  const isDynamic = declarations.some(({ source }) => /\b(setattr|vars|asdict)\(|__dict__/.test(source.text));
  const isField = isDynamic || declarations.some((it) => lead(it) === "");
  return ({ match, role, callee = "", isKey, comparison }) => {
    if (role === "argument") return STAND_IN.test(callee) || (isField && !isMethod);
    if (role !== "string" || /__dict__|vars\(/.test(callee)) return true;
    // Only a generated `repr` prints a field's name by itself.
    if (match.source.text[match.end] === "=") return isField && !isMethod;
    if (isMethod && (isKey || comparison)) return !!comparison?.includes("name");
    return true;
  };
}

/** A string or an untyped value reaches a module's symbol only through the module, or through a library that it is handed to. */
function reachesTopLevel(search: Search): (doubt: Doubt) => boolean {
  const { analysis, origin, confirmed } = search;
  const files = [origin, ...confirmed.filter((use) => search.roleOf(use) === "import")].map(
    ({ source }) => source,
  );
  const names = new Set(
    files.map((source) => path.posix.parse(source.path.replace(/\/__init__\.pyi?$/, "")).name),
  );
  let isHeld = files.some(({ text }) => /\b(globals|eval|exec)\(|\bmodules\[/.test(text));
  isHeld ||= ["import_module", "__import__", "getmodule"].some(
    (word) => analysis.holders(word, origin.source.path).length > 0,
  );
  for (const name of names) {
    if (!/^\w+$/.test(name)) continue;
    const imports = new RegExp(`\\bimport\\s+(?:\\([^)]*?|[^\\n]*?)\\b${name}\\b(?:\\s+as\\s+(\\w+))?`);
    for (const { text } of analysis.holders(name, origin.source.path)) {
      const [statement, alias] = imports.exec(text) ?? [];
      if (alias) names.add(alias);
      const code = text.replace(/^\s*(from [\w.]+ )?import\s+(\([^)]*\)|.*)/gm, "");
      if (statement)
        isHeld ||= new RegExp(`(?:[=(,[:]|return)\\s*(?:\\w+\\.)*${alias ?? name}\\s*[,)\\]}\\r\\n]`).test(
          code,
        );
    }
  }
  return ({ match, role, receiver, isPositional, isType, comparison, callee = "" }) => {
    if (role === "member") return isHeld || receiver === undefined || names.has(receiver) || receiver === "";
    if (role !== "string" || !isWholeString(match) || isType) return true;
    if (/(^|\.)param$/.test(callee)) return false;
    // Frameworks look classes up by their bare names, as in a relation between models.
    return isHeld || !!isPositional || !!comparison?.includes("name") || /^[A-Z][a-z]/.test(search.name);
  };
}
