// The packed tarball in one real gateway, with every tool switched on.

import { existsSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import path from "node:path";
import { BLOG, git, PAIR, Sandbox, SHOP, until } from "@serena/testing";
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { manifest, skillExamples } from "./support/built.ts";
import { PLUGIN_ID } from "./support/host-config.ts";
import { OpenClaw } from "./support/openclaw.ts";
import { serenasOf } from "./support/processes.ts";

const sandbox = new Sandbox();
const shop = sandbox.project(SHOP, "code/shop");
const blog = sandbox.project(BLOG, "code/blog");
const outside = sandbox.project({ ...PAIR, "private.txt": "not for agents\n" }, "outside");
const openclaw = new OpenClaw(sandbox, shop, {
  editor: { workspace: shop, tools: { profile: "coding", alsoAllow: [PLUGIN_ID] } },
  narrow: { workspace: shop, tools: { deny: ["serena_create_*"] } },
  confined: { workspace: shop, tools: { fs: { workspaceOnly: true } } },
});
const settings = {
  allowedRoots: [path.dirname(shop)],
  toolMode: "both",
  allowShell: true,
  startupTimeoutMs: 120_000,
};
const read = (file: string) => readFileSync(path.join(shop, file), "utf8");
const failure = (error: string, text: string) => ({
  status: 200,
  text: expect.stringContaining(text),
  details: { ok: false, status: "error", error },
});

beforeAll(async () => {
  await openclaw.install();
  await openclaw.configure(settings);
  await openclaw.start();
}, 600_000);

afterEach(() => {
  git(shop, "checkout", "--quiet", ".");
  git(shop, "clean", "-fdq");
});

afterAll(async () => {
  await openclaw.stop();
  await sandbox.close();
});

describe("over HTTP", () => {
  const quote = { namePath: "quote", relativePath: "src/quote.ts" };
  const note = { memoryName: "build" };

  test("every tool works, with only its required arguments", async () => {
    const calls: [string, object, string][] = [
      ["serena_activate_project", {}, `Active project: ${shop}: ready`],
      ["serena_session_status", {}, `${shop}: ready`],
      ["serena_explore", { query: "tax" }, "Used by: src/cart.ts Cart/total:10"],
      ["serena_project_overview", { relativePath: "src/cart.ts" }, "8-11 total(): number"],
      ["serena_find_symbol", { namePath: "total" }, "src/cart.ts:8-11 Cart/total: total(): number"],
      ["serena_read_symbol", { namePath: "tax" }, "return Math.round(cents * 0.2);"],
      ["serena_find_references", { namePath: "tax" }, "4 quote: return tax(n);"],
      ["serena_find_implementations", { namePath: "Priced" }, "src/cart.ts:3-12 Cart"],
      [
        "serena_find_declaration",
        { relativePath: "src/quote.ts", regex: "(tax)\\(" },
        "src/price.ts:2-4 tax",
      ],
      ["serena_search_pattern", { pattern: "get the tax" }, "docs/api.md"],
      ["serena_read_file", { relativePath: "src/quote.ts" }, "4:  return tax(n);"],
      ["serena_list_dir", {}, "src/"],
      ["serena_find_file", { fileMask: "*.md" }, "docs/api.md"],
      [
        "serena_replace_symbol_body",
        { ...quote, newBody: "export function quote() {\n  return 1;\n}" },
        "+  return 1;",
      ],
      ["serena_insert_before_symbol", { ...quote, snippet: "export const first = 1;" }, "first"],
      ["serena_insert_after_symbol", { ...quote, snippet: "export const last = missing;" }, "last"],
      ["serena_get_diagnostics", { relativePath: "src/quote.ts" }, "Cannot find name 'missing'"],
      ["serena_safe_delete_symbol", { ...quote, namePath: "last" }, "-export const last"],
      [
        "serena_rename_symbol",
        { namePath: "tax", relativePath: "src/price.ts", newName: "vat" },
        "src/cart.ts",
      ],
      [
        "serena_replace_content",
        { relativePath: "docs/api.md", oldContent: "tax(cents)", newContent: "vat($1)" },
        "vat",
      ],
      ["serena_move_file", { relativePath: "src/price.ts", newPath: "lib/price.ts" }, "Moved"],
      ["serena_undo_edit", {}, "Undid"],
      [
        "serena_move_symbol",
        { namePath: "Cart", relativePath: "src/cart.ts", newPath: "src/b.ts", dryRun: true },
        "Moved",
      ],
      [
        "serena_apply_edits",
        {
          edits: [
            {
              tool_name: "serena_replace_content",
              tool_args: { relativePath: "src/price.ts", oldContent: "0.2", newContent: "0.3" },
            },
          ],
        },
        "Made 1 edit",
      ],
      ["serena_create_text_file", { relativePath: "new/é.txt", content: "🙂\n" }, "new/é.txt"],
      ["serena_write_memory", { ...note, content: "Run make.\n" }, "build"],
      ["serena_edit_memory", { ...note, oldContent: "make", newContent: "just" }, "just"],
      ["serena_read_memory", note, "Run just."],
      ["serena_rename_memory", { oldName: "build", newName: "tasks" }, "tasks"],
      ["serena_list_memories", {}, "tasks"],
      ["serena_delete_memory", { memoryName: "tasks" }, "tasks"],
      ["serena_execute_shell_command", { command: "pwd" }, `exit 0\n${shop}`],
      [
        "serena_call_tool",
        { toolName: "find_symbol", toolArgs: { name_path_pattern: "vat" } },
        "src/price.ts",
      ],
    ];
    for (const [tool, args, text] of calls) {
      expect(await openclaw.invoke(tool, args), tool).toEqual({
        status: 200,
        text: expect.stringContaining(text),
        details: {},
      });
    }
    const declared = manifest.contracts.tools.filter((name: string) => name.startsWith("serena_"));
    expect(calls.map(([tool]) => tool).sort()).toEqual(declared.sort());
    expect(read("src/quote.ts")).toMatch(
      /^import \{ vat \}.*const first = 1;\s+export function quote\(\) \{\n {2}return 1;\n\}\n$/s,
    );
    expect(read("src/cart.ts")).toContain("net + vat(net)");
    expect(read("docs/api.md")).toBe("Call `vat($1)` to get the tax.\n");
    expect(read("new/é.txt")).toBe("🙂\n");
    expect(existsSync(path.join(shop, ".serena/memories/tasks.md"))).toBe(false);
  });

  test("optional arguments reach Serena, and those that never had an effect are accepted", async () => {
    const text = async (tool: string, args: object) => (await openclaw.invoke(tool, args)).text;
    const partial = { namePath: "quo", substringMatching: true, includeInfo: true, depth: null };
    expect(await text("serena_find_symbol", partial)).toContain("function quote(n: number): number");
    expect(await text("serena_read_symbol", { namePath: "tax", includeBody: false })).not.toContain("Math");
    expect(await text("serena_search_pattern", { pattern: "get the", restrictToCodeFiles: true })).toBe(
      "No matches.",
    );
    expect(await text("serena_list_dir", { recursive: true })).toContain("src/cart.ts");
    expect(await text("serena_find_references", { namePath: "tax", includeBody: true, depth: 1 })).toContain(
      "quote",
    );
    const forwarded = { toolName: "get_current_config" };
    expect(await text("serena_call_tool", forwarded)).toContain("Serena version");
  });

  test("the skill's examples run", async () => {
    expect(skillExamples.length).toBeGreaterThan(4);
    for (const [tool, args] of skillExamples)
      expect((await openclaw.invoke(tool, args)).details, tool).toEqual({});
  });

  test("only its own conversation can read the whole of a cut result", async () => {
    const { text } = await openclaw.invoke("serena_read_file", {
      relativePath: "src/cart.ts",
      maxAnswerChars: 60,
    });
    expect(text).not.toContain("reduce");
    const whole = { relativePath: / in (\S+)\]$/.exec(text)?.[1] };
    expect((await openclaw.invoke("serena_read_file", whole)).text).toContain("reduce");
    const other = await openclaw.invoke("serena_read_file", whole, { session: "other" });
    expect(other).toEqual(failure("outside_roots", "outside the project"));
  });

  test.each<[string, unknown, string, string]>([
    ["serena_find_symbol", {}, "invalid_argument", 'serena_find_symbol: argument "namePath" is required'],
    ["serena_find_symbol", { name_path: "tax" }, "invalid_argument", 'Did you mean "namePath"?'],
    ["serena_find_symbol", { namePath: "tax", depth: "two" }, "invalid_argument", '"depth" is invalid'],
    ["serena_find_symbol", { namePath: "x".repeat(5000) }, "invalid_argument", '"namePath" is invalid'],
    [
      "serena_find_symbol",
      { namePath: "tax", projectPath: 7 },
      "invalid_argument",
      '"projectPath" is invalid',
    ],
    ["serena_find_symbol", { namePath: "tax", projectPath: "nowhere" }, "no_project", "does not exist"],
    [
      "serena_find_symbol",
      { namePath: "tax", projectPath: ".." },
      "no_project",
      "inside a project as projectPath",
    ],
    ["serena_find_references", { namePath: "total" }, "ambiguous", "relativePath"],
    ["serena_search_pattern", { pattern: "(" }, "invalid_argument", "("],
    ["serena_read_file", { relativePath: "a\0b" }, "invalid_argument", "NUL"],
    ["serena_read_file", { relativePath: "docs/api.md", startLine: 9 }, "invalid_argument", "startLine is 9"],
    ["serena_list_dir", { relativePath: "docs/api.md" }, "invalid_argument", "serena_read_file"],
    ["serena_replace_symbol_body", { ...quote, body: "" }, "invalid_argument", 'Did you mean "newBody"?'],
    [
      "serena_call_tool",
      { toolName: "read_file", toolArgs: [] },
      "invalid_argument",
      '"toolArgs" is invalid',
    ],
    ["serena_insert_after_symbol", { ...quote, snippet: " " }, "invalid_argument", "snippet is blank"],
    [
      "serena_safe_delete_symbol",
      { namePath: "tax", relativePath: "src/price.ts" },
      "edit_refused",
      "Remove those uses first.",
    ],
    ["serena_call_tool", { toolName: "read_file" }, "invalid_argument", '"relative_path" is required'],
    ["serena_call_tool", { toolName: "delete_lines" }, "denied", "serenaToolAllowlist"],
  ])("bad input to %s gets a clear error (%#)", async (tool, args, code, text) => {
    expect(await openclaw.invoke(tool, args)).toEqual(failure(code, text));
    expect(git(shop, "status", "--porcelain")).toBe("");
  });

  test("neither activation through serena_call_tool nor a link leaves the allowed roots", async () => {
    symlinkSync(path.join(outside, "private.txt"), path.join(shop, "link.txt"));
    for (const [tool, args] of [
      ["serena_activate_project", { projectPath: outside }],
      ["serena_call_tool", { toolName: "activate_project", toolArgs: { project: outside } }],
      ["serena_read_file", { relativePath: "link.txt" }],
      ["serena_create_text_file", { relativePath: "link.txt", content: "" }],
      ["serena_call_tool", { toolName: "read_file", toolArgs: { relative_path: "link.txt" } }],
    ] as const) {
      expect(await openclaw.invoke(tool, args), tool).toEqual(failure("outside_roots", "outside"));
    }
    expect(git(outside, "status", "--porcelain")).toBe("");
  });
});

