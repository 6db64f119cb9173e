import { existsSync, mkdirSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import { createSerena, guidance } from "@serena/core";
import { listServers, toolNames } from "@serena/core/adapter";
import { git, Sandbox, SHOP } from "@serena/testing";
import { type Call, installPiPackages, PiHome, textOf } from "@serena/testing/pi";
import { afterAll, beforeAll, expect, test } from "vitest";

const sandbox = new Sandbox().enter();
const root = sandbox.project({
  ...SHOP,
  "many.txt": "row\n".repeat(3000),
  "wide.txt": `wide ${"😀".repeat(40)}\n`.repeat(1000),
});
beforeAll(() => installPiPackages().then(() => {}));
afterAll(() => sandbox.close());

const DEFAULTS = [
  "explore",
  "get_symbols_overview",
  "find_symbol",
  "find_referencing_symbols",
  "search_pattern",
];
const offered = ({ model }: PiHome) =>
  (model.last.tools ?? []).flatMap((tool) => /^serena_(.*)/.exec(tool.function.name)?.[1] ?? []);

test("the five look-ups are offered with their guidance, and nothing starts before a call", async () => {
  await using home = await PiHome.create(sandbox, { packages: ["pi-extension"] });
  const pi = await home.start(root);
  await pi.run([["bash", { command: "cd src && ls" }]]);
  expect(offered(home)).toEqual(DEFAULTS);
  const prompt = textOf(home.model.last.messages[0] as never);
  for (const name of DEFAULTS) expect(prompt).toContain(`- serena_${name}: `);
  const nameOf = (tool: string) => `serena_${tool.replace("search_for", "search")}`;
  for (const rule of guidance(nameOf)) {
    expect(prompt.includes(rule), rule).toBe(DEFAULTS.some((name) => rule.includes(`serena_${name}`)));
  }
  expect(await pi.command("/serena status")).toContain("not running");
  expect(await listServers()).toEqual([]);
});

test("the look-ups answer in order, from the Serena that other clients of the project use", async () => {
  await using home = await PiHome.create(sandbox);
  const pi = await home.start(root);
  const [overview, symbol, references, search, explored] = await pi.run([
    ["serena_get_symbols_overview", { relative_path: "src/cart.ts" }],
    ["serena_find_symbol", { name_path: "Cart.total", include_body: true }],
    ["serena_find_referencing_symbols", { name_path: "tax" }],
    ["serena_search_pattern", { pattern: "Math\\.\\w+" }],
    ["serena_explore", { query: "tax" }],
  ]);
  expect(explored).toContain("Used by: src/cart.ts Cart/total:10");
  expect(overview).toContain("8-11 total(): number");
  expect(symbol).toMatch(/^src\/cart.ts:8-11 Cart\/total\n.*return net \+ tax\(net\);/s);
  expect(references).toContain("4 quote: return tax(n);");
  expect(search).toBe("src/price.ts\n3:return Math.round(cents * 0.2);");
  const phases = pi.events.flatMap(({ type }) => /^tool_execution_(start|end)/.exec(type)?.[1] ?? []);
  expect(phases.join(" ")).toBe("start end ".repeat(5).trim());
  const statuses = pi.events.flatMap(({ statusText }) => statusText ?? []);
  expect([...new Set(statuses)]).toEqual(
    ["connected", "starting", "ready"].map((state) => `Serena ${state} (project-1)`),
  );

  await using library = createSerena({ workspace: root });
  await library.call("find_symbol", { name_path_pattern: "quote" });
  expect(await listServers()).toMatchObject([{ root, clients: 2, restarts: 0 }]);
  expect(git(root, "status", "--porcelain", "--ignored")).toBe("");
});

test("a failure is an error that says what to do", async () => {
  await using home = await PiHome.create(sandbox);
  const pi = await home.start(root);
  expect(await pi.call("serena_find_symbol", { name_path_pattern: "tax", body: true })).toContain(
    'unknown argument "body"',
  );
  expect(pi.lastResult.isError).toBe(true);
  expect(await pi.call("serena_search_pattern", { pattern: "x", relative_path: sandbox.home })).toContain(
    "outside the project",
  );
  expect(await pi.call("serena_find_symbol", {})).toContain("name_path_pattern");
  expect(pi.lastResult.isError).toBe(true);
});

test("a long result is cut, and its whole is in a private file until the session ends", async () => {
  await using home = await PiHome.create(sandbox);
  const pi = await home.start(path.join(root, "src"));
  const files: string[] = [];
  for (const [pattern, last] of [
    ["^row", "3000:row"],
    ["^wide", "1000:wide"],
  ]) {
    const text = await pi.call("serena_search_pattern", { pattern });
    const { spillPath } = pi.lastResult.details;
    expect(text.split("\n")[0]).toBe(`In ${root}`);
    expect(text.split("\n").length).toBeLessThanOrEqual(2000);
    expect(Buffer.byteLength(text)).toBeLessThanOrEqual(50 * 1024);
    expect(text).toContain(spillPath);
    expect(text).not.toContain(last);
    expect(readFileSync(spillPath, "utf8")).toContain(last);
    expect(statSync(spillPath).mode & 0o777).toBe(0o600);
    files.push(spillPath);
  }
  expect(await pi.call("read", { path: files[0], offset: 2990 })).toContain("3000:row");
  expect(await pi.quit()).toBe(0);
  expect(files.filter(existsSync)).toEqual([]);
});

test("without a project marker nothing starts, and SERENA_PROJECT_ROOT names one", async () => {
  await using home = await PiHome.create(sandbox);
  const plain = path.join(sandbox.home, "notes");
  mkdirSync(plain);
  const find: Call = ["serena_find_symbol", { name_path_pattern: "tax" }];
  const lost = await home.print(plain, [[["bash", { command: "cd . && echo hi" }]], [find]]);
  expect(lost.results).toEqual(["hi\n", expect.stringMatching(/No project found.*SERENA_PROJECT_ROOT/)]);
  expect(lost.stderr).toBe("");
  expect(await listServers({ root: plain })).toEqual([]);
  const named = await home.print(plain, [[find]], { env: { SERENA_PROJECT_ROOT: root } });
  expect(named.results[0]).toContain(`In ${root}\nsrc/price.ts:2-4 tax`);
});

test("SERENA_TOOLS and the flag add tools, and `call_tool` reaches no others", async () => {
  await using home = await PiHome.create(sandbox);
  const env = { SERENA_TOOLS: "call_tool, serena_read_file,find_symbols" };
  const create = { tool_name: "create_text_file", tool_args: { relative_path: "a.txt", content: "" } };
  const shell = { tool_name: "execute_shell_command", tool_args: { command: "echo hi" } };
  const listed = await home.print(
    root,
    [
      [
        ["serena_call_tool", create],
        ["serena_call_tool", shell],
      ],
    ],
    { env },
  );
  expect(offered(home)).toEqual([...DEFAULTS, "read_file", "call_tool"]);
  expect(listed.stderr).toContain('Serena has no tool "find_symbols"');
  for (const result of listed.results) expect(result).toContain("is not allowed");

  await home.print(root, [], { env, args: ["--serena-tools", "all", "go"] });
  expect(offered(home)).toHaveLength(toolNames.length - 1);
  expect(offered(home)).not.toContain("execute_shell_command");
});

test("each further tool works", async () => {
  await using home = await PiHome.create(sandbox);
  const project = sandbox.project(SHOP);
  const pi = await home.start(project, { env: { SERENA_TOOLS: "all,execute_shell_command" } });
  const [price, quote] = [{ relative_path: "src/price.ts" }, { relative_path: "src/quote.ts" }];
  const table: [string, object, string][] = [
    ["find_implementations", { name_path: "Priced", ...price }, "Cart"],
    ["find_declaration", { regex: "return (tax)", ...quote }, "src/price.ts:2-4 tax"],
    ["get_diagnostics_for_file", quote, "no diagnostics"],
    ["read_file", quote, "4:  return tax(n);"],
    ["list_dir", { relative_path: "src" }, "cart.ts"],
    ["find_file", { file_mask: "*.md" }, "docs/api.md"],
    [
      "replace_symbol_body",
      { name_path: "quote", body: "export function quote() {\n  return tax(1);\n}", ...quote },
      "+  return tax(1);",
    ],
    [
      "insert_before_symbol",
      { name_path: "quote", body: "export const a = 1;", ...quote },
      "+export const a",
    ],
    [
      "insert_after_symbol",
      { name_path: "quote", body: "export const spare = 2;", ...quote },
      "+export const spare",
    ],
    ["safe_delete_symbol", { name_path_pattern: "spare", ...quote }, "-export const spare"],
    ["rename_symbol", { name_path: "tax", new_name: "vat", ...price }, ":return vat(1);"],
    ["replace_content", { needle: "0.2", repl: "0.25", ...price }, "0.25"],
    ["replace_in_files", { needle: "Priced", repl: "Billed" }, "src/cart.ts"],
    ["move_file", { new_path: "lib/price.ts", ...price }, "Moved"],
    ["undo_edit", {}, "Undid"],
    ["move_symbol", { name_path: "quote", new_path: "src/b.ts", ...quote }, "Moved"],
    [
      "apply_edits",
      { edits: [{ tool_name: "replace_content", tool_args: { needle: "= 1", repl: "= 2", ...quote } }] },
      "Made 1 edit",
    ],
    ["create_text_file", { relative_path: "new/é 1.txt", content: "x\n" }, "(created)"],
    ["write_memory", { memory_name: "style", content: "Tabs\n" }, "style"],
    ["edit_memory", { memory_name: "style", needle: "Tabs", repl: "Spaces" }, "+Spaces"],
    ["rename_memory", { old_name: "style", new_name: "format" }, "format"],
    ["list_memories", {}, "format"],
    ["read_memory", { memory_name: "format" }, "Spaces"],
    ["delete_memory", { memory_name: "format" }, "(deleted)"],
    ["execute_shell_command", { command: "grep -cw vat src/cart.ts" }, "exit 0\n2"],
    ["activate_project", { project: "src" }, `Active project: ${project}`],
    ["session_status", {}, `${project}: ready`],
    ["initial_instructions", {}, "Lines start at 1"],
    ["call_tool", { tool_name: "find_symbol", tool_args: { name_path: "vat" } }, "src/price.ts:2-4 vat"],
  ];
  for (const [name, args, expected] of table) {
    expect.soft(await pi.call(`serena_${name}`, args), name).toContain(expected);
    expect.soft(pi.lastResult.isError, name).toBe(false);
  }
  expect([...DEFAULTS, ...table.map(([name]) => name)].sort()).toEqual(offered(home).sort());
  expect(readFileSync(path.join(project, "src/price.ts"), "utf8")).toMatch(/const vat.*0\.25.*Billed/s);
});

test("Pi's own edits get their new errors, once the project's server is warm", async () => {
  await using home = await PiHome.create(sandbox);
  const pi = await home.start(sandbox.project(SHOP));
  const write = (content: string) => pi.call("write", { path: "src/new.ts", content });
  expect(await write("export const a: string = 1;\n")).not.toContain("error");
  await pi.call("serena_find_referencing_symbols", { name_path: "tax" });
  expect(await write("// The error has only moved.\nexport const a: string = 1;\n")).not.toContain("error");
  const edits = [{ oldText: "(cents: number)", newText: "(cents: number, rate: number)" }];
  expect(await pi.call("edit", { path: "src/price.ts", edits })).toMatch(
    /The edit was made\. 2 new errors:.*src\/quote\.ts:4 /s,
  );
  expect(pi.lastResult.isError).toBe(false);
});

test("/serena shows the state, restarts Serena and checks the machine", async () => {
  await using home = await PiHome.create(sandbox);
  const pi = await home.start(root);
  await pi.call("serena_find_symbol", { name_path_pattern: "tax" });
  const [before] = await listServers({ root });
  expect(await pi.command("/serena")).toMatch(/ready, Serena 2\.1.*Tools: serena_explore/s);
  expect(await pi.command("/serena restart")).toContain(`${root}: ready`);
  expect((await listServers({ root }))[0]?.serena?.pid).not.toBe(before?.serena?.pid);
  expect(await pi.command("/serena doctor")).toMatch(/ok +ripgrep.*ok +Serena: 2\.1.*ok +typescript/s);
  expect(await pi.command("/serena stop")).toBe("Usage: /serena status | restart | doctor");
  expect((await home.print(root, [], { args: ["/serena status"] })).stderr).toContain(`${root}: ready`);
});
