import { Sandbox, SHOP, writeFiles } from "@serena/testing";
import { installPiPackages, PiHome, textOf } from "@serena/testing/pi";
import { afterAll, expect, test } from "vitest";

const sandbox = new Sandbox();
afterAll(() => sandbox.close());

test.each(["current", "oldest"] as const)(
  "in the %s Pi, the model gets no tool that the project's settings forbid",
  async (version) => {
    await installPiPackages(version);
    const root = sandbox.project({ ...SHOP, ".serena/project.yml": "read_only: true\n" });
    await using home = await PiHome.create(sandbox, { version, packages: ["pi-extension"] });
    const pi = await home.start(root, { args: ["--serena-tools", "rename_symbol"] });
    const offered = async () => {
      await pi.run();
      return home.model.last.tools?.map((tool) => tool.function.name);
    };
    const first = await offered();
    expect(first).toEqual(expect.arrayContaining(["bash", "serena_find_symbol"]));
    expect(first).not.toContain("serena_rename_symbol");
    expect(home.model.last.messages.map(textOf).join()).not.toContain("serena_rename_symbol");

    writeFiles(root, { ".serena/project.yml": "excluded_tools: [find_symbol]\n" });
    const second = await offered();
    expect(second).toContain("serena_rename_symbol");
    expect(second).not.toContain("serena_find_symbol");
    expect(pi.notices).toEqual([]);
  },
);