describe("many conversations", () => {
  const list = async (session: string, args = {}) =>
    (await openclaw.invoke("serena_list_dir", args, { session })).text;

  test("parallel first calls start one Serena, and each conversation has its own project", async () => {
    const sessions = ["a", "b", "c"];
    await Promise.all([
      ...sessions.map((session) =>
        openclaw.invoke("serena_activate_project", { projectPath: `${blog}/blog` }, { session }),
      ),
      openclaw.invoke(
        "serena_call_tool",
        { toolName: "activate_project", toolArgs: { project: blog } },
        { session: "d" },
      ),
    ]);
    expect(serenasOf(sandbox, blog)).toHaveLength(1);
    expect(await list("a", { projectPath: shop })).toContain("src/");
    const lists = await Promise.all([...sessions, "d", "e"].map((session) => list(session)));
    expect(lists).toEqual(["blog/", "blog/", "blog/", "blog/", "docs/\nsrc/\ntsconfig.json"]);
  });

  test("a project with only pyproject.toml stays active", async () => {
    const projectPath = sandbox.project({ ...BLOG, "pyproject.toml": "" }, "code/bare");
    rmSync(path.join(projectPath, ".git"), { recursive: true });
    await openclaw.invoke("serena_activate_project", { projectPath }, { session: "bare" });
    const { text } = await openclaw.invoke(
      "serena_find_symbol",
      { namePath: "slugify" },
      { session: "bare" },
    );
    expect(text).toContain("blog/text.py:4-6");
  });

  test("a dead Serena is replaced", async () => {
    const [dead] = serenasOf(sandbox, blog);
    process.kill(dead as number, "SIGKILL");
    const { text } = await openclaw.invoke("serena_find_references", {
      namePath: "slugify",
      projectPath: blog,
    });
    expect(text).toContain("return slugify(self.title)");
    expect(serenasOf(sandbox, blog)).toEqual([expect.not.toSatisfy((pid) => pid === dead)]);
  });

  test("workspaceOnly narrows the allowed roots, over HTTP and in a turn", async () => {
    const confined = { agent: "confined" };
    const reply = await openclaw.invoke(
      "serena_find_symbol",
      { namePath: "Post", projectPath: blog },
      confined,
    );
    expect(reply).toEqual(failure("outside_roots", `(${shop})`));
    expect((await openclaw.invoke("serena_session_status", {}, confined)).text).not.toContain(blog);
    const { results } = await openclaw.turn(
      [
        ["serena_find_symbol", { namePath: "Post", projectPath: blog }],
        ["serena_find_symbol", { namePath: "Cart" }],
      ],
      confined,
    );
    expect(results).toEqual([reply.text, expect.stringContaining("src/cart.ts")]);
  });

  test("a step of a transaction cannot use a tool that OpenClaw denies", async () => {
    const edits = [{ tool_name: "create_text_file", tool_args: { relative_path: "x", content: "" } }];
    const reply = await openclaw.invoke("serena_apply_edits", { edits }, { agent: "narrow" });
    expect(reply).toEqual(failure("denied", "not offered"));
  });

  test("a read-only session cannot edit, run commands or leave its root", async () => {
    const patch = JSON.stringify({ key: "agent:editor:review", permissionMode: "read-only" });
    await openclaw.run(["gateway", "call", "sessions.patch", "--timeout=120000", "--params", patch]);
    const review = { agent: "editor", session: "review" };
    const edit = { relativePath: "docs/api.md", oldContent: "Call", newContent: "Use" };
    const { results } = await openclaw.turn([["serena_replace_content", edit]], review);
    expect(results).toEqual([expect.stringContaining("this session is read-only")]);
    const shell = await openclaw.invoke("serena_execute_shell_command", { command: "touch x" }, review);
    expect(shell).toEqual(failure("denied", "read-only"));
    const away = await openclaw.invoke("serena_list_dir", { projectPath: blog }, review);
    expect(away).toEqual(failure("outside_roots", blog));
    expect(git(shop, "status", "--porcelain")).toBe("");
  });
});

