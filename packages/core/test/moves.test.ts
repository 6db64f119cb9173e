import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import type { Serena } from "@serena/core";
import { servers } from "@serena/testing";
import { beforeAll, describe, expect, test } from "vitest";
import { type Case, layOut } from "./refactor-cases/case.ts";
import { PYTHON_MOVE_TRAPS } from "./refactor-cases/python-move-traps.ts";
import { PYTHON_MOVES } from "./refactor-cases/python-moves.ts";
import { SCRIPT_MOVE_TRAPS } from "./refactor-cases/script-move-traps.ts";
import { SCRIPT_MOVES } from "./refactor-cases/script-moves.ts";
import { failure, useSandbox } from "./use-sandbox.ts";

const SCRIPT = [...SCRIPT_MOVES, ...SCRIPT_MOVE_TRAPS];
const PYTHON = [...PYTHON_MOVES, ...PYTHON_MOVE_TRAPS];

const TABLES: [string, Case[]][] = [
  ["typescript_tsgo", SCRIPT],
  ["typescript", SCRIPT],
  ["python_ty", PYTHON],
  ["python", PYTHON],
];

const asText = (files: Record<string, Buffer>) =>
  Object.fromEntries(Object.entries(files).map(([file, bytes]) => [file, bytes.toString("latin1")]));

describe.each(TABLES)("moves with %s", (server, table) => {
  const kit = useSandbox({ keepBetweenTests: true });
  const { cases, files } = layOut(table);
  let project: { root: string; serena: Serena };
  beforeAll(() => {
    project = kit.open({ ...files, ...servers(server) });
  });

  /** Every file of a folder, and a mark for every folder that is empty. */
  const onDisk = (folder: string) =>
    Object.fromEntries(
      readdirSync(path.join(project.root, folder), { recursive: true, withFileTypes: true }).flatMap(
        (entry) => {
          const file = path.join(entry.parentPath, entry.name);
          if (entry.isDirectory() && readdirSync(file).length > 0) return [];
          return [
            [
              path.relative(project.root, file),
              entry.isFile() ? readFileSync(file, "latin1") : "(empty folder)",
            ],
          ];
        },
      ),
    );

  test.each(cases.map((item) => [item.title, item] as const))("%s", async (_, item) => {
    const { serena } = project;
    const { symbol, file: relative_path, movesFile, movesTo, refused, says, args } = item;
    const move = () => {
      if (movesFile)
        return serena.callUntyped("move_file", {
          relative_path: movesFile[0],
          new_path: movesFile[1],
          ...args,
        });
      if (movesTo)
        return serena.call("move_symbol", { name_path: symbol, relative_path, new_path: movesTo, ...args });
      return serena.call("safe_delete_symbol", { name_path_pattern: symbol, relative_path });
    };
    if (refused) await expect(move()).rejects.toMatchObject(failure("edit_refused", refused));
    else {
      expect((await move()).text).toMatch(says ?? /No new errors/);
      expect.soft(onDisk(item.folder)).toEqual(asText(item.after));
      await serena.call("undo_edit", {});
    }
    expect(onDisk(item.folder)).toEqual(asText(item.before));
  });
});
