import type { Case } from "./case.ts";

const A = "def «foo»():\n    pass\n";

export const PYTHON_RENAMES: Case[] = [
  {
    title: "follows imports, aliases and __all__",
    files: {
      "a.py": `__all__ = ["«foo»"]\n\n\n${A}`,
      "b.py": "from .a import «foo» as «foo»\n",
      "u.py":
        "from @dir.b import «foo» as _x\nfrom @dir import a\nfrom .a import *\n\n_x(foo=a.«foo»())\n«foo»()\n",
    },
    left: [],
  },
  {
    title: "goes by Python's scopes",
    files: {
      "a.py": `${A}\n\ndef f(foo=«foo»):\n    return foo\n\n\ndef g():\n    global «foo»\n    «foo» = [foo for foo in «foo»()]\n    return f"{«foo»}"\n\n\nclass K:\n    foo = 1\n    other = foo\n\n    def m(self):\n        with open("x") as (a, b):\n            return «foo», self.foo\n\n\ndef h():\n    try:\n        pass\n    except OSError as foo:\n        return foo\n`,
    },
    symbol: "/foo",
  },
  {
    title: "renames in code that the type checker thinks unreachable",
    // pyright resolves no name there.
    args: { unconfirmed: "rename" },
    files: {
      "a.py": A,
      "u.py": 'import sys\n\nif sys.platform == "win32":\n    from .a import «foo»\n\n    «foo»()\n',
    },
  },
  {
    title: "stops at a fallback import of the same name",
    refused: /u\.py:2 from speedups/,
    files: {
      "a.py": A,
      "u.py":
        "try:\n    from speedups import «foo»\nexcept ImportError:\n    from .a import «foo»\n\n«foo»()\n",
    },
  },
  {
    title: "renames quoted annotations, and keeps other strings when told to",
    args: { unconfirmed: "keep" },
    symbol: "Foo",
    files: { "a.py": 'class «Foo»:\n    def m(self) -> "list[«Foo»]":\n        return ["Foo"]\n' },
    left: ["a.py:3"],
  },
  {
    title: "renames a method with its overrides, its base and a mixin",
    args: { unconfirmed: "rename" },
    symbol: "Middle/foo",
    files: {
      "m.py":
        "from . import base\n\n\nclass Middle(base.Base):\n    def «foo»(self):\n        return super().«foo»()\n\n\nclass Plain(Middle):\n    pass\n",
      "base.py":
        "class Base:\n    def «foo»(self):\n        pass\n\n\nclass Mixin:\n    def run(self):\n        self.«foo»()\n",
      "leaf.py":
        "from .base import Mixin\nfrom .m import Plain as P\n\n\nclass Leaf(  # the last (one)\n    Mixin, P\n):\n    def «foo»(self):\n        pass\n\n\nLeaf().«foo»()\n",
      "other.py":
        "class Base:\n    def foo(self):\n        pass\n\n\nclass Sub(Base):\n    def foo(self):\n        pass\n\n\nSub().foo()\n",
    },
    says: /Renamed with it: .*Leaf\/foo/,
    left: [],
  },
  {
    title: "renames the uses of each of many overrides",
    args: { unconfirmed: "keep" },
    symbol: "A/foo",
    files: {
      "a.py": `class A:\n    «foo» = 0\n${Array.from({ length: 12 }, (_, i) => `\n\nclass B${i}(A):\n    «foo» = ${i}\n`).join("")}`,
      "u.py": "from .a import B3, B11\n\n\ndef f(x):\n    print(B3.«foo», B11().«foo»)\n    return x.foo\n",
    },
    left: ["u.py:6"],
  },
  {
    title: "keeps a call on an untyped receiver when told to, and lists it",
    args: { unconfirmed: "keep" },
    symbol: "A/foo",
    files: {
      "a.py":
        "class A:\n    def «foo»(self):\n        pass\n\n\ndef f(x, a: A):\n    return x.foo(), a.«foo»()\n",
    },
    left: ["a.py:7"],
  },
  {
    title: "keeps bytes that are not UTF-8",
    symbol: "A/foo",
    files: {
      "a.py": "class A:\n    def «foo»(self):\n        pass\n",
      "u.py":
        '# coding: latin-1\nfrom .a import A\n\n\nclass B(A):\n    def «foo»(self):\n        print("crème", A().«foo»())\n',
    },
    encode: (text) => Buffer.from(text, "latin1"),
  },
  {
    title: "renames a property with its setter",
    symbol: "A/foo",
    files: {
      "a.py":
        "class A:\n    @property\n    def «foo»(self):\n        return 1\n\n    @«foo».setter\n    def «foo»(self, foo):\n        pass\n\n\nA().«foo» = 2\n",
    },
  },
  {
    title: "renames a field with its keyword arguments",
    symbol: "A/foo",
    files: {
      "a.py":
        "from dataclasses import dataclass\n\n\n@dataclass\nclass A:\n    «foo»: int\n\n\ndef make(foo):\n    return A(«foo»=foo).«foo»\n\n\nmake(foo=1)\n",
    },
  },
  {
    title: "renames an attribute with its slot",
    symbol: "A/foo",
    files: {
      "a.py":
        'class A:\n    __slots__ = ("«foo»",)\n\n    def __init__(self, foo):\n        self.«foo» = foo\n\n\nA(foo=1).«foo»\n',
    },
  },
  {
    title: "follows an import from a source folder that is not on the path, when told to",
    args: { unconfirmed: "rename" },
    files: {
      "lib/src/foo_lib/a.py": A,
      "lib/src/foo_lib/__init__.py": "",
      "app/u.py": "from foo_lib.a import «foo»\n\n«foo»()\n",
    },
  },
  {
    title: "refuses to part a method from a base in the standard library",
    symbol: "P/handle_data",
    files: {
      "a.py":
        "from html.parser import HTMLParser\n\n\nclass P(HTMLParser):\n    def handle_data(self, data):\n        pass\n",
    },
    refused: /member of HTMLParser/,
  },
  {
    title: "refuses a method that the language calls",
    symbol: "A/__len__",
    files: { "a.py": "class A:\n    def __len__(self):\n        return 0\n" },
    refused: /language calls it/,
  },
  { title: "refuses a keyword", to: "lambda", files: { "a.py": A }, refused: /reserved word/ },
  { title: "refuses a dollar sign", to: "$bar", files: { "a.py": A }, refused: /not a valid name/ },
  {
    title: "refuses a name that a local would hide",
    files: { "a.py": `${A}\n\ndef f():\n    bar = foo()\n` },
    refused: /is taken/,
  },
  {
    title: "refuses to hide a built-in that is in use",
    to: "len",
    files: { "a.py": `${A}\n\nlen("")\n` },
    refused: /is taken/,
  },
  {
    title: "refuses a name that a subclass has",
    symbol: "A/foo",
    files: {
      "a.py": "class A:\n    def foo(self):\n        pass\n",
      "b.py": "from .a import A\n\n\nclass B(A):\n    bar = 1\n",
    },
    refused: /b\.py:5/,
  },
];
