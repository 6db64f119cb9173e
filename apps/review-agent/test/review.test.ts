import { rmSync } from "node:fs";
import path from "node:path";
import { BLOG, git, Sandbox, SHOP, until, writeFiles } from "@serena/testing";
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { type Agent, startAgent } from "./agent.ts";

const sandbox = new Sandbox();
afterAll(() => sandbox.close());

const price = SHOP["src/price.ts"];

describe("with Serena as a child", () => {
  const memory = { ".serena/memories/past-bugs.md": "Rounding went wrong once." };
  const root = sandbox.project({ ...SHOP, ...BLOG, ...memory }, "my shop");
  const start = git(root, "rev-parse", "HEAD").trim();
  const commit = (files: Record<string, string>) => {
    writeFiles(root, files);
    git(root, "add", "--all");
    git(root, "commit", "--quiet", "--message=Change");
  };
  let agent: Agent;
  beforeAll(async () => {
    const variables = {
      MCP_SERENA_COMMAND: "serena",
      MCP_SERENA_ARGS: `start-mcp-server --project "${root}"`,
    };
    agent = await startAgent(sandbox.home, { ...sandbox.env, ...variables });
  });
  afterEach(() => {
    git(root, "reset", "--quiet", "--hard", start);
    git(root, "clean", "--quiet", "-fd");
  });
  afterAll(async () => {
    await agent[Symbol.asyncDispose]();
    await until(() => sandbox.processes().length === 0);
  });

  test("the footer lists a seeded memory", async () => {
    expect(await agent.review()).toMatch(
      /^# HEAD: 0 changed files\n\n---\n\n## 🧭 Serena context\n.*past-bugs/s,
    );
  });

  test("a changed signature comes with its callers and the errors that it causes", async () => {
    commit({
      "src/price.ts": price.replace("cents: number", "cents: number, rate: number"),
      "docs/api.md": "New\n",
    });
    const [body] = (await agent.review({ range: "HEAD~1..HEAD" })).split("\n\n---");
    expect(body).toMatchInlineSnapshot(`
      "# HEAD~1..HEAD: 2 changed files

      ## docs/api.md
      Changed lines: 1

      ## src/price.ts
      - 2-4 tax: export const tax = (cents: number, rate: number)
        src/cart.ts:10 Cart/total: return net + tax(net);
        src/quote.ts:4 quote: return tax(n);
      No errors or warnings.

      ## Errors in the callers' files (2 of 2 checked)
      src/cart.ts:10 error: Expected 2 arguments, but got 1.
      src/quote.ts:4 error: Expected 2 arguments, but got 1."
    `);
    expect(agent.progress).toContain("Finding the callers of tax");
  });

  test("uncommitted and untracked work is reviewed by its innermost symbols", async () => {
    writeFiles(root, {
      "src/cart.ts": SHOP["src/cart.ts"].replace("net + tax(net)", "String(tax(net))"),
      "src/new 🧭 [1].ts": "\uFEFFexport function fresh() {}\r\n",
    });
    const text = await agent.review();
    expect(text.match(/^- .*/gm)).toEqual([
      "- 8-11 Cart/total: total(): number",
      "- 1-1 fresh: export function fresh()",
    ]);
    expect(text).toMatch(/src\/cart.ts:10 error: Type 'string' is not assignable/);
  });

  test("removed text belongs to the symbol that it ended, and a removed symbol to none", async () => {
    commit({ "blog/text.py": `${BLOG["blog/text.py"]}    print(value)\n` });
    commit({
      "blog/text.py": BLOG["blog/text.py"],
      "src/price.ts": price.replace(/\nexport interface.*/s, ""),
    });
    const text = await agent.review({ range: "HEAD^!" });
    expect(text.match(/^- .*/gm)).toEqual([expect.stringContaining("4-6 slugify")]);
    expect(text).toContain("blog/post.py:10 Post/slug");
    expect(text).toContain("Removed after line 4: export interface Priced {");
  });

  test("an older range is followed through later moves and renames", async () => {
    const changed = price.replace("0.2", "0.25");
    commit({ "src/price.ts": changed });
    rmSync(path.join(root, "src/price.ts"));
    commit({ "src/rates.ts": `export function a() {\n  return 1;\n}\n${changed}` });
    const text = await agent.review({ range: "HEAD~2..HEAD~1" });
    expect(text).toContain("## src/rates.ts\nDiffers from the range's end, where it is src/price.ts.");
    expect(text.match(/^- \S+ \w+/gm)).toEqual(["- 5-7 tax"]);
  });

  test("what only another branch has is left out, and said to be", async () => {
    commit({ "src/price.ts": `export function a() {\n  return 1;\n}\n${price}`, "src/b.ts": "let b;\n" });
    git(root, "branch", "feature");
    git(root, "reset", "--quiet", "--hard", start);
    const text = await agent.review({ range: "HEAD...feature" });
    expect(text).toContain("## src/b.ts\nNew.\nNot in the working tree.");
    expect(text).toContain("Left out: 3 changed lines that only the range's end has.");
    expect(text).not.toMatch(/^- /m);
  });
});

test("a Serena that cannot start leaves the calls to make", async () => {
  const root = sandbox.project(SHOP);
  writeFiles(root, { "src/price.ts": price.replace("0.2", "0.25") });
  await using agent = await startAgent(root, { ...sandbox.env, MCP_SERENA_COMMAND: "no-such-serena" });
  expect(await agent.review()).toMatch(
    /could not answer.*no-such-serena.*mcp__serena__get_symbols_overview/s,
  );
});
