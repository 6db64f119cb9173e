import { TSCONFIG } from "@serena/testing";
import type { Case } from "./case.ts";

export const A = "export function «foo»() {}\n";
export const U = 'import { «foo» } from "./a";\n«foo»();\n';

export const SCRIPT_RENAMES: Case[] = [
  { title: "renames in every file as the first call", files: { "a.ts": A, "u.ts": U }, left: [] },
  {
    title: "counts columns and lines past emoji and line separators",
    files: {
      "a.ts": 'const e = "😀😀"; export function «foo»() {}\nconsole.log("😀", «foo»(), e, "foo");\n',
      "u.ts":
        'import { «foo» } from "./a";\nimport * as a from "./a";\nconst s = "\u2028";\nconsole.log("😀😀", a.«foo»(), { foo: s }.foo);\n«foo»();\n',
    },
  },
  {
    title: "keeps a BOM and mixed line endings",
    files: { "a.ts": `\ufeff${A}`, "u.ts": '\ufeffimport { «foo» } from "./a";\r\n// é\n«foo»();\r«foo»();' },
  },
  {
    title: "keeps bytes that are not UTF-8",
    files: { "a.ts": A, "u.ts": `${U}console.log("crème brûlée", «foo»());\n` },
    encode: (text) => Buffer.from(text, "latin1"),
  },
  {
    title: "renames overloads together, whichever is named",
    symbol: "foo[1]",
    files: {
      "a.ts":
        "export function «foo»(): void;\nexport function «foo»(a: 1): void;\nexport function «foo»(a?: 1) {}\n",
      "u.ts": U,
    },
  },
  {
    title: "renames a type, a value and an augmentation that share a name",
    symbol: "Foo",
    files: {
      "a.ts": "export interface «Foo» {\n  a: 1;\n}\nexport const «Foo» = { a: 1 };\n",
      "u.ts": 'import { «Foo» } from "./a";\nexport const x: «Foo» = { a: 1, b: «Foo».a };\n',
      "m.ts": 'export {};\ndeclare module "./a" {\n  interface «Foo» {\n    b: number;\n  }\n}\n',
    },
  },
  {
    title: "follows re-exports, aliases, namespaces and default imports",
    files: {
      "a.ts": `${A}export default «foo»;\n`,
      "b.ts": 'export { «foo», «foo» as other } from "./a";\n',
      "c.ts": 'export * from "./b";\n',
      "u.ts":
        'import { «foo» as x, other } from "./c";\nimport * as c from "./c";\nconst o = { foo: 1 };\nx.call(o.foo);\nother();\nc.«foo»();\nc["«foo»"]();\nconst { «foo» } = c;\n«foo»();\n',
    },
  },
  {
    title: "renames links in doc comments where the name is in scope",
    files: {
      "a.ts": `/** See {@link «foo»}. */\n${A}`,
      "index.ts": 'export * from "./a";\n',
      "u.ts": 'import { «foo» } from ".";\n/** Like {@link «foo»}. */\nexport const f = () => «foo»();\n',
      "v.ts": "/** Unlike {@link foo}. */\nexport const g = 1;\n",
    },
    says: /1 mention in comments/,
  },
  {
    title: "drops an alias that becomes the name",
    files: { "a.ts": A, "u.ts": 'import { «foo as bar|bar» } from "./a";\nbar();\n' },
  },
  {
    title: "leaves locals, members and other modules' symbols, and counts comments and documents",
    files: {
      "a.ts": `/** See {@link «foo»}. */\n${A}// foo is old\n`,
      "u.ts": `${U}export const f = (foo: number) => foo + 1;\nexport class K { foo() { «foo»(); this.foo(); } }\nnew K().foo();\n`,
      "b.ts": "export const foo = 1;\n",
      "v.ts": 'import { foo } from "./b";\nconsole.log(foo);\n',
      "notes.md": "Call foo.\n",
    },
    says: /2 mentions in comments and text/,
  },
  {
    title: "keeps the key when a variable in shorthand is renamed",
    files: {
      "a.ts": "export const «foo» = 1;\nexport const o = { «foo|foo: bar» };\nconsole.log(o.foo, «foo»);\n",
    },
    symbol: "/foo",
  },
  {
    title: "keeps the variable when a property in shorthand is renamed",
    symbol: "Box/foo",
    files: {
      "a.ts": "export interface Box {\n  «foo»: number;\n}\n",
      "u.ts":
        'import type { Box } from "./a";\nexport const make = (foo: number): Box => ({ «foo|bar: foo» });\nexport const one: Box = { «foo»: 1 };\nexport function read(box: Box) {\n  const { «foo|bar: foo» } = box;\n  const { «foo»: other = 2 } = box;\n  return foo + other + box.«foo» + box["«foo»"];\n}\nexport const get = ({ «foo|bar: foo» = 1 }: Box) => foo;\nexport type T = Box["«foo»"];\n',
    },
  },
  {
    title: "keeps the property when a destructured variable is renamed",
    symbol: "/foo",
    files: {
      "a.ts": "const o = { foo: 1 };\nexport const { «foo|foo: bar» } = o;\nconsole.log(o.foo, «foo»);\n",
      "u.ts": 'import { «foo» } from "./a";\nconsole.log(«foo»);\n',
    },
  },
  {
    title: "renames a key that is written in shorthand",
    symbol: "o/foo",
    files: {
      "a.ts":
        "const foo = 1;\nexport const o = { «foo|bar: foo» };\nconsole.log(foo);\nconsole.log(o.«foo», foo);\n",
    },
  },
  {
    title: "follows CommonJS exports",
    symbol: "/foo",
    files: {
      "a.js": "function «foo»() {}\nmodule.exports = { «foo» };\n",
      "b.js": 'const { «foo» } = require("./a");\nexports.«foo» = «foo»;\n',
      "u.js":
        'const { «foo» } = require("./b");\nconst a = require("./a");\n«foo»();\na.«foo»();\nrequire("./a").«foo»();\n',
    },
  },
  {
    title: "renames a declaration file with its module",
    files: { "a.js": A, "a.d.ts": "export declare function «foo»(): void;\n", "u.ts": U },
  },
  {
    title: "renames JSX tags",
    symbol: "Foo",
    files: {
      "a.tsx": "export const «Foo» = () => <p>Foo</p>;\nexport const x = <«Foo»><«Foo» /></«Foo»>;\n",
    },
  },
  {
    title: "refuses to turn a JSX tag into an HTML element",
    symbol: "Foo",
    to: "bar",
    files: { "a.tsx": "export const Foo = () => <p />;\nexport const x = <Foo />;\n" },
    refused: /HTML element/,
  },
  {
    title: "reaches packages that have a tsconfig each",
    standsAlone: true,
    files: {
      "a/a.ts": A,
      "b/u.ts": 'import { «foo» } from "../a/a";\n«foo»();\n',
      "c/u.ts": 'import * as a from "../a/a";\na.«foo»();\n',
      ...Object.fromEntries(["a", "b", "c"].map((name) => [`${name}/tsconfig.json`, TSCONFIG])),
    },
  },
  {
    title: "reaches implementations in another package",
    standsAlone: true,
    symbol: "I/foo",
    files: {
      "a/a.ts": "export interface I {\n  «foo»(): void;\n}\n",
      "b/u.ts":
        'import type { I } from "../a/a";\nexport class B implements I {\n  «foo»() {}\n}\nnew B().«foo»();\nexport const i: I = { «foo»: () => {} };\ni.«foo»();\n',
      "a/tsconfig.json": TSCONFIG,
      "b/tsconfig.json": TSCONFIG,
    },
  },
  { title: "works without a tsconfig", standsAlone: true, files: { "a.ts": A, "u.ts": U } },
  {
    title: "follows an import of a workspace package that is not installed, when told to",
    args: { unconfirmed: "rename", unconfirmed_glob: "u.ts" },
    files: {
      "a/src/index.ts": A,
      "a/package.json": '{ "name": "@shop/price", "main": "dist/index.js" }',
      "b/u.ts": 'import { «foo» } from "@shop/price";\n«foo»();\n',
      "b/v.ts": 'import { foo } from "some-library";\nfoo();\n',
    },
  },
  {
    title: "refuses while an import cannot be followed",
    files: { "a.ts": A, "u.ts": 'import { foo } from "~/a";\nfoo();\n' },
    refused: /no language server can tell.*u\.ts\n 1 import/s,
  },
  {
    title: "follows an import from a folder that Serena skips",
    files: {
      "a.ts": A,
      "build/u.ts": U.replace("./a", "../a"),
      "dist/out.js": "function foo() {}\nfoo();\n",
    },
  },
  {
    title: "renames in a file that git ignores, and says so",
    files: { "a.ts": A, "local.ts": U, ".gitignore": "local.ts\n" },
    says: /Ignored by git.*local\.ts/,
  },
  {
    title: "refuses while a language that is off may use it",
    files: { "a.ts": A, "App.vue": `<script setup>\n${U}</script>\n` },
    refused: /App\.vue\n 2 .*\n 3 /,
  },
];
