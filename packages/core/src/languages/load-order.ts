import { contains } from "../support/text/location.js";
import type { SourceText } from "../support/text/source-text.js";
import type { Span } from "../support/text/splice.js";
import type { Analysis } from "./analysis.js";
import { type LoadRules, type ModuleCode, readBody, readModule, type Step } from "./load-steps.js";
import type { Binding } from "./moving.js";

/** A name that is read before its module has defined it. `files` is the cycle, or just that module twice. */
export interface LoadFailure {
  files: string[];
  name: string;
}

/** Where a language's imports lead in one snapshot. */
export interface ModuleResolver {
  /** The project's file that an import loads, and the name that it takes from there, or "" for the module itself. */
  resolve(binding: Binding): Promise<{ file: string; member: string } | undefined>;
  /** The packages that load before a file, outermost first. */
  packagesOf?(file: string): string[];
  /** The file that `package.name` is. */
  submodule?(file: string, name: string): string | undefined;
}

export interface Loading extends LoadRules {
  resolver(analysis: Analysis, changed: readonly string[]): ModuleResolver;
}

/**
 * Simulates the order in which modules load, starting from each changed file and from each file in a cycle with
 * one. Gives a failure that the same start did not have before the change. No checker reports these. `origins`
 * gives the old path of each moved file.
 */
export async function newLoadFailure(
  loading: Loading,
  before: Analysis,
  after: Analysis,
  changed: readonly string[],
  origins: ReadonlyMap<string, string>,
): Promise<LoadFailure | undefined> {
  const [old, now] = [new Loader(loading, before, changed), new Loader(loading, after, changed)];
  const starts = new Set(changed.filter((file) => after.tryRead(file)));
  for (const file of starts) {
    const failures = await now.start(file);
    const origin = origins.get(file) ?? file;
    // A new file holds code from the other changed ones.
    for (const earlier of before.tryRead(origin) ? [origin] : changed)
      if (failures.size > 0) for (const key of (await old.start(earlier)).keys()) failures.delete(key);
    const [failure] = failures.values();
    if (failure) return failure;
    for (const importer of now.importers.get(file) ?? []) starts.add(importer);
  }
  return undefined;
}

class Loader {
  /** For each file, those that were seen to import it. */
  readonly importers = new Map<string, Set<string>>();
  private readonly resolver: ModuleResolver;
  private readonly targets = new Map<Binding, ReturnType<ModuleResolver["resolve"]>>();
  private readonly modules = new Map<string, Promise<ModuleCode | undefined>>();
  /** How far each module has run. */
  private reached = new Map<string, number>();
  /** A call that went well once goes well later too, since more is loaded by then. */
  private called = new Set<Span>();
  private failures = new Map<string, LoadFailure>();
  private readonly stack: string[] = [];

  constructor(
    private readonly loading: Loading,
    private readonly analysis: Analysis,
    changed: readonly string[],
  ) {
    this.resolver = loading.resolver(analysis, changed);
  }

  async start(file: string): Promise<Map<string, LoadFailure>> {
    [this.reached, this.called, this.failures] = [new Map(), new Set(), new Map()];
    await this.load(file);
    return this.failures;
  }

  private async load(target: string): Promise<void> {
    for (const file of [...(this.resolver.packagesOf?.(target) ?? []), target]) {
      const importer = this.stack.at(-1);
      if (importer) this.importers.set(file, (this.importers.get(file) ?? new Set()).add(importer));
      if (this.reached.has(file)) continue;
      this.stack.push(file);
      const code = await this.codeOf(file);
      for (const step of code?.steps ?? []) {
        this.reached.set(file, step.start);
        await this.take(file, step);
      }
      this.stack.pop();
      this.reached.set(file, Infinity);
    }
  }

  /** `body` is the declaration that is being called, if the step is in one. */
  private async take(file: string, step: Step, body?: Span): Promise<void> {
    if ("chain" in step) return this.read(file, step.chain, { isCalled: step.isCalled, body });
    const target = await this.targetOf(step.binding);
    if (target) await this.load(target.file);
    if (target?.member && !this.loading.hoistedImports)
      await this.read(target.file, [target.member], { isImport: true, body });
  }

  private async read(
    file: string,
    [name = "", ...rest]: readonly string[],
    how: { isCalled?: boolean; isImport?: boolean; body?: Span | undefined },
    seen = new Set<string>(),
  ): Promise<void> {
    const code = await this.codeOf(file);
    if (!code || seen.has(`${file} ${name}`)) return;
    seen.add(`${file} ${name}`);
    const require = (module: string, readyAt: number) => {
      const at = this.stack.indexOf(module);
      // A failure inside a call is only a guess. It gets its own key, so that an old guess cannot cancel a new,
      // certain failure.
      if (at >= 0 && readyAt > (this.reached.get(module) ?? 0))
        this.failures.set(`${name} ${!how.body}`, { files: [...this.stack.slice(at), module], name });
    };
    const own = code.names.get(name);
    const isInBody = (it: Binding) => !how.isImport && !!how.body && contains(how.body, it.statement);
    const named = (code.byName.get(name) ?? []).filter((it) => how.isImport || !it.isExport);
    const binding =
      named.find(isInBody) ??
      named.find((it) => it.isUnconditional || (own && contains(own.statement, it.item)));
    const submodule = how.isImport && !own && this.resolver.submodule?.(file, name);
    if (submodule) {
      // A package gets its submodule as an attribute only when that has loaded.
      require(submodule, Infinity);
      return rest.length > 0 ? this.read(submodule, rest, how, seen) : undefined;
    }
    if (name === "*") for (const [other] of code.names) await this.read(file, [other], how, seen);
    if (!binding || !isInBody(binding))
      require(file, own?.readyAt ?? (binding?.isExport ? binding.statement.end : 0));
    const passing = binding ? [binding] : own ? [] : (code.byName.get("*") ?? []);
    for (const it of passing) {
      const target = await this.targetOf(it);
      const chain = it.imported === "*" ? [name, ...rest] : target?.member ? [target.member, ...rest] : rest;
      // `import a.b` loads `a.b` and binds `a`.
      const isDotted = it.imported === "" && it.module.startsWith(`${it.local}.`);
      const module = target && ((isDotted && this.resolver.packagesOf?.(target.file)[0]) || target.file);
      if (module && chain.length > 0) await this.read(module, chain, { ...how, isImport: true }, seen);
    }
    if (binding || !own || !how.isCalled || this.called.has(own.statement)) return;
    this.called.add(own.statement);
    for (const step of await readBody(this.loading, code, own.statement))
      await this.take(file, step, own.statement);
  }

  private targetOf(binding: Binding) {
    if (!this.targets.has(binding)) this.targets.set(binding, this.resolver.resolve(binding));
    return this.targets.get(binding);
  }

  private codeOf(file: string) {
    const read = async (source?: SourceText) => source && readModule(this.loading, source, this.analysis);
    if (!this.modules.has(file)) this.modules.set(file, read(this.analysis.tryRead(file)));
    return this.modules.get(file);
  }
}
