import { appendFileSync, mkdirSync } from "node:fs";
import path from "node:path";
import { repoRoot } from "@serena/testing";
import type { Run } from "../command.ts";
import { headline, type Result } from "./tally.ts";

/** A file with all that is needed to study a trial. Each run has its own, so that a rerun overwrites nothing. */
export class TrialLog {
  readonly file = path.join(
    repoRoot,
    ".cache",
    "edit-runs",
    `${new Date().toISOString().replaceAll(":", "-")}.log`,
  );
  private readonly run: Run;

  constructor(run: Run) {
    this.run = run;
    mkdirSync(path.dirname(this.file), { recursive: true });
    appendFileSync(this.file, "");
  }

  add(result: Result): void {
    const { calls, damage, diff, second } = result;
    const parts = [
      `=== ${headline(result)}\n${this.rerunCommand(result)}`,
      ...[...calls, ...(second?.calls ?? [])].map(
        ({ tool, args, answer }) =>
          `--- call\n${tool} ${JSON.stringify(args)}\n--- ${answer.isError ? "error" : "reply"}\n${answer.text}`,
      ),
      damage && `--- damage\n${damage}`,
      second?.damage && `--- after the second call\n${second.damage}`,
      diff && `--- changes\n${diff}`,
    ];
    appendFileSync(this.file, `${parts.filter(Boolean).join("\n")}\n\n`);
  }

  private rerunCommand({ project, side, number }: Result): string {
    const { seed, samples, servers } = this.run;
    const flags = Object.entries({
      corpus: project.name,
      sides: side,
      seed,
      samples,
      servers: servers.join(),
      only: number,
    });
    return `npm run bench -- edits ${flags.flatMap(([name, value]) => (value ? `--${name} ${value}` : [])).join(" ")}`;
  }
}
