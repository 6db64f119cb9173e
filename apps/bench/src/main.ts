import { messageOf } from "@serena/core/adapter";
import { installLanguageServers, installSerena } from "@serena/testing";
import type { Command } from "./command.ts";
import { HELP, type Options, parseOptions, runOf } from "./options.ts";
import { hardware, mergeResults, readResults } from "./report/results.ts";
import { renderMisses, renderTable } from "./report/table.ts";
import { writeDocs } from "./report/write-docs.ts";
import { misses } from "./row.ts";
import { handleInterrupts } from "./support/interrupt.ts";

const COMMANDS: Record<string, { about: string; load(): Promise<{ default: Command }> }> = {
  speed: { about: "Time, memory and tokens (the default)", load: () => import("./speed/speed.ts") },
  differential: {
    about: "Compare answers to find_symbol with bare Serena's",
    load: () => import("./differential/differential.ts"),
  },
  edits: {
    about: "Judge renames, deletes and new bodies by real projects' tests and compilers",
    load: () => import("./edit-run/edit-run.ts"),
  },
  breaks: {
    about: "Compare the errors that breaking edits report with two full runs of the checker",
    load: () => import("./change-run/breaks.ts"),
  },
  moves: {
    about: "Judge moves of files and symbols, and their undo, by real projects' tests and compilers",
    load: () => import("./change-run/moves.ts"),
  },
  checkout: {
    about: "Copy a project of the edit run, ready to work in, to --to",
    load: () => import("./edit-run/checkout.ts"),
  },
  explore: {
    about: "Put plain-word questions to explore and to CodeGraph",
    load: () => import("./explore/explore.ts"),
  },
  cold: {
    about: "Time the first map and find_symbol on a workspace of about 1,100 files",
    load: () => import("./explore/cold.ts"),
  },
  faults: { about: "Kill and stop processes under load", load: () => import("./faults/faults.ts") },
  hosts: { about: "Look-ups through each host", load: () => import("./run-hosts.ts") },
};

try {
  await main(parseOptions(process.argv.slice(2)));
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 1;
}

async function main(options: Options): Promise<void> {
  if (options.help) return console.log(usage());
  if (options.command === "docs") {
    if (!options.results) throw new Error("docs needs --results FILE, the file of an earlier run.");
    return console.log(`Wrote ${writeDocs(readResults(options.results)).join(", ")}`);
  }
  if (!Object.hasOwn(COMMANDS, options.command))
    throw new Error(`There is no command "${options.command}".\n${usage()}`);
  // A file that cannot take the results should fail now, not after the run.
  if (options.results) mergeResults(options.results, []);
  handleInterrupts();
  await installSerena();
  await installLanguageServers();
  const loaded = await COMMANDS[options.command]?.load();
  const { rows = [], summary = [], failures = [] } = (await loaded?.default(runOf(options))) ?? {};
  if (options.results) mergeResults(options.results, rows);
  if (options.json) {
    const missed = rows.filter(misses).map(({ id, corpus }) => ({ id, corpus }));
    console.log(JSON.stringify({ hardware: hardware(), rows, missed, summary, failures }, null, 2));
  } else {
    const table = rows.length > 0 ? [renderTable(rows), "", renderMisses(rows)] : [];
    console.log(
      [...table, ...summary, ...shown(failures)].join("\n") ||
        "Nothing to measure with these --rows and --corpus.",
    );
  }
  if (failures.length > 0) process.exitCode = 1;
}

/** One broken thing can fail hundreds of checks. */
function shown(failures: string[]): string[] {
  const rest = failures.length - 30;
  return rest > 0 ? [...failures.slice(0, 30), `And ${rest} more failures, which --json lists.`] : failures;
}

function usage(): string {
  const commands = { ...COMMANDS, docs: { about: "Write the rows of --results into docs/benchmarks.md" } };
  const lines = Object.entries(commands).map(([name, { about }]) => `  ${name.padEnd(16)}${about}`);
  return ["Usage: npm run bench -- [command] [options]", "", ...lines, "", HELP].join("\n");
}
