import type { Case } from "../refactor-cases/case.ts";

const go = (files: Record<string, string>) =>
  Object.fromEntries(
    Object.entries(files).map(([file, text]) => [
      file,
      `package ${file.includes("/") ? "use" : "lib"}\n\n${text}`,
    ]),
  );

export const GO_MODULE = { "go.mod": "module one.test\n\ngo 1.21\n" };

export const GO_RENAMES: Case[] = [
  {
    title: "renames a function in its package and its importers",
    symbol: "Foo",
    files: go({
      "a.go": "// Foo is old.\nfunc «Foo»() int { return 1 }\n\nfunc other(Foo int) int { return Foo }\n",
      "use/u.go": 'import lib "one.test/one/c000"\n\nvar X = lib.«Foo»()\n',
    }),
    says: /1 mention/,
  },
  {
    title: "renames a method with its interface and the other implementations",
    symbol: "Shape/Foo",
    files: go({
      "a.go":
        "type Shape interface {\n\t«Foo»() int\n}\n\ntype A struct{}\n\nfunc (a *A) «Foo»() int { return 1 }\n",
      "b.go":
        'type B struct{}\n\nfunc (b B) «Foo»() int { return B{}.«Foo»() }\n\ntype C struct{ Foo string }\n\nvar c = C{Foo: ""}.Foo\n',
    }),
  },
  {
    title: "renames a field, and a type where it is embedded",
    symbol: "Foo",
    files: go({
      "a.go":
        "type «Foo» struct{ n int }\n\ntype Outer struct {\n\t«Foo»\n}\n\nvar n = Outer{«Foo»: «Foo»{}}.«Foo».n\n",
    }),
  },
  {
    title: "refuses a name that another file of the package has",
    files: go({ "a.go": "func foo() {}\n", "b.go": "func bar() {}\n" }),
    refused: /b\.go:3/,
  },
  {
    title: "refuses to hide an exported name from its importers",
    symbol: "Foo",
    to: "bar",
    files: go({
      "a.go": "func Foo() {}\n",
      "use/u.go": 'import lib "one.test/one/c004"\n\nvar X = lib.Foo\n',
    }),
    refused: /not be exported/,
  },
  {
    title: "refuses a keyword",
    to: "func",
    files: go({ "a.go": "func foo() {}\n" }),
    refused: /reserved word/,
  },
];
