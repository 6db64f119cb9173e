import path from "node:path";
import { until } from "@serena/testing";
import { expect, test } from "vitest";
import { serenasOf } from "../support/processes.ts";
import { blog, openclaw, outside, sandbox, settings, shop } from "./fixture.ts";

export function operatorTests(): void {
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
}
