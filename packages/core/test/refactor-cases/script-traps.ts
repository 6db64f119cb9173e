import type { Case } from "./case.ts";

const BOOK = "export interface Book {\n  foo: number;\n  title: string;\n}\n";
const stopped = (title: string, code: string, refused = /u\.ts:2/): Case => ({
  title: `stops at ${title}`,
  symbol: "Book/foo",
  files: { "a.ts": BOOK, "u.ts": `import type { Book } from "./a";\n${code}\n` },
  refused,
});

/** Code on which a rename by text, or by the language server alone, breaks the program. */
export const SCRIPT_TRAPS: Case[] = [
  ...["{ foo: number }", "Inside"].map((type) => ({
    title: `stops at a private member that is read through a cast to ${type}`,
    symbol: "Safe/foo",
    files: {
      "a.ts": "export class Safe {\n  private foo = 7;\n  get = () => this.foo;\n}\n",
      "u.ts": `import { Safe } from "./a";\nconsole.log((new Safe() as unknown as ${type}).foo);\nexport type Inside = { foo: number };\n`,
    },
    refused: /u\.ts:2.*through a cast/,
  })),
  {
    title: "tells a module's export from a member of a parameter with the module's name",
    to: "bar",
    symbol: "port",
    files: {
      "config.ts": "export const «port» = 1;\n",
      "u.ts":
        'import * as config from "./config";\nexport const f = (config: URL) => config.port;\nconsole.log(config.«port»);\n',
    },
  },
  {
    title: "renames a variable that holds a library's function",
    files: { "a.ts": "const «foo» = Object.is;\nexport const same = «foo»(1, 2);\n" },
  },
  {
    title: "passes a message that has the name in backticks",
    files: { "a.ts": 'export function «foo»() {\n  return "Call `foo` with an object";\n}\n' },
  },
  {
    title: "renames a destructured argument with its callers",
    symbol: "h/foo",
    files: { "a.ts": "export const h = ({ «foo» }: { «foo»: number }) => «foo»;\nh({ «foo»: 1 });\n" },
  },
  {
    title: "renames a component's prop from where it is destructured",
    args: { line: 2 },
    files: {
      "a.tsx":
        'type Props = { «foo»: string };\nexport const C = ({ «foo» }: Props) => <p>{«foo»}</p>;\nexport const x = <C «foo»="" />;\n',
    },
  },
  {
    title: "renames a parameter property on one line with its use",
    symbol: "Tank/foo",
    files: {
      "a.ts":
        "export class Tank { constructor(public «foo»: number) { console.log({ «foo|foo: bar» }) } }\nnew Tank(1).«foo»;\n",
    },
  },
  {
    title: "follows dynamic imports",
    files: {
      "a.ts": "export function «foo»() {}\n",
      "u.ts":
        'export const { «foo» } = await import("./a.js");\n«foo»();\nexport type T = typeof import("./a.js").«foo»;\nimport("./a.js").then((m) => m.«foo»());\n',
    },
  },
  {
    title: "stops at a class that fits an interface by shape in a file that names neither member",
    symbol: "Disk/foo",
    files: {
      "a.ts": "export class Disk {\n  foo() {}\n}\n",
      "b.ts":
        "export interface Source {\n  foo(): void;\n}\nexport const read = (source: Source) => source.foo();\n",
      "u.ts": 'import { Disk } from "./a";\nimport { read } from "./b";\nread(new Disk());\n',
    },
    refused: /add 1 error.*u\.ts:3.*allow_errors/s,
  },
  {
    title: "makes that rename with allow_errors, and lists the error",
    symbol: "Disk/foo",
    args: { allow_errors: true },
    files: {
      "a.ts": "export class Disk {\n  «foo»() {}\n}\nexport const source: { foo(): void } = new Disk();\n",
    },
    says: /1 new error:\n.*a\.ts:4/,
  },
  {
    title: "stops where an optional member meets another type's by shape",
    symbol: "Options/foo",
    files: {
      "a.ts": "export interface Options {\n  id: 1;\n  foo?: number;\n}\n",
      "b.ts": "export const run = (options: { id: 1; foo?: number }) => options.foo;\n",
      "u.ts":
        'import type { Options } from "./a";\nimport { run } from "./b";\nexport const go = (options: Options) => run(options);\n',
    },
    refused: /u\.ts:3.*structural typing/,
  },
  {
    title: "refuses to rename an override of a library's method",
    symbol: "Mine/onTick",
    shared: { "node_modules/clock/index.d.ts": "export declare class Clock {\n  onTick(): void;\n}\n" },
    files: {
      "a.ts": 'import { Clock } from "clock";\nexport class Mine extends Clock {\n  onTick() {}\n}\n',
    },
    refused: /outside the project/,
  },
  stopped("an untyped value", "export const f = (other: any) => other.foo;"),
  stopped("Pick", 'export type P = Pick<Book, "foo">;'),
  stopped(
    "a record of its keys",
    'export const r: Record<keyof Book, 1> = { title: 1, ["foo"]: 1 } as const; r["f" + "oo" as "foo"];',
  ),
  stopped("the in operator", 'export const f = (book: Book | Date) => "foo" in book;'),
  stopped(
    "a literal that is passed later",
    'const b = { foo: 1, title: "" };\nexport const book: Partial<Book> = b;',
  ),
  stopped(
    "an expected value in a test",
    "declare const equal: (a: unknown, b: unknown) => void; equal({} as Book, { foo: 1 });",
  ),
  {
    title: "renames the possible uses in the files that a glob names",
    symbol: "Book/foo",
    args: { unconfirmed: "rename", unconfirmed_glob: "u.ts" },
    files: {
      "a.ts": BOOK.replace("foo", "«foo»"),
      "u.ts": "export const f = (book: any, foo: 1) => [book.«foo», { «foo|bar: foo» }];\n",
      "v.ts": "export const f = (other: any) => other.foo;\n",
    },
    left: ["v.ts:1"],
  },
  {
    title: "stops at a name that is put together at run time",
    symbol: "Visitor/visitLeaf",
    files: {
      "a.ts":
        "export class Visitor {\n  visitLeaf() {}\n  go(kind: string) {\n    (this as any)[`visit$" +
        "{kind}`]();\n  }\n}\n",
    },
    refused: /a\.ts:4.*at run time/,
  },
  {
    title: "stops at a key of an object that is indexed",
    symbol: "table/foo",
    files: {
      "a.ts":
        "const table: Record<string, number> = { foo: 1 };\nexport const get = (key: string) => table[key];\n",
    },
    refused: /a\.ts:2.*as data/,
  },
  {
    title: "stops at the factory of a mocked module",
    files: {
      "a.ts": "export function foo() {}\n",
      "u.ts": 'declare const vi: any;\nvi.mock("./a", () => ({ foo: 1 }));\nexport {};\n',
    },
    refused: /u\.ts:2/,
  },
  {
    title: "stops where a workspace package resolves to its built types",
    symbol: "Store/foo",
    standsAlone: true,
    files: {
      "lib/src/index.ts": "export class Store {\n  foo() {}\n}\n",
      "lib/package.json": '{ "name": "lib", "types": "dist/index.d.ts" }',
      "lib/dist/index.d.ts": "export declare class Store {\n  foo(): void;\n}\n",
      "app/u.ts": 'import { Store } from "../lib";\nnew Store().foo();\n',
      ".gitignore": "dist\n",
    },
    refused: /u\.ts:2.*built or installed copy/,
  },
  {
    title: "stops at a bundler's alias",
    deletes: true,
    files: { "a.ts": "export function foo() {}\n", "u.ts": 'import { foo } from "Utils";\nfoo();\n' },
    refused: /u\.ts\n 1 import.*unconfirmed: "keep"/s,
  },
  {
    title: "stops at a script without an extension",
    deletes: true,
    files: { "a.ts": "export function foo() {}\n", run: '#!/usr/bin/env node\nrequire("./a").foo();\n' },
    refused: /run:2/,
  },
  {
    title: "stops at a decorator",
    deletes: true,
    symbol: "Api/foo",
    files: { "a.ts": "declare const Get: any;\nexport class Api {\n  @Get()\n  foo() {}\n}\n" },
    refused: /a\.ts:3.*decorator/,
  },
  {
    title: "renames a parameter, and looks at nothing beyond its function",
    symbol: "f/foo",
    files: {
      "a.ts":
        "// foo\nexport const f = function («foo»: number) {\n  return «foo»;\n};\nexport const g = (foo: any) => foo.foo;\n",
    },
    says: /^(?![\s\S]*mention).*2 places in 1 file\.[\s\S]*No new errors in 1 file/,
  },
  {
    title: "renames a local that a line picks",
    args: { line: 6 },
    files: {
      "a.ts":
        "export function f() {\n  const foo = 1;\n  return foo;\n}\nexport function g(«foo»: 1) {\n  return «foo»;\n}\n",
    },
  },
  {
    title: "renames a member of a type alias",
    symbol: "Props/foo",
    files: {
      "a.ts": "export type Props = { «foo»: string };\nexport const f = (props: Props) => props.«foo»;\n",
    },
  },
  {
    title: "renames a JSDoc typedef",
    symbol: "Foo",
    files: {
      "a.js":
        "/** @typedef {{ a: number }} «Foo» */\n\n/** @param {«Foo»} x */\nexport const f = (x) => x.a;\n",
    },
  },
  {
    title: "renames an inherited member by the name of the child",
    symbol: "Child/foo",
    files: {
      "b.ts": 'import { Base } from "./a";\nexport class Child extends Base {}\nnew Child().«foo»();\n',
      "a.ts": "export class Base {\n  «foo»() {}\n}\n",
    },
  },
];
