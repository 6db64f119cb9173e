import { isPython } from "../../../languages/file-types.js";
import { groupBy } from "../../../support/group-by.js";
import { escapeRegex } from "../../../support/words.js";
import { lastOf } from "../../index/symbol-node.js";
import type { Project } from "../../project.js";
import type { Call } from "../../serena/session.js";
import { kindredFiles } from "../references/gather.js";
import type { Occurrence } from "../references/occurrence.js";
import { askDefinition } from "../references/server-answers.js";
import { type Base, type ClassHead, classHeads } from "./class-heads.js";

/** A base class from a dependency or the platform. Serena tells its file only for some. */
export interface OutsideBase {
  name: string;
  file?: string | undefined;
}

export function classOf({ source, owner }: Occurrence): string {
  return `${source.path}:${owner}`;
}

/** Which classes of a project inherit from which. Names suggest a base, and the language server confirms it. */
export class Lineage {
  private loaded?: { byId: Map<string, ClassHead>; byName: Map<string, ClassHead[]> };
  private synced?: Promise<void>;
  private readonly resolved = new Map<string, ClassHead | OutsideBase | undefined>();
  private readonly suggested = new Map<ClassHead, Set<ClassHead>>();

  constructor(
    private readonly project: Project,
    private readonly file: string,
    private readonly call: Call,
  ) {}

  /** Those of `others` that meet one of `own` in some class: as its base, its heir, or a mixin beside it. */
  async kin(own: ReadonlySet<string>, others: ReadonlySet<string>): Promise<Set<string>> {
    const found = new Set<string>();
    if (others.size === 0) return found;
    const isWanted = ({ id }: ClassHead) => others.has(id) && !found.has(id);
    const matters = (head: ClassHead) => own.has(head.id) || isWanted(head);
    const meets = (line: ClassHead[]) => line.some(({ id }) => own.has(id)) && line.some(isWanted);
    for (const head of this.heads.byId.values()) {
      if (!meets([...this.suggestedLine(head)])) continue;
      const leadsToOne = (base: Base) =>
        this.named(base).some((next) => [...this.suggestedLine(next)].some(matters));
      const { line } = await this.lineOf([head], leadsToOne);
      if (meets(line)) for (const { id } of line.filter(isWanted)) found.add(id);
    }
    return found;
  }

  /** What these classes inherit from that is not in the project. */
  async outsideBases(ids: Iterable<string>): Promise<OutsideBase[]> {
    const heads = [...ids].flatMap((id) => this.heads.byId.get(id) ?? []);
    return (await this.lineOf(heads, () => true)).outside;
  }

  private async lineOf(heads: ClassHead[], isFollowed: (base: Base) => boolean) {
    const line = new Set(heads);
    const outside: OutsideBase[] = [];
    for (const head of line) {
      for (const base of head.bases.filter(isFollowed)) {
        const found = await this.resolve(head, base);
        if (found && "id" in found) line.add(found);
        else if (found) outside.push(found);
      }
    }
    return { line: [...line], outside };
  }

  private async resolve(head: ClassHead, base: Base): Promise<ClassHead | OutsideBase | undefined> {
    const local = this.named(base).filter(({ path, name }) => path === head.path && name === base.text);
    const [only] = local;
    if (only?.isTopLevel && local.length === 1 && only.start < head.start) return only;
    const [unique, namesake] = this.named(base);
    if (unique && !namesake && this.isTakenFromProject(head, base, unique)) return unique;
    const key = `${head.path}\0${base.text}\0${local.length > 0 ? base.start : ""}`;
    if (!this.resolved.has(key)) this.resolved.set(key, await this.ask(head, base));
    return this.resolved.get(key);
  }

  /** Whether a Python file imports a base from its own package or from the one that holds `candidate`. */
  private isTakenFromProject({ path }: ClassHead, base: Base, candidate: ClassHead): boolean {
    const word = escapeRegex(base.text.split(".")[0] ?? "");
    const taking = new RegExp(`^from (\\.|\\w+)\\S* import (?:\\([^)]*|.*)\\b${word}\\b`, "m");
    const from = isPython(path) && taking.exec(this.project.files.read(path).text)?.[1];
    return from === "." || candidate.path.startsWith(`${from}/`);
  }

  private async ask({ path, name }: ClassHead, base: Base): Promise<ClassHead | OutsideBase | undefined> {
    if (!this.project.index.isServed(path)) return undefined;
    this.synced ??= this.project.view.sync(this.call);
    await this.synced;
    this.call.progress({ message: `Checking the bases of ${name}` });
    const answer = await askDefinition(this.project, this.project.files.read(path), base.start, this.call);
    if (!answer || "failure" in answer) {
      // Where Serena cannot be asked, a name that only one class has must do.
      const [only, ...more] = answer && !answer.outside ? this.named(base) : [];
      return only && more.length === 0 ? only : { name: base.text, file: answer?.outside };
    }
    return this.heads.byId.get(`${answer.source.path}:${lastOf(answer.chain).place?.nameAt}`);
  }

  /** A class and every class that it may inherit from, going by names alone. */
  private suggestedLine(head: ClassHead): Set<ClassHead> {
    let line = this.suggested.get(head);
    if (!line) {
      line = new Set([head]);
      for (const { bases } of line)
        for (const next of bases.flatMap((base) => this.named(base))) line.add(next);
      this.suggested.set(head, line);
    }
    return line;
  }

  private named({ name }: Base): ClassHead[] {
    return this.heads.byName.get(name) ?? [];
  }

  private get heads() {
    if (this.loaded) return this.loaded;
    const all = classHeads(this.project, kindredFiles(this.project, this.file));
    const byName = groupBy(all, (head) => head.name);
    this.loaded = { byId: new Map(all.map((head) => [head.id, head])), byName };
    return this.loaded;
  }
}
