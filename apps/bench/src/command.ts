import type { Corpus } from "./corpora.ts";
import type { Project } from "./edit-run/project.ts";
import type { Row } from "./row.ts";

/** What the command line asks for. */
export interface Run {
  /** Installs the corpora that were asked for, or else these. */
  corpora(...defaults: string[]): Promise<Corpus[]>;
  /** The projects of the edit run that were asked for, or else all. */
  projects(): Project[];
  /** Whether `--rows` leaves this row in. */
  wants(rowId: string): boolean;
  /** `--samples`. Each command has its own default. */
  samples: number | undefined;
  seed: number;
  /** `--sides`, for a command that can run on either alone. */
  sides: ("ours" | "bare")[];
  /** `--servers`: the language servers to name in our side's settings. */
  servers: string[];
  /** `--set`: which half of the questions to ask. */
  set: string;
  /** `--only`: the numbers of the trials to make. */
  only: number[] | undefined;
  /** `--batch`: how many trials are made before any of them is judged. */
  batch: number;
  /** `--to`, as an absolute path. */
  to: string | undefined;
  /** Shows progress, on stderr. */
  log(message: string): void;
}

export interface Outcome {
  /** Measurements. They are printed as a table and saved for the docs. */
  rows?: Row[];
  /** What a check covered, one line each. */
  summary?: string[];
  /** What a check found. With any, the exit code is 1. */
  failures?: string[];
}

/** The default export of each subcommand's module, and of each module in `hosts/`. */
export type Command = (run: Run) => Promise<Outcome>;
