import { existsSync, rmSync, symlinkSync } from "node:fs";
import path from "node:path";
import { cacheFolder, type Files, Sandbox, writeFiles } from "@serena/testing";
import { afterAll, describe, expect, test } from "vitest";
import { readSource } from "../src/corpora.ts";
import { Batch } from "../src/edit-run/batch.ts";
import type { Definition } from "../src/edit-run/definition.ts";
import type { Editor } from "../src/edit-run/editor.ts";
import { type Check, startJudge } from "../src/edit-run/judge.ts";
import { python } from "../src/edit-run/languages/python.ts";
import { typescript } from "../src/edit-run/languages/typescript.ts";
import { mergeEdits } from "../src/edit-run/merge-edits.ts";
import { projectNamed } from "../src/edit-run/projects.ts";
import { Snapshot } from "../src/edit-run/snapshot.ts";
import { runTrial, type TrialKind } from "../src/edit-run/trial.ts";
import { deletes } from "../src/edit-run/trials/deletes.ts";
import { renames } from "../src/edit-run/trials/renames.ts";
import { Random } from "../src/support/random.ts";

const sandbox = new Sandbox();
afterAll(() => sandbox.close());

const listed = (symbols: Definition[]) =>
  symbols.map(({ line, kind, namePath }) => `${line} ${kind} ${namePath}`);

test("lists each Python symbol once", async () => {
  const root = sandbox.project({
    "a.py": `RATE = 1
class Cart:
    def __init__(self, items):
        self.items = items
        self.total = 0
    @property
    def total(self):
        global RATE
        RATE = n = 2
        n = [item for item in self.items]
`,
  });
  symlinkSync(path.join(cacheFolder, "uv"), path.join(root, ".venv"), "junction");
  expect(listed(await python.definitions(root, ["a.py"]))).toEqual([
    "1 field RATE",
    "2 type Cart",
    "3 parameter Cart/__init__/items",
    "7 method Cart/total",
    "9 local Cart/total/n",
    "10 local Cart/total/item",
    "4 field Cart/items",
  ]);
});

test("lists each TypeScript symbol once", async () => {
  const root = sandbox.project({
    "a.ts": `import { b } from "./b";
const tax = <T>({ rate }: T) => { const sum = { key: rate }; };
class Cart {
  constructor(private items: string[], size: number) {}
  add(): void;
  add(_?: string) {}
}`,
  });
  expect(listed(await typescript.definitions(root, ["a.ts"]))).toEqual([
    "2 function tax",
    "2 parameter tax/T",
    "2 parameter tax/rate",
    "2 local tax/sum",
    "3 type Cart",
    "4 field Cart/items",
    "4 parameter Cart/constructor/size",
    "5 method Cart/add",
  ]);
});

describe("a trial", () => {
  const START = {
    "a.ts": "function tax() {}\n",
    "passing.txt": "tax works\nsum works",
    ".gitignore": "node_modules/\n",
    "node_modules/b.js": "tax",
  };
  const RENAMED = { "a.ts": "function tax_anew() {}\n" };
  const check: Check = async ({ root }) => ({
    passed: readSource(root, "passing.txt").split("\n"),
    complaints: [],
  });

  /** Runs the trial of `tax` with an editor that writes these files. */
  async function attempt(kind: TrialKind, files: Files, isError = false) {
    const own = new Sandbox();
    try {
      const root = own.project(START);
      const symbols = await typescript.definitions(root, ["a.ts"]);
      const [trial] = kind.draw({ project: projectNamed("chrono"), root, symbols, random: new Random(1) });
      if (!trial) throw new Error("Nothing was drawn.");
      const editor: Editor = {
        async call() {
          writeFiles(root, files);
          return { text: "", isError, ms: 1 };
        },
        takesLine: () => true,
        canName: async () => true,
        bodyIn: () => "",
        afterRestore: async () => {},
      };
      const snapshot = new Snapshot(root, own.folder);
      const verdict = await runTrial(trial, editor, {
        root,
        snapshot,
        judge: await startJudge([check], root, own),
      });
      for (const [file, text] of Object.entries(START)) expect(readSource(root, file)).toBe(text);
      expect(snapshot.changes()).toEqual([]);
      return verdict;
    } finally {
      await own.close();
    }
  }

  test("names the symbol by its line, and lets a test's title follow the rename", async () => {
    expect(await attempt(renames, { ...RENAMED, "passing.txt": "tax_anew works\nsum works" })).toMatchObject({
      outcome: "right",
      calls: [{ args: { name_path: "tax", relative_path: "a.ts", line: 1, new_name: "tax_anew" } }],
    });
  });

  test("is refused only if no file changed", async () => {
    expect((await attempt(renames, {}, true)).outcome).toBe("refused");
    expect((await attempt(renames, { "new.ts": "" }, true)).outcome).toBe("damaged");
  });

  test("is right when a deleted definition is gone", async () => {
    expect((await attempt(deletes, { "a.ts": "" })).outcome).toBe("right");
  });

  test.each([
    ["changed nothing", renames, {}],
    ["does not have the new name", renames, { "a.ts": "function tax() {} // tax_anew\n" }],
    ["sum works no longer passes", renames, { ...RENAMED, "passing.txt": "tax works" }],
    ["changed a dependency", renames, { ...RENAMED, "node_modules/b.js": "tax_anew" }],
    ["is still there", deletes, { "a.ts": "function tax() {}" }],
  ])("is damaged: %s", async (damage, kind, files) => {
    expect(await attempt(kind, files)).toMatchObject({
      outcome: "damaged",
      damage: expect.stringContaining(damage),
    });
  });
});

