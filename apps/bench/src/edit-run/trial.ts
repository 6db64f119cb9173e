import type { Answer, Question } from "../sides/host.ts";
import type { Random } from "../support/random.ts";
import type { Definition } from "./definition.ts";
import type { Editor } from "./editor.ts";
import type { Judge, Renaming } from "./judge.ts";
import type { Project } from "./project.ts";
import type { Snapshot } from "./snapshot.ts";

/** One sort of edit. */
export interface TrialKind {
  title: string;
  /** How many trials it has for each one of `--samples`. */
  weight: number;
  /** The share of its trials that must be right. Without one, only damage fails the run. */
  minShareRight?(project: Project): number;
  /** The trials to choose from. The run takes the first ones. */
  draw(from: { project: Project; root: string; symbols: Definition[]; random: Random }): Trial[];
}

export interface Trial {
  symbol: Definition;
  renamed?: Renaming;
  /** Makes the edit, and gives the answer that decides it. */
  edit(editor: Editor): Promise<Answer>;
  /** The call that a refusal offers in its place, if the trial makes one. */
  secondCall?(refusal: string): Trial["edit"] | undefined;
  /** After a success: says how the files differ from what was asked for. */
  verify(checkout: Checkout): Promise<string | undefined>;
}

export interface Checkout {
  root: string;
  snapshot: Snapshot;
  judge: Judge;
}

export interface Verdict {
  outcome: "right" | "refused" | "damaged";
  damage: string | undefined;
  /** The time of the deciding call. */
  ms: number;
  calls: (Question & { answer: Answer })[];
  diff: string;
}

/** Makes a trial's edit, judges it and puts the files back. */
export async function runTrial(trial: Trial, editor: Editor, checkout: Checkout): Promise<Verdict> {
  const calls: Verdict["calls"] = [];
  const { isError, ms } = await trial.edit({
    ...editor,
    async call(tool, args) {
      const answer = await editor.call(tool, args);
      calls.push({ tool, args: { ...args }, answer });
      return answer;
    },
  });
  const { snapshot } = checkout;
  const changes = snapshot.changes();
  const diff = changes.length > 0 ? snapshot.diff() : "";
  const damage = await damageOf(trial, isError, changes, checkout);
  if (changes.length > 0) {
    snapshot.restore();
    await editor.afterRestore();
  }
  return { outcome: damage ? "damaged" : isError ? "refused" : "right", damage, ms, calls, diff };
}

/** The arguments that name a symbol to a tool: its bare name and line, or else its name path. */
export function naming(editor: Editor, tool: string, key: string, symbol: Definition): object {
  const { name, namePath, path, line } = symbol;
  return editor.takesLine(tool)
    ? { [key]: name, relative_path: path, line }
    : { [key]: `/${namePath}`, relative_path: path };
}

async function damageOf(trial: Trial, isRefused: boolean, changes: string[], checkout: Checkout) {
  if (isRefused) return changes.length > 0 ? `a refusal changed ${changes.join(", ")}` : undefined;
  if (changes.length === 0) return "a success changed nothing";
  const dependency = checkout.snapshot.firstIgnored(changes);
  if (dependency) return `the edit changed a dependency, ${dependency}`;
  // This fails if the edit left a file that cannot be parsed.
  const mismatch = await trial.verify(checkout).catch((error) => `the result cannot be read: ${error}`);
  return mismatch ?? checkout.judge(trial.renamed ? [trial.renamed] : []);
}
