import { TSCONFIG } from "@serena/testing";
import type { Case } from "./case.ts";

const A = "export function foo() {}\n";
const PY = "def foo():\n    pass\n";

export const DELETES: Case[] = [
  {
    title: "removes a whole statement",
    files: { "a.ts": "«export const foo = () => 1;\n|»export const k = 1;\n" },
  },
  { title: "removes a whole Python assignment", files: { "a.py": "«foo = 1\n|»K = 2\n" } },
  {
    title: "takes the doc comment and the overloads along, and ignores recursion and mentions",
    files: {
      "a.ts":
        "«/** Calls {@link foo}. */\nexport function foo(): void;\nexport function foo(n: 1): void;\nexport function foo(n?: 1) {\n  foo();\n}\n\n|»// foo was here\nexport const k = (foo: 1) => foo;\n",
      "b.ts": "export class B {\n  foo() {}\n}\nnew B().foo();\n",
      "notes.md": "About foo.\n",
    },
  },
  {
    title: "removes a property with its setter",
    symbol: "A/foo",
    files: {
      "a.py":
        "class A:\n«    @property\n    def foo(self):\n        return 1\n\n    @foo.setter\n    def foo(self, value):\n        pass\n\n|»    k = 1\n",
    },
  },
  {
    title: "refuses a function in use",
    files: { "a.ts": A, "u.ts": 'import { foo as x } from "./a";\nx();\n' },
    refused: /in use.*u\.ts\n 1 .*\n 2 /s,
  },
  {
    title: "refuses a use on the line of the definition",
    files: { "a.ts": "export const foo = 1; console.log(foo);\n" },
    refused: /in use/,
  },
  {
    title: "refuses a use in a package with its own tsconfig",
    standsAlone: true,
    files: {
      "a/a.ts": A,
      "b/u.ts": 'import { foo } from "../a/a";\nfoo();\n',
      "a/tsconfig.json": TSCONFIG,
      "b/tsconfig.json": TSCONFIG,
    },
    refused: /in use.*u\.ts\n 1 .*\n 2 /s,
  },
  {
    title: "refuses a default export that is imported under another name",
    standsAlone: true,
    files: {
      "foo-page.ts": "export default function foo() {}\n",
      "u.ts": 'import page from "./foo-page";\npage();\n',
    },
    refused: /in use.*u\.ts\n 1 /s,
  },
  {
    title: "refuses a use in a file that git ignores",
    files: { "a.py": PY, "local.py": "from .a import foo\n", ".gitignore": "local.py\n" },
    refused: /local\.py:1/,
  },
  {
    title: "refuses a call on an untyped receiver",
    symbol: "A/foo",
    files: { "a.py": "class A:\n    def foo(self):\n        pass\n\n\ndef f(x):\n    x.foo()\n" },
    refused: /may use it.*a\.py:7/s,
  },
  {
    title: "refuses an override that is called through its base",
    symbol: "B/foo",
    files: {
      "a.py":
        "class A:\n    def foo(self):\n        self.foo()\n\n\nclass B(A):\n    def foo(self):\n        pass\n",
    },
    refused: /in use/,
  },
  {
    title: "refuses a name that is looked up as a string",
    files: { "a.py": PY, "u.py": 'from . import a\n\ngetattr(a, "foo")\n' },
    refused: /u\.py:3/,
  },
  {
    title: "refuses an entry point",
    files: { "a.py": PY, "setup.cfg": "run = pkg.a:foo\n" },
    refused: /setup\.cfg:1/,
  },
  {
    title: "refuses a use in a language that is off",
    files: { "a.ts": A, "App.svelte": "<p>{foo()}</p>\n" },
    refused: /App\.svelte:1/,
  },
];
