import type { Case } from "./case.ts";

const PACKAGE = { "pkg/__init__.py": "" };
const FOO = "def foo():\n    pass\n";
const LEAVES = `«${FOO}\n\n|»rest = 1\n`;

export const PYTHON_MOVE_TRAPS: Case[] = [
  {
    title: "a module whose new package would load a file that needs it half-loaded is refused",
    movesFile: ["pkg/kinds.py", "pkg/engine/kinds.py"],
    files: {
      "pkg/kinds.py": "foo = 1\n",
      "pkg/__init__.py": "from . import tree\n",
      "pkg/tree.py": "from . import kinds\n\n\nclass Node:\n    kind = kinds.foo\n",
      "pkg/engine/__init__.py": "from . import group\n",
      "pkg/engine/group.py": "from .. import tree\n\nKINDS = [tree.Node]\n",
    },
    refused: /Node would not be defined yet when this import cycle loads: .*tree\.py → /,
  },
  {
    title: "a module that __all__ names, and that a test runs, with a message that spells it",
    movesFile: ["pkg/cli.py", "pkg/main.py"],
    files: {
      "pkg/cli.py → pkg/main.py": '"""Not ``cli.py`` itself."""\n\nfoo = "Pass a " "@dir.pkg.cli.Command."\n',
      "pkg/__init__.py": '__all__ = ["«cli|main»"]\n',
      "test_it.py": 'import sys\n\nrun = [sys.executable, "-m", "@dir.pkg.«cli|main»"]\n',
    },
  },
  {
    title: "a module that would overwrite a name of its package is refused",
    movesFile: ["pkg/other.py", "pkg/table.py"],
    files: {
      "pkg/other.py": FOO,
      "pkg/api.py": "def table():\n    pass\n",
      "pkg/__init__.py": "from .api import table\n",
    },
    refused: /__init__\.py:1 .*overwrite this table/,
  },
  {
    title: "a function whose new module would overwrite a starred name is refused",
    movesTo: "pkg/table.py",
    files: {
      "pkg/other.py": FOO,
      "pkg/api.py": "def table():\n    pass\n",
      "pkg/__init__.py": "from .api import *\n",
    },
    refused: /__init__\.py:1 .*overwrite this table/,
  },
  {
    title: "a function whose annotation has another meaning at run time",
    movesTo: "pkg/b.py",
    files: {
      "pkg/a.py":
        "from typing import TYPE_CHECKING\n\nif TYPE_CHECKING:\n    from os import PathLike as P\nelse:\n    P = str\n«\n\ndef foo(p: P):\n    return p\n|»",
      "→ pkg/b.py": "from .a import P\n\n\ndef foo(p: P):\n    return p\n",
      ...PACKAGE,
    },
  },
  {
    title: "a function whose type is imported under a TYPE_CHECKING with a comment",
    movesTo: "pkg/b.py",
    files: {
      "pkg/a.py":
        'from typing import TYPE_CHECKING\n\nif TYPE_CHECKING:  # no cover\n    from os import PathLike\n\nrest: "PathLike"\n«\n\ndef foo(p: "PathLike"):\n    return p\n|»',
      "→ pkg/b.py":
        'from typing import TYPE_CHECKING\n\nif TYPE_CHECKING:\n    from os import PathLike\n\n\ndef foo(p: "PathLike"):\n    return p\n',
      ...PACKAGE,
    },
  },
  {
    title: "a function whose type is defined only under TYPE_CHECKING",
    movesTo: "pkg/b.py",
    files: {
      "pkg/a.py":
        'from typing import TYPE_CHECKING\n\nif TYPE_CHECKING:\n    Ints = list[int]\n«\n\ndef foo(p: "Ints"):\n    return p\n|»',
      "→ pkg/b.py":
        'from typing import TYPE_CHECKING\n\nif TYPE_CHECKING:\n    from .a import Ints\n\n\ndef foo(p: "Ints"):\n    return p\n',
      ...PACKAGE,
    },
  },
  ...Object.entries({
    "only at run time":
      "from typing import TYPE_CHECKING\n\nif not TYPE_CHECKING:\n    import json\nelse:\n    json = None\n",
    "from either of two modules": "try:\n    import pickle as json\nexcept ImportError:\n    import json\n",
    "and then replaced": "import json\n\njson = json.decoder\n",
    "on both ways through a try": "try:\n    import json\nexcept ImportError:\n    json = None\n",
  }).map(([how, head]) => ({
    title: `a function that needs a name which is imported ${how}`,
    movesTo: "pkg/b.py",
    files: {
      "pkg/a.py": `${head}«\n\ndef foo():\n    return json\n|»`,
      "→ pkg/b.py": "from .a import json\n\n\ndef foo():\n    return json\n",
      ...PACKAGE,
    },
  })),
  ...Object.entries({
    "an if": 'import os\n\nif os.getenv("A"):\n    import json\n',
    "a try": "try:\n    import json\nexcept ImportError:\n    pass\n",
  }).map(([statement, head]) => ({
    title: `a function that needs a name which ${statement} may leave undefined is refused`,
    movesTo: "pkg/b.py",
    files: { "pkg/a.py": `${head}\n\ndef foo():\n    return json\n`, ...PACKAGE },
    refused: /json is not always defined/,
  })),
  ...["try:\n    table = 1\nfinally:\n    pass\n", "chair, table = 1, 2\n"].map((init) => ({
    title: `a module that would overwrite the name in ${JSON.stringify(init)} is refused`,
    movesFile: ["pkg/other.py", "pkg/table.py"] as [string, string],
    files: { "pkg/other.py": FOO, "pkg/__init__.py": init },
    refused: /overwrite this table/,
  })),
  {
    title: "a fixture that a test asks for is refused",
    movesTo: "conftest.py",
    files: { "test_a.py": `import pytest\n\n\n@pytest.fixture\n${FOO}\n\ndef test_it(foo):\n    pass\n` },
    refused: /is a pytest fixture.*conftest\.py.*test_a\.py:9/s,
  },
  {
    title: "a module whose name a test expects in a repr is refused",
    movesFile: ["pkg/a.py", "pkg/b.py"],
    files: {
      "pkg/a.py": "class Foo: ...\n",
      ...PACKAGE,
      "test_it.py": 'import @dir.pkg\n\nwanted = "<@dir.pkg.a.Foo object>"\n',
    },
    refused: /test_it\.py:3 .*module's name/,
  },
  {
    title: "a module that is an entry point, and that the project's settings list",
    movesFile: ["pkg/cli.py", "pkg/main.py"],
    files: {
      "pkg/cli.py → pkg/main.py": FOO,
      ...PACKAGE,
      "use.py": "import @dir.pkg.«cli|main»\n",
      "pyproject.toml":
        '[project.scripts]\nrun = "@dir.pkg.«cli|main»:foo"\n\n[tool.lint]\nskip = ["pkg/«cli|main».py"]\n',
    },
  },
  {
    title: "a file that is found by its name is refused",
    movesFile: ["pkg/__main__.py", "pkg/run.py"],
    files: { "pkg/__main__.py": FOO, ...PACKAGE },
    refused: /found by its name/,
  },
  {
    title: "a stub without its module is refused",
    movesFile: ["pkg/a.pyi", "pkg/b.pyi"],
    files: { "pkg/a.pyi": "foo: int\n", "pkg/a.py": "foo = 1\n", ...PACKAGE },
    refused: /a\.py belongs to it/,
  },
  {
    title: "a function that needs its old module, which needs it, imports when it is called",
    movesTo: "pkg/b.py",
    files: {
      "pkg/a.py":
        '«|from .b import foo\n\n\n»def helper():\n    return 1\n\n\n«def foo():\n    """Helps."""\n    return helper()\n\n\n|»def run():\n    return foo()\n',
      "→ pkg/b.py": 'def foo():\n    """Helps."""\n    from .a import helper\n\n    return helper()\n',
      ...PACKAGE,
    },
    says: /inside its functions[\s\S]*No new errors/,
  },
  {
    title: "a function that is called while its target is half loaded is refused",
    movesTo: "pkg/b.py",
    files: {
      "pkg/a.py": `${FOO}\n\ndef make():\n    return foo()\n\n\nmade = make()\n`,
      "pkg/b.py": "from . import a\n\n\ndef later():\n    return a.made\n",
      ...PACKAGE,
    },
    refused: /foo\d+ would not be defined yet/,
  },
  {
    title: "a generic class whose name is in a repr, and in the type of an annotation",
    symbol: "Foo",
    movesTo: "pkg/b.py",
    files: {
      "pkg/a.py":
        'from typing import Generic, TypeVar\n\nT = TypeVar("T")\n\n\nclass Base(Generic[T]): ...\n«\n\nclass Foo(Base[int]): ...\n|»',
      "→ pkg/b.py": "from @dir.pkg.a import Base\n\n\nclass Foo(Base[int]): ...\n",
      ...PACKAGE,
      "test_it.py": 'from @dir.pkg import a\n\nx: a.Base = a.Base()\nwanted = "<Foo(n=1)>"\n',
    },
  },
  {
    title: "a function whose new module's name is a word in a comment, or a variable",
    movesTo: "pkg/here.py",
    files: {
      "pkg/a.py": LEAVES,
      "→ pkg/here.py": FOO,
      ...PACKAGE,
      "prose.py": "from @dir.pkg import «a|here»\n\n«a|here».foo()  # Called here\n",
      "taken.py": "from @dir.pkg import «a|here as here_module»\n\nhere = «a|here_module».foo()\n",
      "late.py": "def run():\n    from @dir.pkg import «a|here»\n\n    «a|here».foo()\n",
    },
  },
  {
    title: "a function with lazy annotations, a guarded import and a relative one inside",
    movesTo: "pkg/sub/b.py",
    files: {
      "pkg/a.py":
        'from __future__ import annotations\n«\nfrom typing import TYPE_CHECKING\n\nif TYPE_CHECKING:\n    from decimal import Decimal\n    from fractions import Fraction\n\n\ndef foo(n: Decimal, m: Fraction):\n    from .base import base\n\n    return base\n|»\n\nrest = "Decimal is a word"\n',
      "pkg/sub/b.py":
        "«|from __future__ import annotations\n\n»import os\n«|from typing import TYPE_CHECKING\n\nif TYPE_CHECKING:\n    from decimal import Decimal\n    from fractions import Fraction\n»\nb = os.sep\n«|\n\ndef foo(n: Decimal, m: Fraction):\n    from ..base import base\n\n    return base\n»",
      "pkg/base.py": "base = 1\n",
      "pkg/sub/__init__.py": "",
      ...PACKAGE,
    },
  },
  {
    title: "a function whose import has an alias that the target gives to another module",
    movesTo: "b.py",
    files: {
      "a.py":
        "«import json as codec\n\n\ndef foo():\n    return codec.dumps(1)\n\n\n|»def rest(codec):\n    return codec\n",
      "b.py":
        "import pickle as codec\n«|import json as codec2\n»\nb = codec.dumps(1)\n«|\n\ndef foo():\n    return codec2.dumps(1)\n»",
    },
  },
  {
    title: "a function that would hide a built-in in its target is refused",
    symbol: "ascii",
    movesTo: "b.py",
    files: { "a.py": "def ascii(n):\n    return n\n", "b.py": "b = ascii(1)\n" },
    refused: /would hide another ascii/,
  },
  {
    title: "a variable that its module fills afterwards is refused",
    movesTo: "pkg/b.py",
    files: { "pkg/a.py": 'foo = {}\nfoo["a"] = 1\n', ...PACKAGE, "use.py": "from @dir.pkg.a import foo\n" },
    refused: /may set it up/,
  },
  {
    title: "a variable that another module assigns, and its own reads, is refused",
    movesTo: "pkg/b.py",
    files: {
      "pkg/a.py": "foo: int = 1\n\n\ndef read():\n    return foo\n",
      ...PACKAGE,
      "use.py": "from @dir.pkg import a\n\na.foo = 2\n",
    },
    refused: /use\.py:3/,
  },
  {
    title: "a function whose helper a test replaces on the module is refused",
    movesTo: "pkg/b.py",
    files: {
      "pkg/a.py": "def bar():\n    pass\n\n\ndef foo():\n    bar()\n",
      ...PACKAGE,
      "test_it.py": 'from unittest.mock import patch\n\nfrom @dir.pkg import a\n\npatch.object(a, "bar")\n',
    },
    refused: /no longer see this replacement/,
  },
  {
    title: "text in an unknown encoding is refused",
    movesTo: "b.py",
    encode: (text) => Buffer.from(text, "latin1"),
    files: { "a.py": '# coding: cp1251\nfoo = "é"\n' },
    refused: /not ASCII/,
  },
];
