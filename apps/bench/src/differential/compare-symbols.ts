import type { SymbolInfo, ToolData } from "@serena/core";
import { type BareSymbol, isFileOrFolder, nameOf } from "../answers/bare-symbols.ts";

/**
 * The first difference between two answers to `find_symbol`, beyond these: our ranges and bodies are whole
 * statements, our order is the source's, our files and folders come in `paths`, and we also have the attributes
 * that Python sets on `self`, and info where Serena has none.
 */
export function compareSymbols(
  ours: Pick<ToolData<"find_symbol">, "symbols" | "paths">,
  bare: readonly BareSymbol[],
): string | undefined {
  const ourPaths = ours.paths.map((path) => path.replace(/\/$/, ""));
  const barePaths = bare.filter(isFileOrFolder).map(({ path }) => path);
  const lacking = barePaths.find((path) => !ourPaths.includes(path));
  if (lacking !== undefined) return `we lack the path ${lacking}`;
  const extra = ourPaths.find((path) => !barePaths.includes(path));
  if (extra !== undefined) return `bare Serena lacks the path ${extra}`;
  return compareLists(
    ours.symbols,
    bare.filter((symbol) => !isFileOrFolder(symbol)),
    ({ namePath }) => namePath,
  );
}

function compareLists(
  ours: readonly SymbolInfo[],
  bare: readonly BareSymbol[],
  identify: (symbol: { namePath: string }) => string,
): string | undefined {
  const keyOf = (symbol: SymbolInfo | BareSymbol) => `${symbol.path} ${symbol.kind} ${identify(symbol)}`;
  const unmatched = new Map<string, SymbolInfo[]>();
  for (const our of ours) unmatched.set(keyOf(our), [...(unmatched.get(keyOf(our)) ?? []), our]);
  for (const their of bare.toSorted((a, b) => a.startLine - b.startLine)) {
    const namesakes = unmatched.get(keyOf(their)) ?? [];
    const covering = namesakes.filter(
      (our) => our.startLine <= their.startLine && our.endLine >= their.endLine,
    );
    // Namesakes on one line differ only in what they hold.
    const our = covering.find((candidate) => !compareDetails(candidate, their)) ?? covering[0];
    if (!our)
      return `we lack ${describe(their)}${namesakes[0] ? `, and have ${describe(namesakes[0])}` : ""}`;
    namesakes.splice(namesakes.indexOf(our), 1);
    const difference = compareDetails(our, their);
    if (difference) return difference;
  }
  const [extra] = [...unmatched.values()]
    .flat()
    .filter(({ body, signature }) => !/^\s*self\./.test(body ?? signature ?? ""));
  return extra && `bare Serena lacks ${describe(extra)}`;
}

function compareDetails(our: SymbolInfo, their: BareSymbol): string | undefined {
  const hasBody = their.body === undefined ? our.body === undefined : our.body?.includes(their.body);
  if (!hasBody) return `the body of ${describe(their)} differs`;
  if (their.info !== undefined && wordsOf(our.info) !== wordsOf(their.info))
    return `the info of ${describe(their)} is ${JSON.stringify(our.info)}, not ${JSON.stringify(their.info)}`;
  // Serena's lists of children have no overload numbers.
  return compareLists(our.children ?? [], their.children, nameOf);
}

/** Hover text without its Markdown frame. */
function wordsOf(info = ""): string {
  return info.replace(/^(```\w*|---)$|\s/gm, "");
}

function describe({ path, startLine, endLine, kind, namePath }: SymbolInfo | BareSymbol): string {
  return `${kind} ${namePath} at ${path}:${startLine}-${endLine}`;
}
