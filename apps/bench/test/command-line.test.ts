import { cpSync, readFileSync, symlinkSync } from "node:fs";
import path from "node:path";
import { BLOG, git, repoRoot, Sandbox } from "@serena/testing";
import { execa } from "execa";
import { afterAll, expect, test } from "vitest";
import { mergeResults, readResults } from "../src/report/results.ts";
import { writeDocs } from "../src/report/write-docs.ts";
import { type Row, row } from "../src/row.ts";

const sandbox = new Sandbox();
afterAll(() => sandbox.close());

const bench = (...args: string[]) =>
  execa(process.execPath, [path.join(repoRoot, "apps/bench/src/main.ts"), ...args], { reject: false });

test("measures a user's project and leaves it as it was", async () => {
  const root = sandbox.project(BLOG, "my project");
  symlinkSync(path.join(root, "blog/text.py"), path.join(root, "linked.py"));
  const rows = ["find", "overview", "body", "search", "edit", "references", "rename"];
  const { stdout, stderr, exitCode } = await bench(
    "--project",
    root,
    "--rows",
    rows.join(),
    "--samples",
    "3",
    "--json",
  );
  expect(exitCode, stdout + stderr).toBe(0);
  const measured: Row[] = JSON.parse(stdout).rows;
  expect(measured.map(({ id }) => id)).toEqual(expect.arrayContaining(rows));
  expect(measured.flatMap(({ differences = [] }) => differences)).toEqual([]);
  expect(git(root, "status", "--short", "--ignored")).toBe("?? linked.py\n");
});

test.each([
  [["--corpus", "flask"], /Choose from: requests/],
  [["--rows", "fnd"], /Choose from: find/],
  [["--samples", "0"], /whole number above 0/],
  [["--project", "no-such-folder"], /is not a folder/],
  [["--results", path.join(repoRoot, "package.json")], /not a results file/],
  [["sped"], /no command "sped"/],
])("refuses %j", async (args, message) => {
  expect(await bench(...args)).toMatchObject({ exitCode: 1, stderr: expect.stringMatching(message) });
});

test("merges partial runs and writes them into the docs, with the rows that miss", () => {
  const file = path.join(sandbox.folder, "results.json");
  const timeRow = (id: string, ours: number[]) =>
    row({
      id,
      title: `Row <${id}>`,
      corpus: "shop",
      unit: "ms",
      ours,
      baseline: [100],
      target: { faster: 10 },
    });
  mergeResults(file, [timeRow("find", [50]), timeRow("body", [20])]);
  mergeResults(file, [timeRow("find", [1, 2, 3, 4, 90])]);
  cpSync(path.join(repoRoot, "docs/benchmarks.md"), path.join(sandbox.folder, "benchmarks.md"));
  const [page, rows, chart] = writeDocs(readResults(file), sandbox.folder).map((name) =>
    readFileSync(name, "utf8"),
  );

  expect(page).toMatch(/Row <find> +\| 10× faster \| 33.3× \(3 ms\)/);
  expect(rows).toMatch(
    /Row <find> +\| shop +\| 3 ms \(2–4\) \| 100 ms +\| 5 +\| 33.3× faster \| 10× faster +\|/,
  );
  expect(rows).toContain("Rows that miss:\n\n- Row <body> (shop): 5× faster, target 10× faster\n\n");
  expect(page).toContain("## Run it");
  expect(chart).toContain("Row &lt;find>");
});
