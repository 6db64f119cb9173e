import { existsSync, mkdirSync, readdirSync, readFileSync, rmdirSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { Judge, Renaming } from "./judge.ts";
import { mergeEdits } from "./merge-edits.ts";
import type { Checkout } from "./trial.ts";

/** What one trial made of the untouched checkout. A file without text was removed. */
interface Edit {
  kind: string;
  files: Map<string, string | undefined>;
  renamed: Renaming[];
  onDamage(damage: string): void;
}

/**
 * Saves runs of a slow judge. Each edit is still made on the untouched checkout, but those of one kind that change
 * different lines are judged together. A group that fails is halved until each edit at fault stands alone.
 */
export class Batch {
  private readonly checkout: Checkout;
  private readonly size: number;
  private readonly waiting: Edit[] = [];

  constructor(checkout: Checkout, size: number) {
    this.checkout = checkout;
    this.size = size;
  }

  /** The trials, in parts of the batch's size. */
  split<T>(trials: T[]): T[][] {
    return [...Map.groupBy(trials, (_, i) => Math.floor(i / this.size)).values()];
  }

  /** A judge that finds nothing now, and calls `onDamage` during `settle`. A batch of one judges at once. */
  judge(kind: string, onDamage: Edit["onDamage"]): Judge {
    const { judge, snapshot } = this.checkout;
    if (this.size === 1) return judge;
    return async (renamed) => {
      const files = new Map(snapshot.changes().map((file) => [file, this.read(file)]));
      this.waiting.push({ kind, files, renamed, onDamage });
      return undefined;
    };
  }

  /** Judges the edits that wait, and says whether there were any. The checkout is untouched before and after. */
  async settle(): Promise<boolean> {
    const groups: Edit[][] = [];
    for (const edit of this.waiting.splice(0)) {
      const group = groups.find(
        (it) => it.every((other) => mayJoin(edit, other)) && this.merge([...it, edit]),
      );
      if (group) group.push(edit);
      else groups.push([edit]);
    }
    for (const group of groups) await this.judgeGroup(group);
    return groups.length > 0;
  }

  private async judgeGroup(group: Edit[]): Promise<void> {
    const { judge, snapshot } = this.checkout;
    const files = this.merge(group);
    if (!files) throw new Error("Edits that were merged once no longer merge.");
    for (const [file, text] of files) this.write(file, text);
    // The halves of a group that fails are judged again anyway.
    const damage = await judge(
      group.flatMap(({ renamed }) => renamed),
      group.length === 1,
    );
    snapshot.restore();
    if (!damage) return;
    if (group.length === 1) return group[0]?.onDamage(damage);
    const half = Math.ceil(group.length / 2);
    await this.judgeGroup(group.slice(0, half));
    await this.judgeGroup(group.slice(half));
  }

  private merge(group: Edit[]): Edit["files"] | undefined {
    const merged: Edit["files"] = new Map();
    for (const [file, entries] of Map.groupBy(
      group.flatMap(({ files }) => [...files]),
      ([file]) => file,
    )) {
      const texts = entries.map(([, text]) => text);
      const text = texts.length === 1 ? texts[0] : mergeEdits(this.read(file), texts);
      if (texts.length > 1 && text === undefined) return undefined;
      merged.set(file, text);
    }
    return merged;
  }

  /** Latin-1 keeps every byte. */
  private read(file: string): string | undefined {
    const whole = path.join(this.checkout.root, file);
    return existsSync(whole) ? readFileSync(whole, "latin1") : undefined;
  }

  private write(file: string, text: string | undefined): void {
    const whole = path.join(this.checkout.root, file);
    let folder = path.dirname(whole);
    if (text === undefined) {
      rmSync(whole);
      for (; readdirSync(folder).length === 0; folder = path.dirname(folder)) rmdirSync(folder);
    } else {
      mkdirSync(folder, { recursive: true });
      writeFileSync(whole, text, "latin1");
    }
  }
}

/** Of two renames to one name, each could change the use that the other missed. */
function mayJoin(a: Edit, b: Edit): boolean {
  return a.kind === b.kind && !a.renamed.some(({ to }) => b.renamed.some((other) => other.to === to));
}
