import { setTimeout as sleep } from "node:timers/promises";
import type { Sandbox } from "@serena/testing";
import type { Random } from "../support/random.ts";

const VICTIMS = {
  Serena: /start-mcp-server/,
  "language server":
    /^\S+(tsc --lsp|bin\/ty server)|^(?!.*tap\.cjs).*(langserver\.index\.js|typescript-language-server|tsserver\.js)/,
  tap: /tap\.cjs/,
  "project server": /serena-server\.js serve/,
  client: /client-main\.ts/,
};

/** A paused process goes on after a moment. A frozen one never does: the product has to get rid of it. */
type Fault = { action: "kill" | "pause" | "freeze"; victim: keyof typeof VICTIMS };

export const FAULTS = (Object.keys(VICTIMS) as Fault["victim"][])
  .flatMap((victim) => (["kill", "pause", "freeze"] as const).map((action) => ({ action, victim })))
  .filter(({ action, victim }) => !(action === "freeze" && victim === "client"));

/** Kills and stops processes of the run's own sandbox. Every kind of fault comes once before any comes again. */
export class Saboteur {
  /** What was done, in order. */
  readonly history: string[] = [];
  /** Processes that are at most paused, so that their memory can be followed through the whole run. */
  readonly spared = new Set<number | undefined>();
  private readonly sandbox: Sandbox;
  private readonly random: Random;
  private readonly pauses: Promise<void>[] = [];
  private deck: Fault[] = [];

  constructor(sandbox: Sandbox, random: Random) {
    this.sandbox = sandbox;
    this.random = random;
  }

  /** Does nothing if no process of the next kind is running just now. */
  strike(): void {
    if (this.deck.length === 0) this.deck = this.random.shuffled(FAULTS);
    const { action, victim } = this.deck[0] as Fault;
    const candidates = this.sandbox
      .processes()
      .filter(
        ({ pid, command }) => VICTIMS[victim].test(command) && (action === "pause" || !this.spared.has(pid)),
      );
    if (candidates.length === 0) return;
    this.deck.shift();
    const { pid } = this.random.pick(candidates);
    this.history.push(`${action} ${victim}`);
    this.signal(pid, action === "kill" ? "SIGKILL" : "SIGSTOP");
    if (action === "pause")
      this.pauses.push(sleep(this.random.int(200, 3000)).then(() => this.signal(pid, "SIGCONT")));
  }

  async finish(): Promise<void> {
    await Promise.all(this.pauses);
  }

  private signal(pid: number, signal: NodeJS.Signals): void {
    try {
      // An id may have passed to a stranger since it was chosen.
      if (this.sandbox.processes().some((own) => own.pid === pid)) process.kill(pid, signal);
    } catch {
      // It has just ended.
    }
  }
}
