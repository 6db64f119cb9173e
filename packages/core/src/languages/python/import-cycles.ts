import type { Analysis } from "../analysis.js";
import { closest } from "../syntax/nodes.js";
import { withTree } from "../syntax/parser.js";
import { imports } from "./imports.js";
import { partsOf, resolveRelative, rootOf } from "./module-names.js";
import { boundNames } from "./move-symbol.js";

interface Failure {
  files: string[];
  name: string;
}

/** Loads each changed module first, on paper, and finds an import of a name that a half-loaded module does not have yet. */
export async function cycle(
  before: Analysis,
  after: Analysis,
  changed: readonly string[],
): Promise<Failure | undefined> {
  const roots = [[], ...changed.map((file) => rootOf(after, file))];
  const [old, now] = [new Loader(before, roots), new Loader(after, roots)];
  for (const file of changed.filter((it) => it.endsWith(".py") && after.tryRead(it))) {
    const failure = await now.start(file);
    if (failure && !(before.tryRead(file) && (await old.start(file)))) return failure;
  }
  return undefined;
}

class Loader {
  private readonly modules = new Map<string, ReturnType<Loader["parse"]>>();
  /** How far each module has run. */
  private reached = new Map<string, number>();
  private stack: string[] = [];

  /** `roots` are the folders in which an absolute name is looked for, after the importer's own root. */
  constructor(
    private readonly analysis: Analysis,
    private readonly roots: readonly string[][],
  ) {}

  start(file: string): Promise<Failure | undefined> {
    this.reached = new Map();
    this.stack = [];
    return this.loadWithPackages(partsOf(file), rootOf(this.analysis, file).length);
  }

  private async loadWithPackages(parts: readonly string[], rootDepth: number): Promise<Failure | undefined> {
    for (let depth = rootDepth + 1; depth <= parts.length; depth++) {
      const file = this.fileOf(parts.slice(0, depth));
      const failure = file && !this.reached.has(file) && (await this.load(file));
      if (failure) return failure;
    }
    return undefined;
  }

  private async load(file: string): Promise<Failure | undefined> {
    const root = rootOf(this.analysis, file);
    this.stack.push(file);
    for (const { module, imported, statement } of (await this.read(file)).bindings) {
      this.reached.set(file, statement.start);
      const tail = module.split(".");
      const found = [root, ...this.roots].find((it) => this.fileOf([...it, ...tail])) ?? root;
      const parts = module.startsWith(".") ? resolveRelative(file, module) : [...found, ...tail];
      const submodule = [...parts, imported];
      const isSubmodule = !!imported && !!this.fileOf(submodule);
      const failure = await this.loadWithPackages(
        isSubmodule ? submodule : parts,
        (module.startsWith(".") ? root : found).length,
      );
      if (failure) return failure;
      const target = this.fileOf(parts);
      if (!target || isSubmodule || !this.stack.includes(target)) continue;
      const boundAt = (await this.read(target)).names.get(imported) ?? 0;
      if (boundAt > (this.reached.get(target) ?? 0))
        return { files: [...this.stack.slice(this.stack.indexOf(target)), target], name: imported };
    }
    this.stack.pop();
    this.reached.set(file, Infinity);
    return undefined;
  }

  private fileOf(parts: readonly string[]): string | undefined {
    return [`${parts.join("/")}/__init__.py`, `${parts.join("/")}.py`].find(
      (file) => this.analysis.owns(file) && this.analysis.tryRead(file),
    );
  }

  private read(file: string) {
    const known = this.modules.get(file) ?? this.parse(file);
    this.modules.set(file, known);
    return known;
  }

  private async parse(file: string) {
    const source = this.analysis.tryRead(file);
    const parsed =
      source &&
      (await withTree(file, source.text, (root) => {
        const runsAtLoad = ({ start }: { start: number }) =>
          !closest(root.descendantForIndex(start), /^function_definition$/);
        return {
          names: boundNames(root),
          bindings: imports.read(root, source).filter((it) => !it.isType && runsAtLoad(it.statement)),
        };
      }));
    return parsed ?? { names: new Map<string, number>(), bindings: [] };
  }
}
