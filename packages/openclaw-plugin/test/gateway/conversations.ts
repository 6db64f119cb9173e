import { rmSync } from "node:fs";
import path from "node:path";
import { BLOG, git } from "@serena/testing";
import { expect, test } from "vitest";
import { serenasOf } from "../support/processes.ts";
import { blog, failure, openclaw, sandbox, shop } from "./fixture.ts";

export function conversationTests(): void {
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
}