describe("in an agent turn", () => {
  test("the model activates, finds, traces, reads and replaces, on the Serena that HTTP uses", async () => {
    const before = serenasOf(sandbox, blog);
    const slugify = { namePath: "slugify", relativePath: "blog/text.py" };
    const sender = { agent: "editor", session: "work" };
    const { results } = await openclaw.turn(
      [
        ["serena_activate_project", { projectPath: blog }],
        ["serena_find_symbol", { namePath: "slugify" }],
        ["serena_find_references", slugify],
        ["serena_read_symbol", slugify],
        ["serena_replace_symbol_body", { ...slugify, newBody: "def slugify(value):\n    return value" }],
      ],
      sender,
    );
    expect(results).toEqual(
      [`Active project: ${blog}`, "blog/text.py:4-6", "Post/slug", "Make a slug.", "+    return value"].map(
        (text) => expect.stringContaining(text),
      ),
    );
    expect(readFileSync(path.join(blog, "blog/text.py"), "utf8")).toMatch(/\(value\):\n {4}return value\n$/);
    expect(serenasOf(sandbox, blog)).toEqual(before);
    const later = await openclaw.turn([["serena_find_symbol", { namePath: "Post" }]], sender);
    expect(later.results[0]).toContain("blog/post.py");
  });

  test("an answer reaches the model once, directly and through Tool Search", async () => {
    const { request } = await openclaw.turn([
      ["serena_read_symbol", { namePath: "tax" }],
      ["tool_call", { id: "serena_read_file", args: { relativePath: "src/cart.ts" } }],
      ["tool_call", { id: "serena_read_file", args: { relativePath: "absent.ts" } }],
    ]);
    for (const text of ["Math.round", "items.push", "absent.ts does not exist"]) {
      expect(request.split(text), text).toHaveLength(2);
    }
  });

  test("a failure is one for the model and for OpenClaw", async () => {
    const { message, transcript } = openclaw.model.script([
      ["serena_find_references", { namePath: "absent" }],
      ["serena_find_symbol", { namePath: "tax" }],
    ]);
    const { stdout } = await openclaw.run([
      "agent",
      "--agent=main",
      "--session-id=failure",
      "--json",
      "--message",
      message,
    ]);
    expect(transcript.results[0]).toMatch(/^Error: No symbol matches absent/);
    expect(JSON.parse(stdout).result.meta.toolSummary).toMatchObject({ calls: 2, failures: 1 });
  });

  test("an abort ends the running call and the turn", async () => {
    const isRunning = () => sandbox.processes().some(({ command }) => command.startsWith("sleep 1234"));
    const controller = new AbortController();
    const turn = openclaw.turn(
      [
        [
          "tool_call",
          { id: "serena_execute_shell_command", args: { command: "sleep 1234", timeoutSec: 3600 } },
        ],
        ["serena_replace_content", { relativePath: "docs/api.md", oldContent: "Call", newContent: "Use" }],
      ],
      { agent: "editor", signal: controller.signal },
    );
    await until(isRunning, 120_000);
    controller.abort();
    await expect(turn).rejects.toThrow(/abort/i);
    await until(() => !isRunning());
    expect((await openclaw.invoke("serena_read_file", { relativePath: "docs/api.md" })).text).toContain(
      "Call",
    );
  });
});

