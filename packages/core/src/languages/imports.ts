import { groupBy } from "../support/group-by.js";
import { contains, type Location, type TextEdit, wordMatches } from "../support/text/location.js";
import type { SourceText } from "../support/text/source-text.js";
import type { Span } from "../support/text/splice.js";
import type { Analysis } from "./analysis.js";
import type { Language } from "./language.js";
import type { Binding, Import, ImportSyntax } from "./moving.js";
import { readNodes } from "./syntax/nodes.js";
import { withTree } from "./syntax/parser.js";

export async function bindingsIn(syntax: ImportSyntax, source: SourceText): Promise<Binding[]> {
  return (await withTree(source.path, source.text, (root) => syntax.read(root, source))) ?? [];
}

/** The place to ask about, to learn which file an import's module is. */
export function moduleOf({ source, moduleSpan: { end } }: Binding): Location {
  return { source, start: end - 1, end };
}

/** Removes the imports that only the code in `removed` uses. */
export async function unusedImports(
  analysis: Analysis,
  language: Language,
  source: SourceText,
  removed: readonly Span[],
): Promise<TextEdit[]> {
  const { imports } = language;
  if (!imports) return [];
  const all = await bindingsIn(imports, source);
  const unused = await onlyUsedIn(analysis, language, all, removed);
  return rewriteImports(imports, all, new Map(unused.map((binding) => [binding, []])));
}

export async function onlyUsedIn(
  analysis: Analysis,
  language: Language,
  all: readonly Binding[],
  removed: readonly Span[],
): Promise<Binding[]> {
  const unused: Binding[] = [];
  for (const binding of all) {
    if (binding.isExport || binding.imported === "*" || removed.some((span) => contains(span, binding.item)))
      continue;
    const matches = wordMatches(binding.source, binding.local).filter(
      (it) => !all.some(({ statement }) => contains(statement, it)),
    );
    const isGone = (match: Location) => removed.some((span) => contains(span, match));
    if (!matches.some(isGone)) continue;
    const rest = matches.filter((match) => !isGone(match));
    const stays = await readNodes(rest, (node, match) => {
      const role = language.roleOf(node, match);
      // A type can stand in a string or a doc comment: `"Cart"`, `list[Cart]`, `{Cart}`.
      if (role === "comment" || role === "string")
        return /["'[{<|]\s*$|@link $|, $/.test(
          match.source.text.slice(Math.max(0, match.start - 6), match.start),
        );
      return !/^(member|key|argument)$/.test(role);
    });
    if (!stays.includes(true) && !language.imports?.isNeededUnnamed(binding, analysis)) unused.push(binding);
  }
  return unused;
}

/** Puts other imports in the place of some. `all` are all the imports of their file. A statement keeps its place. */
export function rewriteImports(
  syntax: ImportSyntax,
  all: readonly Binding[],
  changes: ReadonlyMap<Binding, readonly Import[]>,
): TextEdit[] {
  return [...groupBy(all, ({ statement }) => statement.start).values()].flatMap((items): TextEdit[] => {
    const [{ source, statement, moduleSpan }] = items as [Binding];
    const kept = items.filter((item) => !changes.has(item));
    if (kept.length === items.length) return [];
    const added = items.flatMap((item) => changes.get(item) ?? []);
    const isSameName = (item: Binding, i: number) =>
      added[i]?.imported === item.imported && added[i]?.local === item.local;
    const isOneModule =
      new Set(added.map(({ module }) => module)).size === 1 &&
      items.every((it) => it.moduleSpan.start === moduleSpan.start);
    if (kept.length === 0 && added.length === items.length && items.every(isSameName) && isOneModule)
      return [{ source, ...moduleSpan, text: added[0]?.module ?? "" }];

    const line = source.lineAt(statement.start);
    const lead = source.text.slice(source.lineStart(line), statement.start);
    const separator = lead.trim() ? "; " : `\n${lead}`;
    // `import a, { b }` cannot lose one part by a comma alone.
    const isMixed = items.some(({ imported }) => imported === "default") && items.length > 1;
    if (kept.length === 0 || isMixed) {
      const text = syntax.print([...kept, ...added], source).join(separator);
      return [text ? { source, ...statement, text } : withoutLines(source, statement)];
    }
    const end = lead.trim() ? statement.end : source.lineEnd(source.lineAt(statement.end));
    const extra = syntax
      .print(added, source)
      .map((text) => separator + text)
      .join("");
    return [...withoutItems(items, changes), ...(extra ? [{ source, start: end, end, text: extra }] : [])];
  });
}

