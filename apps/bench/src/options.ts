import path from "node:path";
import { parseArgs } from "node:util";
import type { Run } from "./command.ts";
import { CORPUS_NAMES, corpusAt, corpusNamed } from "./corpora.ts";
import { PROJECT_NAMES, projectNamed, SERVER_NAMES } from "./edit-run/projects.ts";
import { SETS } from "./explore/questions.ts";

const ROW_IDS =
  "find overview body search edit references rename checked tools first first-references fill restart second memory workload tokens schema library cli scale uses".split(
    " ",
  );

const SIDES = ["ours", "bare"];

export const HELP = `  --corpus a,b    Any of: ${CORPUS_NAMES.join(", ")}
                  For edits, checkout and explore, any of: ${PROJECT_NAMES.join(", ")}
  --project DIR   Your own project instead, except for edits and checkout. Only copies of it are changed.
  --rows a,b      For speed, any of: ${ROW_IDS.join(", ")}
  --samples N     Questions a row (speed: 15), queries (differential: 500), calls (faults: 5000) or renames (edits: 100)
  --sides a,b     For edits, any of: ${SIDES.join(", ")} (ours)
  --servers a,b   For edits, checkout, explore and cold, in place of serena-kit's choice: ${SERVER_NAMES.join(", ")}
  --set NAME      For explore, one of: ${SETS.join(", ")} (tuning)
  --batch N       For edits and moves, judge up to N trials together where they change different lines (1)
  --only 17,42    For edits, breaks and moves, only the trials with these numbers
  --to DIR        For checkout, a folder that does not exist yet
  --seed N        Another choice of questions and faults (1)
  --results FILE  Add the rows to this JSON file. They replace earlier ones of the same name and corpus.
  --json          Print JSON instead of a table`;

export type Options = ReturnType<typeof parseOptions>;

export function parseOptions(args: string[]) {
  const text = { type: "string" } as const;
  const flag = { type: "boolean" } as const;
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      corpus: text,
      project: text,
      rows: text,
      samples: text,
      seed: text,
      sides: text,
      servers: text,
      set: text,
      only: text,
      batch: text,
      to: text,
      results: text,
      json: flag,
      help: flag,
    },
  });
  if (positionals.length > 1) throw new Error(`Give one command, not: ${positionals.join(" ")}`);
  if (values.project && values.corpus) throw new Error("Give either --project or --corpus.");
  // npm runs scripts in the repository's root, and tells where it was called.
  const fromCaller = (file?: string) => file && path.resolve(process.env.INIT_CWD ?? ".", file);
  return {
    ...values,
    command: positionals[0] ?? "speed",
    corpus: choices("--corpus", values.corpus, [...CORPUS_NAMES, ...PROJECT_NAMES]),
    rows: choices("--rows", values.rows, ROW_IDS),
    samples: positive("--samples", values.samples),
    sides: (choices("--sides", values.sides, SIDES) ?? ["ours"]) as Run["sides"],
    servers: choices("--servers", values.servers, SERVER_NAMES) ?? [],
    set: choices("--set", values.set, [...SETS])?.[0] ?? "tuning",
    only: values.only?.split(",").flatMap((number) => positive("--only", number) ?? []),
    batch: positive("--batch", values.batch) ?? 1,
    to: fromCaller(values.to),
    seed: positive("--seed", values.seed) ?? 1,
    project: fromCaller(values.project),
    results: fromCaller(values.results),
  };
}

export function runOf({ project, corpus, rows, ...others }: Options): Run {
  const start = performance.now();
  return {
    ...others,
    corpora: (...defaults) =>
      Promise.all(project ? [corpusAt(project)] : (corpus ?? defaults).map(corpusNamed)),
    projects() {
      if (project)
        throw new Error(
          `This command takes no --project. Give --corpus any of: ${PROJECT_NAMES.join(", ")}.`,
        );
      return (corpus ?? PROJECT_NAMES).map(projectNamed);
    },
    wants: (id) => rows?.includes(id) ?? true,
    log: (message) =>
      console.error(`${((performance.now() - start) / 1000).toFixed(0).padStart(4)} s  ${message}`),
  };
}

function choices(flag: string, value: string | undefined, known: string[]): string[] | undefined {
  const given = value?.split(",");
  const unknown = given?.find((name) => !known.includes(name));
  if (unknown !== undefined)
    throw new Error(`${flag} has no "${unknown}". Choose from: ${known.join(", ")}.`);
  return given && [...new Set(given)];
}

function positive(flag: string, value: string | undefined): number | undefined {
  if (value === undefined) return undefined;
  if (!/^[1-9]\d*$/.test(value)) throw new Error(`${flag} takes a whole number above 0, not "${value}".`);
  return Number(value);
}
