import { isScript } from "../../../languages/file-types.js";
import { groupBy } from "../../../support/group-by.js";
import type { SourceText } from "../../../support/text/source-text.js";
import { fromServerLine } from "../../index/positions.js";
import type { Project } from "../../project.js";
import type { Call } from "../../serena/session.js";
import type { Match } from "../queries/match-symbols.js";
import { isCode, type Occurrence, placeOfOccurrence } from "./occurrence.js";
import type { NoAnswer, ServerReference } from "./server-answers.js";
import { definitionOf, mayName, type Target } from "./target.js";

/**
 * `unknown`: the language server was asked and cannot say, as with an untyped receiver.
 * `unchecked`: it may well be a use, and there is no way to ask.
 */
export type Verdict = "use" | "other" | "unknown" | "unchecked";

/** A line on which the language server sees references. */
export interface ListedLine extends ServerReference {
  source: SourceText;
  line: number;
  count: number;
}

/** What is known about each occurrence of a symbol's name. */
export class Survey {
  readonly occurrences: Occurrence[] = [];
  /** By `path:line`. */
  readonly listed = new Map<string, ListedLine>();
  /** Listed lines that hold the name more or less often than they are listed. */
  readonly unclear = new Set<string>();
  /** The target's definition, its overloads, and the symbols that go with it. */
  readonly definitions = new Set<Occurrence>();
  /** Why the language server's list of references is missing. Every occurrence is then asked about. */
  unlisted?: NoAnswer;
  /** Why Serena could not be asked about some occurrences. */
  readonly obstacles = new Set<string>();
  private readonly verdicts = new Map<Occurrence, Verdict>();
  private readonly byFile = new Map<string, Occurrence[]>();
  private readonly byLine = new Map<string, Occurrence[]>();
  private readonly ownGroups = new Set<string | undefined>();
  private readonly declaredGroups = new Set<string | undefined>();

  constructor(
    readonly project: Project,
    readonly call: Call,
    readonly target: Target,
  ) {}

  add(occurrences: readonly Occurrence[]): void {
    groupBy(occurrences, ({ source }) => source.path, this.byFile);
    groupBy(occurrences, placeOfOccurrence, this.byLine);
    for (const occurrence of occurrences) {
      this.occurrences.push(occurrence);
      if (occurrence.declares && occurrence.group) this.declaredGroups.add(occurrence.group);
    }
  }

  inFile(path: string): readonly Occurrence[] {
    return this.byFile.get(path) ?? [];
  }

  onLine(place: string): readonly Occurrence[] {
    return this.byLine.get(place) ?? [];
  }

  definitionOf(match: Match): Occurrence | undefined {
    return definitionOf(match, this.inFile(match.source.path));
  }

  /** Takes an occurrence for a definition of the symbol. */
  define(occurrence: Occurrence): void {
    this.definitions.add(occurrence);
    if (occurrence.role === "pattern") this.ownGroups.add(occurrence.group);
    else this.settle(occurrence, "use");
  }

  /** For `{ name }` and an import, the verdict is on the key or the imported name. The variable goes by its group. */
  settle(occurrence: Occurrence, verdict: Verdict): void {
    const { role, group, from } = occurrence;
    const { isMember } = this.target;
    if (verdict === "use" && role === "shorthand" && !isMember && group) {
      this.ownGroups.add(group);
      return;
    }
    this.verdicts.set(occurrence, verdict);
    const isKeyOnly =
      role === "shorthand" || role === "quoted" || (role === "pattern" && (isMember || !from));
    if (verdict === "use" && group && !isKeyOnly && !(isMember && group.endsWith("unbound")))
      this.ownGroups.add(group);
  }

  verdictOn(occurrence: Occurrence): Verdict | undefined {
    return this.verdicts.get(occurrence);
  }

  isOwnVariable({ group }: Occurrence): boolean {
    return !!group && this.ownGroups.has(group);
  }

  isUse(occurrence: Occurrence): boolean {
    return this.verdicts.get(occurrence) === "use" || this.isOwnVariable(occurrence);
  }

  /** A member of a class that declares its own, which is not the target unless the two are related. */
  isNamesake(occurrence: Occurrence): boolean {
    const { owner, group, role } = occurrence;
    return (
      owner !== undefined && role !== "shorthand" && this.declaredGroups.has(group) && !this.isUse(occurrence)
    );
  }

  /** Code about which neither the syntax nor the language server has said anything yet. */
  isOpen(occurrence: Occurrence): boolean {
    if (this.verdicts.has(occurrence) || this.isUse(occurrence)) return false;
    if (this.unclear.has(placeOfOccurrence(occurrence)) && occurrence.role === "quoted") return true;
    return isCode(occurrence) && mayName(this.target, occurrence) && !this.isNamesake(occurrence);
  }

  /** It may be a use, and is not known to be one. */
  isUnconfirmed(occurrence: Occurrence): boolean {
    if (this.isUse(occurrence) || this.isNamesake(occurrence)) return false;
    return this.verdicts.get(occurrence) !== "other" && mayName(this.target, occurrence);
  }

  /** Serena's references by line, without those in files that are not part of the project. */
  linesOf(references: readonly ServerReference[]): Map<string, ListedLine> {
    const { sources, ignoredSources } = this.project.files.tree.last;
    const read = new Map<string, SourceText | undefined>();
    const lines = new Map<string, ListedLine>();
    for (const reference of references) {
      const { path } = reference;
      if (!sources.has(path) && !ignoredSources.has(path)) continue;
      if (!read.has(path)) read.set(path, this.inFile(path)[0]?.source ?? this.project.files.tryRead(path));
      const source = read.get(path);
      if (!source) continue;
      const line = fromServerLine(source, reference.serverLine);
      const count = (lines.get(`${path}:${line}`)?.count ?? 0) + 1;
      lines.set(`${path}:${line}`, { ...reference, source, line, count });
    }
    return lines;
  }

  /** Confirms the occurrences on each line that holds the name exactly as often as the server lists it. */
  take(lines: ReadonlyMap<string, ListedLine>, asked: Occurrence): void {
    // An alias is listed without holding the name, so in its file equal numbers prove nothing.
    const aliased = new Set(
      [...lines]
        .filter(([place, { count }]) => count > this.onLine(place).length)
        .map(([, { path }]) => path),
    );
    for (const [place, listed] of lines) {
      const all = this.onLine(place).filter(
        (o) => o !== asked && !(isScript(listed.path) && this.definitions.has(o)),
      );
      const likely = all.filter((o) => mayName(this.target, o) || this.isUse(o));
      const isTrusted = !this.target.isMixed && (!aliased.has(listed.path) || this.target.isMember);
      const found = isTrusted ? [likely, all].find(({ length }) => length === listed.count) : undefined;
      for (const occurrence of found ?? []) if (!this.isUse(occurrence)) this.settle(occurrence, "use");
      if (!found && all.length > 0) this.unclear.add(place);
      if (listed.count > (this.listed.get(place)?.count ?? 0)) this.listed.set(place, listed);
    }
  }

  /** Dismisses the members on each line that another symbol's references account for in full. */
  dismiss(lines: ReadonlyMap<string, ListedLine>): void {
    for (const [place, { count }] of lines) {
      const likely = this.onLine(place).filter((o) => mayName(this.target, o));
      if (this.listed.has(place) || likely.length !== count) continue;
      for (const occurrence of likely) if (!this.isUse(occurrence)) this.settle(occurrence, "other");
    }
  }
}
