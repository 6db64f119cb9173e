import { appendFileSync, readdirSync } from "node:fs";
import type { EditResult, Serena, ToolResult } from "@serena/core";
import { messageOf } from "@serena/core/adapter";
import type { Run } from "../command.ts";
import { corpusOf, type Project } from "../edit-run/project.ts";
import { Snapshot } from "../edit-run/snapshot.ts";
import { TrialLog } from "../edit-run/trial-log.ts";
import { OurSide } from "../sides/our-side.ts";
import { type FoundError, runChecker } from "./checkers.ts";
import { SYNTAXES, type Syntax } from "./syntax.ts";

/** A checkout with a warm client. The client runs on through all trials. */
export interface Workplace {
  project: Project;
  syntax: Syntax;
  side: OurSide;
  serena: Serena;
  snapshot: Snapshot;
  /** Serena's name for the language server that serena-kit chose. */
  server: string;
  errors(): Promise<FoundError[]>;
  /** Undoes the last edit. `problem` says what is not as it was at the start, and git then puts that back. */
  undo(check: boolean): Promise<{ reply?: ToolResult<EditResult>; problem?: string }>;
}

/** Opens in turn each project that was asked for, and whose language has checked edits and moves. */
export async function* workplaces(run: Run): AsyncGenerator<Workplace> {
  for (const project of run.projects()) {
    const syntax = SYNTAXES.get(project.language);
    if (!syntax) continue;
    await using side = new OurSide(await corpusOf(project, run.servers));
    await using serena = side.library();
    const { root, sandbox } = side;
    const snapshot = new Snapshot(root, sandbox.folder);
    const { languages } = await serena.warm();
    const server = languages.map((it) => it.server ?? "").find((it) => project.language.servers.includes(it));
    if (!server) throw new Error(`No language server started for ${project.name}.`);
    const folders = foldersOf(root);
    yield {
      ...{ project, syntax, side, serena, snapshot, server },
      errors: () => runChecker(server, root, sandbox.env),
      async undo(check) {
        try {
          const reply = await serena.call("undo_edit", { check });
          const now = foldersOf(root);
          const left = [...snapshot.changes(), ...now.symmetricDifference(folders)];
          if (left.length > 0) throw new Error(`the undo did not restore ${left.join(", ")}`);
          return { reply };
        } catch (error) {
          snapshot.restore();
          return { problem: messageOf(error) };
        }
      },
    };
  }
}

/** Starts a run's log, and gives the function that adds a trial to it. */
export function startLog(run: Run): (headline: string, ...parts: (string | undefined)[]) => void {
  const { file } = new TrialLog(run);
  run.log(`The trials that were not right go to ${file}`);
  return (headline, ...parts) =>
    appendFileSync(file, `=== ${[headline, ...parts].filter(Boolean).join("\n--- ")}\n\n`);
}

/** Git does not see a folder that is empty. */
function foldersOf(root: string): Set<string> {
  const folders = new Set([root]);
  for (const folder of folders)
    for (const entry of readdirSync(folder, { withFileTypes: true }))
      if (entry.isDirectory() && !/^(\.|node_modules$|__pycache__$)/.test(entry.name))
        folders.add(`${folder}/${entry.name}`);
  return folders;
}
