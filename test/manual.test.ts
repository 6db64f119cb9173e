import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import * as core from "@serena/core";
import { repoRoot, Sandbox, SHOP } from "@serena/testing";
import { execa } from "execa";
import { afterAll, expect, test } from "vitest";
import { generatedPages } from "../scripts/docs/pages.ts";

const read = (file: string) => readFileSync(path.join(repoRoot, file), "utf8");

// Inside this package, so that the examples' imports resolve.
const scratch = path.join(import.meta.dirname, ".cache");
mkdirSync(scratch, { recursive: true });
const folder = mkdtempSync(path.join(scratch, "examples-"));
const sandbox = new Sandbox();
const project = sandbox.project(SHOP);

afterAll(() => {
  rmSync(folder, { recursive: true });
  return sandbox.close();
});

/** Each TypeScript block, with the text block after it as its output. */
const examples = ["docs/library.md", "packages/core/README.md"].flatMap((page, pageNumber) => {
  const text = read(page);
  return [...text.matchAll(/^```ts\n(.*?)^```\n(?:\n(`+)text\n(.*?)\n\2$)?/gms)].map((match) => {
    const line = text.slice(0, match.index).split("\n").length;
    const file = path.join(folder, `page-${pageNumber}-line-${line}.mts`);
    writeFileSync(file, match[1] ?? "");
    return { place: `${page}:${line}`, file, output: match[3] };
  });
});

test("the examples are well typed", async () => {
  const flags = "--noEmit --strict --skipLibCheck --module nodenext --target es2022 --types node".split(" ");
  const files = examples.map(({ file }) => file);
  const { stdout, failed } = await execa("tsc", [...flags, ...files], {
    cwd: folder,
    preferLocal: true,
    reject: false,
  });
  expect({ stdout, failed }).toEqual({ stdout: "", failed: false });
});

test.each(examples)("the example at $place prints what the page shows", async ({ file, output }) => {
  const env = { ...sandbox.env, NO_COLOR: "1", FORCE_COLOR: undefined };
  const { stdout } = await execa(process.execPath, [file], { cwd: project, env, extendEnv: false });
  expect(stdout).toBe(output);
});

test.each(Object.entries(generatedPages()))("%s is current (`npm run docs` rewrites it)", (file, text) => {
  expect(read(file)).toBe(text);
});

test("the library's page covers every export and error code", () => {
  const codes =
    /type ErrorCode =(.*?);/s.exec(read("packages/core/src/support/errors.ts"))?.[1]?.match(/\w+/g) ?? [];
  expect(codes).toContain("denied");
  for (const name of [...Object.keys(core), ...codes]) expect(read("docs/library.md")).toContain(`\`${name}`);
});
