import { existsSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { deserialize, serialize } from "node:v8";
import { retryWhileBusy } from "../../support/busy-file.js";
import { SerenaError } from "../../support/errors.js";
import { digest } from "../../support/hash.js";
import { withLock } from "../../support/lock.js";
import type { ServerSpec } from "../../support/protocol/messages.js";
import { stateFolder } from "../../support/state.js";
import type { Step } from "./file-step.js";

/** How far an edit has come. It is the end of the journal's name, since renaming needs no free space. */
const PHASES = ["staging", "replacing", "undoing"] as const;
type Phase = (typeof PHASES)[number];

/** The edit that is under way in one root, whichever server makes it. It exists only for that long. */
export class Journal {
  private readonly home: string;
  private readonly base: string;
  /** False once another process may have taken the lock, and with it the journal. */
  isHeld = () => false;

  constructor({ home, root }: Pick<ServerSpec, "home" | "root">) {
    this.home = home;
    this.base = path.join(home, "edits", digest(root));
  }

  /** Absent when there is no journal. */
  get phase(): Phase | undefined {
    return PHASES.find((phase) => existsSync(`${this.base}.${phase}`));
  }

  private get file(): string {
    return `${this.base}.${this.phase ?? "staging"}`;
  }

  locked<T>(work: () => Promise<T>, signal: AbortSignal): Promise<T> {
    stateFolder(this.home, "edits");
    const holding = (isHeld: () => boolean) => {
      this.isHeld = isHeld;
      return work();
    };
    return withLock(this.base, holding, { signal });
  }

  /** Comes before each file is replaced. */
  requireLock(
    outcome = "The next call leaves it applied to all files or to none: read the result before you repeat it.",
  ): void {
    if (this.isHeld()) return;
    throw new SerenaError("write_failed", `The edit stopped, as it lost its lock on the project. ${outcome}`);
  }

  write(steps: readonly Step[]): void {
    // One rename is whole by itself, also after a power cut.
    const flush = steps.length > 1 || steps.some((step) => !step.staged);
    writeFileSync(this.file, serialize(steps), { mode: 0o600, flush });
  }

  /** A journal that was cut short has no steps: nothing is touched before it is whole. */
  read(): Step[] {
    const bytes = readFileSync(this.file);
    try {
      return deserialize(bytes);
    } catch {
      return [];
    }
  }

  enter(phase: Phase): void {
    retryWhileBusy(this.file, () => renameSync(this.file, `${this.base}.${phase}`));
  }

  remove(): void {
    rmSync(this.file, { force: true });
  }
}
