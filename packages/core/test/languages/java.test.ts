import { readdirSync, rmSync } from "node:fs";
import path from "node:path";
import type { Serena } from "@serena/core";
import { doctor, stopServers } from "@serena/core/adapter";
import { git, PAIR, servers, writeFiles } from "@serena/testing";
import { installJava, installMavenRepository, pomFor } from "@serena/testing/toolchains";
import { beforeAll, describe, expect, test } from "vitest";
import { linked } from "../explore-behaviour.ts";
import { failure, found, useSandbox } from "../use-sandbox.ts";
import { caseTests } from "./case-tests.ts";
import { JAVA_CASES } from "./java-cases.ts";

const toolchains = [installJava];

const [PRICED, CART, TILL] = ["Priced", "Cart", "Till"].map((name) => `src/main/java/shop/${name}.java`);

const SHOP = {
  "pom.xml": pomFor(21),
  [PRICED]: "package shop;\n\ninterface Priced {\n  long total();\n}\n",
  [CART]:
    "package shop;\n\nclass Cart<T> implements Priced {\n  public long total() {\n    return Math.round(1.5);\n  }\n}\n",
  [TILL]:
    "package shop;\n\nrecord Till(Cart<String> cart) {\n  long checkout() {\n    return cart.total();\n  }\n}\n",
};

const offline = (repository: string) => ({
  ".m2/settings.xml": `<settings><offline>true</offline><localRepository>${repository}</localRepository></settings>\n`,
});

describe("a Maven project", () => {
  const kit = useSandbox({ toolchains, keepBetweenTests: true });
  let root: string;
  let serena: Serena;
  const errors = async (relative_path: string) =>
    (await serena.call("get_diagnostics_for_file", { relative_path })).text;
  beforeAll(async () => {
    writeFiles(kit.sandbox.home, offline(await installMavenRepository()));
    // Gradle could not import this project.
    ({ root, serena } = kit.open({ ...SHOP, "build.gradle": "not a build\n" }));
  });

  test("look-ups follow members, calls and overrides", async () => {
    expect(await found(serena, "Cart/total")).toEqual([`${CART} Cart/total`]);
    const { data } = await serena.call("explore", { query: "Cart/total" });
    expect([linked(data, "users"), linked(data, "overrides")]).toEqual([["Till/checkout"], ["Priced/total"]]);
    const base = { name_path: "Priced/total", relative_path: PRICED };
    expect((await serena.call("find_implementations", base)).data.symbols).toMatchObject([{ path: CART }]);
  });

  test("a use leads into the JDK, and into a jar without sources", async () => {
    const use = { relative_path: CART, regex: "\\.(round)\\(" };
    expect((await serena.call("find_declaration", use)).text).toMatch(/long round\(double a\).*closest/s);
    const file = "src/test/java/shop/Check.java";
    writeFiles(root, {
      [file]: "package shop;\n\nclass Check {\n  void run() { org.junit.Assert.fail(); }\n}\n",
    });
    const { data } = await serena.call("find_declaration", { relative_path: file, regex: "(fail)" });
    expect(data.symbol).toMatchObject({
      path: expect.stringContaining("junit"),
      signature: "public static void fail()",
    });
    rmSync(path.join(root, "src/test"), { recursive: true });
  });

  test("an edit tells of the errors that it adds in other files", async () => {
    expect(await errors(TILL)).toMatch(/no diagnostics/);
    const edit = { relative_path: CART, needle: "Cart<T>", repl: "Cart", mode: "literal" } as const;
    const { text } = await serena.call("replace_content", edit);
    // A busy machine may not finish the check in time, and the reply then says so.
    expect(text).toMatch(/Till\.java/);
    expect(await errors(TILL)).toMatch(/not generic/);
    await serena.call("undo_edit", {});
  });

  test("it follows files that come and go, and a changed pom.xml", async () => {
    rmSync(path.join(root, PRICED));
    expect(await errors(CART)).toMatch(/Priced cannot be resolved/);
    writeFiles(root, SHOP);
    expect(await errors(CART)).toMatch(/no diagnostics/);
    writeFiles(root, { "pom.xml": pomFor(11) });
    expect(await errors(TILL)).toMatch(/\d diagnostics/);
  });

  test("the next start has the same workspace, and sees what changed meanwhile", async () => {
    const workspaces = () =>
      readdirSync(path.join(kit.sandbox.stateDir, "builds"), { recursive: true, encoding: "utf8" }).filter(
        (name) => /jdtls-\d+$/.test(name),
      );
    const [before] = workspaces();
    const kept = path.join(kit.sandbox.stateDir, "builds", before);
    writeFiles(kept, { witness: "" });
    await serena.close();
    await stopServers();
    rmSync(path.join(root, PRICED));
    serena = kit.client(root);
    expect(await errors(CART)).toMatch(/Priced cannot be resolved/);
    expect([workspaces(), readdirSync(kept)]).toEqual([[before], expect.arrayContaining(["witness"])]);
    expect(git(root, "status", "--short", "--ignored")).not.toMatch(/\?\?|!!/);
  });
});

describe("failures", () => {
  const kit = useSandbox({ toolchains });

  test("a build that cannot be imported gives its cause, and never a false none", async () => {
    writeFiles(kit.sandbox.home, offline(path.join(kit.sandbox.folder, "empty")));
    const { serena } = kit.open(SHOP);
    const cause = /jdtls has imported no project.*maven-resources-plugin.*mvn compile/s;
    const said = (tool: string, args: object) =>
      serena.callUntyped(tool, args).then(({ text }) => text, String);
    expect(await said("find_symbol", { name_path_pattern: "Cart" })).toMatch(
      /Not searched.*jdtls has imported no/,
    );
    expect(await said("get_diagnostics_for_file", { relative_path: CART })).toMatch(cause);
  });

  test("a class that is on no class path is not moved", async () => {
    writeFiles(kit.sandbox.home, offline(await installMavenRepository()));
    const { serena } = kit.open({
      ...SHOP,
      "tools/lib/A.java": "package lib;\n\npublic class A extends B {}\n",
      "tools/lib/B.java": "package lib;\n\nclass B {}\n",
    });
    const move = { relative_path: "tools/lib/A.java", new_path: "tools/lib/api/A.java" };
    await expect(serena.call("move_file", move)).rejects.toMatchObject(
      failure("edit_refused", /jdtls has imported/),
    );
  });

  test("without a JDK, doctor and the first call name the server and the cure, and the other language works", async () => {
    const settings = `projects: []\nls_specific_settings: { java: { java_home: "${kit.sandbox.folder}" } }\n`;
    writeFiles(kit.sandbox.home, { ".serena/serena_config.yml": settings });
    const { root, serena } = kit.open({ ...SHOP, ...PAIR, ...servers("java", "typescript_tsgo") });
    const message = /jdtls.*java_home.*Install a JDK 21/s;
    await expect(found(serena, "Cart", { relative_path: CART })).rejects.toMatchObject(
      failure("language_off", message),
    );
    expect(await found(serena, "foo", { relative_path: "a.ts" })).toEqual(["a.ts foo"]);
    expect(await doctor({ workspace: root })).toEqual(
      expect.arrayContaining([
        { name: "java", status: "warning", detail: expect.stringMatching(message) },
        expect.objectContaining({ name: "typescript", status: "ok" }),
      ]),
    );
  });
});

describe("rename, delete and move, with no build file", () =>
  caseTests(JAVA_CASES, {
    toolchains,
    frame: () => ({}),
    builds: ["javac -Xdoclint:reference/private -d ../classes $(find one -name '*.java')"],
  }));
