import { describe, expect, test } from "vitest";
import type { SymbolNode } from "../src/languages/symbol-node.js";
import { placeSymbols } from "../src/languages/syntax/place-symbols.js";
import { trimBody } from "../src/server/tools/edits/fit-body.js";
import { insertionAfter, insertionBefore } from "../src/server/tools/edits/insert-beside.js";
import { bodyReplacement } from "../src/server/tools/edits/replace-body.js";
import { removalOf } from "../src/server/tools/edits/statement-edits.js";
import { refuseNewSyntaxErrors } from "../src/server/writer/check-syntax.js";
import { SourceText } from "../src/support/text/source-text.js";
import { spliced } from "../src/support/text/splice.js";
import { failure } from "./use-sandbox.js";

/** The symbol `name` of a text in which « and » stand around its statement. */
async function marked(extension: string, name: string, markedText: string) {
  const [start, end] = [markedText.indexOf("«"), markedText.indexOf("»") - 1];
  const source = new SourceText(`a.${extension}`, Buffer.from(markedText.replace(/[«»]/g, "")));
  const lines = { startLine: source.lineAt(start), endLine: source.lineAt(end) };
  const node: SymbolNode = { name, kind: "Function", children: [], ...lines };
  await placeSymbols(source, [node]);
  return { match: { source, symbols: [node], chain: [node] }, node, span: { start, end }, text: source.text };
}

describe("a symbol's statement is found, and removed with what belongs to it", () => {
  // biome-ignore format: one case to a line
  test.each([
    ["ts", "f", "let a;\n\n/** Doc. */\n«export const f = () => 1;» // why\n\nlet b;\n", "let a;\n\nlet b;\n"],
    ["ts", "f", "/** @license MIT */\n«function f() {}»\n\nlet b;\n", "/** @license MIT */\n\nlet b;\n"],
    ["ts", "f", "let a; // about a\r\n«function f() {}»\r\n", "let a; // about a\r\n"],
    ["ts", "f", "let s = `\n// text`\n«function f() {}»\n", "let s = `\n// text`\n"],
    ["ts", "a", "export const «a = 1», b = 2;\n", "export const b = 2;\n"],
    ["ts", "b", "export const a = 1,\n  «b = 2»;\n", "export const a = 1;\n"],
    ["ts", "a", "g()\n«const a = {\n}»\n;(b as C).d()\n", "g()\n;(b as C).d()\n"],
    ["ts", "g", "f(); «function g() {}» h();\n", "f(); h();\n"],
    ["ts", "B", "enum E {\n  A,\n  /** Doc. */\n  «B = 2»,\n  C,\n}\n", "enum E {\n  A,\n  C,\n}\n"],
    ["ts", "m", "class A {\n  k = 1;\n\n  «@a()\n  // why\n  @b()\n  m() {}»\n}\n", "class A {\n  k = 1;\n}\n"],
    ["ts", "f", "interface V<in out A> {}\n«const f: {\n  (a: 1): V<1>\n  <A>(a: A): V<A>\n} = g»\nlet z\n", "interface V<in out A> {}\nlet z\n"],
    ["ts", "f", "let x = (1 + {;\n«export function f() {\n}»\n", "let x = (1 + {;\n"],
    ["py", "X", "«X = 1»\nY = 2\n", "Y = 2\n"],
    ["py", "X", 'class A:\n    «X = 1»\n    """About X."""\n    Y = 2\n', "class A:\n    Y = 2\n"],
    ["py", "X", 'class A:\n    «X = 1»\n    """About X."""\n', "class A:\n    pass\n"],
    ["py", "a", "«a = b = 1»\n", "b = 1\n"],
    ["py", "m", "class A:\n    # Doc.\n    «@d\n    def m(self):\n        pass»\n", "class A:\n    pass\n"],
    ["py", "f", "a = 1\n\n\n«def f():\n    pass»\n\n\n# About g.\ndef g(): pass\n", "a = 1\n\n\n# About g.\ndef g(): pass\n"],
    ["go", "(*Cart).Total", "package a\n\n// Total adds.\n«func (c *Cart) Total() int {\n\treturn 1\n}»\n", "package a\n"],
    ["go", "B", "package a\n\nvar (\n\tA = 1\n\t«B = 2»\n)\n", "package a\n\nvar (\n\tA = 1\n)\n"],
    ["go", "T", "package a\n\n«type T struct {\n\tA int\n}»\n", "package a\n"],
    ["rs", "S", "use a;\n\n/// Doc.\n«#[derive(Debug)]\npub struct S {\n    a: u8,\n}»\n", "use a;\n"],
    ["rs", "impl Display for S", "//! Crate.\n«impl Display for S {\n    fn fmt(&self) {}\n}»\n", "//! Crate.\n"],
    ["rs", "b", "struct S {\n    a: u8,\n    /// Doc.\n    «pub b: u8»,\n}\n", "struct S {\n    a: u8,\n}\n"],
    ["rs", "m", "«macro_rules! m {\n    () => {};\n}»\nconst A: u8 = 1;\n", "const A: u8 = 1;\n"],
    ["rs", "f", "trait T {\n    «fn f(&self);»\n}\n", "trait T {\n}\n"],
    ["java", "m", "class A {\n  int k;\n\n  /** Doc of m. */\n  «@Override\n  public <T> void m(T m) {}»\n}\n", "class A {\n  int k;\n}\n"],
    ["java", "k", "class A {\n  «private static final int k = 1;»\n}\n", "class A {\n}\n"],
    ["java", "A", "class A {\n  «A(int a) {\n  }»\n}\n", "class A {\n}\n"],
    ["java", "Y", "enum E {\n  X,\n  «Y(1)»,\n  Z;\n}\n", "enum E {\n  X,\n  Z;\n}\n"],
    ["cs", "M", "class A {\n  /// <summary>Doc.</summary>\n  «[Fact]\n  void M() {}»\n}\n", "class A {\n}\n"],
    ["cpp", "f", "#include <a>\n«template <class T>\nstatic T *f(T a) {\n}»\n", "#include <a>\n"],
  ])("%s %s %j", async (extension, name, markedText, rest) => {
    const { match, node, span, text } = await marked(extension, name, markedText);
    expect(node.place).toMatchObject(span);
    expect(spliced(text, [await removalOf(match)])).toBe(rest);
  });

  test.each([
    ["py", "a", "«a», b = 1, 2\n"],
    ["py", "p", "def f(«p», q): pass\n"],
    ["ts", "i", "for («let i = 0;» ; ) {}\n"],
    ["ts", "a", "const { «a», ...rest } = b;\n"],
    ["ts", "v", "if (a) «var v = 1;»\nb();\n"],
  ])("unless the code around it would change its meaning: %s %s", async (extension, name, markedText) => {
    const { match } = await marked(extension, name, markedText);
    await expect(removalOf(match)).rejects.toMatchObject(failure("edit_refused", /replace_content/));
  });
});

