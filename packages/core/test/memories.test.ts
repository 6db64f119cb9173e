import { existsSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import path from "node:path";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { type Files, serenaProgram, writeFiles } from "@serena/testing";
import { describe, expect, test } from "vitest";
import { failure, useSandbox } from "./use-sandbox.js";

describe("memories", () => {
  const kit = useSandbox();
  function open(memories: Files, settings = "{}") {
    const files = Object.entries(memories).map(([name, text]) => [`.serena/memories/${name}.md`, text]);
    const { root, serena } = kit.open(
      { ...Object.fromEntries(files), ".serena/project.yml": settings },
      { share: false },
    );
    const folder = path.join(root, ".serena/memories");
    return {
      folder,
      serena,
      list: async (topic?: string) => (await serena.call("list_memories", { topic })).data.memories,
      read: async (memory_name: string) => (await serena.call("read_memory", { memory_name })).text,
    };
  }

  test("are written, listed, edited and deleted, in UTF-8 whatever the project's encoding", async () => {
    const { serena, folder, list, read } = open({}, "encoding: latin-1");
    expect(await list()).toEqual([]);
    await serena.call("write_memory", { memory_name: "api/auth.md", content: "😀 one\n" });
    await serena.call("write_memory", { memory_name: "style", content: "x" });
    await serena.call("edit_memory", { memory_name: "mem:api/auth", needle: "one", repl: "two" });
    expect([await list(), await list("api/")]).toEqual([["api/auth", "style"], ["api/auth"]]);
    expect(readFileSync(path.join(folder, "api/auth.md"), "utf8")).toBe("😀 two\n");
    await serena.call("delete_memory", { memory_name: "style" });
    await expect(read("style")).rejects.toMatchObject(failure("not_found", /api\/auth/));
    await expect(
      serena.call("write_memory", { memory_name: "a", content: "abc", max_chars: 2 }),
    ).rejects.toMatchObject(failure("too_large"));
  });

  test("a rename takes references along, except in read-only memories, and overwrites nothing", async () => {
    const { serena, list, read } = open(
      { a: "mem:a", b: "`mem:a`, mem:a. mem:a/b mem:ab mem:a.b", fixed: "mem:a" },
      "read_only_memory_patterns: [fix.*]",
    );
    await expect(serena.call("rename_memory", { old_name: "a", new_name: "b" })).rejects.toMatchObject(
      failure("edit_refused"),
    );
    const { data } = await serena.call("rename_memory", { old_name: "a", new_name: "x/$&" });
    expect(await list()).toEqual(["b", "fixed", "x/$&"]);
    expect([await read("x/$&"), await read("b")]).toEqual([
      "mem:x/$&",
      "`mem:x/$&`, mem:x/$&. mem:a/b mem:ab mem:a.b",
    ]);
    expect(data.notes).toEqual([expect.stringMatching(/still pointing to mem:a: fixed/)]);
  });

  test("read-only and ignored patterns hold", async () => {
    const { serena, list, read } = open(
      { rules: "r", "old/a": "", rules2: "" },
      "read_only_memory_patterns: [rules]\nignored_memory_patterns: [old/.*]",
    );
    expect([await list(), await read("rules")]).toEqual([["rules", "rules2"], "r"]);
    await expect(read("old/a")).rejects.toMatchObject(failure("denied"));
    for (const memory_name of ["rules", "old/a"]) {
      for (const [tool, args] of [
        ["write_memory", { memory_name, content: "" }],
        ["edit_memory", { memory_name, needle: "r", repl: "" }],
        ["delete_memory", { memory_name }],
        ["rename_memory", { old_name: memory_name, new_name: "z" }],
        ["rename_memory", { old_name: "rules2", new_name: memory_name }],
      ] as const) {
        await expect(serena.callUntyped(tool, args), tool).rejects.toMatchObject(failure("denied"));
      }
    }
  });

  test("no name and no link leads out of the project", async () => {
    const outside = path.join(kit.sandbox.folder, "outside");
    writeFiles(outside, { "o.md": "secret" });
    const { serena, folder, list, read } = open({ own: "x" });
    symlinkSync(path.join(outside, "o.md"), path.join(folder, "file.md"));
    symlinkSync(outside, path.join(folder, "topic"));
    symlinkSync(".", path.join(folder, "loop"));
    symlinkSync("own.md", path.join(folder, "alias.md"));
    expect(await list()).toEqual(["alias", "own"]);
    for (const [memory_name, code] of Object.entries({
      file: "outside_roots",
      "topic/o": "outside_roots",
      "global/o": "outside_roots",
      "../../out": "invalid_argument",
      [path.join(outside, "o")]: "invalid_argument",
    })) {
      await expect(read(memory_name)).rejects.toMatchObject(failure(code));
      await expect(serena.call("write_memory", { memory_name, content: "" })).rejects.toMatchObject(
        failure(code),
      );
      await expect(serena.call("delete_memory", { memory_name })).rejects.toMatchObject(failure(code));
      await expect(
        serena.call("rename_memory", { old_name: "own", new_name: memory_name }),
      ).rejects.toMatchObject(failure(code));
    }
    await expect(list("../../out")).rejects.toMatchObject(failure("invalid_argument"));
    await expect(list("topic")).rejects.toMatchObject(failure("outside_roots"));
    await expect(serena.call("delete_memory", { memory_name: "alias" })).rejects.toMatchObject(
      failure("edit_refused", /link/),
    );
    expect([readdirSync(outside), existsSync(path.join(folder, "own.md"))]).toEqual([["o.md"], true]);
    expect(readFileSync(path.join(outside, "o.md"), "utf8")).toBe("secret");
  });
});

describe("with plain Serena", () => {
  const kit = useSandbox();

  test("each side reads the other's memories", async () => {
    const { root, serena } = kit.open({ "notes.txt": "" });
    await serena.call("write_memory", { memory_name: "api/ours", content: "crème 😀 `mem:theirs`" });
    const flags = ["--enable-web-dashboard=false", "--agent-interface=tools"];
    const plain = new Client({ name: "test", version: "0" });
    await plain.connect(
      new StdioClientTransport({
        command: serenaProgram(),
        args: ["start-mcp-server", "--project", root, ...flags],
        env: kit.sandbox.env,
        stderr: "ignore",
      }),
    );
    const ask = async (name: string, args: Record<string, unknown>) =>
      JSON.stringify((await plain.callTool({ name, arguments: args })).content);
    try {
      await ask("write_memory", { memory_name: "theirs", content: "brûlée 🙂" });
      expect((await serena.call("read_memory", { memory_name: "theirs" })).text).toBe("brûlée 🙂");
      await serena.call("rename_memory", { old_name: "theirs", new_name: "shared" });
      expect(await ask("list_memories", {})).toMatch(/api\/ours.*shared/);
      expect(await ask("read_memory", { memory_name: "api/ours" })).toContain("crème 😀 `mem:shared`");
    } finally {
      await plain.close();
    }
  });
});
