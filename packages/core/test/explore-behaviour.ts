import path from "node:path";
import type { Exploration, Serena, ToolArgs } from "@serena/core";
import { servers, writeFiles } from "@serena/testing";
import { beforeAll, expect, test } from "vitest";
import type { Shop } from "./explore-projects.ts";
import { type SandboxOptions, useSandbox } from "./use-sandbox.ts";

export const shown = ({ symbols }: Exploration) =>
  symbols.filter(({ code }) => code.length).map((it) => it.namePath);

/** The first symbol's links of one kind. */
export const linked = ({ symbols }: Exploration, kind: string, field: "namePath" | "path" = "namePath") =>
  symbols[0]?.relations.find(({ relation }) => relation === kind)?.links.map((link) => link[field]);

/** What `explore` and `find_declaration` must do in every language. */
export function exploreTests(server: string, shop: Shop, options: SandboxOptions = {}): void {
  const { files, names, library, installed, testFile } = shop;
  const kit = useSandbox({ ...options, keepBetweenTests: true });
  let root: string;
  let serena: Serena;
  const explore = async (query: string, more: Partial<ToolArgs<"explore">> = {}) =>
    (await serena.call("explore", { query, ...more })).data;
  beforeAll(() => {
    ({ root, serena } = kit.open({ ...files, ...servers(server) }));
  });

  test("a name gives its body, callees, users and the tests that reach it", async () => {
    const answer = await explore(names.total);
    expect(shown(answer)).toEqual([names.total, "tax"]);
    expect(linked(answer, "callees")).toEqual(["tax"]);
    expect(linked(answer, "users")).toEqual([names.checkout]);
    expect(linked(answer, "indirectTests", "path")).toEqual([testFile]);
    expect(linked(await explore(names.checkout), "tests", "path")).toEqual([testFile]);
  });

  test("depth follows calls in both directions, and 0 follows none", async () => {
    expect(shown(await explore(names.checkout, { depth: 3 }))).toEqual([
      names.checkout,
      names.total,
      "tax",
      "rate",
    ]);
    const { symbols } = await explore("rate", { depth: 2 });
    expect(symbols.find(({ via }) => via === "uses rate")?.relations).toMatchObject([
      { relation: "users", links: [{ namePath: names.total }] },
    ]);
    expect((await explore("tax", { depth: 0 })).symbols).toMatchObject([{ namePath: "tax", relations: [] }]);
  });

  test("a type and a member give what is above and below them", async () => {
    expect(linked(await explore("Priced"), "subtypes")).toEqual(["Cart"]);
    expect(linked(await explore(names.base), "implementations")).toEqual([names.total]);
    expect(linked(await explore("Cart"), "bases")).toEqual(["Priced"]);
    expect(linked(await explore(names.total), "overrides")).toEqual([names.base]);
  });

  test("plain words find a symbol by its doc comment, and follow the disk", async () => {
    expect(shown(await explore("which duties are levied?"))[0]).toBe("tax");
    const text = String(files[library.file]);
    writeFiles(root, { [library.file]: text.replace("duty that the state levies", "tithe") });
    expect(shown(await explore("where is the tithe"))[0]).toBe("tax");
    writeFiles(root, { [library.file]: text });
  });

  test("a use leads into the standard library and into an installed package", async () => {
    const name = library.name.split(".").at(-1);
    const declared = await serena.call("find_declaration", {
      relative_path: library.file,
      regex: `\\.(${name})\\(`,
    });
    expect(path.isAbsolute(declared.data.symbol.path)).toBe(true);
    expect(declared.data.symbol.signature).toContain(`${name}(`);
    expect(declared.text).toMatch(library.doc);
    expect(linked(await explore("tax"), "dependencies")).toEqual([library.name]);
    expect(linked(await explore(library.name), "users")).toEqual(["tax"]);

    const use = { relative_path: installed.usedIn, regex: `(${installed.name})\\(`, include_body: true };
    const { data, text } = await serena.call("find_declaration", use);
    expect(data.symbol).toMatchObject({ path: installed.file, body: expect.stringContaining("cents") });
    expect(text).toContain("a slip for the customer");
    const answer = await explore(installed.name);
    expect([answer.symbols[0]?.path, linked(answer, "users")]).toEqual([installed.file, [names.checkout]]);
    expect((await serena.call("find_symbol", { name_path_pattern: installed.name })).text).toContain(
      "explore",
    );
  });
}
