import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import type { Serena } from "@serena/core";
import type { Files } from "@serena/testing";
import { execa } from "execa";
import { beforeAll, expect, test } from "vitest";
import { type Case, layOut } from "../refactor-cases/case.ts";
import { type SandboxOptions, useSandbox } from "../use-sandbox.ts";

export interface CaseProject extends SandboxOptions {
  /** The files around those of the cases, given the paths of those. */
  frame(paths: string[]): Files;
  /** Shell commands that build the project for each of its platforms and features. */
  builds: string[];
}

/** Makes each case's edit in one project, which its compilers must accept before the first and after the last. */
export function caseTests(table: Case[], { frame, builds, toolchains }: CaseProject): void {
  const kit = useSandbox({ toolchains, keepBetweenTests: true });
  const { cases, files } = layOut(table.map(withFolderName));
  let project: { root: string; serena: Serena };
  const build = async () => {
    for (const command of builds) await execa(command, { cwd: project.root, shell: true });
  };
  beforeAll(async () => {
    project = kit.open({ ...files, ...frame(Object.keys(files)) });
    await build();
  });

  test.each(cases.map((item) => [item.title, item] as const))("%s", async (_, item) => {
    const { symbol, file: relative_path, movesFile, refused, says, args } = item;
    const [tool, own] = movesFile
      ? ["move_file", { relative_path: movesFile[0], new_path: movesFile[1] }]
      : item.deletes
        ? ["safe_delete_symbol", { name_path_pattern: symbol, relative_path }]
        : ["rename_symbol", { name_path: symbol, relative_path, new_name: item.to }];
    const result = project.serena.callUntyped(tool, { ...own, ...args });
    if (refused) await expect(result).rejects.toThrow(refused);
    else expect((await result).text).toMatch(says ?? /No new errors/);
    for (const file of Object.keys({ ...item.before, ...item.after })) {
      const onDisk = path.join(project.root, file);
      expect(existsSync(onDisk) ? readFileSync(onDisk, "utf8") : undefined, file).toBe(
        item.after[file]?.toString(),
      );
    }
  });

  test("the result builds", build);
}

/** `@case` in a file is the name of its case's folder. */
function withFolderName(item: Case, i: number): Case {
  const name = `c${String(i).padStart(3, "0")}`;
  const files = Object.entries(item.files).map(([file, text]) => [file, text.replaceAll("@case", name)]);
  return { ...item, files: Object.fromEntries(files) };
}
