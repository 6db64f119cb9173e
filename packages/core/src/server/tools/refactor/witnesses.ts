import type { Exposure } from "../../../languages/module-keys.js";
import type { SourceText } from "../../../support/text/source-text.js";
import type { UseSearch } from "./use-search.js";

/**
 * The files that a rename or delete can break, starting with the `changed` ones. Without `newName` it is a delete.
 * A member can matter by structural typing, where no name is spelt. Other symbols matter only where they are named, or
 * where their module is taken whole.
 */
export function witnesses(
  search: UseSearch,
  changed: readonly SourceText[],
  newName: string | undefined,
  exposure: Exposure | undefined,
): string[] {
  const { analysis: snapshot, language, origin, kind, name } = search;
  const paths = (sources: readonly SourceText[]) => sources.map(({ path }) => path);
  if (search.scope) return paths(changed);
  const graph = snapshot.importGraph(language);
  const holders = (word?: string) => (word ? paths(snapshot.holders(word, origin.source.path)) : []);
  if (!exposure) {
    const isSpelt = kind !== "member" || (!!newName && !!language.isAlwaysSpelt?.(search));
    const dependents = graph.dependents(changed, isSpelt);
    return [...new Set([...paths(changed), ...holders(name), ...holders(newName), ...dependents])];
  }

  const { modules, importers, leaks } = exposure;
  // A match that the compiler resolves to another symbol keeps its meaning.
  const open = search.matches.filter(
    (it) =>
      search.isConfirmed(it) || (search.roleOf(it) !== "comment" && search.definitionsOf(it).length === 0),
  );
  const naming = [...open.map(({ source }) => source.path), ...holders(newName)];
  // A delete can leave a file without exports, and then no import of it is valid.
  const near = newName ? naming.filter((file) => importers.has(file)) : importers;
  return [...new Set([...paths([...changed, ...modules, ...leaks]), ...near, ...graph.dependents(leaks)])];
}
