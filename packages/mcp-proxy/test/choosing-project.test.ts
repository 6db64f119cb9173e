import path from "node:path";
import { Sandbox, until, writeFiles } from "@serena/testing";
import { afterAll, describe, expect, test } from "vitest";
import { connectStdio } from "./harness.ts";

const sandbox = new Sandbox();
afterAll(() => sandbox.close());

describe("the project", () => {
  const [a, b, c] = ["a", "b é", "c"].map((name) =>
    sandbox.project({ "src/name.txt": `project ${name}` }, name),
  ) as [string, string, string];
  const where = (client: Awaited<ReturnType<typeof connectStdio>>) =>
    client.ask("search_for_pattern", { pattern: "project" });

  test.each([
    ["the flag", ["--project", a], { cwd: c, env: { SERENA_PROJECT_ROOT: c }, roots: () => [c] }, "a"],
    ["the environment", [], { cwd: c, env: { SERENA_PROJECT_ROOT: a }, roots: () => [c] }, "a"],
    ["the roots", [], { cwd: c, roots: () => [sandbox.home, path.join(b, "src")] }, "b é"],
    ["the working folder", [], { cwd: path.join(c, "src") }, "c"],
    ["the working folder, on request", ["--project-from-cwd"], { cwd: c, roots: () => [a] }, "c"],
    [
      "the working folder, if the roots are elsewhere",
      [],
      { cwd: c, roots: () => [`${a}-gone`, "remote://box/a"] },
      "c",
    ],
  ])("comes from %s", async (_source, flags, options, name) => {
    expect(await where(await connectStdio(sandbox, flags, options))).toContain(`1:project ${name}`);
  });

  test("can be one that the user's Serena knows by name", async () => {
    writeFiles(sandbox.home, { ".serena/serena_config.yml": `projects:\n- ${a}\n` });
    expect(await where(await connectStdio(sandbox, ["--project", "a"]))).toContain("1:project a");
  });

  test("follows the roots, and moves only among them", async () => {
    let roots = [a, b];
    const client = await connectStdio(sandbox, [], { roots: () => roots });
    expect(await client.ask("activate_project", { project: c })).toMatch(
      /^error: .*outside the allowed roots/,
    );
    await client.ask("activate_project", { project: b });
    await client.sendRootsListChanged();
    expect(await where(client)).toContain("1:project b");

    roots = [c];
    await client.sendRootsListChanged();
    expect(await where(client)).toContain("1:project c");
    expect(await client.ask("activate_project", { project: b })).toMatch(
      /^error: .*outside the allowed roots/,
    );
  });

  test("goes by the newest roots when an older answer comes late", async () => {
    let answerFirst: ((roots: string[]) => void) | undefined;
    const roots = () =>
      answerFirst
        ? [b]
        : new Promise<string[]>((resolve) => {
            answerFirst = resolve;
          });
    const client = await connectStdio(sandbox, [], { roots });
    const early = where(client);
    const answer = await until(() => answerFirst);
    await client.sendRootsListChanged();
    expect(await where(client)).toContain("1:project b");
    answer([a]);
    expect(await early).toContain("1:project b");
  });

  test("must be inside --allowed-root, whatever the roots say", async () => {
    const client = await connectStdio(sandbox, ["--allowed-root", "a"], {
      cwd: sandbox.folder,
      roots: () => [c],
    });
    expect(await where(client)).toMatch(/^error: .*outside the allowed roots/);
    await client.ask("activate_project", { project: a });
    expect(await where(client)).toContain("1:project a");
  });

  test("is not guessed when the client fails to tell its roots", async () => {
    let isBroken = true;
    const roots = () => {
      if (isBroken) throw new Error("not now");
      return [a];
    };
    const client = await connectStdio(sandbox, [], { cwd: c, roots });
    expect(await where(client)).toMatch(/^error: .*not now.*--project/);
    isBroken = false;
    expect(await where(client)).toContain("1:project a");
  });
});
