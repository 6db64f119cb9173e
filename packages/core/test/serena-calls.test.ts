// Calls that are written for plain Serena.

import { mkdtempSync, readFileSync } from "node:fs";
import path from "node:path";
import { createEnricher } from "@serena/core";
import { isToolName } from "@serena/core/adapter";
import { repoRoot } from "@serena/testing";
import { expect, test } from "vitest";
import { plainSerena, startSerena } from "./plain-serena.js";
import { failure, useSandbox } from "./use-sandbox.js";

const kit = useSandbox();
const FILES = { "a.txt": "one\ntwo\nthree\nfour", ".serena/project.yml": "language_servers: []\n" };

test("read_file counts negative lines from the end, as Serena does", async () => {
  const { root, serena } = kit.open(FILES, { share: false });
  await using plain = await plainSerena(root, kit.sandbox.env);
  for (const window of [
    { start_line: -1 },
    { start_line: -3, end_line: -2 },
    { start_line: -99, end_line: -1 },
    { end_line: -4 },
  ]) {
    const args = { relative_path: "a.txt", ...window };
    const { data } = await serena.call("read_file", args);
    expect(data.lines.join("\n"), JSON.stringify(window)).toBe(await plain.ask("read_file", args));
  }
  expect((await serena.call("read_file", { relative_path: "a.txt", start_line: -2 })).text).toBe(
    "a.txt:3-4 (4 lines)\n3:three\n4:four",
  );
  await expect(
    serena.call("read_file", { relative_path: "a.txt", start_line: -1, end_line: -3 }),
  ).rejects.toMatchObject(failure("invalid_argument"));
});

test("each of Serena's tools and arguments is taken, or is said to be missing", async () => {
  const { root, serena } = kit.open(FILES, { share: false, allowShell: true });
  await using plain = await plainSerena(root, kit.sandbox.env);
  const missing: string[] = [];
  for (const { name, inputSchema } of await plain.tools()) {
    // A value of the wrong type ends the call once its name is accepted.
    const keys = isToolName(name) ? Object.keys(inputSchema.properties ?? {}) : [""];
    for (const key of keys) {
      const { message } = await serena.callUntyped(name, { [key]: [{}] }).catch((error) => error);
      expect(message, `${name} ${key}`).not.toMatch(/unknown argument|Did you mean/);
      if (message.includes("does not have")) missing.push(`${name} ${key}`.trim());
    }
  }
  expect(missing.sort()).toEqual(["get_current_config", "onboarding", "replace_in_files occurrence_ids"]);
  expect((await serena.callUntyped("activate_project", { project: root, session: "a1" })).text).toContain(
    root,
  );
});

test("a fresh Serena, started as the library's page says, has the tools that footers name", async () => {
  const page = readFileSync(path.join(repoRoot, "docs/library.md"), "utf8");
  const [, line = ""] = /^serena start-mcp-server (.*)$/m.exec(page) ?? [];
  const root = kit.sandbox.project(FILES);
  const env = { ...kit.sandbox.env, SERENA_HOME: mkdtempSync(path.join(kit.sandbox.folder, "fresh-")) };
  await using sibling = await startSerena(root, env, line.split(" "));
  const listed = (await sibling.tools()).map(({ name }) => name);
  const place = { namePath: "x", relativePath: "a.txt" };
  for (const query of [
    { kind: "find_symbol", ...place },
    { kind: "find_references", ...place },
    { kind: "overview", relativePath: "a.txt" },
    { kind: "diagnostics", relativePath: "a.txt" },
    { kind: "read_memory", name: "x" },
    { kind: "write_memory", name: "x", content: "" },
    { kind: "list_memories" },
  ] as const) {
    expect(listed).toContain(createEnricher({ toolPrefix: "" }).advise(query).suggestedTool);
  }
});
