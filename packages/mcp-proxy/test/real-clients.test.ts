import { readFileSync, symlinkSync } from "node:fs";
import path from "node:path";
import { listServers } from "@serena/core/adapter";
import { git, repoRoot, Sandbox, SHOP } from "@serena/testing";
import { documentedSetup, installClient, runCodex, runOpencode } from "@serena/testing/clients";
import type { Call } from "@serena/testing/pi";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { connectStdio } from "./harness.ts";

const sandbox = new Sandbox().enter();
beforeAll(async () => {
  for (const client of ["codex", "opencode"] as const) await installClient(client);
});
afterAll(() => sandbox.close());

const TAX = { name_path: "tax", relative_path: "src/price.ts" };
const FOUND = "src/price.ts:2-4 tax";
const NOTE = { ...TAX, body: "export const RATE = 0.2;\n" };
const price = (root: string) => readFileSync(path.join(root, "src/price.ts"), "utf8");

describe("Codex", () => {
  const root = sandbox.project(SHOP);

  test("in its read-only sandbox looks up, is told what the server is for, and makes no edit", async () => {
    const edits: Call[] = [
      ["insert_before_symbol", NOTE],
      ["insert_after_symbol", NOTE],
      ["rename_symbol", { ...TAX, new_name: "vat" }],
      ["write_memory", { memory_name: "note", content: "x" }],
    ];
    const { results, server } = await runCodex(sandbox, root, [["find_symbol", TAX], ...edits]);
    expect(results).toEqual([
      expect.stringContaining(FOUND),
      ...edits.map(() => expect.stringMatching(/approval/)),
    ]);
    expect(git(root, "status", "--porcelain")).toBe("");
    expect(server?.description.split("\n")[0]).toMatch(/^Code intelligence.*definitions.*Lines start at 1/);
  });

  test("edits once that is approved, on the Serena that outlived its last run", async () => {
    await runCodex(sandbox, root, [["find_symbol", TAX]]);
    const [before] = await listServers({ root });
    expect(before?.state).toBe("ready");
    await runCodex(
      sandbox,
      root,
      [["insert_after_symbol", NOTE]],
      'default_tools_approval_mode = "approve"\n',
    );
    expect(price(root)).toContain(NOTE.body);
    expect(await listServers({ root })).toMatchObject([{ pid: before?.pid }]);
  });
});

describe("opencode", () => {
  test("looks up and edits, and the server that it started lives on for other clients", async () => {
    const root = sandbox.project(SHOP);
    const { results } = await runOpencode(sandbox, root, [
      ["serena_find_symbol", TAX],
      ["serena_insert_after_symbol", NOTE],
    ]);
    expect(results[0]).toContain(FOUND);
    expect(price(root)).toContain(NOTE.body);

    const [left] = await listServers({ root });
    expect(left).toMatchObject({ state: "ready", clients: 0 });
    const next = await connectStdio(sandbox, [], { cwd: root });
    expect(await next.ask("find_symbol", { name_path: "RATE" })).toContain("src/price.ts");
    expect(await listServers({ root })).toMatchObject([{ pid: left?.pid, serena: left?.serena }]);
  });

  test("with the manual's plugin, is told what its own edit broke", async () => {
    const [, plugin = ""] =
      /^```js\n(.*?)^```/ms.exec(readFileSync(path.join(repoRoot, "docs/cli.md"), "utf8")) ?? [];
    const root = sandbox.project({ ...SHOP, ".opencode/plugins/serena-check.js": plugin });
    git(root, "add", ".");
    git(root, "commit", "--quiet", "--allow-empty", "--message=Start");
    symlinkSync(
      path.join(repoRoot, "apps/cli/dist/serena-kit.js"),
      path.join(sandbox.folder, "bin/serena-kit"),
    );
    const filePath = path.join(root, "src/price.ts");
    const edit = { filePath, oldString: "(cents: number)", newString: "(cents: number, rate: number)" };
    const { results } = await runOpencode(sandbox, root, [
      ["read", { filePath }],
      ["edit", edit],
    ]);
    expect(results[1]).toMatch(/new errors?:\n.*src\/cart\.ts:10 Expected 2 arguments/s);
  });

  test("is offered no edit in a read-only project", async () => {
    const root = sandbox.project({ ...SHOP, ".serena/project.yml": "read_only: true\n" });
    const { tools } = await runOpencode(sandbox, root, []);
    expect(tools).toContain("serena_find_symbol");
    expect(tools.filter((name) => /^serena_(replace|insert|rename|safe_delete|write)/.test(name))).toEqual(
      [],
    );
  });
});

test("the set-up for Windows has cmd run the proxy, with flags that it takes", async () => {
  const { command, args } = JSON.parse(documentedSetup("Windows").text).mcpServers.serena;
  expect([command, ...args.slice(0, 2)]).toEqual(["cmd", "/c", "serena-mcp-proxy"]);
  const client = await connectStdio(sandbox, args.slice(2), { cwd: sandbox.project({ "a.txt": "" }) });
  expect(await client.ask("list_memories")).toBe("No memories.");
});
