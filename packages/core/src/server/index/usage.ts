import { roleOfFile } from "../../languages/file-roles.js";
import { languageOf } from "../../languages/index.js";
import type { Language } from "../../languages/language.js";
import type { FileView } from "../workspace/file-view.js";
import { ImportGraph } from "../workspace/import-graph.js";

/** A use in a test or an example counts this much. */
const ASIDE = 0.3;

/** Where imports tell nothing, a name is looked for in this many files at most. */
const MAX_SAMPLE = 1000;

/**
 * Estimates how much the project uses its files and names, from imports and words alone. It asks no server, so it is
 * quick on a cold project. It only orders a map, and none of its numbers is shown.
 */
export class Usage {
  private readonly graphs = new Map<Language, ImportGraph>();
  private readonly weights = new Map<string, number>();

  constructor(
    private readonly view: FileView,
    private readonly served: readonly string[],
  ) {}

  /** Each file's importers, and half of their importers, so that an index file passes its uses on. */
  ofFiles(files: readonly string[]): Map<string, number> {
    const first = new Map(this.served.map((file) => [file, this.importsOf(file, (it) => this.weightOf(it))]));
    const passedOn = (importer: string) =>
      this.weightOf(importer) + 0.5 * Math.sqrt(first.get(importer) ?? 0);
    return new Map(
      files.map((file) => [
        file,
        languageOf(file).modules
          ? this.importsOf(file, passedOn)
          : this.ofName(file, /([^/.]*)[^/]*$/.exec(file)?.[1] ?? ""),
      ]),
    );
  }

  /** The files that hold a name and import its file, directly or through files that can pass the name on. */
  ofName(file: string, name: string): number {
    const total = (users: Iterable<string>) => [...users].reduce((sum, it) => sum + this.weightOf(it), 0);
    if (!/^[\w$]+$/.test(name)) return 0;
    if (!languageOf(file).modules) {
      const step = Math.ceil(this.served.length / MAX_SAMPLE);
      return total(
        this.view.holders(
          name,
          this.served.filter((it, i) => i % step === 0 && it !== file),
        ),
      );
    }
    const graph = this.graphOf(file);
    const seen = new Set([file]);
    const lists = new Set<readonly string[]>();
    const users: string[] = [];
    const pending = [file];
    for (const provider of pending) {
      for (const { importers } of graph.importsOf(provider)) {
        if (lists.has(importers)) continue;
        lists.add(importers);
        const fresh = importers.filter((it) => !seen.has(it));
        const holders = new Set(this.view.holders(name, fresh));
        for (const importer of fresh) {
          seen.add(importer);
          if (holders.has(importer)) users.push(importer);
          if (holders.has(importer) || graph.takesAll(importer)) pending.push(importer);
        }
      }
    }
    return total(users);
  }

  /** An import of a whole package is shared among its files. A key that every file requires tells nothing. */
  private importsOf(file: string, weightOf: (importer: string) => number): number {
    let sum = 0;
    for (const { importers, providers, isGlobal } of this.graphOf(file).importsOf(file))
      if (!isGlobal) for (const importer of importers) sum += weightOf(importer) / providers;
    return sum;
  }

  private weightOf(file: string): number {
    const weight = this.weights.get(file) ?? (roleOfFile(file).role === "product" ? 1 : ASIDE);
    this.weights.set(file, weight);
    return weight;
  }

  private graphOf(file: string): ImportGraph {
    const language = languageOf(file);
    const graph = this.graphs.get(language) ?? new ImportGraph(this.view, language);
    this.graphs.set(language, graph);
    return graph;
  }
}
