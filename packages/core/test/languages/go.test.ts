import { readFileSync } from "node:fs";
import path from "node:path";
import type { Serena } from "@serena/core";
import { installGo } from "@serena/testing/toolchains";
import { beforeAll, describe, expect, test } from "vitest";
import { exploreTests, linked } from "../explore-behaviour.ts";
import { layOut } from "../refactor-cases/case.ts";
import { failure, found, useSandbox } from "../use-sandbox.ts";
import { GO_MODULE, GO_RENAMES } from "./go-cases.ts";
import { GO } from "./go-shop.ts";

const toolchains = [installGo];

describe("explore", () => exploreTests("go", GO, { toolchains }));

describe("a Go project", () => {
  const kit = useSandbox({ toolchains });

  test("a type has a head without its fields, and lists its methods", async () => {
    const { serena } = kit.open(GO.files);
    expect((await serena.call("find_symbol", { name_path_pattern: "Cart" })).text).toMatch(
      /^cart.go:3 Cart: type Cart struct$/m,
    );
    expect(linked((await serena.call("explore", { query: "Cart" })).data, "methods")).toEqual(["Cart/Total"]);
  });

  test("a toolchain that the first client lacks is there for the second", async () => {
    const root = kit.sandbox.project(GO.files);
    const { PATH } = process.env;
    process.env.PATH = `${path.join(kit.sandbox.folder, "bin")}:/usr/bin:/bin`;
    const poor = found(kit.client(root), "tax").finally(() => Object.assign(process.env, { PATH }));
    await expect(poor).rejects.toMatchObject(failure("language_off"));
    expect(await found(kit.client(root), "tax")).toEqual(["price.go tax"]);
  });
});

describe("rename", () => {
  const kit = useSandbox({ toolchains, keepBetweenTests: true });
  const { cases, files } = layOut(GO_RENAMES);
  let project: { root: string; serena: Serena };
  beforeAll(() => {
    project = kit.open({ ...files, ...GO_MODULE });
  });

  test.each(cases.map((item) => [item.title, item] as const))("%s", async (_, item) => {
    const { symbol: name_path, file: relative_path, to: new_name, refused, says, after } = item;
    const result = project.serena.call("rename_symbol", { name_path, relative_path, new_name });
    if (refused) await expect(result).rejects.toMatchObject(failure("edit_refused", refused));
    else expect((await result).text).toMatch(says ?? /No new errors/);
    for (const [file, bytes] of Object.entries(after))
      expect(readFileSync(path.join(project.root, file), "utf8"), file).toBe(String(bytes));
  });
});
