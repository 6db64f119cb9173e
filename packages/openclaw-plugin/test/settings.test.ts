// The linked checkout in one real gateway, which reloads it for each set of settings.

import { readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { createSerena } from "@serena/core";
import { git, PAIR, Sandbox, SHOP, serenaProgram, until, writeFiles } from "@serena/testing";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { PLUGIN_ID } from "./support/host-config.ts";
import { OpenClaw, pluginFolder, type Sender } from "./support/openclaw.ts";
import { serenasOf } from "./support/processes.ts";

const sandbox = new Sandbox().enter();
const shop = sandbox.project(SHOP, "code/shop");
const other = sandbox.project({ ...PAIR, "lib/BUILD": "", "lib/only.txt": "" }, "code/other");
const code = path.dirname(shop);
const openclaw = new OpenClaw(sandbox, shop, {
  coder: { workspace: shop, tools: { profile: "coding" } },
  confined: { workspace: shop, tools: { fs: { workspaceOnly: true } } },
  boxed: {
    workspace: shop,
    sandbox: { mode: "all" },
    tools: { sandbox: { tools: { alsoAllow: [PLUGIN_ID] } } },
  },
});
const patient = { startupTimeoutMs: 120_000 };
const otherHost = createSerena({ workspace: shop, ...patient });

const text = async (tool: string, args = {}, sender?: Sender) =>
  (await openclaw.invoke(tool, args, sender)).text;
const isOffered = async (tool: string) => (await openclaw.invoke(tool)).status !== 404;
const callTool = (toolName: string, toolArgs = {}) => text("serena_call_tool", { toolName, toolArgs });
const findCart = () => text("serena_find_symbol", { namePath: "Cart" });

beforeAll(async () => {
  await openclaw.run([
    "plugins",
    "install",
    "-l",
    path.join(pluginFolder, "dist"),
    "--force",
    "--accept-capabilities",
  ]);
  await openclaw.configure(patient);
  await openclaw.start();
}, 600_000);

afterAll(async () => {
  await openclaw.stop();
  await otherHost.close();
  await sandbox.close();
});

describe("by default", () => {
  test("the workspace is warmed at the start, and other hosts share its Serena", async () => {
    const pid = await until(() => serenasOf(sandbox, shop)[0], 120_000);
    expect(await otherHost.warm()).toMatchObject({ serena: { pid }, clients: 2 });
    expect(await findCart()).toContain("src/cart.ts:3-12");
    expect(serenasOf(sandbox, shop)).toEqual([pid]);
  });

  test("the workspace and its worktrees are the only roots", async () => {
    const projectPath = path.join(sandbox.folder, "worktree");
    git(shop, "worktree", "add", "--quiet", projectPath);
    expect(await text("serena_list_dir", { projectPath })).toContain("src/");
    expect(await text("serena_list_dir", { projectPath }, { agent: "confined" })).toContain(
      "outside the allowed",
    );
    expect(await text("serena_list_dir", { projectPath: other })).toMatch(
      /outside the allowed.* as projectPath\./,
    );
  });

  test("there is no shell, no passthrough and no sandboxed caller", async () => {
    expect(await isOffered("serena_execute_shell_command")).toBe(false);
    expect(await isOffered("serena_call_tool")).toBe(false);
    expect(await text("serena_list_dir", {}, { agent: "boxed" })).toMatch(/^Error: .*allowSandboxed/);
  });

  test("the model gets the skill and the reading tools, but no edits", async () => {
    const edit = { id: "serena_create_text_file", args: { relativePath: "new.txt", content: "" } };
    const { tools, request } = await openclaw.turn([["tool_call", edit]], { agent: "coder" });
    expect(tools.filter((name) => name.startsWith("serena_"))).toEqual([
      "serena_activate_project",
      "serena_explore",
      "serena_find_references",
      "serena_find_symbol",
      "serena_project_overview",
      "serena_read_symbol",
    ]);
    expect(request).toContain("serena_search_pattern");
    expect(git(shop, "status", "--porcelain")).toBe("");
    const page = /<name>serena<\/name>.*?<location>(.*?)<\/location>/.exec(request)?.[1] as string;
    expect(readFileSync(path.join(page, "../references/tools.md"), "utf8")).toContain("Unconfirmed matches");
  });

  test("a turn gets no tool that the project's settings forbid, and a call over HTTP is told why", async () => {
    writeFiles(shop, { ".serena/project.yml": "excluded_tools: [find_symbol]\n" });
    onTestFinished(() => rmSync(path.join(shop, ".serena"), { recursive: true }));
    const { tools } = await openclaw.turn([], { agent: "coder" });
    expect(tools.filter((name) => name.startsWith("serena_"))).toEqual([
      "serena_activate_project",
      "serena_find_references",
      "serena_project_overview",
    ]);
    expect(await findCart()).toMatch(/^Error: .*excluded_tools in .*project\.yml/);
  });
});

describe("the configurations written for serena-openclaw-plugin", () => {
  const safety = { reuseSessions: true, readOnly: false, toolMode: "both", startupTimeoutMs: 20_000 };

  test.each([
    { enabled: true, command: "auto", args: [], allowedRoots: [code, path.join(code, "absent")], ...safety },
    { allowedRoots: [code], idleTimeoutSec: 900, maxSessions: 4, ...safety },
    { allowedRoots: [code], readOnly: true, toolMode: "normalized" },
    { command: "serena", args: [] },
    { command: serenaProgram(), args: [] },
  ])("work, and a reload leaves another host its Serena (%#)", async (settings) => {
    const { serena } = await otherHost.warm();
    await openclaw.configure(settings);
    expect(await findCart()).toContain("src/cart.ts:3-12");
    expect(await isOffered("serena_rename_symbol")).toBe(!settings.readOnly);
    expect(serenasOf(sandbox, shop)).toEqual([serena?.pid]);
  });

  test("uvx is asked for Serena from GitHub, and a failed launch says what was tried", async () => {
    const record = path.join(sandbox.folder, "uvx-arguments");
    const standIn = `#!/bin/sh\necho "$@" >> '${record}'\necho 'no network here' >&2\nexit 1\n`;
    writeFileSync(path.join(sandbox.folder, "bin/uvx"), standIn, { mode: 0o755 });
    const launcher = "--from git+https://github.com/oraios/serena serena start-mcp-server";
    const flags = "--project-from-cwd --enable-web-dashboard false --open-web-dashboard false";
    await openclaw.configure({ command: "uvx", args: `${launcher} ${flags}`.split(" ") });
    expect(await text("serena_activate_project")).toMatch(/^Error: .*uvx.*no network here/s);
    const launches = readFileSync(record, "utf8");
    expect(launches).toContain(`${launcher} --project ${shop} `);
    expect(launches).not.toContain("--project-from-cwd");
  });
});

test("readOnly refuses edits and the shell through serena_call_tool", async () => {
  await openclaw.configure({ readOnly: true, allowShell: true, toolMode: "passthrough" });
  expect(await callTool("execute_shell_command", { command: "touch new.txt" })).toContain(
    "the plugin's readOnly",
  );
  expect(await callTool("create_text_file", { relative_path: "new.txt", content: "" })).toContain("readOnly");
  expect(await callTool("find_symbol", { name_path_pattern: "Cart" })).toContain("src/cart.ts");
  expect(git(shop, "status", "--porcelain")).toBe("");
  const names = ["serena_activate_project", "serena_session_status", "serena_find_symbol"];
  expect(await Promise.all(names.map(isOffered))).toEqual([true, true, false]);
});

test("the allow and deny lists go by Serena's names, on both routes", async () => {
  const lists = { serenaToolAllowlist: ["find_symbol", "read_file"], serenaToolDenylist: ["read_file"] };
  await openclaw.configure({ ...lists, toolMode: "both" });
  const names = ["serena_read_symbol", "serena_read_file", "serena_list_dir"];
  expect(await Promise.all(names.map(isOffered))).toEqual([true, false, false]);
  expect(await callTool("read_file", { relative_path: "docs/api.md" })).toContain("on serenaToolDenylist");
  expect(await callTool("list_dir")).toContain("not on serenaToolAllowlist");
});

test("a context in args takes its tools away, but not activation", async () => {
  await openclaw.configure({ ...patient, args: ["start-mcp-server", "--context=ide", "--project-from-cwd"] });
  expect([await isOffered("serena_read_file"), await isOffered("serena_activate_project")]).toEqual([
    false,
    true,
  ]);
});

test("short names, sandboxed callers and project markers can be chosen", async () => {
  await openclaw.configure({
    toolNames: "short",
    allowSandboxed: true,
    allowedRoots: [code],
    projectMarkers: [".git", "BUILD"],
  });
  const { results } = await openclaw.turn([
    ["get_symbols_overview", { relativePath: "src/cart.ts" }],
    ["find_symbol", { namePath: "tax" }],
    ["find_references", { namePath: "absent" }],
  ]);
  expect(results).toEqual(
    ["class Cart", "src/price.ts", " get_symbols_overview "].map((part) => expect.stringContaining(part)),
  );
  const rename = { namePath: "tax", relativePath: "src/price.ts", newName: "vat", dryRun: true };
  expect(await text("rename_symbol", rename)).toContain("Dry run");
  expect(await isOffered("serena_find_symbol")).toBe(false);
  const projectPath = path.join(other, "lib");
  expect(await text("serena_list_dir", { projectPath }, { agent: "boxed" })).toBe("BUILD\nonly.txt");
});

test("without reuseSessions, each activation replaces a private Serena", async () => {
  await openclaw.configure({ ...patient, reuseSessions: false, autoStart: false, allowedRoots: [other] });
  expect(await text("serena_session_status")).toBe("No project is in use.");
  await text("serena_activate_project", { projectPath: other });
  const first = serenasOf(sandbox, other);
  await text("serena_activate_project");
  expect(await text("serena_find_references", { namePath: "foo" })).toContain("u.ts");
  expect([first, serenasOf(sandbox, other)].map((pids) => pids.length)).toEqual([1, 1]);
  expect(serenasOf(sandbox, other)).not.toEqual(first);
  expect(await text("serena_list_dir", { projectPath: other }, { agent: "confined" })).toContain(
    "OpenClaw confines",
  );
});

test("with enabled off, no tool and no private Serena is left", async () => {
  await openclaw.configure({ enabled: false });
  expect(await isOffered("serena_session_status")).toBe(false);
  await until(() => serenasOf(sandbox, other).length === 0);
});
