import type { Case } from "../refactor-cases/case.ts";

/** Puts each Java file in its folder's package, unless it names one. */
const java = (files: Record<string, string>) =>
  Object.fromEntries(
    Object.entries(files).map(([file, text]) => {
      const clause = `package one.@case${file.startsWith("use/") ? ".use" : ""};\n\n`;
      return [file, !file.endsWith(".java") || /^package /.test(text) ? text : clause + text];
    }),
  );

const RUNS = java({ "A.java": "class A implements Runnable {\n  @Override\n  public void run() {}\n}\n" });

export const JAVA_CASES: Case[] = [
  {
    title: "renames one overload, with its links in Javadoc",
    symbol: "A/foo[0]",
    files: java({
      "A.java":
        "/** {@link #«foo»(String)} and {@link #foo(int)} */\npublic class A {\n" +
        "  public static int «foo»(String s) { return foo(1); }\n\n  public static int foo(int n) { return n; }\n}\n",
      "use/U.java": 'import one.@case.A;\n\nclass U {\n  int n = A.«foo»("a") + A.foo(A.«foo»("b"));\n}\n',
    }),
  },
  {
    title: "asks which overload is meant",
    symbol: "A/foo",
    files: java({ "A.java": "class A {\n  void foo(String s) {}\n\n  void foo(int n) {}\n}\n" }),
    refused: /more than one symbol/,
  },
  {
    title: "renames a method with all that override it, even through a subclass's interface",
    symbol: "Base/foo",
    files: java({
      "Base.java": "class Base {\n  public int «foo»() { return 1; }\n}\n",
      "Shape.java": "interface Shape {\n  int «foo»();\n}\n\nclass Both extends Base implements Shape {}\n",
      "U.java":
        "class U {\n  Shape a = new Shape() {\n    public int «foo»() { return foo; }\n  };\n  int foo = a.«foo»();\n" +
        "  Runnable b = a::«foo»;\n\n  void foo() {}\n}\n",
    }),
  },
  { title: "refuses to rename an override of the JDK", symbol: "A/run", files: RUNS, refused: /overrides/ },
  { title: "refuses to delete it", symbol: "A/run", deletes: true, files: RUNS, refused: /overrides/ },
  {
    title: "renames a class with its constructors and its file",
    symbol: "/Foo",
    files: java({
      "Foo.java → Bar.java": "public class «Foo» {\n  public «Foo»() { this(1); }\n\n  «Foo»(int n) {}\n}\n",
      "use/U.java":
        "import one.@case.«Foo»;\n\nclass U extends «Foo» {\n  Object a = new one.@case.«Foo»(), b = «Foo».class;\n}\n",
    }),
  },
  {
    title: "refuses to rename a constructor alone",
    symbol: "Foo/Foo",
    files: java({ "Foo.java": "class Foo {\n  Foo() {}\n}\n" }),
    refused: /Rename the class/,
  },
  {
    title: "renames a parameter with its Javadoc, and not the field",
    symbol: "A/set/foo",
    files: java({
      "A.java":
        "class A {\n  int foo;\n\n  /** @param «foo» a number */\n  void set(int «foo») { this.foo = «foo»; }\n}\n",
    }),
  },
  {
    title: "renames a record's component with its accessor",
    args: { line: 3 },
    files: java({
      "A.java": "record A(int «foo») {\n  public int «foo»() { return «foo»; }\n}\n",
      "U.java": "class U {\n  int n = new A(1).«foo»();\n}\n",
    }),
  },
  {
    title: "refuses a name that a parameter would hide",
    symbol: "A/foo",
    files: java({ "A.java": "class A {\n  int foo;\n\n  int sum(int bar) { return foo + bar; }\n}\n" }),
    refused: /is taken/,
  },
  {
    title: "refuses a name with which a method would override another",
    symbol: "A/foo",
    files: java({
      "A.java": "class A extends Base {\n  int foo() { return 2; }\n}\n",
      "Base.java": "class Base {\n  int bar() { return 1; }\n}\n",
    }),
    refused: /is taken/,
  },
  {
    title: "stops at reflection",
    symbol: "A/foo",
    files: java({
      "A.java": 'class A {\n  public Object foo() throws Exception { return A.class.getMethod("foo"); }\n}\n',
    }),
    refused: /may use it.*getMethod/s,
  },
  {
    title: "stops at a parameter whose annotation may take its name",
    symbol: "A/show/foo",
    files: java({ "A.java": "class A {\n  @interface Query {}\n\n  void show(@Query int foo) {}\n}\n" }),
    refused: /@Query/,
  },
  {
    title: "stops at a method that XML names",
    symbol: "A/foo",
    files: java({ "A.java": "class A {\n  void foo() {}\n}\n", "beans.xml": '<bean init-method="foo"/>\n' }),
    refused: /beans\.xml/,
  },
  {
    title: "renames a class in XML when told to",
    symbol: "/Foo",
    args: { unconfirmed: "rename" },
    files: java({
      "Foo.java → Bar.java": "class «Foo» {}\n",
      "beans.xml": '<bean class="one.@case.«Foo»"/>\n',
    }),
  },
  {
    title: "deletes one overload",
    symbol: "A/foo[1]",
    deletes: true,
    files: java({
      "A.java":
        "class A {\n  int foo() { return foo(); }\n«\n  /** Old. */\n  int foo(int n) { return n; }\n|»}\n",
    }),
  },
  {
    title: "keeps what serialization calls",
    symbol: "A/readResolve",
    deletes: true,
    files: java({
      "A.java":
        "class A implements java.io.Serializable {\n  private Object readResolve() { return this; }\n}\n",
    }),
    refused: /JVM finds it/,
  },
  {
    title: "stops at deleting a constant of an enum",
    symbol: "A/foo",
    deletes: true,
    files: java({ "A.java": "enum A {\n  foo,\n  last\n}\n" }),
    refused: /ordinal/,
  },
  {
    title: "moves a class to a new package",
    movesFile: ["M.java", "api/M.java"],
    files: java({
      "M.java → api/M.java": "package one.@case«|.api»;\n\npublic class M {}\n",
      "use/U.java": "import one.@case«|.api».M;\n\nclass U extends M {}\n",
    }),
  },
  {
    title: "imports what a move takes out of the package, on both sides",
    movesFile: ["M.java", "api/M.java"],
    files: java({
      "M.java → api/M.java":
        "package one.@case«|.api»;\n\n«|import one.@case.U;\n\n»public class M extends U {}\n",
      "U.java": "«|import one.@case.api.M;\n\n»public class U {\n  M next;\n}\n",
    }),
  },
  {
    title: "moves a package with those below it",
    movesFile: ["old", "fresh"],
    files: java({
      "old/A.java → fresh/A.java": "package one.@case.«old|fresh»;\n\npublic class A {}\n",
      "old/sub/B.java → fresh/sub/B.java": "package one.@case.«old|fresh».sub;\n\npublic class B {}\n",
      "U.java":
        "import one.@case.«old|fresh».*;\n\nclass U extends A {\n  one.@case.«old|fresh».sub.B b;\n}\n",
    }),
  },
  {
    title: "refuses a move that hides a member from its package",
    movesFile: ["M.java", "api/M.java"],
    files: java({
      "M.java": "public class M {\n  static int n;\n}\n",
      "U.java": "class U {\n  int m = M.n;\n}\n",
    }),
    refused: /not visible/,
  },
  {
    title: "stops at a getter's property in a string of code that has the bean",
    symbol: "A/getWeight",
    files: java({
      "A.java": "public class A {\n  public int getWeight() { return 1; }\n}\n",
      "U.java": 'class U {\n  Object[] read = { new A(), "weight" };\n}\n',
    }),
    refused: /U\.java.*bean property/s,
  },
];
