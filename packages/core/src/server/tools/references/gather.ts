import { setImmediate as breathe } from "node:timers/promises";
import type { TextMatch } from "../../../catalogue/results.js";
import { throwIfCancelled } from "../../../support/abort.js";
import { SerenaError } from "../../../support/errors.js";
import type { SourceText } from "../../../support/text/source-text.js";
import type { Project } from "../../project.js";
import type { Call } from "../../serena/session.js";
import { filesHolding } from "../../workspace/ripgrep.js";
import { excerpt } from "../../workspace/search-lines.js";
import { findOccurrences } from "./find-occurrences.js";
import type { Occurrence } from "./occurrence.js";

/** Languages whose code can use each other's symbols by name. */
const KINDRED = [
  ["typescript", "vue", "svelte", "astro"],
  ["java", "kotlin", "scala", "groovy"],
  ["csharp", "fsharp", "vbnet"],
  ["cpp", "swift"],
  ["elixir", "erlang"],
];

/** Past this, a name is too common to check. */
const MAX_OCCURRENCES = 100_000;

/** The source files, ignored ones too, whose code could use a symbol of `file`. */
export function kindredFiles({ files }: Project, file: string): string[] {
  const own = files.tree.languageOf(file)?.name ?? "";
  const names = KINDRED.find((group) => group.includes(own)) ?? [own];
  const { sources, ignoredSources } = files.tree.last;
  return [...sources, ...ignoredSources].filter(([, { name }]) => names.includes(name)).map(([path]) => path);
}

/** The occurrences of a name in those of `files` that hold it. */
export async function gather(
  project: Project,
  name: string,
  files: readonly string[],
  call: Call,
): Promise<Occurrence[]> {
  const found: Occurrence[] = [];
  for (const file of await filesHolding(project.root, name, files, call.signal)) {
    for (const occurrence of await findOccurrences(project.files.read(file), name)) found.push(occurrence);
    if (found.length > MAX_OCCURRENCES) {
      throw new SerenaError(
        "too_large",
        `${name} occurs over ${MAX_OCCURRENCES} times. Use search_for_pattern.`,
      );
    }
    await breathe();
    throwIfCancelled(call.signal);
  }
  return found;
}

/** Documents, templates, settings and other languages that hold a name. They are read only when asked for. */
export async function gatherOthers(
  project: Project,
  name: string,
  kindred: readonly string[],
  call: Call,
): Promise<() => Iterable<SourceText>> {
  const code = new Set(kindred);
  const rest = project.files.tree.last.files.filter((file) => !code.has(file));
  const holders = await filesHolding(project.root, name, rest, call.signal);
  return function* () {
    for (const file of holders) {
      const source = project.files.tryRead(file);
      if (source && !source.isBinary) yield source;
    }
  };
}

export function textMatch(source: SourceText, offset: number): TextMatch {
  const line = source.lineAt(offset);
  return {
    path: source.path,
    line,
    text: excerpt(source.lineText(line), offset - source.lineStart(line)).trim(),
  };
}