test("a refused rename is repeated with the decision that the refusal offers", async () => {
  const root = sandbox.project({ "a.ts": "function tax() {}\n" }, "second");
  const symbols = await typescript.definitions(root, ["a.ts"]);
  const [trial] = renames.draw({ project: projectNamed("chrono"), root, symbols, random: new Random(1) });
  const editor: Editor = {
    call: async (_, args) => ({ text: JSON.stringify(args), isError: false, ms: 1 }),
    takesLine: () => true,
    canName: async () => true,
    bodyIn: () => "",
    afterRestore: async () => {},
  };
  const sent = async (refusal: string) => (await trial?.secondCall?.(refusal)?.(editor))?.text;
  expect(await sent('with unconfirmed: "keep", or with unconfirmed: "rename"')).toContain(
    '"unconfirmed":"rename"',
  );
  expect(await sent('with unconfirmed: "keep"')).toContain('"unconfirmed":"keep"');
  expect(await sent("with allow_errors: true")).toBeUndefined();
});

describe("a batch", () => {
  test("merges edits of different lines only", () => {
    expect(mergeEdits("a\nb\nc\nd", ["A\nb\nc\nD", "a\nc\nd"])).toBe("A\nc\nD");
    expect(mergeEdits("a\nb", ["A\nb", "b"])).toBeUndefined();
    expect(mergeEdits("a\nb", ["a\nx\nb", "a\ny\nb"])).toBeUndefined();
    expect(mergeEdits("a\nb", ["A\nb", undefined])).toBeUndefined();
    expect(mergeEdits(undefined, ["a", "b"])).toBeUndefined();
  });

  test("judges edits together, and blames only the one at fault", async () => {
    const root = sandbox.project({ "a.txt": "1\n2\n3", "old/b.txt": "b" }, "batch");
    const snapshot = new Snapshot(root, sandbox.folder);
    const seen: string[] = [];
    const judge = async () => {
      const text = readSource(root, "a.txt").replaceAll("\n", " ");
      seen.push(existsSync(path.join(root, "old")) ? text : `${text} moved`);
      return text.includes("bad") ? "broken" : undefined;
    };
    const batch = new Batch({ root, snapshot, judge }, 10);
    const blamed: string[] = [];
    for (const [text, to] of [
      ["bad\n2\n3", "x"],
      ["1\ngood\n3", "y"],
      ["1\n2\nsame", "x"],
    ] as const) {
      writeFiles(root, { "a.txt": text });
      if (to === "y") rmSync(path.join(root, "old"), { recursive: true });
      await batch.judge("renames", () => blamed.push(text))([{ from: "name", to }]);
      snapshot.restore();
    }
    await batch.settle();
    expect(seen).toEqual(["bad good 3 moved", "bad 2 3", "1 good 3 moved", "1 2 same"]);
    expect(blamed).toEqual(["bad\n2\n3"]);
    expect(snapshot.changes()).toEqual([]);
  });
});