describe("the operator", () => {
  test("lists and restarts projects", async () => {
    const [before] = serenasOf(sandbox, shop);
    expect((await openclaw.run(["serena", "restart", path.join(shop, "src")])).stdout).toContain(
      `${shop}: ready`,
    );
    const [after] = serenasOf(sandbox, shop);
    expect(after).not.toBe(before);
    expect(JSON.parse((await openclaw.run(["serena", "status", "--json"])).stdout)).toContainEqual(
      expect.objectContaining({ root: shop, serena: expect.objectContaining({ pid: after }) }),
    );
    await expect(openclaw.run(["serena", "restart", outside])).rejects.toThrow(
      "No shared Serena is running for",
    );
  });

  test("a reload leaks no Serena, and conversations keep their projects", async () => {
    const before = [shop, blog].flatMap((root) => serenasOf(sandbox, root));
    await openclaw.configure({ ...settings, env: { CHANGED: "1" } });
    await until(() => !sandbox.processes().some(({ pid }) => before.includes(pid)));
    const { results } = await openclaw.turn([["serena_find_references", { namePath: "slugify" }]], {
      agent: "editor",
      session: "work",
    });
    expect(results[0]).toContain("blog/post.py");
    expect(serenasOf(sandbox, blog)).toHaveLength(1);
  });

  test("stopping the gateway leaves no process", async () => {
    await openclaw.stop();
    await until(() => sandbox.processes().length === 0).catch(() => {});
    expect(sandbox.processes()).toEqual([]);
  });
});
