import type { Case } from "./case.ts";

const ALIASES = JSON.stringify({
  compilerOptions: {
    strict: true,
    module: "esnext",
    moduleResolution: "bundler",
    paths: { "@/*": ["./src/*"] },
    types: [],
  },
});

export const SCRIPT_MOVES: Case[] = [
  {
    title: "a file, with its own imports, its importers, a barrel and a dynamic import",
    movesFile: ["a.ts", "lib/z.ts"],
    files: {
      "a.ts → lib/z.ts": 'import { base } from "«./|../»base.js";\nexport const foo = base + 1;\n',
      "base.ts": "export const base = 1;\n",
      "index.ts": 'export * from "./«a|lib/z».js";\n',
      "use.ts":
        "import { foo } from './«a|lib/z».js';\nexport const later = () => import(\"./«a|lib/z».js\").then(() => foo);\n",
      "far.ts": 'import { foo } from "./index.js";\nconsole.log(foo);\n',
    },
    says: /^Moved .*\n[\s\S]*No new errors/,
  },
  {
    title: "a folder, whose files go on importing each other",
    movesFile: ["old", "deep/new"],
    files: {
      "old/a.ts → deep/new/a.ts":
        'import { b } from "./b.js";\nimport { c } from "«..|../..»/c.js";\nexport const foo = b + c;\n',
      "old/b.ts → deep/new/b.ts": "export const b = 1;\n",
      "old/notes.txt → deep/new/notes.txt": "kept\n",
      "c.ts": "export const c = 1;\n",
      "use.ts": 'import { foo } from "./«old|deep/new»/a.js";\nconsole.log(foo);\n',
    },
  },
  {
    title: "a file that is imported through an alias and without an extension",
    standsAlone: true,
    movesFile: ["src/util.ts", "src/text/util.ts"],
    files: {
      "src/util.ts → src/text/util.ts": "export const foo = 1;\n",
      "tsconfig.json": ALIASES,
      "src/pages/a.ts": 'import { foo } from "@/«|text/»util";\nexport const a = foo;\n',
      "src/b.ts": 'import { foo } from "./«|text/»util";\nexport const b = foo;\n',
    },
  },
  {
    title: "a file that a test mocks, with CRLF",
    movesFile: ["a.ts", "lib/a.ts"],
    encode: (text) => Buffer.from(text.replaceAll("\n", "\r\n")),
    files: {
      "a.ts → lib/a.ts": "export const foo = 1;\n",
      "a.test.ts":
        'import { foo } from "./«|lib/»a.js";\ndeclare const vi: { mock(path: string): void };\nvi.mock("./«|lib/»a.js");\nconsole.log(foo);\n',
    },
  },
  {
    title: "a file that a manifest names is refused",
    movesFile: ["cli.ts", "bin/cli.ts"],
    files: {
      "cli.ts": "export const foo = 1;\n",
      "package.json": '{ "type": "module", "scripts": { "start": "tsx ./cli.ts" } }\n',
    },
    refused: /package\.json[\s\S]*unconfirmed/,
  },
  {
    title: "a file that a manifest names, when the caller says so",
    movesFile: ["cli.ts", "bin/cli.ts"],
    args: { unconfirmed: "rename" },
    files: {
      "cli.ts → bin/cli.ts": "export const foo = 1;\n",
      "package.json": '{ "type": "module", "scripts": { "start": "tsx ./«|bin/»cli.ts" } }\n',
    },
  },
  {
    title: "a file that finds another beside itself is refused",
    movesFile: ["a.ts", "lib/a.ts"],
    files: {
      "a.ts": 'export const foo = new URL(["data", "txt"].join("."), import.meta.url);\n',
      "data.txt": "x\n",
    },
    refused: /import\.meta\.url/,
  },
  {
    title: "a file onto another is refused",
    movesFile: ["a.ts", "b.ts"],
    files: { "a.ts": "export const foo = 1;\n", "b.ts": "export const b = 1;\n" },
    refused: /b\.ts exists already/,
  },
  {
    title: "a function, to a new file, with the imports that only it used",
    movesTo: "lib/new.ts",
    files: {
      "a.ts":
        'import { «one, |»two } from "./base.js";\n«import type { Size } from "./base.js";\n|»\n«/** Doubles. */\nexport function foo(size: Size) {\n  return size * one * two;\n}\n\n|»export const rest = two;\n',
      "→ lib/new.ts":
        'import { one, two } from "../base.js";\nimport type { Size } from "../base.js";\n\n/** Doubles. */\nexport function foo(size: Size) {\n  return size * one * two;\n}\n',
      "base.ts": "export const one = 1;\nexport const two = 2;\nexport type Size = number;\n",
      "use.ts":
        'import { «foo, |»rest } from "./a.js";\n«|import { foo } from "./lib/new.js";\n»console.log(foo(rest));\n',
      "alias.ts": 'import { foo as f } from "./«a|lib/new».js";\nconsole.log(f(1));\n',
      "index.ts": 'export { foo } from "./«a|lib/new».js";\n',
    },
    says: /^Moved foo\d+ to .*new\.ts, and updated imports in 3 other files\./,
  },
  {
    title: "a function that its old file still uses, and that needs a private one",
    movesTo: "b.ts",
    files: {
      "a.ts":
        '«|import { foo } from "./b.js";\n\n»«|export »function helper() {\n  return 1;\n}\n\n«function foo() {\n  return helper();\n}\n\n|»export const run = () => foo();\n',
      "b.ts":
        '«|import { helper } from "./a.js";\n\n»export const b = 1;\n«|\nexport function foo() {\n  return helper();\n}\n»',
    },
  },
  {
    title: "a type, which a barrel passes on with a star",
    symbol: "Foo",
    movesTo: "types.ts",
    files: {
      "a.ts": "«export interface Foo {\n  n: number;\n}\n\n|»export const a = 1;\n",
      "→ types.ts": "export interface Foo {\n  n: number;\n}\n",
      "index.ts": 'export * from "./a.js";\n«|export type { Foo } from "./types.js";\n»',
      "use.ts": 'import type { Foo } from "./index.js";\nexport const x: Foo = { n: 1 };\n',
    },
  },
  {
    title: "a function that is used through its module",
    movesTo: "tools.ts",
    files: {
      "a.ts": "«export function foo() {}\n\n|»export const a = 1;\n",
      "→ tools.ts": "export function foo() {}\n",
      "use.ts":
        'import * as all from "./a.js";\n«|import { foo } from "./tools.js";\n»«all.|»foo();\nconsole.log(all.a);\n',
    },
  },
  {
    title: "a function, into the file that imported it",
    movesTo: "use.ts",
    files: {
      "a.ts": "«export const foo = () => 1;\n\n|»export const a = 1;\n",
      "use.ts":
        'import { a«, foo|» } from "./a.js";\n\n«|export const foo = () => 1;\n\n»console.log(a, foo());\n',
    },
  },
  {
    title: "a class whose base would not be loaded yet is refused",
    symbol: "Foo",
    movesTo: "child.ts",
    files: {
      "a.ts": "export class Base {}\n\nexport class Foo extends Base {}\n\nexport const one = new Foo();\n",
    },
    refused:
      /import cycle loads: .*a\.ts → .*child\.ts → .*a\.ts|import cycle loads: .*child\.ts → .*a\.ts → .*child\.ts/,
  },
  {
    title: "a function that assigns a variable of its file is refused",
    movesTo: "b.ts",
    files: { "a.ts": "let calls = 0;\n\nexport function foo() {\n  return ++calls;\n}\n" },
    refused: /calls/,
  },
  {
    title: "a function whose helper's name is taken in the target",
    movesTo: "b.ts",
    files: {
      "a.ts": "«|export »const limit = 1;\n«\nexport const foo = () => limit;\n|»",
      "b.ts":
        '«|import { limit as limit2 } from "./a.js";\n\n»export const limit = 2;\n«|\nexport const foo = () => limit2;\n»',
    },
  },
  {
    title: "a function whose own name is taken in the target is refused",
    movesTo: "b.ts",
    files: { "a.ts": "export const foo = () => 1;\n", "b.ts": "export const foo = 2;\n" },
    refused: /foo\d+ means something else in/,
  },
  {
    title: "a method is refused",
    symbol: "A/foo",
    movesTo: "b.ts",
    files: { "a.ts": "export class A {\n  foo() {}\n}\n" },
    refused: /only a top-level symbol/,
  },
  {
    title: "a delete takes the imports that only it used",
    deletes: true,
    files: {
      "a.ts":
        'import { «one, |»two } from "./base.js";\n«import * as base from "./base.js";\n|»import "./base.js";\n\n«export const foo = () => one + two + base.one;\n\n|»export const rest = two;\n',
      "base.ts": "export const one = 1;\nexport const two = 2;\n",
    },
  },
];
