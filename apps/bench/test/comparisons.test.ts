import { describe, expect, test } from "vitest";
import { parseBareSymbols } from "../src/answers/bare-symbols.ts";
import { differenceOf, isUsable } from "../src/answers/compare-texts.ts";
import { compareSymbols } from "../src/differential/compare-symbols.ts";

const answer = (text: string, isError = false) => ({ text, isError, ms: 1 });

const TAX = JSON.stringify([
  {
    name_path: "tax",
    kind: "Constant",
    relative_path: "a.ts",
    body_location: { start_line: 2, end_line: 2 },
    body: "tax = 1",
  },
]);
const SEARCH = JSON.stringify({ "a.py": ["  >   4:tax()", "  >  11:x = tax"] });
const USES = JSON.stringify({
  "b.py": {
    File: [
      { content_around_reference: "  >   0:import tax\n...   1:" },
      { content_around_reference: "...   6:\n  >   7:tax()" },
    ],
  },
});

describe("a timed answer", () => {
  test.each([
    ["find_symbol", TAX, "a.ts:3 tax\nexport const tax = 1;"],
    ["search_for_pattern", SEARCH, "a.py\n5:tax()\n12:x = tax"],
    ["find_referencing_symbols", USES, "2 references in 1 file\nb.py (import 1)\n 8: tax()"],
    ["get_symbols_overview", '{"Class": ["Cart"]}', "a.py (9 lines)\n1-9 class Cart"],
  ])("of %s passes when it says the same", (tool, bare, ours) => {
    expect(differenceOf(tool, answer(ours), answer(bare))).toBeUndefined();
  });

  test.each([
    ["a stale line", "find_symbol", TAX, "a.ts:2 tax\nexport const tax = 1;"],
    ["a stale body", "find_symbol", TAX, "a.ts:3 tax\nexport const tax = 2;"],
    ["a symbol too many", "find_symbol", TAX, "a.ts:3 tax\nconst tax = 1\nb.ts:1 tax\nconst tax = 1"],
    ["a missing match", "search_for_pattern", SEARCH, "a.py\n5:tax()"],
    ["a missing use", "find_referencing_symbols", USES, "1 reference in 1 file\nb.py (import 1)"],
    ["a missing class", "get_symbols_overview", '{"Class": ["Cart"]}', "a.py (9 lines, no symbols)"],
  ])("fails for %s", (_, tool, bare, ours) => {
    expect(differenceOf(tool, answer(ours), answer(bare))).toMatch(/lack/);
  });

  test("fails when it is an error", () => {
    expect(differenceOf("rename_symbol", answer("Refused", true), answer("OK"))).toContain("only we fail");
  });

  test("is not counted when bare Serena has none", () => {
    expect(isUsable("find_symbol", answer("The answer is too long"))).toBe(false);
    expect(isUsable("find_symbol", answer(TAX))).toBe(true);
  });
});

describe("the differential run", () => {
  const tax = {
    path: "a.ts",
    namePath: "tax",
    kind: "Constant",
    startLine: 3,
    endLine: 4,
    body: "const tax = 1\n;",
  };
  const compare = (symbols: (typeof tax)[], paths: string[] = []) =>
    compareSymbols({ symbols, paths }, parseBareSymbols(TAX));

  test("allows a whole statement", () => expect(compare([tax])).toBeUndefined());

  test.each([
    { kind: "Function" },
    { startLine: 4 },
    { body: "const tax = 2" },
    { namePath: "A/tax" },

    { children: [tax] },
  ])("notices %j", (change) => expect(compare([{ ...tax, ...change }])).toBeTypeOf("string"));

  test("notices other hover text, and allows some where bare Serena has none", () => {
    const ours = { symbols: [{ ...tax, info: "1" }], paths: [] };
    const bare = parseBareSymbols(TAX);
    expect(compareSymbols(ours, bare)).toBeUndefined();
    expect(
      compareSymbols(
        ours,
        bare.map((symbol) => ({ ...symbol, info: "2" })),
      ),
    ).toContain("the info of");
  });

  test("notices what only one side has", () => {
    expect(compare([])).toContain("we lack");
    expect(compare([tax, tax])).toContain("bare Serena lacks");
    expect(compare([tax], ["tax/"])).toContain("bare Serena lacks the path");
  });
});
