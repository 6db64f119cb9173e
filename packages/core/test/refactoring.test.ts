import { readFileSync } from "node:fs";
import path from "node:path";
import type { Serena } from "@serena/core";
import { servers } from "@serena/testing";
import { beforeAll, describe, expect, test } from "vitest";
import { type Case, layOut } from "./refactor-cases/case.ts";
import { DELETES } from "./refactor-cases/deletes.ts";
import { NAMESPACES } from "./refactor-cases/namespaces.ts";
import { PYTHON_RENAMES } from "./refactor-cases/other-renames.ts";
import { PYTHON_TRAPS } from "./refactor-cases/python-traps.ts";
import { SCRIPT_MEMBER_RENAMES } from "./refactor-cases/script-member-renames.ts";
import { SCRIPT_NEW_NAMES } from "./refactor-cases/script-new-names.ts";
import { SCRIPT_RENAMES } from "./refactor-cases/script-renames.ts";
import { SCRIPT_TRAPS } from "./refactor-cases/script-traps.ts";
import { failure, useSandbox } from "./use-sandbox.ts";

const deletes = (extension: string) =>
  DELETES.filter(({ files }) => Object.keys(files)[0]?.endsWith(extension)).map((item) => ({
    ...item,
    deletes: true,
  }));
const SCRIPT = [
  ...SCRIPT_RENAMES,
  ...SCRIPT_MEMBER_RENAMES,
  ...SCRIPT_NEW_NAMES,
  ...SCRIPT_TRAPS,
  ...NAMESPACES,
  ...deletes(".ts"),
];
const PYTHON = [...PYTHON_RENAMES, ...PYTHON_TRAPS, ...deletes(".py")];

const TABLES: [string, Case[]][] = [
  ["typescript_tsgo", SCRIPT],
  ["typescript", SCRIPT],
  ["python_ty", PYTHON],
  ["python", PYTHON],
];

describe.each(TABLES)("rename and delete with %s", (server, table) => {
  const kit = useSandbox({ keepBetweenTests: true });
  const { cases, files } = layOut(table);
  let project: { root: string; serena: Serena };
  beforeAll(() => {
    project = kit.open({ ...files, ...servers(server) });
  });

  test.each(cases.map((item) => [item.title, item] as const))("%s", async (_, item) => {
    const { symbol, file: relative_path, to, refused, left, says, after, args } = item;
    const result = item.deletes
      ? project.serena.call("safe_delete_symbol", { name_path_pattern: symbol, relative_path, ...args })
      : project.serena.call("rename_symbol", { name_path: symbol, relative_path, new_name: to, ...args });
    if (refused) await expect(result).rejects.toMatchObject(failure("edit_refused", refused));
    else {
      const { data, text } = await result;
      if (left) expect(data.leftovers?.map(({ path, line }) => `${path}:${line}`)).toEqual(left);
      if (says) expect(text).toMatch(says);
    }
    for (const [file, bytes] of Object.entries(after)) {
      expect(readFileSync(path.join(project.root, file), "latin1"), file).toBe(bytes.toString("latin1"));
    }
  });
});
