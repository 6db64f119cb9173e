import {
  contains,
  type Location,
  type TextEdit,
  textBefore,
  wordMatches,
} from "../../support/text/location.js";
import type { SourceText } from "../../support/text/source-text.js";
import { namesAround } from "../generic/names.js";
import { bindingsIn } from "../imports.js";
import type { Objection } from "../language.js";
import type { Import, SymbolMove, SymbolProposal } from "../moving.js";
import { closest, isField, readNodes } from "../syntax/nodes.js";
import { type SyntaxNode, withTree } from "../syntax/parser.js";
import { hiddenNames, isModuleOf } from "./hidden-names.js";
import { imports } from "./imports.js";
import { absoluteName, rebased, rootOf } from "./module-names.js";
import { callOf, TAKES_MODULE } from "./strings.js";
import { alwaysBinds, topLevelNames } from "./top-level.js";

export function qualifiedUses(module: string, name: string): { added: Import; text: string }[] {
  const [, parent = "", last = ""] = /^(.*?)([^.]*)$/.exec(module) ?? [];
  const from = /^\.+$/.test(parent) ? parent : parent.slice(0, -1);
  // A package that is named by dots alone cannot be imported as a module.
  return (last ? [last, `${last}_module`] : []).map((local) => ({
    added: from ? { module: from, imported: last, local } : { module, imported: "", local },
    text: `${local}.${name}`,
  }));
}

export function isListed(use: SyntaxNode): boolean {
  return closest(use, /^expression_statement$/)?.text.startsWith("__all__") ?? false;
}

export async function symbol(move: SymbolMove): Promise<SymbolProposal> {
  const { search, from, to, isMoved, needs, isStillUsed } = move;
  const { analysis, name } = search;
  const keepsExport = from.path.endsWith("__init__.py");
  const proposal: SymbolProposal = { edits: [], doubts: [], keepsExport };
  const [oldName, newName] = [
    absoluteName(analysis, from.path),
    absoluteName(analysis, to.path, rootOf(analysis, from.path)),
  ];

  for (const { index, 0: text } of from.text.matchAll(
    /^[ \t]+global [\w, ]+|(?<![\w.])(__file__|__name__|__package__|globals\(\))/gm,
  )) {
    const at = { source: from, start: index, end: index + text.length };
    const rebinds = (it: string) => wordMatches(from, it, at).length > 0;
    if (text.includes("global ") && (isMoved(at) || [name, ...needs.keys()].some(rebinds)))
      proposal.doubts.push({
        at,
        reason: "an imported name would not follow this assignment to a global",
        isFinal: true,
      });
    else if (isMoved(at))
      proposal.doubts.push({ at, reason: "this depends on the module that the code is in" });
  }
  const isTakenFrom = (module: string, taken: string) => taken === name && isModuleOf(module, from.path);
  const hidden = await hiddenNames(analysis, to.path, isTakenFrom);
  proposal.doubts.push(...hidden.filter(({ at }) => !isMoved(at)));
  proposal.doubts.push(...(await sometimesUnbound(move)));
  const bindings = await bindingsIn(imports, from);
  for (const binding of bindings.filter(({ statement }) => isMoved({ source: from, ...statement })))
    proposal.edits.push({ source: from, ...binding.moduleSpan, text: rebased(analysis, binding, to) });
  proposal.unnamed = bindings.filter(
    ({ module, imported }) => module === "__future__" && imported === "annotations",
  );

  const respelt = ({ source, start }: Location) => ({
    source,
    text: newName,
    start: start - oldName.length - 1,
    end: start - 1,
  });
  const uses = search.confirmed.filter((use) => !isMoved(use));
  const isQualified = (use: Location) => use.source !== from && search.roleOf(use) === "member";
  const isKept = isStillUsed || keepsExport;
  for (const { at, isEntry, path, isAssigned } of await readUses(uses)) {
    const doubt = (reason: string) => proposal.doubts.push({ at, reason });
    if (isEntry && at.source === from && !keepsExport)
      proposal.edits.push(withoutEntry(at), ...listedIn(to, name));
    else if (isAssigned && isKept) doubt("the old module would no longer see this assignment");
    else if (isEntry || search.roleOf(at) !== "string" || at.source === from) continue;
    else if (!isKept && path.startsWith(`${oldName}.${name}`)) proposal.edits.push(respelt(at));
    // The old module's own code goes on using the name that it imports.
    else if (isKept && uses.some(isQualified) && path.endsWith(name))
      doubt("some callers would no longer see this patch");
    else if (!isKept && !path.includes(".") && (await isOnModule(move, at)))
      doubt("this looks it up in the old module");
  }

  // The moved code now looks the names that it needs up in its new module.
  for (const needed of needs.keys()) {
    const isShared = wordMatches(from, needed).some(
      (it) => !isMoved(it) && !bindings.some(({ statement }) => contains(statement, it)),
    );
    const matches = analysis
      .holders(needed, from.path)
      .flatMap((it) => (it === from ? [] : wordMatches(it, needed)));
    const isReplacing = ({ source, end }: Location) =>
      /^(["']|\s*=(?!=))/.test(source.text.slice(end, end + 20));
    for (const { at, path, isAssigned, callee } of await readUses(matches.filter(isReplacing))) {
      const isPath = path === `${oldName}.${needed}` && TAKES_MODULE.test(callee);
      const mayReplace = isAssigned || (path === needed && /(patch\.object|(set|del)attr|spy)$/.test(callee));
      if (isPath && !isShared) proposal.edits.push(respelt(at));
      else if (isPath || (mayReplace && (await isOnModule(move, at))))
        proposal.doubts.push({
          at,
          reason: `the moved code would no longer see this replacement of ${needed}`,
        });
    }
  }
  return proposal;
}

/**
 * After `if os.name == "nt": import winreg`, code may use `winreg` under the same condition. In its new module it would
 * import that name from the old one, which fails wherever the condition is false.
 */
async function sometimesUnbound({ from, needs }: SymbolMove): Promise<Objection[]> {
  const found = await withTree(from.path, from.text, (root) =>
    [...topLevelNames(root)]
      .filter(([name, { isType }]) => needs.has(name) && !isType && !alwaysBinds(root, name))
      .map(([name, { nameAt }]) => ({
        at: { source: from, start: nameAt, end: nameAt + name.length },
        reason: `${name} is not always defined, so the new module's import of it may fail`,
      })),
  );
  return found ?? [];
}

async function readUses(uses: readonly Location[]) {
  const read = await readNodes(uses, (node, at) => ({
    at,
    isEntry: isListed(node),
    path: node.type === "string_content" ? (namesAround(at) ?? "") : "",
    callee: node.type === "string_content" && node.parent ? callOf(node.parent).callee : "",
    isAssigned:
      isField(node, "attribute") &&
      !!node.parent?.parent?.type.endsWith("assignment") &&
      isField(node.parent, "left"),
  }));
  return read.filter((it) => it !== undefined);
}

/** Whether the `a` of `a.name` or of `a, "name"` is the old module. */
async function isOnModule({ search, from }: SymbolMove, { source, start }: Location): Promise<boolean> {
  const gap = /(\.|,\s*["'])$/.exec(textBefore({ source, start }, 80))?.[0].length ?? 0;
  const [definitions = []] = await search.analysis.definitions([
    { source, start: start - gap - 1, end: start - gap },
  ]);
  return definitions.some((it) => it.source === from && it.start === 0);
}

/** Takes a name out of `__all__`, with its comma, and with its line if it has one to itself. */
export function withoutEntry({ source, start, end }: Location): TextEdit {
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
