import type { Case } from "./case.ts";

export const PYTHON_MOVES: Case[] = [
  {
    title: "a module, into a new package, with every form of import",
    movesFile: ["pkg/a.py", "pkg/sub/z.py"],
    files: {
      "pkg/a.py → pkg/sub/z.py": "from «.|..»base import base\n\nfoo = base + 1\n",
      "→ pkg/sub/__init__.py": "",
      "pkg/__init__.py": 'from .«a|sub.z» import foo\n\n__all__ = ["foo"]\n',
      "pkg/base.py": "base = 1\n",
      "absolute.py": "from @dir.pkg.«a|sub.z» import foo\n\nprint(foo)\n",
      "whole.py": "import @dir.pkg.«a|sub.z»\n\nprint(@dir.pkg.«a|sub.z».foo)\n",
      "module.py": "from @dir.pkg«|.sub» import «|z as »a\n\nprint(a.foo)\n",
      "test_it.py": 'from unittest.mock import patch\n\nwith patch("@dir.pkg.«a|sub.z».foo", 2):\n    pass\n',
    },
    says: /^Moved .*\n[\s\S]*No new errors/,
  },
  {
    title: "a package",
    movesFile: ["pkg/old", "pkg/new"],
    files: {
      "pkg/old/a.py → pkg/new/a.py": "from ..base import base\nfrom .b import b\n\nfoo = base + b\n",
      "pkg/old/b.py → pkg/new/b.py": "b = 1\n",
      "pkg/old/__init__.py → pkg/new/__init__.py": "",
      "pkg/__init__.py": "",
      "pkg/base.py": "base = 1\n",
      "use.py": "from @dir.pkg.«old|new».a import foo\n\nprint(foo)\n",
    },
  },
  {
    title: "a module that finds a file beside itself is refused",
    movesFile: ["a.py", "lib/a.py"],
    files: {
      "a.py": 'from pathlib import Path\n\nfoo = Path(__file__).with_name("data.txt")\n',
      "data.txt": "x\n",
    },
    refused: /__file__/,
  },
  {
    title: "a function, to a new module, with its imports, __all__ and a patch target",
    movesTo: "pkg/new.py",
    files: {
      "pkg/a.py":
        '«import os\n|»import sys\n\n__all__ = [«"foo", |»"rest"]\n\n\n«def foo():\n    """Where we are."""\n    return os.getcwd() + sys.platform\n\n\n|»def rest():\n    return sys.argv\n',
      "→ pkg/new.py":
        'import os\nimport sys\n\n\ndef foo():\n    """Where we are."""\n    return os.getcwd() + sys.platform\n',
      "pkg/__init__.py": "from .a import «foo, |»rest\n«|from .new import foo\n»",
      "use.py": "from @dir.pkg.«a|new» import foo as f\n\nprint(f())\n",
      "test_it.py": 'from unittest.mock import patch\n\nwith patch("@dir.pkg.«a|new».foo"):\n    pass\n',
    },
  },
  {
    title: "a decorated class that its old module still uses",
    symbol: "Foo",
    movesTo: "pkg/model.py",
    files: {
      "pkg/a.py":
        "«from dataclasses import dataclass\n\n\n@dataclass\nclass Foo:\n    n: int|from .model import Foo»\n\n\ndef make():\n    return Foo(1)\n",
      "→ pkg/model.py": "from dataclasses import dataclass\n\n\n@dataclass\nclass Foo:\n    n: int\n",
      "pkg/__init__.py": "",
    },
  },
  {
    title: "a function that is used through its module",
    movesTo: "pkg/tools.py",
    files: {
      "pkg/a.py": "«def foo():\n    pass\n\n\n|»rest = 1\n",
      "→ pkg/tools.py": "def foo():\n    pass\n",
      "pkg/__init__.py": "",
      "use.py": "from @dir.pkg import «a|tools»\n\n«a|tools».foo()\n",
    },
  },
  {
    title: "a class that would close an import cycle is refused",
    symbol: "Foo",
    movesTo: "pkg/b.py",
    files: {
      "pkg/a.py": "class Base: ...\n\n\nclass Foo(Base): ...\n\n\ndef run():\n    return Foo()\n",
      "pkg/__init__.py": "",
    },
    refused:
      /import cycle loads: .*a\.py → .*b\.py → .*a\.py|import cycle loads: .*b\.py → .*a\.py → .*b\.py/,
  },
  {
    title: "a function that assigns a global is refused",
    movesTo: "b.py",
    files: { "a.py": "calls = 0\n\n\ndef foo():\n    global calls\n    calls += 1\n" },
    refused: /calls/,
  },
  {
    title: "a delete takes the imports that only it used",
    deletes: true,
    files: {
      "a.py":
        "«import os\n|»from sys import argv«, platform|»\n\n\n«def foo():\n    return os.sep + platform\n\n\n|»print(argv)\n",
    },
  },
];
