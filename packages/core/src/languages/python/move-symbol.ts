import { contains, type Location, type TextEdit, wordMatches } from "../../support/text/location.js";
import type { SourceText } from "../../support/text/source-text.js";
import { escapeRegex } from "../../support/words.js";
import { namesAround } from "../generic/names.js";
import type { Import, Proposal, SymbolMove, TopLevelName } from "../moving.js";
import { childrenOf, closest, readNodes } from "../syntax/nodes.js";
import type { SyntaxNode } from "../syntax/parser.js";
import { absoluteName, rootOf } from "./module-names.js";

/** The names that a module's statements bind, each with the offset at which that has first happened. */
export function boundNames(root: SyntaxNode): Map<string, number> {
  const names = new Map<string, number>();
  const visit = (node: SyntaxNode) => {
    const isDefinition = /^(function|class)_definition$/.test(node.type);
    const target = isDefinition
      ? node.childForFieldName("name")
      : /^(assignment|for_statement|type_alias_statement)$/.test(node.type) && node.childForFieldName("left");
    const isImport = /^import(_from)?_statement$/.test(node.type);
    const imported = isImport
      ? node.childrenForFieldName("name").map((it) => it?.childForFieldName("alias") ?? it?.firstChild)
      : [];
    const plain =
      target && !/^(attribute|subscript)$/.test(target.type)
        ? [target, ...target.descendantsOfType("identifier")]
        : [];
    for (const name of [...plain, ...imported])
      if (name?.type === "identifier" && !names.has(name.text)) names.set(name.text, node.endIndex);
    if (
      !isDefinition &&
      !isImport &&
      /^(module|block|\w+_(statement|clause)|decorated_definition|assignment)$/.test(node.type)
    )
      childrenOf(node).forEach(visit);
  };
  visit(root);
  return names;
}

export function topLevelNames(root: SyntaxNode): Map<string, TopLevelName> {
  return new Map([...boundNames(root).keys()].map((name) => [name, {}]));
}

export function qualifiedUse(module: string, name: string): { added: Import; text: string } {
  const [, parent = "", last = ""] = /^(.*?)(\w+)$/.exec(module) ?? [];
  const from = /^\.+$/.test(parent) ? parent : parent.slice(0, -1);
  return {
    added: from ? { module: from, imported: last, local: last } : { module, imported: "", local: last },
    text: `${last}.${name}`,
  };
}

export async function symbol(move: SymbolMove) {
  const { search, from, to, spans, needs, isStillUsed } = move;
  const { analysis, name } = search;
  const proposal: Proposal = { edits: [], doubts: [] };
  const isMoved = (at: Location) => at.source === from && spans.some((span) => contains(span, at));
  const [oldName, newName] = [
    absoluteName(analysis, from.path),
    absoluteName(analysis, to.path, rootOf(analysis, from.path)),
  ];
  const stem = escapeRegex(oldName.split(".").at(-1) ?? "");
  const keepsExport = from.path.endsWith("__init__.py");

  for (const { index, 0: text } of from.text.matchAll(
    /^[ \t]+global [\w, ]+|(?<![\w.])(__file__|__name__|globals\(\))/gm,
  )) {
    const at = { source: from, start: index, end: index + text.length };
    const rebinds = (it: string) => wordMatches(from, it, at).length > 0;
    if (text.includes("global ") && (isMoved(at) || rebinds(name) || needs.some(rebinds)))
      proposal.doubts.push({
        at,
        reason: "an imported name would not follow this assignment to a global",
        isFinal: true,
      });
    else if (isMoved(at))
      proposal.doubts.push({ at, reason: "this depends on the module that the code is in" });
  }

  const strings = search.confirmed.filter((use) => search.roleOf(use) === "string" && !isMoved(use));
  const lists = await readNodes(strings, (node) =>
    closest(node, /^expression_statement$/)?.text.startsWith("__all__"),
  );
  for (const [i, at] of strings.entries()) {
    const path = namesAround(at) ?? "";
    if (lists[i] && at.source === from && !keepsExport)
      proposal.edits.push(withoutEntry(at), ...listedIn(to, name));
    else if (!lists[i] && path.startsWith(`${oldName}.${name}`)) {
      const edit = {
        source: at.source,
        start: at.start - oldName.length - 1,
        end: at.start - 1,
        text: newName,
      };
      // The old module's own code goes on using the name that it imports.
      if (!isStillUsed && !keepsExport) proposal.edits.push(edit);
      else if (
        path === `${oldName}.${name}` &&
        search.confirmed.some((use) => use.source !== from && search.roleOf(use) === "member")
      )
        proposal.doubts.push({ at, reason: "some callers would no longer see this patch" });
    } else if (
      !lists[i] &&
      at.source !== from &&
      new RegExp(`\\b${stem}(,\\s*["']|[.:])$`).test(
        at.source.text.slice(Math.max(0, at.start - 80), at.start),
      ) &&
      !keepsExport
    )
      proposal.doubts.push({ at, reason: "this looks it up in the old module" });
  }
  // The moved code now looks the names that it needs up in its new module.

  for (const needed of needs) {
    const isShared =
      wordMatches(from, needed).filter(
        (it) => !isMoved(it) && !/^\s*(from|import) /.test(from.lineText(from.lineAt(it.start))),
      ).length > 0;
    for (const source of analysis.holders(needed, from.path).filter((it) => it !== from)) {
      const patch = new RegExp(
        `(?<=["'])(${escapeRegex(oldName)})\\.${needed}(?=["'])|\\b${stem}(?:,\\s*["']${needed}["']|\\.${needed}\\s*=(?!=))`,
        "g",
      );
      for (const { index, 1: whole } of source.text.matchAll(patch)) {
        const at = { source, start: index, end: index + (whole?.length ?? 0) };
        if (whole && !isShared) proposal.edits.push({ ...at, text: newName });
        else
          proposal.doubts.push({
            at,
            reason: `the moved code would no longer see this replacement of ${needed}`,
          });
      }
    }
  }
  const added = /^from __future__ import .*\bannotations\b/m.test(from.text)
    ? [{ module: "__future__", imported: "annotations", local: "annotations" }]
    : [];
  return { ...proposal, keepsExport, added };
}

/** Takes a name out of `__all__`, with its comma, and with its line if it has one to itself. */
function withoutEntry({ source, start, end }: Location): TextEdit {
  const line = source.lineAt(start);
  if (/^\s*["']\w+["'],?\s*$/.test(source.lineText(line)))
    return { source, start: source.lineStart(line), end: source.lineStart(line + 1), text: "" };
  const comma = /^\s*,[ \t]*/.exec(source.text.slice(end + 1))?.[0];
  // A tuple of one needs its comma.
  const before =
    comma || source.text[end + 1] === ")"
      ? ""
      : (/,\s*$/.exec(source.text.slice(Math.max(0, start - 80), start - 1))?.[0] ?? "");
  return { source, start: start - 1 - before.length, end: end + 1 + (comma?.length ?? 0), text: "" };
}

function listedIn(source: SourceText, name: string): TextEdit[] {
  const list = /^__all__\b[^=\n]*=\s*[[(](\s*)(["'])?/m.exec(source.text);
  if (!list) return [];
  const [all, space = "", quote] = list;
  const at = list.index + all.length - (quote ? 1 : 0);
  return [
    {
      source,
      start: at,
      end: at,
      text: `${quote ?? '"'}${name}${quote ?? '"'},${quote ? space || " " : ""}`,
    },
  ];
}
