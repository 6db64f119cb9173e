import type { SourceText } from "../../../support/text/source-text.js";
import type { UseSearch } from "./use-search.js";

/**
 * The files that a rename or delete can break, starting with the `changed` ones. `words` are the names that come or go.
 * A member can matter by structural typing, where no name is spelt. Other symbols matter only where they are named, or
 * where their module is taken whole.
 */
export async function witnesses(
  search: UseSearch,
  changed: readonly SourceText[],
  words: readonly string[],
): Promise<string[]> {
  const { analysis: snapshot, language, origin, kind } = search;
  const paths = (sources: readonly SourceText[]) => sources.map(({ path }) => path);
  if (search.scope) return paths(changed);
  const graph = snapshot.importGraph(language);
  const holders = (names: readonly string[]) =>
    paths(names.flatMap((word) => snapshot.holders(word, origin.source.path)));

  const isRename = words.length > 1;
  const exposure = kind === "top-level" && (await graph.keys?.exposure?.(search));
  if (exposure) {
    const { modules, importers, leaks } = exposure;
    // A match that the compiler resolves to another symbol keeps its meaning.
    const open = search.matches.filter(
      (it) =>
        search.isConfirmed(it) || (search.roleOf(it) !== "comment" && search.definitionsOf(it).length === 0),
    );
    const near = [...open.map(({ source }) => source.path), ...holders(words.slice(1))].filter((file) =>
      importers.has(file),
    );
    // A delete can leave a file without exports, and then no import of it is valid.
    return [
      ...new Set([
        ...paths([...changed, ...modules, ...leaks]),
        ...(isRename ? near : importers),
        ...graph.dependents(leaks),
      ]),
    ];
  }
  const isSpelt = kind !== "member" || (isRename && !!language.isAlwaysSpelt?.(search));
  return [...new Set([...paths(changed), ...holders(words), ...graph.dependents(changed, isSpelt)])];
}
