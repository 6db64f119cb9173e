import { LRUCache } from "lru-cache";
import { groupBy } from "../support/group-by.js";
import type { SourceText } from "../support/text/source-text.js";
import type { Span } from "../support/text/splice.js";
import type { Analysis } from "./analysis.js";
import type { Binding, ImportSyntax, TopLevelName } from "./moving.js";
import { childrenOf } from "./syntax/nodes.js";
import { type SyntaxNode, withPart, withTree } from "./syntax/parser.js";

/** One thing that running code does: it imports, or it reads a name such as `a.b.c`, and may call that. */
export type Step = { start: number } & ({ binding: Binding } | { chain: string[]; isCalled: boolean });

/** What a language's syntax says about the code that runs while a module loads. */
export interface LoadRules {
  imports: ImportSyntax;
  topLevelNames(root: SyntaxNode, source: SourceText): Map<string, TopLevelName>;
  /** Where imports load before all other code: those that load anything, in order. */
  hoistedImports?(root: SyntaxNode, source: SourceText, analysis: Analysis): Binding[];
  /** The types of the nodes that are a variable, and of those that are `a.b`. */
  variable: RegExp;
  member: RegExp;
  /** When the child of a node runs. Anything in a call may be called, its arguments too. */
  timing(
    parent: SyntaxNode,
    child: SyntaxNode,
    source: SourceText,
  ): "never" | "when-called" | "in-call" | "at-once";
}

export interface ModuleCode {
  source: SourceText;
  names: Map<string, TopLevelName>;
  bindings: Binding[];
  /** The same by their local names, with each `import *` under `*`. */
  byName: Map<string, Binding[]>;
  steps: Step[];
  bodies: Map<Span, Step[]>;
}

const known = new LRUCache<string, ModuleCode>({
  maxSize: 8 * 1024 * 1024,
  sizeCalculation: ({ source }) => source.text.length + 1000,
});

export async function readModule(rules: LoadRules, source: SourceText, analysis: Analysis) {
  // Which imports are hoisted depends on the project's settings too.
  if (rules.hoistedImports) return parseModule(rules, source, analysis);
  const key = `${source.hash} ${source.path}`;
  const code = known.get(key) ?? (await parseModule(rules, source, analysis));
  known.set(key, code);
  return code;
}

function parseModule(rules: LoadRules, source: SourceText, analysis: Analysis) {
  return withTree(source.path, source.text, (root): ModuleCode => {
    const hoisted = rules.hoistedImports?.(root, source, analysis);
    const bindings = hoisted ?? rules.imports.read(root, source).filter(({ isType }) => !isType);
    const byName = groupBy(bindings, ({ local, imported }) => (imported === "*" ? "*" : local));
    const code = { source, bindings, byName, names: rules.topLevelNames(root, source), bodies: new Map() };
    const own = stepsIn(rules, code, root, false);
    const first = Math.min(
      own[0]?.start ?? Infinity,
      ...[...code.names.values()].map((it) => it.statement.start),
    );
    const early = (hoisted ?? []).map((binding) => ({
      binding,
      start: Math.min(binding.statement.start, first) - 1,
    }));
    return { ...code, steps: [...early, ...own] };
  });
}

/** All that a call of a declaration may do. For a class, that is what any of its methods does. */
export async function readBody(rules: LoadRules, code: ModuleCode, statement: Span): Promise<Step[]> {
  const { source, bodies } = code;
  const read = (root: SyntaxNode) =>
    stepsIn(rules, code, root.descendantForIndex(statement.start, statement.end) ?? root, true);
  if (!bodies.has(statement)) {
    const isTopLevel = source.lineStart(source.lineAt(statement.start)) === statement.start;
    const steps = isTopLevel ? withPart(source, statement, read) : withTree(source.path, source.text, read);
    bodies.set(statement, (await steps) ?? []);
  }
  return bodies.get(statement) ?? [];
}

function stepsIn(
  rules: LoadRules,
  { source, bindings, byName, names }: Omit<ModuleCode, "steps">,
  top: SyntaxNode,
  isCall: boolean,
) {
  const steps: Step[] = [];
  const visit = (node: SyntaxNode, isCalled: boolean, entersBodies: boolean): void => {
    const { type, startIndex: start } = node;
    const chain = (rules.variable.test(type) || rules.member.test(type)) && node.text;
    if (chain && /^[\p{ID_Continue}$.?\s]+$/u.test(chain))
      steps.push({ start, chain: chain.split(/[.?\s]+/), isCalled });
    else if (/^(future_)?import(_from)?_statement$/.test(type)) {
      const own = rules.hoistedImports ? [] : bindings.filter(({ statement }) => statement.start === start);
      steps.push(...own.map((binding) => ({ start, binding })));
    } else {
      for (const child of childrenOf(node)) {
        const timing = rules.timing(node, child, source);
        if (timing === "in-call") visit(child, true, true);
        else if (timing === "at-once") visit(child, isCalled, entersBodies);
        else if (timing === "when-called" && entersBodies) visit(child, false, true);
      }
    }
  };
  visit(top, isCall, isCall);

  // A parameter or a built-in is always there, and a second read of a name finds at least as much loaded as the first.
  const seen = new Set<string>();
  return steps.filter((step) => {
    if (!("chain" in step)) return true;
    const [name = ""] = step.chain;
    const key = `${step.isCalled} ${step.chain}`;
    return (names.has(name) || byName.has(name) || byName.has("*")) && !seen.has(key) && seen.add(key);
  });
}
