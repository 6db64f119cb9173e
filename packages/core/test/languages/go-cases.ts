import type { Case } from "../refactor-cases/case.ts";

/** Puts a package clause after each Go file's build line, unless it has one. */
const go = (files: Record<string, string>) =>
  Object.fromEntries(
    Object.entries(files).map(([file, text]) => {
      const clause = `package ${file.includes("/") ? "use" : "lib"}\n\n`;
      const isComplete = !file.endsWith(".go") || /^package /m.test(text);
      return [file, isComplete ? text : text.replace(/^(\/\/go:build.*\n\n)?/, `$1${clause}`)];
    }),
  );

export const GO_CASES: Case[] = [
  {
    title: "renames a function in its package and its importers",
    symbol: "Foo",
    files: go({
      "a.go": "// Foo is old.\nfunc «Foo»() int { return 1 }\n\nfunc other(Foo int) int { return Foo }\n",
      "use/u.go": 'import lib "one.test/one/@case"\n\nvar X = lib.«Foo»()\n',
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
      "use/u.go": 'import lib "one.test/one/@case"\n\nvar X = lib.Foo\n',
    }),
    refused: /not be exported/,
  },
  {
    title: "refuses a keyword",
    to: "func",
    files: go({ "a.go": "func foo() {}\n" }),
    refused: /reserved word/,
  },
  {
    title: "renames a local that an escape in a string spells",
    symbol: "F/n",
    to: "count",
    files: go({ "a.go": 'func F(«n» int) (int, string) { return «n», "\\n" }\n' }),
  },
  {
    title: "renames a function for every platform",
    files: go({
      "os_linux.go": 'func «foo»() string { return "linux" }\n',
      "os_windows.go": 'func «foo»() string { return "windows" }\n\nvar own = «foo»()\n',
      "other.go": '//go:build !linux && !windows\n\nfunc «foo»() string { return "" }\n',
      "use.go": "var Name = «foo»()\n",
    }),
  },
  {
    title: "renames one of two receivers' methods in a file",
    symbol: "B/Foo",
    files: go({
      "a.go":
        "type A struct{}\n\nfunc (A) Foo() {}\n\ntype B struct{}\n\nfunc (B) «Foo»() {}\n\nfunc use() { A{}.Foo(); B{}.«Foo»() }\n",
    }),
  },
  {
    title: "renames a use under a build tag, leaves a local there, and says that it is not checked",
    files: go({
      "a.go": "func «foo»() int { return 1 }\n",
      "slow.go": "//go:build slow\n\nvar N = «foo»()\n\nfunc other(foo int) int { return foo }\n",
    }),
    says: /slow\.go.*build tag|build tag.*slow\.go/s,
  },
  {
    title: "refuses a name that is taken under a build tag",
    files: go({ "a.go": "func foo() {}\n", "slow.go": "//go:build slow\n\nfunc bar() {}\n" }),
    refused: /is taken/,
  },
  {
    title: "renames the implementations on another platform and under a tag",
    symbol: "I/Foo",
    files: go({
      "a.go": "type I interface{ «Foo»() }\n",
      "w_windows.go": "type w struct{}\n\nfunc (w) «Foo»() {}\n",
      "slow.go": "//go:build slow\n\ntype s struct{}\n\nfunc (s) «Foo»() {}\n\nvar _ I = s{}\n",
    }),
  },
  {
    title: "renames a method that hides it on another platform",
    symbol: "base/foo",
    files: go({
      "a.go": "type base struct{}\n\nfunc (base) «foo»() {}\n\nfunc Use(f file) { f.«foo»() }\n",
      "f_unix.go": "//go:build !windows\n\ntype file struct{ base }\n",
      "f_windows.go": "type file struct{ base }\n\nfunc (file) «foo»() {}\n\ntype apart struct{ foo int }\n",
    }),
  },
  {
    title: "renames what a use means on another platform, where the use has a constraint too",
    symbol: "here/foo",
    files: go({
      "a_linux.go": "type here struct{}\n\nfunc (here) «foo»() {}\n\nvar value here\n",
      "a_windows.go": "type there struct{}\n\nfunc (there) «foo»() {}\n\nvar value there\n",
      "a_darwin.go": "type apart struct{}\n\nfunc (apart) foo() {}\n",
      "use.go": "//go:build linux || windows\n\nvar _ = value.«foo»\n",
    }),
  },
  {
    title: "renames the examples that are named after it",
    symbol: "Foo",
    files: go({
      "a.go": "type «Foo» int\n\nfunc («Foo») Do() {}\n",
      "a_test.go": "func Example«Foo»() {}\n\nfunc Example«Foo»_Do() {}\n",
    }),
  },
  {
    title: "stops at a directive that names it",
    symbol: "Foo",
    files: go({ "a.go": "//go:generate stringer -type=Foo\ntype Foo int\n" }),
    refused: /go:generate/,
  },
  {
    title: "stops at an interface without a name",
    symbol: "T/Foo",
    files: go({
      "a.go":
        "type T int\n\nfunc (T) Foo() {}\n\nfunc Has(v any) bool {\n\t_, ok := v.(interface{ Foo() })\n\treturn ok\n}\n",
    }),
    refused: /unnamed/,
  },
  {
    title: "stops at a field that is encoded by its name",
    symbol: "T/Foo",
    files: go({
      "a.go": 'import "encoding/json"\n\ntype T struct{ Foo int }\n\nvar B, _ = json.Marshal(T{})\n',
    }),
    refused: /encoded/,
  },
  {
    title: "stops at a method that a library's interface has",
    symbol: "T/Close",
    files: go({
      "a.go":
        'import "io"\n\ntype T int\n\nfunc (T) Close() error { return nil }\n\nvar _ io.Closer = T(0)\n',
    }),
    refused: /outside the project/,
  },
  {
    title: "deletes a function for every platform, with the imports that only it needed",
    deletes: true,
    files: go({
      "a_linux.go":
        'import (\n«\t"os"\n|»\t"strings"\n)\n\nvar S = strings.ToLower("")\n«\nfunc foo() int { return os.Getpid() }\n|»',
      "a_windows.go": "var W = 1\n«\nfunc foo() int { return 0 }\n|»",
    }),
  },
  {
    title: "refuses to delete what only another platform or a tag uses",
    deletes: true,
    files: go({
      "a.go": "func foo() {}\n",
      "w_windows.go": "var _ = foo\n",
      "slow.go": "//go:build slow\n\nvar _ = foo\n",
    }),
    refused: /in use.*slow\.go.*w_windows\.go/s,
  },
  {
    title: "stops at deleting a constant that iota counts",
    deletes: true,
    files: go({ "a.go": "const (\n\tfirst = iota\n\tfoo\n\tlast\n)\n" }),
    refused: /change their values/,
  },
  {
    title: "refuses to delete init",
    deletes: true,
    symbol: "init",
    files: go({ "a.go": "func init() {}\n" }),
    refused: /calls it by its name/,
  },
  {
    title: "renames a file in its package",
    movesFile: ["a.go", "c.go"],
    files: go({ "a.go → c.go": "func foo() {}\n", "b.go": "var _ = foo\n" }),
  },
  {
    title: "moves a package, and mends its importers under any tag",
    movesFile: ["old", "new/deep"],
    files: go({
      "old/a.go → new/deep/a.go": "func Foo() {}\n",
      "b.go": 'import "one.test/one/@case/«old|new/deep»"\n\nvar _ = use.Foo\n',
      "slow.go": '//go:build slow\n\nimport u "one.test/one/@case/«old|new/deep»"\n\nvar _ = u.Foo\n',
    }),
  },
  {
    title: "refuses a file name that is built on one platform only",
    movesFile: ["a.go", "a_linux.go"],
    files: go({ "a.go": "func foo() {}\n", "b.go": "var _ = foo\n" }),
    refused: /when it is built/,
  },
  {
    title: "refuses to move a file to another package",
    movesFile: ["a.go", "sub/a.go"],
    files: go({ "a.go": "func foo() {}\n", "b.go": "var _ = foo\n" }),
    refused: /another package/,
  },
  {
    title: "refuses to move a package out of its importers' reach",
    movesFile: ["old", "x/internal/old"],
    files: go({
      "old/a.go": "func Foo() {}\n",
      "b.go": 'import "one.test/one/@case/old"\n\nvar _ = use.Foo\n',
    }),
    refused: /would be internal/,
  },
  {
    title: "stops at moving a folder that is embedded",
    movesFile: ["static", "assets"],
    files: go({ "a.go": 'import "embed"\n\n//go:embed static\nvar Files embed.FS\n', "static/x.txt": "x\n" }),
    refused: /embeds/,
  },
  {
    title: "renames the first file of a package that others import",
    movesFile: ["a.go", "z.go"],
    files: go({
      "a.go → z.go": "func Foo() {}\n",
      "b.go": "var _ = Foo\n",
      "use/u.go": 'import lib "one.test/one/@case"\n\nvar _ = lib.Foo\n',
    }),
    says: /No new errors in \d+ files\.\nedit_id/,
  },
  {
    title: "renames a method Format that fmt cannot call",
    symbol: "A/Format",
    to: "Render",
    files: go({ "a.go": "type A struct{}\n\nfunc (A) «Format|Render»(n int) int { return n }\n" }),
  },
];
