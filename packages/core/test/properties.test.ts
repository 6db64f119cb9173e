import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { git, writeFiles } from "@serena/testing";
import * as fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { cut } from "../src/host/output/limit.js";
import { planSlices } from "../src/server/serena/plan-slices.js";
import { ProjectFiles } from "../src/server/workspace/project-files.js";
import { tryConfine } from "../src/support/confine.js";
import { BACKGROUND, FairQueue } from "../src/support/fair-queue.js";
import { SourceText } from "../src/support/text/source-text.js";

fc.configureGlobal({ seed: 20270101 });

const scratch = realpathSync(mkdtempSync(path.join(tmpdir(), "sk-")));
afterAll(() => rmSync(scratch, { recursive: true }));

const text = fc.string({ unit: fc.constantFrom("a", " ", "é", "😀", "\n", "\r\n", "\r"), maxLength: 200 });

test("a cut is a well-formed start of the text, within both limits and never empty", async () => {
  await fc.assert(
    fc.property(
      text,
      fc.integer({ min: 4, max: 100 }),
      fc.integer({ min: 2, max: 20 }),
      (whole, bytes, lines) => {
        const part = cut(whole, { bytes, lines });
        expect(whole.startsWith(part) && part.isWellFormed()).toBe(true);
        expect(Buffer.byteLength(part)).toBeLessThanOrEqual(bytes);
        expect(part.split("\n").length).toBeLessThanOrEqual(lines);
        expect(part === "").toBe(whole === "");
      },
    ),
  );
});

test("lines and offsets agree under any line endings", async () => {
  await fc.assert(
    fc.property(text, (content) => {
      const source = new SourceText("a", Buffer.from(content));
      const lines = content.split(/\r\n|\r|\n/);
      expect(source.lineCount).toBe(lines.at(-1) ? lines.length : lines.length - 1);
      for (const [i, line] of lines.entries()) {
        expect([source.lineText(i + 1), source.lineAt(source.lineStart(i + 1))]).toEqual([line, i + 1]);
      }
    }),
  );
});

test("a confined path never leads outside, whatever links and dots it takes", async () => {
  const root = path.join(scratch, "root");
  for (const folder of ["root/dir", "root-sibling", "outside"])
    mkdirSync(path.join(scratch, folder), { recursive: true });
  const links = { out: "../outside", in: "dir", "dir/up": "..", dangling: "../outside/new" };
  for (const [link, target] of Object.entries(links)) symlinkSync(target, path.join(root, link));
  const segment = fc.constantFrom(
    "..",
    ".",
    "dir",
    "out",
    "in",
    "up",
    "dangling",
    "new",
    "root",
    "root-sibling",
    "..x",
  );
  await fc.assert(
    fc.property(fc.array(segment, { maxLength: 6 }), (segments) => {
      const confined = tryConfine(root, segments.join("/"));
      if (confined !== undefined) expect(confined).not.toMatch(/^(\.\.|out|in|dangling|dir\/up)(\/|$)/);
    }),
    { numRuns: 1000 },
  );
  expect(["in/new", "dir/up/..x", "dangling"].map((named) => tryConfine(root, named))).toEqual([
    "dir/new",
    "..x",
    undefined,
  ]);
});

test("the listing agrees with git through any changes of files and ignore rules", async () => {
  const root = path.join(scratch, "listed");
  mkdirSync(root);
  git(root, "init", "--quiet");
  const files = new ProjectFiles(root, scratch);
  const folder = fc.constantFrom("", "a/", "a/b/", "c d/");
  const rules = fc.array(
    fc.constantFrom("*.log", "!x.log", "b/", "/x.ts", "a/*", "!a/b", "**/é.py", "!b", "c d"),
    { maxLength: 3 },
  );
  const change = fc.oneof(
    fc.tuple(folder, fc.constantFrom("x.ts", "x.log", "y.log", "é.py"), fc.option(fc.constant(""))),
    fc.tuple(folder, fc.constant(".gitignore"), fc.option(rules.map((lines) => lines.join("\n")))),
  );
  await fc.assert(
    fc.property(change, ([prefix, name, content]) => {
      if (content === null) rmSync(path.join(root, prefix, name), { force: true });
      else writeFiles(root, { [prefix + name]: content });
      const expected = git(root, "ls-files", "-z", "--others", "--exclude-standard")
        .split("\0")
        .filter(Boolean);
      expect(files.tree.current().files).toEqual(expected.sort());
    }),
    { numRuns: 200, endOnFailure: true },
  );
});

test("slices cover each wanted file once, and keep out of folders that may not be walked", async () => {
  const file = fc
    .tuple(fc.constantFrom("", "a/", "a/b/", "c/"), fc.nat(20))
    .map(([folder, n]) => `${folder}${n}.ts`);
  await fc.assert(
    fc.property(fc.uniqueArray(file), fc.nat(500), (all, maxMs) => {
      const wanted = all.filter((_, i) => i % 3);
      const slices = planSlices(
        wanted,
        new Map(all.map((name) => [name, 20_000])),
        maxMs,
        (folder) => folder !== "c",
      );
      expect(
        slices
          .flatMap(({ files }) => files)
          .filter((name) => wanted.includes(name))
          .sort(),
      ).toEqual(wanted.sort());
      expect(slices.map((slice) => slice.path)).not.toContain("c");
    }),
  );
});

test("the queue takes callers in turn, and background work last", async () => {
  const queue = new FairQueue();
  const order: string[] = [];
  const { signal } = new AbortController();
  const callers = ["a", "a", "a", BACKGROUND, "b", "b", "c"];
  await Promise.all(callers.map((caller) => queue.run(caller, signal, async () => order.push(caller))));
  expect(order).toEqual(["a", "b", "c", "a", "b", "a", BACKGROUND]);
});
