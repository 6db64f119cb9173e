import type { ErrorReport } from "../../../catalogue/results.js";
import { isBuildFile } from "../../../languages/file-types.js";
import { languageFor, languageOf } from "../../../languages/index.js";
import type { Language } from "../../../languages/language.js";
import { readNode } from "../../../languages/syntax/nodes.js";
import { groupBy } from "../../../support/group-by.js";
import type { SourceText } from "../../../support/text/source-text.js";
import { difference } from "../../../support/text/splice.js";
import { MAX_SOURCE_BYTES } from "../../index/symbol-index.js";
import type { Snapshot } from "../../snapshot.js";

/** The files that a check could not cover, by cause. */
export class Unchecked {
  private readonly files = new Map<string, string[]>();

  add(reason: string, files: readonly string[]): void {
    if (files.length > 0) this.files.set(reason, [...(this.files.get(reason) ?? []), ...files]);
  }

  /** Leaves out the files of which the server checks only the syntax, and notes them. */
  typeChecked(snapshot: Snapshot, files: readonly string[]): string[] {
    const { facts } = snapshot.project.files;
    const reasonOf = (file: string) => {
      const source = snapshot.tryRead(file);
      const skipped =
        snapshot.view.unchecked.get(file) ??
        snapshot.project.lineFor(languageOf(file))?.definition.whySkipped?.(file, facts);
      return skipped ?? (source && languageOf(file).whyUntyped?.(source, facts));
    };
    const groups = groupBy(files, reasonOf);
    for (const [reason, group] of groups) if (reason) this.add(reason, group);
    return groups.get(undefined) ?? [];
  }

  get rows(): ErrorReport["unchecked"] {
    return [...this.files].map(([reason, files]) => ({ reason, files }));
  }
}

/** The changed files that a language server can check, by language. Documents and data need no check, and get no note. */
export function checkable(
  snapshot: Snapshot,
  changed: readonly string[],
  unchecked: Unchecked,
): Map<Language, string[]> {
  const { files } = snapshot.project;
  const groups = new Map<Language, string[]>();
  for (const [type, group] of groupBy(changed, (file) => files.tree.languageOf(file))) {
    const language = languageFor(type);
    if (!type)
      unchecked.add("what a build file changes shows only once it is written", group.filter(isBuildFile));
    else if (!language.servers)
      unchecked.add(`the ${type.name} language server cannot check changes that are not written`, group);
    else {
      const isLarge = (file: string) => (snapshot.tryRead(file)?.bytes.length ?? 0) > MAX_SOURCE_BYTES;
      unchecked.add("larger than 4 MB", group.filter(isLarge));
      groups.set(
        language,
        group.filter((file) => !isLarge(file)),
      );
    }
  }
  return groups;
}

/** The changed files of one language, then the files that they can affect, nearest first. */
export async function withDependents(
  before: Snapshot,
  after: Snapshot,
  language: Language,
  changed: readonly string[],
): Promise<string[]> {
  const infers = before.project.lineFor(language)?.definition.infersReturnTypes ?? true;
  const open: SourceText[] = [];
  for (const file of changed) {
    const [old, now] = [before.tryRead(file), after.tryRead(file)];
    if (!old || !now || !(await isSealed(language, old, now, infers)))
      open.push(...[old ?? [], now ?? []].flat());
  }
  const dependents = open.length > 0 ? after.importGraph(language).dependents(open) : [];
  return [...new Set([...changed, ...dependents])];
}

/** Whether a change lies within one function body on which no other file's types depend. */
async function isSealed(
  language: Language,
  old: SourceText,
  now: SourceText,
  infers: boolean,
): Promise<boolean> {
  const { start, end, text } = difference(old.text, now.text);
  const bodyIn = (source: SourceText, length: number) =>
    readNode({ source, start: Math.max(0, start - 1), end: start + length }, (node) => {
      const body = node.tree.rootNode.hasError ? undefined : language.sealedBody?.(node, infers);
      return body && body.start <= start && `${body.start} ${source.text.length - body.end}`;
    });
  const before = await bodyIn(old, end - start);
  return !!before && before === (await bodyIn(now, text.length));
}
