import type { Case } from "../refactor-cases/case.ts";

const SHAPES = "struct Shape {\n  virtual int «foo»() const = 0;\n  int foo(int) { return 0; }\n};\n";

export const CPP_CASES: Case[] = [
  {
    title: "renames a C function with its prototypes, and not another file's static one",
    files: {
      "a.c": '#include "a.h"\nint «foo»(int n) { return n; }\n',
      "a.h": "int «foo»(int n);\n",
      "b.c": '#include "a.h"\nint b(void) { return «foo»(1); }\n',
      "c.c": "int c(void) {\n  extern int «foo»(int);\n  return «foo»(2);\n}\n",
      "sub/a.c": "static int foo(void) { return 0; }\nint d(void) { return foo(); }\n",
    },
  },
  {
    title: "renames one overload",
    symbol: "foo[0]",
    files: {
      "a.cc": '#include "a.hpp"\nint «foo»(int n) { return n; }\nint foo(char) { return «foo»(1); }\n',
      "a.hpp": "int «foo»(int);\nint foo(char);\ninline int use() { return «foo»(1) + foo('c'); }\n",
    },
  },
  {
    title: "asks which overload is meant",
    files: { "a.cc": "int foo(int n) { return n; }\nint foo(char) { return 0; }\n" },
    refused: /more than one symbol.*\[0\].*\[1\]/s,
  },
  {
    title: "renames a class with its constructors, from behind an export macro",
    symbol: "Foo",
    files: {
      "a.hpp":
        "#define LIB_API\nnamespace n {\nclass LIB_API «Foo» {\npublic:\n  explicit «Foo»(int);\n  ~«Foo»();\n  int get() const;\n};\n}\n",
      "a.cc":
        '#include "a.hpp"\nnamespace n {\n«Foo»::«Foo»(int) {}\n«Foo»::~«Foo»() {}\nint «Foo»::get() const { return «Foo»(*this).get(); }\n}\n',
      "b.cc": "namespace n { class «Foo»; }\nn::«Foo» *kept;\n",
      "c.cc":
        '#include "a.hpp"\nstruct D : n::«Foo» {\n  D() : «Foo»(1) {}\n};\nstruct E : n::«Foo» {\n  using «Foo»::«Foo»;\n};\nvoid f() { (new n::«Foo»(1))->~«Foo»(); }\n',
    },
  },
  {
    title: "renames a template with its specialisation",
    symbol: "Foo",
    files: {
      "a.cc":
        "template <class T> struct «Foo» { T get(); };\ntemplate <class T> T «Foo»<T>::get() { return T(); }\ntemplate <> struct «Foo»<char> {};\n«Foo»<int> a;\n«Foo»<char> b;\n",
    },
  },
  {
    title: "renames a virtual method with all its overrides, marked or not",
    symbol: "Square/foo",
    files: {
      "b.cc":
        '#include "a.hpp"\nstruct Square : Shape {\n  int «foo»() const { return 1; }\n};\nstruct Disc : Shape {\n  int «foo»() const override;\n  int foo(char);\n};\nint Disc::«foo»() const { return 2; }\nint use(const Shape &s) { return s.«foo»() + Disc().«foo»(); }\n',
      "a.hpp": SHAPES,
    },
  },
  {
    title: "refuses an override of a library's method",
    symbol: "Oops/what",
    files: {
      "a.cc":
        '#include <exception>\nstruct Oops : std::exception {\n  const char *what() const noexcept { return ""; }\n};\n',
    },
    refused: /outside the project/,
  },
  {
    title: "stops at a method that may override through a template's base",
    symbol: "Shape/foo",
    files: {
      "a.cc":
        "struct Shape {\n  virtual int foo() { return 0; }\n};\ntemplate <class B> struct Over : B {\n  int foo() { return 1; }\n};\nOver<Shape> over;\n",
    },
    refused: /may override/,
  },
  {
    title: "stops at a use in a header's template",
    symbol: "Cart/foo",
    files: {
      "a.cc": '#include "a.hpp"\nstruct Cart {\n  int foo() { return 1; }\n};\nint n = sum(Cart());\n',
      "a.hpp": "template <class T> int sum(T t) { return t.foo(); }\n",
    },
    refused: /a\.hpp.*in a template/s,
  },
  {
    title: "stops at a use in a header's macro, and not at a macro's parameter",
    files: {
      "a.c": '#include "a.h"\nint foo(void) { return CALL(); }\n',
      "a.h": "#define CALL() foo()\n#define TWICE(foo) (foo + foo)\n",
    },
    refused: /1 line may use it.*body of a macro/s,
  },
  {
    title: "refuses to keep a use that the compiler needs",
    args: { unconfirmed: "keep" },
    files: {
      "a.h": "int foo(void);\n#define CALL() foo()\n",
      "a.c": '#include "a.h"\nint foo(void) { return 0; }\n',
      "b.c": '#include "a.h"\nint b(void) { return CALL(); }\n',
    },
    refused: /would add 1 error.*b\.c/s,
  },
  {
    title: "stops at a name that a macro puts together",
    symbol: "do_foo",
    files: {
      "a.c":
        "#define RUN(x) do_##x()\nint do_foo(void) { return 0; }\n#ifdef OTHER\nint b(void) { return RUN(foo); }\n#endif\n",
    },
    refused: /put the name together/,
  },
  {
    title: "stops at a local that a macro names",
    symbol: "f/foo",
    files: { "a.c": "#define GET foo\nint foo;\nint f(void) {\n  int foo = 1;\n  return foo + GET;\n}\n" },
    refused: /calls this macro/,
  },
  {
    title: "renames in an assertion that this build drops",
    files: {
      "a.c":
        "#ifdef OTHER\n#define CHECK(x) if (!(x)) return 0\n#else\n#define CHECK(x)\n#endif\nint «foo»;\nint f(void) {\n  CHECK(«foo» > 0);\n  return 1;\n}\nint g(int foo) {\n  CHECK(foo);\n  return 1;\n}\n",
    },
  },
  {
    title: "stops at a dropped argument that another build takes for a member",
    files: {
      "a.c":
        "#ifdef OTHER\n#define CLEAR(x) s.x = 0\n#else\n#define CLEAR(x)\n#endif\nint foo;\nstatic struct { int foo; } s;\nvoid f(void) {\n  CLEAR(foo);\n}\n",
    },
    refused: /may use it/,
  },
  {
    title: "renames in branches that are not compiled, and leaves other symbols there",
    files: {
      "a.c":
        "#ifndef OTHER\nstatic int «foo»(void) { return 1; }\n#else\nstatic int «foo»(void) { return 2; }\n#endif\nint a(void) { return «foo»(); }\n#if defined(OTHER)\nint b(void) { return «foo»(); }\nint c(int foo) { return foo; }\n#endif\n",
    },
  },
  {
    title: "renames a field, in designators and in a macro's arguments",
    symbol: "P/foo",
    files: {
      "a.h": "struct P { int «foo»; };\nstruct Q { int foo; };\n#define ID(x) (x)\n",
      "a.c":
        '#include <stddef.h>\n#include "a.h"\nstruct P p = { .«foo» = 1 };\nint f(struct Q *q) { return ID(p.«foo») + q->foo + offsetof(struct P, «foo»); }\n',
    },
  },
  {
    title: "renames a macro by its line",
    args: { line: 1 },
    files: { "a.h": "#define «foo» 1\n", "a.c": '#include "a.h"\n#if «foo»\nint n = «foo»;\n#endif\n' },
  },
  {
    title: "refuses a name that another translation unit defines",
    files: { "a.c": "int foo(void) { return 0; }\n", "b.c": "int bar(void) { return 1; }\n" },
    refused: /is taken.*b\.c/,
  },
  {
    title: "stops at a linker script",
    files: { "a.c": "int foo(void) { return 0; }\n", "exports.map": "{ global: foo; };\n" },
    refused: /exports\.map/,
  },
  {
    title: "deletes a function with its prototype",
    deletes: true,
    files: {
      "a.c":
        '#include "a.h"\n\nint stays(void) { return 0; }\n«\n/* Old. */\nint\nfoo(void)\n{\n  return 1;\n}\n|»',
      "a.h": "int stays(void);\n«int foo(void);\n|»",
    },
  },
  {
    title: "deletes one overload of a method, with its definition",
    deletes: true,
    symbol: "Cart/foo[1]",
    files: {
      "a.hpp": "struct Cart {\n  int foo(int);\n«  int foo(char);\n|»};\n",
      "a.cc":
        '#include "a.hpp"\nint Cart::foo(int n) { return foo(n); }\n«int Cart::foo(char) { return 0; }\n|»',
    },
  },
  {
    title: "refuses to delete what only another branch uses",
    deletes: true,
    files: { "a.c": "int foo(void) { return 0; }\n#ifdef OTHER\nint b(void) { return foo(); }\n#endif\n" },
    refused: /in use/,
  },
  {
    title: "refuses to delete main",
    deletes: true,
    symbol: "main",
    files: { "a.c": "int main(void) { return 0; }\n" },
    refused: /calls it by its name/,
  },
  {
    title: "stops at deleting an enumerator that numbers the next",
    deletes: true,
    files: { "a.c": "enum E {\n  foo,\n  last\n};\n" },
    refused: /change their values/,
  },
  {
    title: "stops at deleting an object whose constructor may act",
    deletes: true,
    files: { "a.cc": "struct Registers { Registers(); };\nstatic Registers foo;\n" },
    refused: /initialiser/,
  },
  {
    title: "refuses to move a header",
    movesFile: ["a.h", "b.h"],
    files: { "a.h": "int foo(void);\n", "a.c": '#include "a.h"\n' },
    refused: /clangd cannot update/,
  },
  {
    title: "stops at moving a table that is included",
    movesFile: ["table.inc", "sub/table.inc"],
    files: { "a.c": 'int table[] = {\n#include "table.inc"\n};\n', "table.inc": "1, 2\n" },
    refused: /may include it/,
  },
  {
    title: "deletes a function whose type is given to a macro, with its prototype",
    deletes: true,
    files: {
      "a.c":
        '#include "a.h"\n«API(char *) foo(int n)\n{\n  return 0;\n}\n|»API(int) remains(void) { return 0; }\n',
      "a.h": "#define API(type) type\n«API(char *) foo(int n);\n|»API(int) remains(void);\n",
    },
  },
  {
    title: "renames a member by the typedef of its struct",
    symbol: "Point/foo",
    files: {
      "a.c":
        "typedef struct { int foo; } Other;\ntypedef struct {\n  int «foo»;\n} Point;\nint at(Point p, Other o) { return p.«foo» + o.foo; }\n",
    },
  },
  {
    title: "renames a member by the typedef of a struct that has a tag",
    symbol: "Point/foo",
    files: {
      "a.c": "typedef struct point_s {\n  int «foo»;\n} Point;\nint at(Point p) { return p.«foo»; }\n",
    },
  },
  {
    title: "renames the typedef of a struct without a tag",
    files: { "a.c": "typedef struct {\n  int n;\n} «foo»;\nint at(«foo» p) { return p.n; }\n" },
  },
  {
    title: "deletes the typedef of a struct without a tag",
    deletes: true,
    files: { "a.c": "int before;\n«typedef struct {\n  int n;\n} foo;\n|»int after;\n" },
  },
  {
    title: "deletes a function with the macro before it",
    deletes: true,
    files: {
      "a.c":
        "#define NONNULL(n) __attribute__((nonnull(n)))\n«NONNULL(1) int foo(char *s);\n|»int follows(char *s);\n",
    },
  },
  {
    title: "does not leave the macro on the line above to the next function",
    deletes: true,
    files: {
      "a.c":
        "#define NONNULL(n) __attribute__((nonnull(n)))\nNONNULL(1)\nint foo(char *s);\nint follows(char *s);\n",
    },
    refused: /2: NONNULL\(1\).*replace_content/s,
  },
];
