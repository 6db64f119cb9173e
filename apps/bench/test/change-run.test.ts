import { describe, expect, test } from "vitest";
import type { FoundError } from "../src/change-run/checkers.ts";
import { differenceOf, mismatches } from "../src/change-run/compare-report.ts";
import { fileMoves, symbolMoves } from "../src/change-run/draw-moves.ts";
import { breakagesIn, unusedImportsIn } from "../src/change-run/typescript-syntax.ts";
import { definitionsIn } from "../src/edit-run/languages/typescript-definitions.ts";
import { Random } from "../src/support/random.ts";

const error = (line: number, message = "wrong", path = "a.ts"): FoundError => ({
  path,
  line,
  code: "1",
  message,
});

describe("the difference of two full runs", () => {
  /** Line 5 became lines 5 to 7. */
  const difference = (before: FoundError[], after: FoundError[]) =>
    differenceOf(
      before,
      after,
      ({ line }) => (line < 5 ? line : line > 5 ? line + 2 : 0),
      ({ line }) => line >= 5 && line <= 7,
    );

  test("leaves out errors that only moved, also within the edit", () => {
    expect(difference([error(1), error(5), error(9)], [error(1), error(7), error(11)])).toEqual({
      added: [],
      removed: [],
    });
  });

  test("counts an error that repeats, and one whose message changed", () => {
    expect(difference([error(1), error(2)], [error(1), error(1), error(2, "other")])).toEqual({
      added: [error(1), error(2, "other")],
      removed: [error(2)],
    });
  });
});

describe("a report", () => {
  const truth = { added: [error(1), error(2, "wrong", "b.ts")], removed: [] };
  const compare = (added: FoundError[], files: string[] = []) =>
    mismatches({ added, removed: [], checked: 1, unchecked: [{ files, reason: "the time ran out" }] }, truth);

  test("must hold each error once, and no other", () => {
    expect(compare(truth.added)).toEqual([]);
    expect(compare([error(1), error(1)])).toEqual([
      "not reported as added: b.ts:2 1 wrong",
      "wrongly reported as added: a.ts:1 1 wrong",
    ]);
  });

  test("may leave out only the files that it says it did not check", () => {
    expect(compare([error(1)], ["b.ts"])).toEqual([]);
    expect(compare([], ["b.ts"])).toEqual(["not reported as added: a.ts:1 1 wrong"]);
  });
});

test("breaks a function in each way that fits it", () => {
  const source = "export function f(a: string): string { return a; }";
  const results = breakagesIn("a.ts", source).map(
    ({ start, end, text }) => source.slice(0, start) + text + source.slice(end),
  );
  expect(results).toEqual([
    "export function fAnew(a: string): string { return a; }",
    " function f(a: string): string { return a; }",
    "export function f(added: symbol, a: string): string { return a; }",
    "export function f(a: symbol): string { return a; }",
    "export function f(a: string): symbol { return a; }",
    "export function f(a: string): string { return Symbol(); }",
  ]);
});

test("takes a member of the same name for no use of an import", () => {
  const source =
    'import { a, b, c, d } from "x";\n/** {@link c} */\nexport const y = { a, z: a.b };\nexport { d };';
  expect(unusedImportsIn("a.ts", source)).toEqual(["a.ts: b"]);
});

test("draws moves that stay in their package, of top-level symbols only", () => {
  const sources = ["p/a.ts", "p/sub/b.ts", "q/c.ts", "q/d.ts"];
  const symbols = sources.flatMap((file) => definitionsIn(file, "class A { m(x) {} }"));
  const [files, tops] = [fileMoves(sources, new Random(1)), symbolMoves(sources, symbols, new Random(1))];
  expect(files.length).toBeGreaterThan(sources.length);
  expect(files.filter(({ args }) => sources.includes(args.new_path))).toEqual([]);
  expect(tops.map(({ args }) => args.name_path)).toEqual(["A", "A", "A", "A"]);
  for (const { args } of [...files, ...tops]) expect(args.new_path[0]).toBe(args.relative_path[0]);
});
