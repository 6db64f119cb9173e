import type { Analysis } from "../languages/analysis.js";
import { languageOf } from "../languages/index.js";
import type { Language } from "../languages/language.js";
import type { Outline } from "../languages/symbol-node.js";
import type { Call } from "../support/call.js";
import { SerenaError } from "../support/errors.js";
import { groupBy } from "../support/group-by.js";
import type { Location, TextEdit } from "../support/text/location.js";
import type { SourceText } from "../support/text/source-text.js";
import { ordered } from "../support/text/splice.js";
import type { Analyzer } from "./analyzer.js";
import { AmendedAnalyzer } from "./lsp/amended.js";
import type { Batch } from "./lsp/language-server.js";
import { DirectAnalyzer } from "./lsp/requests.js";
import type { Project } from "./project.js";
import { FileView, type Overlay } from "./workspace/file-view.js";
import { ImportGraph } from "./workspace/import-graph.js";
import { INTERRUPTED } from "./writer/recover.js";

/**
 * One call's view of the project: the disk at that time, plus any changes that are not written. Whatever a handler
 * asks it, the language server has been shown the same view first.
 */
export class Snapshot implements Analysis {
  readonly root: string;
  private readonly graphs = new Map<Language, ImportGraph>();

  constructor(
    readonly project: Project,
    readonly call: Call,
    readonly view = new FileView(project.files),
    /** Present while an edit is worked out, which may then put placeholders on the disk. */
    private readonly holder?: { isActive: boolean },
  ) {
    this.root = project.root;
  }

  with(changes: Overlay): Snapshot {
    return new Snapshot(this.project, this.call, this.view.with(changes), this.holder);
  }

  withCall(call: Call): Snapshot {
    return new Snapshot(this.project, call, this.view, this.holder);
  }

  /** A snapshot on which files can be created. It must be released. */
  forEdit(): Snapshot {
    return new Snapshot(this.project, this.call, this.view, { isActive: true });
  }

  release(): void {
    if (!this.holder) return;
    this.holder.isActive = false;
    this.project.placeholders.release(this.holder);
  }

  withEdits(edits: readonly TextEdit[]): Snapshot {
    const bySource = groupBy(edits, ({ source }) => source);
    return this.with(
      new Map([...bySource].map(([source, own]) => [source.path, source.edited(ordered(source, own))])),
    );
  }

  read(file: string): SourceText {
    return this.view.read(file);
  }

  tryRead(file: string): SourceText | undefined {
    return this.view.tryRead(file);
  }

  owns(file: string): boolean {
    return this.view.owns(file);
  }

  /** Whether a file is read as a language. One that is only part of that language can be off by itself. */
  isReadAs(language: Language, file: string): boolean {
    if (languageOf(file) !== language) return false;
    const type = this.project.files.tree.languageOf(file);
    return !type?.partOf || this.project.languages.isOn(type);
  }

  holders(word: string, like?: string | RegExp): SourceText[] {
    const isLike = (file: string) =>
      typeof like === "string" ? this.isReadAs(languageOf(like), file) : (like?.test(file) ?? true);
    const files = this.view.holders(word).filter(isLike);
    return files.flatMap((file) => this.tryRead(file) ?? []).filter(({ text }) => text.includes(word));
  }

  filesLike(file: string): string[] {
    return this.view.paths().filter((other) => languageOf(other) === languageOf(file));
  }

  hasFolder(folder: string): boolean {
    return (
      this.view.disk.listing.walked.includes(folder) ||
      [...this.view.overlay].some(([file, source]) => source && file.startsWith(`${folder}/`))
    );
  }

  importGraph(language: Language): ImportGraph {
    const graph = this.graphs.get(language) ?? new ImportGraph(this.view, language);
    this.graphs.set(language, graph);
    return graph;
  }

  importersOf(source: SourceText): SourceText[] {
    return this.importGraph(languageOf(source.path))
      .importersOf(source)
      .flatMap((file) => this.tryRead(file) ?? []);
  }

  async fileRenames(moves: ReadonlyMap<string, string>, open: readonly SourceText[]): Promise<TextEdit[]> {
    return (await this.analyzer([...moves.keys()][0] ?? "")).fileRenames(moves, open);
  }

  outline(file: string): Promise<Outline> {
    return this.project.index.outline(this, file);
  }

  async definitions(places: readonly Location[]): Promise<Location[][]> {
    return places[0] ? (await this.analyzer(places[0].source.path)).definitions(places) : [];
  }

  async references(place: Location): Promise<Location[]> {
    return (await this.analyzer(place.source.path)).references(place);
  }

  async implementations(place: Location): Promise<Location[] | undefined> {
    return (await this.analyzer(place.source.path)).implementations(place);
  }

  async rename(place: Location, name: string): Promise<TextEdit[]> {
    return (await this.analyzer(place.source.path)).rename(place, name);
  }

  async whyUnchecked(source: SourceText): Promise<string | undefined> {
    await (await this.analyzer(source.path)).diagnostics([source]);
    return this.view.unchecked.get(source.path);
  }

  /** The server for a file's language, started if need be. */
  async analyzer(file: string): Promise<Analyzer> {
    const { project, view, call } = this;
    const line = async () => {
      project.languages.require(file);
      await project.session.ready(call);
      return project.lineFor(project.languages.require(file));
    };
    const server = await line();
    if (!server) return project.gateway.analyzer(view, call, (other) => this.outline(other));
    // A new Serena brings new language servers.
    const run = async <T>(batch: Batch<T>, retries = 1): Promise<T> => {
      const current = await line();
      if (current?.name !== server.name)
        throw new SerenaError("conflict", "The project's language servers changed during the call.");
      if (this.holder?.isActive && !batch.isLocal && !current.definition.seesUnwrittenFiles) {
        const created = [...view.overlay].filter(
          ([it, source]) => source && !view.disk.versions.has(it) && languageOf(it) === current.language,
        );
        project.placeholders.hold(
          this.holder,
          created.map(([it]) => it),
        );
      }
      return current
        .run(batch, call)
        .catch((error) => (current.isClosed && retries > 0 ? run(batch, 0) : Promise.reject(error)));
    };
    return server.definition.answers
      ? new AmendedAnalyzer(this, file, server, view, run, call.signal)
      : new DirectAnalyzer(server, view, run, call.signal);
  }
}

/** Each round lets at least one of the clients that edit a file at once through. */
const MAX_ROUNDS = 30;

/** Runs work on a snapshot, and again on a new one if a file changed under it. */
export async function withSnapshot<T>(
  project: Project,
  call: Call,
  work: (snapshot: Snapshot) => Promise<T>,
): Promise<T> {
  for (let round = 1; ; round++) {
    const snapshot = new Snapshot(project, call);
    try {
      return await work(snapshot);
    } catch (error) {
      const isConflict = SerenaError.is(error, "conflict") && error.cause !== INTERRUPTED;
      if (!isConflict || round === MAX_ROUNDS) throw error;
    }
  }
}