/** Adds imports below a file's others, or into a statement that takes names from the same module. */
export async function addImports(
  syntax: ImportSyntax,
  source: SourceText,
  wanted: readonly Import[],
  like = source,
): Promise<TextEdit[]> {
  const all = await bindingsIn(syntax, source);
  const isSame = (a: Import, b: Import) =>
    a.local === b.local && a.module === b.module && a.imported === b.imported && !a.isExport === !b.isExport;
  const missing = wanted.filter(
    (it, i) =>
      !all.some((own) => own.isUnconditional && isSame(own, it)) &&
      wanted.findIndex((other) => isSame(other, it)) === i,
  );
  const isNamed = ({ imported, isType, isExport }: Import) =>
    !/^(|\*|default)$/.test(imported) && !isType && !isExport;
  const edits: TextEdit[] = [];
  const rest = missing.filter((it) => {
    const last =
      isNamed(it) && all.findLast((own) => own.isUnconditional && isNamed(own) && own.module === it.module);
    if (!last) return true;
    const lead = source.text.slice(source.lineStart(source.lineAt(last.item.start)), last.item.start);
    const item = it.imported === it.local ? it.local : `${it.imported} as ${it.local}`;
    edits.push({
      source,
      start: last.item.end,
      end: last.item.end,
      text: `,${lead.trim() ? " " : `\n${lead}`}${item}`,
    });
    return false;
  });
  if (rest.length === 0) return edits;
  const header = (await withTree(source.path, source.text, syntax.headerEnd)) ?? 0;
  // Imports that come after other code are there for a reason, and must not draw new ones down.
  let end = header;
  for (const { statement, isUnconditional } of all)
    if (isUnconditional && !/^[\w@]/m.test(source.text.slice(end, statement.start)))
      end = Math.max(end, statement.end);
  const text = syntax.print(rest, like).join("\n");
  if (end === 0)
    return [
      ...edits,
      {
        source,
        start: 0,
        end: 0,
        text: `${text}\n${source.text.trim() ? "\n".repeat(syntax.gapBefore(source.text)) : ""}`,
      },
    ];
  const at = source.lineEnd(source.lineAt(end - 1));
  return [...edits, { source, start: at, end: at, text: `${end === header ? "\n" : ""}\n${text}` }];
}

function withoutItems(items: readonly Binding[], changes: ReadonlyMap<Binding, unknown>): TextEdit[] {
  return items.flatMap(({ source, item }, i) => {
    if (!changes.has(items[i] as Binding)) return [];
    const line = source.lineAt(item.start);
    if (/^\s*,?\s*$/.test(source.lineText(line).replace(source.text.slice(item.start, item.end), "")))
      return { source, start: source.lineStart(line), end: source.lineStart(line + 1), text: "" };
    const hasLater = items.slice(i).some((other) => !changes.has(other));
    const span = hasLater
      ? { start: item.start, end: items[i + 1]?.item.start ?? 0 }
      : { start: items[i - 1]?.item.end ?? 0, end: item.end };
    return { source, ...span, text: "" };
  });
}

/** A statement goes with its lines. At the top of a file, so do the blank lines below it. */
function withoutLines(source: SourceText, { start, end }: Span): TextEdit {
  const [first, last] = [source.lineAt(start), source.lineAt(end)];
  const lead = source.text.slice(source.lineStart(first), start);
  if (lead.trim() || !/^[\s;]*(\/\/|#|$)/.test(source.text.slice(end, source.lineEnd(last))))
    return { source, start, end: end + (source.text[end] === ";" ? 1 : 0), text: "" };
  const isOnlyInBlock =
    lead !== "" &&
    source
      .lineText(first - 1)
      .trimEnd()
      .endsWith(":") &&
    !source.lineText(last + 1).startsWith(lead);
  if (isOnlyInBlock) return { source, start, end, text: "pass" };
  let next = last + 1;
  while (first === 1 && next <= source.lineCount && !source.lineText(next).trim()) next++;
  return { source, start: source.lineStart(first), end: source.lineStart(next), text: "" };
}
