import { languageOf } from "../../languages/index.js";
import type { Language, ProjectFacts } from "../../languages/language.js";
import type { ModuleKeys } from "../../languages/module-keys.js";
import { groupBy } from "../../support/group-by.js";
import type { SourceText } from "../../support/text/source-text.js";
import { isSource } from "./disk-state.js";
import type { FileView } from "./file-view.js";

interface Edges {
  provides: string[];
  requires: string[];
  takesAll: boolean;
}

/** What was read from each version of a file, for as long as the build files stay the same. */
const caches = new WeakMap<
  ProjectFacts,
  Map<Language, { keys: ModuleKeys | undefined; edges: WeakMap<object, Edges> }>
>();

/** Which of a language's files may depend on which. No language server tells that, so it errs towards too many. */
export class ImportGraph {
  readonly keys: ModuleKeys | undefined;
  private readonly edges = new Map<string, Edges>();
  private readonly importers = new Map<string, string[]>();
  private providers?: Map<string, string[]>;

  constructor(view: FileView, language: Language) {
    const { listing, versions } = view.disk;
    const { facts } = view.files;
    const byLanguage = caches.get(facts) ?? new Map();
    const cache = byLanguage.get(language) ?? { keys: language.modules?.(facts), edges: new WeakMap() };
    caches.set(facts, byLanguage.set(language, cache));
    this.keys = cache.keys;
    for (const file of view.paths()) {
      if (!(view.overlay.has(file) || isSource(listing, file)) || languageOf(file) !== language) continue;
      const version = view.overlay.get(file) ?? versions.get(file) ?? {};
      const edges: Edges =
        cache.edges.get(version) ?? this.edgesOf(view.overlay.get(file) ?? view.files.tryRead(file));
      cache.edges.set(version, edges);
      this.edges.set(file, edges);
      for (const key of edges.requires) {
        const importers = this.importers.get(key);
        if (importers) importers.push(file);
        else this.importers.set(key, [file]);
      }
    }
  }

  /**
   * The files that a change to these can affect, nearest first. With `onlyUnnamed`, just those that can take on their
   * names without spelling them, as `export *` does.
   */
  dependents(changed: readonly SourceText[], onlyUnnamed = false): string[] {
    const own = new Set(changed.map(({ path }) => path));
    if (!this.keys) return [...this.edges.keys()].filter((file) => !own.has(file));
    const found = new Set<string>();
    const keys = new Set(changed.flatMap((source) => this.edgesOf(source).provides));
    for (const key of keys) {
      for (const file of this.importers.get(key) ?? []) {
        const edges = this.edges.get(file);
        if (!edges || own.has(file) || found.has(file) || (onlyUnnamed && !edges.takesAll)) continue;
        found.add(file);
        for (const provided of edges.provides) keys.add(provided);
      }
    }
    return [...found];
  }

  /** The files that may import this one themselves. */
  importersOf(source: SourceText): string[] {
    return [...new Set(this.edgesOf(source).provides.flatMap((key) => this.importers.get(key) ?? []))];
  }

  /** For each key of a file, the files that require it and how many provide it. Empty if the language has no keys. */
  importsOf(file: string): { importers: readonly string[]; providers: number; isGlobal: boolean }[] {
    this.providers ??= groupBy(
      [...this.edges.values()].flatMap(({ provides }) => [...new Set(provides)]),
      (key) => key,
    );
    return [...new Set(this.edges.get(file)?.provides)].map((key) => ({
      importers: this.importers.get(key) ?? [],
      providers: this.providers?.get(key)?.length ?? 1,
      isGlobal: this.importers.get(key)?.length === this.edges.size,
    }));
  }

  /** Whether a file can take on a module's names without spelling them. */
  takesAll(file: string): boolean {
    return this.edges.get(file)?.takesAll ?? false;
  }

  private edgesOf(source: SourceText | undefined): Edges {
    const { keys } = this;
    if (!keys || !source) return { provides: [], requires: [], takesAll: false };
    return {
      provides: keys.provides(source),
      requires: [...new Set(keys.requires(source))],
      takesAll: keys.takesAll?.(source) ?? false,
    };
  }
}
