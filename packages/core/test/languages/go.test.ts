import path from "node:path";
import { installGo } from "@serena/testing/toolchains";
import { describe, expect, test } from "vitest";
import { exploreTests, linked } from "../explore-behaviour.ts";
import { failure, found, useSandbox } from "../use-sandbox.ts";
import { caseTests } from "./case-tests.ts";
import { GO_CASES } from "./go-cases.ts";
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

  test("an edit tells of the errors that it adds in other files", async () => {
    const { serena } = kit.open(GO.files);
    const edit = {
      relative_path: "price.go",
      needle: "func tax(",
      repl: "func duty(",
      mode: "literal",
    } as const;
    expect((await serena.call("replace_content", edit)).text).toMatch(
      /1 new error.*cart\.go.*undefined: tax/s,
    );
  });

  test("a file that an edit empties has an error", async () => {
    const { serena } = kit.open({ ...GO.files, "extra.go": "package shop\n" });
    const { text } = await serena.call("create_text_file", { relative_path: "extra.go", content: "" });
    expect(text).toMatch(/extra\.go:1 expected 'package'/);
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

describe("rename, delete and move", () =>
  caseTests(GO_CASES, {
    toolchains,
    frame: () => ({ "go.mod": "module one.test\n\ngo 1.21\n" }),
    builds: ["go vet ./...", "go vet -tags slow ./...", "GOOS=windows go build ./..."],
  }));
