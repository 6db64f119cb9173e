import { groupBy } from "../support/group-by.js";
import { contains, type Location, linePrefix, type TextEdit, wordMatches } from "../support/text/location.js";
import type { SourceText } from "../support/text/source-text.js";
import { ordered, type Span } from "../support/text/splice.js";
import type { Analysis } from "./analysis.js";
import { namesAround } from "./generic/names.js";
import type { Language } from "./language.js";
import type { Binding, Import, ImportSyntax, Moving, TopLevelName } from "./moving.js";
import { readNodes } from "./syntax/nodes.js";
import { withTree } from "./syntax/parser.js";

export async function bindingsIn(syntax: ImportSyntax, source: SourceText): Promise<Binding[]> {
  return (await withTree(source.path, source.text, (root) => syntax.read(root, source))) ?? [];
}

export async function topLevelNamesIn(moves: NonNullable<Moving["moves"]>, source: SourceText) {
  const names = await withTree(source.path, source.text, (root) => moves.loading.topLevelNames(root, source));
  return names ?? new Map<string, TopLevelName>();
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

/** Those of `candidates` that only the code in `removed` uses. `all` are all the imports of one file. */
export async function onlyUsedIn(
  analysis: Analysis,
  language: Language,
  all: readonly Binding[],
  removed: readonly Span[],
  candidates = all,
): Promise<Binding[]> {
  const unused: Binding[] = [];
  const isGone = (place: Span) => removed.some((span) => contains(span, place));
  for (const binding of candidates) {
    if (binding.isExport || binding.imported === "*" || isGone(binding.item)) continue;
    const { source, local } = binding;
    const matches = wordMatches(source, local).filter(
      (it) => !all.some(({ statement }) => contains(statement, it)),
    );
    const isNeeded = (it: SourceText) =>
      language.imports?.isNeededUnnamed({ ...binding, source: it }, analysis);
    if (matches.length > 0 ? !matches.some(isGone) : !isNeeded(source)) continue;
    const staying = await usesOf(
      analysis,
      language,
      all,
      matches.filter((match) => !isGone(match)),
    );
    const cuts = removed.map(({ start, end }) => ({ start, end, text: "" }));
    if (staying.length === 0 && !isNeeded(source.edited(ordered(source, cuts)))) unused.push(binding);
  }
  // When an `if TYPE_CHECKING:` block goes, the import of `TYPE_CHECKING` may be unused too.
  const guards = emptiedGuards(all, (binding) => unused.includes(binding));
  return guards.length > 0
    ? [
        ...unused,
        ...(await onlyUsedIn(analysis, language, all, [...removed, ...guards], candidates)).filter(
          (it) => !unused.includes(it),
        ),
      ]
    : unused;
}

/** Those matches of an imported name that may mean the import. `all` are all the imports of their file. */
export async function usesOf(
  analysis: Analysis,
  language: Pick<Language, "roleOf">,
  all: readonly Binding[],
  matches: readonly Location[],
): Promise<Location[]> {
  const isInImport = (place: Span) => all.some(({ statement }) => contains(statement, place));
  const outside = matches.filter((match) => !isInImport(match));
  const roles = await readNodes(outside, (node, match) => language.roleOf(node, match));
  const definitions = await analysis.definitions(outside);
  return outside.filter((match, i) => {
    const [role = "unknown", places = []] = [roles[i], definitions[i]];
    const { source, start } = match;
    if (/^(member|key|argument|other)$/.test(role) || (role === "string" && source.text[start - 1] === "/"))
      return false;
    // Not every server resolves a type in a string or a comment: `"Cart"`, `"list[Cart]"`, `{Cart}`, `# type: Cart`.
    if (places.length === 0 && (role === "comment" || role === "string")) {
      const lead = linePrefix({ source, start });
      return (
        !!namesAround(match, ".,|[\\] ")?.match(/^\S+$|[|[]/) ||
        /\{[^}]*$|#\s*type:|^\s*(>>>|\.\.\.) /.test(lead)
      );
    }
    return (
      role !== "variable" ||
      places.length === 0 ||
      places.some((it) => it.source !== source || isInImport(it) || it.end === 0)
    );
  });
}

function emptiedGuards(all: readonly Binding[], isRemoved: (binding: Binding) => boolean): Span[] {
  const groups = [...groupBy(all, ({ guard }) => guard?.start).values()];
  return groups.flatMap((items) => (items.every(isRemoved) && items[0]?.guard) || []);
}

/** Puts other imports in the place of some. `all` are all the imports of their file. A statement keeps its place. */
export function rewriteImports(
  syntax: ImportSyntax,
  all: readonly Binding[],
  changes: ReadonlyMap<Binding, readonly Import[]>,
): TextEdit[] {
  const guards = emptiedGuards(all, (binding) => changes.get(binding)?.length === 0);
  const gone: Location[] = [];
  const remove = (source: SourceText, { start, end }: Span) => {
    // Statements on neighbouring lines go as one, so that the blank lines around them are seen.
    const last = gone.at(-1);
    const isNext = last && /^\r?\n$/.test(source.text.slice(last.end, start));
    if (isNext && source.lineStart(source.lineAt(last.start)) === last.start)
      gone[gone.length - 1] = { ...last, end };
    else gone.push({ source, start, end });
    return [];
  };
  const edits = [...groupBy(all, ({ statement }) => statement.start).values()].flatMap(
    (items): TextEdit[] => {
      const [{ source, statement, moduleSpan, guard }] = items as [Binding];
      if (guard && guards.some(({ start }) => start === guard.start)) return remove(source, guard);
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
        return text ? [{ source, ...statement, text }] : remove(source, statement);
      }
      const end = lead.trim() ? statement.end : source.lineEnd(source.lineAt(statement.end));
      const extra = syntax
        .print(added, source)
        .map((text) => separator + text)
        .join("");
      return [...withoutItems(items, changes), ...(extra ? [{ source, start: end, end, text: extra }] : [])];
    },
  );
  return [...edits, ...gone.map((span) => withoutLines(span.source, span))];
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
    const lead = linePrefix({ source, ...last.item });
    const item = it.imported === it.local ? it.local : `${it.imported} as ${it.local}`;
    edits.push({
      source,
      start: last.item.end,
      end: last.item.end,
      text: `,${lead.trim() ? " " : `\n${lead}`}${item}`,
    });
    return false;
  });
  const header = (await withTree(source.path, source.text, syntax.headerEnd)) ?? 0;
  const first = all[0] && rest.find(({ module }) => module === syntax.firstModule);
  if (first) {
    const at = header + source.text.slice(header).search(/\S/);
    edits.push({ source, start: at, end: at, text: `${syntax.print([first], like).join()}\n\n` });
    rest.splice(rest.indexOf(first), 1);
  }
  if (rest.length === 0) return edits;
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

/**
 * Removes a statement with its lines. At the top of a file the blank lines below it go too. Between blank lines,
 * those above it go.
 */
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
  let top = first;
  while (top > 1 && !source.lineText(top - 1).trim() && !source.lineText(next).trim()) top--;
  return { source, start: source.lineStart(top), end: source.lineStart(next), text: "" };
}
