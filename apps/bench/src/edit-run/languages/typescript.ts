import { existsSync, readFileSync, rmSync } from "node:fs";
import path from "node:path";
import { writeFiles } from "@serena/testing";
import { execa } from "execa";
import * as z from "zod";
import { readSource } from "../../corpora.ts";
import type { Check } from "../judge.ts";
import type { Language } from "../project.ts";

const TOOLS = { "@types/node": "22.18.13", typescript: "5.9.3", vitest: "3.2.4" };

/** npm takes nothing that was published later, which pins the indirect dependencies too. */
const PUBLISHED_BEFORE = "2025-11-01";

export const typescript: Language = {
  servers: ["typescript", "typescript_tsgo"],
  files: ["*.ts", "*.tsx"],
  lineComment: "//",
  async definitions(root, files) {
    // The compiler is slow to load, and every command loads this module for its options.
    const { definitionsIn } = await import("./typescript-definitions.ts");
    return files.flatMap((file) => definitionsIn(file, readSource(root, file)));
  },
};

interface Manifest {
  name: string;
  workspaces?: string[];
  dependencies?: Record<string, string>;
  devDependencies: Record<string, string>;
}

/** Writes the root's package.json, with the compiler and Vitest added, and fills `node_modules`. */
export async function installModules(folder: string, manifest: Manifest): Promise<void> {
  const devDependencies = { ...manifest.devDependencies, ...TOOLS };
  writeFiles(folder, {
    "package.json": `${JSON.stringify({ ...manifest, private: true, devDependencies }, null, 2)}\n`,
    ".gitignore": "node_modules/\n",
  });
  const flags = ["--ignore-scripts", "--no-audit", "--no-fund", "--no-update-notifier", "--no-package-lock"];
  await execa("npm", ["install", "--include=dev", `--before=${PUBLISHED_BEFORE}`, ...flags], { cwd: folder });
}

/** The project's own compiler, which must find no error. */
export function tsc(config: string): Check {
  return async ({ scratch, run }) => {
    const flags = ["--noEmit", "--skipLibCheck", "--pretty", "false"];
    const incremental = ["--incremental", "--tsBuildInfoFile", path.join(scratch, "tsbuildinfo")];
    const program = "node_modules/typescript/bin/tsc";
    const { stdout, failed } = await run(process.execPath, [program, "-p", config, ...flags, ...incremental]);
    return failed ? { passed: [], complaints: stdout.split("\n") } : { passed: ["tsc"], complaints: [] };
  };
}

const vitestReport = z.object({
  testResults: z.array(
    z.object({
      name: z.string(),
      message: z.string(),
      assertionResults: z.array(
        z.object({ fullName: z.string(), status: z.string(), failureMessages: z.array(z.string()) }),
      ),
    }),
  ),
});

export const vitest: Check = async ({ root, scratch, run }) => {
  const report = path.join(scratch, "vitest.json");
  rmSync(report, { force: true });
  const flags = ["--no-cache", "--maxWorkers=1", "--reporter=json", `--outputFile=${report}`];
  await run(process.execPath, ["node_modules/vitest/vitest.mjs", "run", ...flags]);
  if (!existsSync(report)) return { passed: [], complaints: [] };
  const files = vitestReport.parse(JSON.parse(readFileSync(report, "utf8"))).testResults;
  const tests = files.flatMap(({ name, assertionResults }) =>
    assertionResults.map((test) => ({ ...test, id: `${path.relative(root, name)}: ${test.fullName}` })),
  );
  return {
    passed: tests.filter(({ status }) => status === "passed").map(({ id }) => id),
    complaints: [
      ...files.flatMap(({ name, message }) => (message ? `${path.relative(root, name)}: ${message}` : [])),
      ...tests.flatMap(({ id, failureMessages }) =>
        failureMessages.map((text) => `${id}: ${text.split("\n")[0]}`),
      ),
    ],
  };
};
