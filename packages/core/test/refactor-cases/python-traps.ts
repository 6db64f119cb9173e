import type { Case } from "./case.ts";

const PY = "def foo():\n    pass\n";
const LAMP = "from dataclasses import dataclass\n\n\n@dataclass\nclass Lamp:\n    foo: int\n";
const stopped = (title: string, code: string): Case => ({
  title: `stops at ${title}`,
  symbol: "Lamp/foo",
  files: { "a.py": LAMP, "u.py": `import copy\nfrom .a import Lamp\n${code}\n` },
  refused: /u\.py:[34]/,
});
const FIXTURE = "import pytest\n\n\n@pytest.fixture\ndef «foo»():\n    return 1\n";
const VISITOR =
  'class V:\n    def visit_Foo(self):\n        pass\n\n    def go(self, kind):\n        getattr(self, f"visit_{kind}")()\n';

/** Code on which a rename by text, or by the language server alone, breaks the program. */
export const PYTHON_TRAPS: Case[] = [
  {
    title: "tells a module's variable from a member of a parameter with the module's name",
    symbol: "port",
    files: {
      "config.py": "«port» = 1\n",
      "u.py":
        "from urllib.parse import ParseResult\n\nfrom . import config\n\n\ndef f(config: ParseResult):\n    return config.port\n\n\nprint(config.«port»)\n",
    },
  },
  {
    title: "leaves the library's function where a module of the project has the library's name",
    symbol: "load",
    files: { "tools/json.py": "def «load»(f):\n    pass\n", "u.py": 'import json\n\njson.load(open("x"))\n' },
  },
  {
    title: "renames overloads with the calls in a file that pyright's include leaves out",
    symbol: "A/foo",
    shared: { "pyrightconfig.json": '{ "exclude": ["**/scripts"] }' },
    files: {
      "a.py":
        "from typing import overload\n\n\nclass A:\n    @overload\n    def «foo»(self, a: int) -> int: ...\n    @overload\n    def «foo»(self, a: str) -> str: ...\n    def «foo»(self, a):\n        return a\n",
      "scripts/u.py": "from @dir.a import A\n\nA().«foo»(1)\n",
    },
  },
  {
    title: "renames a parameter in overrides and keyword arguments",
    symbol: "Base/area/foo",
    files: {
      "a.py":
        "class Base:\n    def area(self, «foo»):\n        return «foo»\n\n\nclass Other:\n    def size(self, foo):\n        return dict(foo=foo)\n",
      "b.py":
        "from .a import Base\n\n\nclass Square(Base):\n    def area(self, «foo»):\n        return «foo» * 2\n\n\nSquare().area(«foo»=1)\nBase().area(«foo»=1)\n",
    },
  },
  {
    title: "stops at a keyword that may be passed on",
    symbol: "f/foo",
    files: {
      "a.py": "def f(foo):\n    return foo\n\n\ndef g(**options):\n    return f(**options)\n\n\ng(foo=1)\n",
    },
    refused: /a\.py:9/,
  },
  {
    title: "renames a fixture with the parameters that ask for it",
    files: {
      "conftest.py": FIXTURE,
      "test_a.py": "def test_a(«foo»):\n    assert «foo»\n\n\ndef helper(foo):\n    return foo\n",
    },
  },
  {
    title: "refuses to delete a fixture that a test asks for",
    deletes: true,
    files: { "conftest.py": FIXTURE, "test_a.py": "def test_a(foo):\n    pass\n" },
    refused: /in use.*test_a\.py:1/s,
  },
  {
    title: "stops at a call on a fixture's value",
    symbol: "Db/foo",
    files: {
      "a.py": "class Db:\n    def foo(self):\n        pass\n",
      "test_a.py": "def test_a(db):\n    db.foo()\n",
    },
    refused: /test_a\.py:2/,
  },
  {
    title: "stops a delete at a decorator that may register the function",
    deletes: true,
    files: { "a.py": `from web import app\n\n\n@app.before_request\n${PY}` },
    refused: /a\.py:4.*decorator/,
  },
  {
    title: "stops the delete of a fixture that is used by itself",
    deletes: true,
    files: { "conftest.py": `import pytest\n\n\n@pytest.fixture(autouse=True)\n${PY}` },
    refused: /conftest\.py:4/,
  },
  {
    title: "deletes a function under a decorator that registers nothing",
    deletes: true,
    files: { "a.py": `import functools\n\nK = functools.partial\n«\n\n@functools.cache\n${PY}|»` },
  },
  ...['f"{ref}.foo()"', '"{% for a in b %}{{ loop.foo }}{% endfor %}"'].map((string) => ({
    title: `stops at code in the string ${string}`,
    symbol: "A/foo",
    files: {
      "a.py": `class A:\n    def foo(self):\n        pass\n\n\ndef make(ref):\n    return ${string}\n`,
    },
    refused: /a\.py:7/,
  })),
  {
    title: "passes a message that names a call, and a test for private names",
    symbol: "A/_foo",
    to: "_bar",
    files: {
      "a.py":
        'class A:\n    def «_foo»(self):\n        pass\n\n\ndef f(a, name):\n    print("Please call a._foo() first")\n    return None if name.startswith("_") else getattr(a, name)\n',
    },
  },
  {
    title: "stops at a Protocol that the class fits by shape",
    symbol: "Disk/foo",
    files: {
      "a.py": "class Disk:\n    def foo(self):\n        pass\n",
      "b.py":
        "from typing import Protocol\n\n\nclass Source(Protocol):\n    def foo(self): ...\n\n\ndef read(source: Source):\n    source.foo()\n",
    },
    refused: /b\.py:5.*Protocol/,
  },
  {
    title: "stops at an attribute that a metaclass sets",
    symbol: "Meta/foo",
    files: {
      "a.py":
        "class Meta(type):\n    def __init__(cls, *args):\n        cls.foo = 1\n\n\nclass A(metaclass=Meta):\n    foo: int\n",
    },
    refused: /a\.py:7.*metaclass/,
  },
  {
    title: "passes over keywords, keys and strings that have no way to a method",
    symbol: "A/foo",
    files: {
      "a.py":
        'class A:\n    def «foo»(self):\n        pass\n\n\ndef f(g, d):\n    g(foo=d["foo"] == "foo")\n',
    },
  },
  {
    title: "stops at a string once the module is handed on",
    files: {
      "a.py": PY,
      "u.py": 'from . import a\n\nNAMES = ["foo"]\n[getattr(a, name) for name in NAMES]\n',
    },
    refused: /u\.py:3/,
  },
  {
    title: "stops at a base class that is not installed",
    symbol: "View/foo",
    files: { "a.py": "from missing import Base\n\n\nclass View(Base):\n    def foo(self):\n        pass\n" },
    refused: /a\.py:4.*does not resolve/,
  },
  {
    title: "refuses a new name that a base in the standard library has",
    symbol: "D/foo",
    to: "keys",
    files: { "a.py": "class D(dict):\n    def foo(self):\n        return self.foo()\n" },
    refused: /keys is taken/,
  },
  stopped("an untyped value", "def f(other):\n    return other.foo"),
  stopped("a keyword of replace", "copy.replace(Lamp(1), foo=2)"),
  stopped("a key for **", 'Lamp(**{"foo": 1})'),
  {
    title: "stops at a class pattern that the server does not resolve",
    symbol: "Lamp/foo",
    files: {
      "a.py": LAMP,
      "u.py": "def f(x, Kind):\n    match x:\n        case Kind(foo=0):\n            pass\n",
    },
    refused: /u\.py:3/,
  },
  {
    title: "stops at a key of a TypedDict in a plain dictionary",
    symbol: "Row/foo",
    files: {
      "a.py":
        'from typing import TypedDict\n\n\nclass Row(TypedDict):\n    foo: int\n\n\ndef f(row):\n    return row["foo"]\n',
    },
    refused: /a\.py:9/,
  },
  {
    title: "renames the targets of patch and getattr",
    files: {
      "a.py": "def «foo»():\n    pass\n",
      "u.py":
        'from unittest import mock\n\nfrom . import a\n\nmock.patch("@dir.a.«foo»")\nmock.patch.object(a, "«foo»")\ngetattr(a, "«foo»")\n',
    },
  },
  {
    title: "renames a quoted type outside annotations",
    symbol: "Foo",
    files: {
      "a.py":
        'from typing import Optional, cast\n\n\nclass «Foo»:\n    pass\n\n\nMaybe = Optional["«Foo»"]\nx = cast("«Foo»", 1)\n',
    },
  },
  {
    title: "stops at a name that is put together at run time",
    symbol: "V/visit_Foo",
    files: { "a.py": VISITOR },
    refused: /a\.py:6/,
  },
  {
    title: "stops its delete too",
    deletes: true,
    symbol: "V/visit_Foo",
    files: { "a.py": VISITOR },
    refused: /a\.py:6/,
  },
  {
    title: "stops at a function's name that is put together for a module which is passed in",
    symbol: "serve_foo",
    files: {
      "a.py": "def serve_foo():\n    pass\n",
      "u.py": 'def go(module, kind):\n    getattr(module, "serve_" + kind)()\n',
    },
    refused: /u\.py:2/,
  },
  {
    title: "stops at one that a file which imports the module puts together anywhere",
    symbol: "route_foo",
    files: {
      "a.py": "def route_foo():\n    pass\n",
      "u.py": 'from . import a\n\n\ndef name(kind):\n    return f"route_{kind}"\n\n\ngetattr(a, name("x"))\n',
    },
    refused: /u\.py:5/,
  },
  {
    title: "passes a string that only looks like part of a function's name",
    symbol: "label_foo",
    to: "label_bar",
    files: {
      "a.py": "def «label_foo|label_bar»():\n    pass\n",
      "u.py":
        'def title(kind):\n    return hasattr(kind, "real") and f"label_{kind}"\n\n\ndef has(it, key):\n    return hasattr(it, key)\n',
    },
  },
  ...["Foo/__hidden", "Foo"].map((symbol) => ({
    title: `stops at a mangled name, for ${symbol}`,
    symbol,
    files: { "a.py": "class Foo:\n    def __hidden(self):\n        pass\n\n\nFoo()._Foo__hidden()\n" },
    refused: /a\.py:6 .*mangled/,
  })),
  {
    title: "stops at a class whose name picks a method",
    symbol: "Foo",
    files: { "a.py": `class Foo:\n    pass\n\n\n${VISITOR}\n\nV().go(Foo.__name__)\n` },
    refused: /from a class's name/,
  },
  ...Object.entries({
    run: "#!/usr/bin/env python3\nfrom a import foo\n",
    "fast.pyx": "# cython\nfrom a import foo\n",
    "torn.py": "<<<<<<< ours\nfoo()\n=======\npass\n>>>>>>> theirs\n",
  }).map(([file, text]) => ({
    title: `stops a delete at a use in ${file}`,
    deletes: true,
    files: { "a.py": PY, [file]: text },
    refused: new RegExp(`${file}:2`),
  })),
  {
    title: "takes the attribute where a line also holds a parameter of its name",
    args: { line: 3 },
    files: {
      "a.py":
        "class A:\n    def __init__(self, foo):\n        self.«foo» = foo\n\n    def reset(self):\n        self.«foo» = 0\n",
    },
  },
  {
    title: "renames a local that is assigned twice",
    symbol: "f/foo",
    files: { "a.py": "def f(x):\n    «foo» = 1\n    print(«foo»)\n    «foo» = x.foo\n    return «foo»\n" },
  },
];