// biome-ignore format: one case to a line
test.each([
  ["go", "F", "package a\n\n// F is old.\n«func F() {}»\n", "// F is new.\nfunc F() {}", "package a\n\n// F is new.\nfunc F() {}\n"],
  ["go", "B", "package a\n\nvar (\n\t«B = 2»\n)\n", "var B = 3", "package a\n\nvar (\n\tB = 3\n)\n"],
  ["rs", "f", "impl S {\n    /// Old.\n    «fn f() {}»\n}\n", '/// New.\nfn f() {\n    g("a\nb");\n}', 'impl S {\n    /// New.\n    fn f() {\n        g("a\nb");\n    }\n}\n'],
  ["java", "m", "class A {\n  «void m() {}»\n}\n", "@Test\n  void m() {\n    a();\n  }", "class A {\n  @Test\n  void m() {\n    a();\n  }\n}\n"],
  ["ts", "m", "class A {\n  «m() {}»\n}\n", "/**\n * Doc.\n */\nm() {}", "class A {\n  /**\n   * Doc.\n   */\n  m() {}\n}\n"],
  ["ts", "m", "class A {\n  «m() {}»\n}\n", "      m() {\n        a();\n      }", "class A {\n  m() {\n    a();\n  }\n}\n"],
  ["ts", "k", "x = {\n  «k: 1»,\n};\n", "k: 2,", "x = {\n  k: 2,\n};\n"],
  ["py", "m", "class A:\n    «def m(s): pass»\n", "def m(s,\n      t):  # why\n    pass", "class A:\n    def m(s,\n          t):  # why\n        pass\n"],
  ["py", "m", "class A:\n    «def m(s): pass»\n", "@d\n    def m(\n        s,\n    ):\n        pass", "class A:\n    @d\n    def m(\n        s,\n    ):\n        pass\n"],
])("a new body takes the depth of the old: %s %s %j", async (extension, name, markedText, body, after) => {
  const { match, span, text } = await marked(extension, name, markedText);
  expect(spliced(text, [await bodyReplacement(match, span, trimBody(body).lines)])).toBe(after);
});

test("code is inserted beside the whole statement of a declarator", async () => {
  const { match, span, text } = await marked("ts", "b", "/** Doc. */\nconst a = 1,\n  «b = 2»,\n  c = 3;\n");
  expect(spliced(text, await insertionBefore(match, span, "f();"))).toBe(`f();\n\n${text}`);
  expect(spliced(text, await insertionAfter(match, span, "f();"))).toBe(`${text}\nf();\n`);
});

test("code goes below the string that documents a Python variable", async () => {
  const { match, span, text } = await marked("py", "X", '«X = 1»\n"""About X."""\n');
  expect(spliced(text, await insertionAfter(match, span, "Y = 2"))).toBe(`${text}\n\nY = 2\n`);
});

describe("the syntax check", () => {
  const append = (extension: string, text: string, before = "") => {
    const source = new SourceText(`a.${extension}`, Buffer.from(before));
    return refuseNewSyntaxErrors(source, [{ start: before.length, end: before.length, text: `${text}\n` }]);
  };

  test.each([
    ["ts", "export type * from 'a';\nlet a: import('a').B<C>;\nconst s = sql<{ a: 1 }>`x`;"],
    ["tsx", "const a = <a href='?a=1&b=2'>Q&A</a>;"],
    ["py", "class A[T = int]:\n    x = (1 +\n        2)\n    y = 1.\n    from a import *\n    z = 1 + \\\n2"],
  ])("lets valid %s pass that the grammar stumbles over", async (extension, text) => {
    await expect(append(extension, text)).resolves.toBeUndefined();
  });

  test.each([
    ["py", "def f():\n    x =\n    y = 1"],
    ["py", "try:\n    a()"],
    ["py", "if a:\n    b()\n  else:\n    c()"],
    ["py", "print 'a'"],
    ["go", "func f( {}"],
    ["rs", "fn f() { let = 1; }"],
    ["java", "class A { void m() { int a = 1 } }"],
  ])("refuses broken %s: %j", async (extension, text) => {
    await expect(append(extension, text)).rejects.toMatchObject(failure("edit_refused", /syntax error at/));
  });

  test("refuses a second error in a file that has one", async () => {
    await expect(append("ts", "let b = ;", "let a = ;\n")).rejects.toMatchObject(
      failure("edit_refused", /a\.ts:2:/),
    );
  });
});
