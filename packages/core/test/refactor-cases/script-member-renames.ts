import type { Case } from "./case.ts";

export const SCRIPT_MEMBER_RENAMES: Case[] = [
  {
    title: "renames a private field of one class",
    symbol: "A/#foo",
    to: "#bar",
    files: {
      "a.ts":
        "export class A {\n  «#foo» = 1;\n  foo = 2;\n  same(o: A) {\n    return «#foo» in o && o.«#foo» === this.«#foo» + this.foo;\n  }\n}\nexport class B {\n  #foo = 1;\n}\n",
    },
  },
  {
    title: "renames a getter with its setter",
    symbol: "A/foo",
    files: {
      "a.ts":
        "export class A {\n  get «foo»() {\n    return 1;\n  }\n  set «foo»(foo) {}\n}\nnew A().«foo» = new A().«foo»;\n",
    },
  },
  {
    title: "renames a parameter property",
    symbol: "A/foo",
    files: {
      "a.ts":
        "export class A {\n  constructor(readonly «foo»: number) {\n    console.log({ «foo|foo: bar» }, this.«foo»);\n  }\n}\nnew A(1).«foo»;\n",
    },
  },
  {
    title: "renames an enum member",
    symbol: "E/Foo",
    files: {
      "a.ts": "export enum E {\n  «Foo» = 1,\n  Next = «Foo» + 1,\n}\nexport const e: E.«Foo» = E.«Foo»;\n",
    },
  },
  {
    title: "renames a method with its interfaces and their other implementations",
    symbol: "A/foo",
    files: {
      "a.ts": 'import type { I } from "./i";\nexport class A implements I {\n  «foo»() {}\n}\n',
      "i.ts":
        "export interface I {\n  «foo»(): void;\n}\nexport interface J {\n  «foo»(): void;\n}\nexport const call = (j: J) => j.«foo»();\n",
      "b.ts":
        'import type { I, J } from "./i";\nexport class B implements I, J {\n  «foo»() {}\n}\nexport const j: J = { «foo»() {} };\nexport class Other {\n  foo() {}\n}\nnew Other().foo();\n',
    },
    left: [],
  },
  {
    title: "renames the members that one use reaches through a union",
    symbol: "A/foo",
    files: {
      "a.ts":
        "export class A {\n  a = 1;\n  «foo»() {}\n}\nexport class B {\n  b = 1;\n  «foo»() {}\n}\nexport const f = (x: A | B) => x.«foo»();\nnew B().«foo»();\n",
    },
    says: /Renamed with it: B\/foo/,
  },
  {
    title: "keeps a use on an untyped receiver when told to, and lists it",
    args: { unconfirmed: "keep" },
    symbol: "A/foo",
    files: {
      "a.ts": "export class A {\n  «foo»() {}\n}\nexport const f = (x: any) => [new A().«foo»(), x.foo()];\n",
    },
    left: ["a.ts:4"],
  },
  {
    title: "tells a function from an inline member of the same name",
    files: { "a.ts": "export function «foo»(o: { foo: number }) {\n  return o.foo;\n}\n" },
  },
  {
    title: "refuses to part a method from the platform's interface",
    symbol: "Count/next",
    files: {
      "a.ts":
        "export class Count implements Iterator<number> {\n  next() {\n    return { value: 1 };\n  }\n}\n",
    },
    refused: /outside the project.*lib\.es2015/s,
  },
  {
    title: "refuses a key that a type of the platform asks for",
    symbol: "o/enumerable",
    files: { "a.ts": "export const o: PropertyDescriptor = {\n  enumerable: true,\n};\n" },
    refused: /outside the project.*lib\.es5/s,
  },
  {
    title: "renames a method of an object",
    symbol: "o/foo",
    files: { "a.ts": "export const o = {\n  «foo»() {},\n};\no.«foo»();\n" },
  },
  {
    title: "refuses a member through which any function fits an interface",
    symbol: "Step/call",
    files: {
      "a.ts": "export interface Step {\n  call(self: 1): void;\n}\nexport const step: Step = () => {};\n",
    },
    refused: /add 1 error.*a\.ts:4/s,
  },
  {
    title: "renames a static member with the one that hides it in a subclass",
    symbol: "A/foo",
    files: {
      "a.ts": "export class A {\n  static «foo»() {}\n}\nA.«foo»();\n",
      "b.ts":
        'import { A } from "./a";\nexport class B extends A {\n  static «foo»() {}\n  foo() {}\n}\nB.«foo»();\nnew B().foo();\n',
    },
  },
];
