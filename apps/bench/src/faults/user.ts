import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import type { EditResult } from "@serena/core";
import { until, writeFiles } from "@serena/testing";
import type { Random } from "../support/random.ts";
import type { ClientProcess, Reply, Request } from "./client-process.ts";
import { EDITS, type Edit } from "./edits.ts";
import type { Plot, Probe } from "./plot.ts";

/** What all users of a run report to. */
export interface Ledger {
  calls: number;
  /** How many calls ended in each way: `answered`, or an error's code. */
  endings: Map<string, number>;
  /** How many edits each tool made. */
  edits: Map<string, number>;
  fail(message: string): void;
}

/** The errors that tell the truth about a fault. Any other one is a wrong answer. */
const HONEST = ["connection_lost", "timeout", "launch_failed", "not_ready", "client_killed"];

/** After these, an edit may have been made or not. */
const UNDECIDED = ["connection_lost", "client_killed"];

/** Makes one client's calls, and checks each answer and each edit. */
export class User {
  readonly client: ClientProcess;
  private readonly plots: Plot[];
  private readonly random: Random;
  private readonly ledger: Ledger;
  private serial = 0;

  constructor(client: ClientProcess, plots: Plot[], random: Random, ledger: Ledger) {
    this.client = client;
    this.plots = plots;
    this.random = random;
    this.ledger = ledger;
  }

  async step(): Promise<void> {
    const { random } = this;
    const plot = random.pick(this.plots);
    const cancelAfterMs = () => (random.chance(0.08) ? random.pick([0, 2, 10, 50, 200]) : undefined);
    const share = random.next();
    if (share < 0.1) {
      const before = plot.version;
      const edit_id = await this.edit(plot, random.pick(EDITS)(plot, ++this.serial), cancelAfterMs());
      if (edit_id && random.chance(0.25))
        await this.edit(plot, { tool: "undo_edit", args: { edit_id }, after: before }, cancelAfterMs());
      return plot.tidy();
    }
    if (share < 0.15) this.writeFromOutside(plot);
    const reads = Array.from({ length: random.int(1, 3) }, () =>
      random.pick(random.chance(0.07) ? plot.slowProbes() : plot.quickProbes()),
    );
    await Promise.all(reads.map((probe) => this.read(plot, probe, cancelAfterMs())));
  }

  /** Once the faults are over, answers must come again without anyone's help. */
  async checkRecovery(): Promise<void> {
    for (const plot of this.plots) {
      for (const probe of [plot.quickProbes()[0], plot.slowProbes()[0]] as Probe[]) {
        await until(async () => (await this.read(plot, probe)) || sleep(1000, false)).catch(() =>
          this.ledger.fail(`${probe.tool} on ${plot.file} in ${plot.root} does not recover`),
        );
      }
    }
  }

  /** False if the call is worth repeating. */
  private async read(
    plot: Plot,
    { tool, args, expected, essence }: Probe,
    cancelAfterMs?: number,
  ): Promise<boolean> {
    const request = { tool, args, project: plot.root, cancelAfterMs };
    const { data, error } = await this.call(request);
    if (error) return !HONEST.includes(error.code);
    if (!isDeepStrictEqual(essence(data as never), expected))
      this.fail(request, `expected ${JSON.stringify(expected)}, got ${JSON.stringify(data)}`);
    return true;
  }

  /** Gives the edit's id, if it was answered and made. */
  private async edit(plot: Plot, { tool, args, after }: Edit, cancelAfterMs?: number) {
    const before = plot.version;
    const request = { tool, args, project: plot.root, cancelAfterMs };
    const { data, error } = await this.call(request);
    if (!error) this.ledger.edits.set(tool, (this.ledger.edits.get(tool) ?? 0) + 1);
    const isUndecided = error && UNDECIDED.includes(error.code);
    if (isUndecided) await this.letServerFinish(plot);
    const allowed = isUndecided ? [before, after] : [error ? before : after];
    const found = allowed.find((version) => plot.isOnDisk(version));
    if (found) plot.version = found;
    else {
      this.fail(request, `ended with ${error?.message ?? "success"}, and the files do not say the same`);
      this.writeFromOutside(plot);
    }
    return found && (data as EditResult | undefined)?.id;
  }

  /** The next call completes an interrupted edit. A server may also still be busy with a dead client's edit. */
  private async letServerFinish({ root: project, userFile }: Plot): Promise<void> {
    await sleep(1000);
    const request = { tool: "read_file", args: { relative_path: userFile }, project };
    await until(async () => !(await this.client.call(request)).error, 180_000);
    await sleep(1000);
  }

  private writeFromOutside(plot: Plot): void {
    plot.version = { ...plot.version, value: ++this.serial };
    writeFiles(plot.root, plot.files());
  }

  private async call(request: Request): Promise<Reply> {
    const { ledger } = this;
    ledger.calls++;
    const reply = await this.client.call(request);
    const { error } = reply;
    const ending = error?.code ?? "answered";
    ledger.endings.set(ending, (ledger.endings.get(ending) ?? 0) + 1);
    const wasCancelled = ending === "cancelled" && request.cancelAfterMs !== undefined;
    if (error && !wasCancelled && !HONEST.includes(ending)) this.fail(request, `${ending}: ${error.message}`);
    return reply;
  }

  private fail(request: Request, problem: string): void {
    this.ledger.fail(`${JSON.stringify(request)}: ${problem.slice(0, 600)}`);
  }
}
