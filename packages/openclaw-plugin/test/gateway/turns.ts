import { readFileSync } from "node:fs";
import path from "node:path";
import { until } from "@serena/testing";
import { expect, test } from "vitest";
import { serenasOf } from "../support/processes.ts";
import { blog, openclaw, sandbox } from "./fixture.ts";

export function turnTests(): void {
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
}
