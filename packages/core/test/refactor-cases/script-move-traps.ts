import type { Case } from "./case.ts";

export const SCRIPT_MOVE_TRAPS: Case[] = [
  {
    title: "an export of a module that is passed on as a whole",
    movesTo: "b.ts",
    files: {
      "a.ts": "export const foo = 3;\nexport const other = 1;\n",
      "u.ts": 'import * as a from "./a";\nconsole.log(a);\n',
    },
    refused: /u\.ts:2.*used as a whole/,
  },
  {
    title: "a folder with a slash in a comment, and a dollar sign in a name",
    movesFile: ["old", "new"],
    files: {
      "old/$id.js → new/$id.js": '/*\n  Parted by "/".\n*/\nexport const foo = 1;\n',
      "use.js": 'import { foo } from "./«old|new»/$id.js";\nconsole.log(foo);\n',
    },
    says: /^Moved/,
  },
  ...['"./extra": "./dist/a.js"', '"./*": "./dist/*.js"'].map((entry) => ({
    title: `a function that the package publishes as ${entry} stays on offer`,
    movesTo: "src/b.ts",
    files: {
      "src/a.ts": '«export function foo() {}|export { foo } from "./b.js";»\n',
      "→ src/b.ts": "export function foo() {}\n",
      "package.json": `{ "name": "foo", "exports": { ${entry} } }\n`,
    },
  })),
  {
    title: "a file into another package is refused",
    movesFile: ["a/a.ts", "b/a.ts"],
    files: {
      "a/a.ts": "export const foo = 1;\n",
      "a/package.json": '{ "name": "foo" }\n',
      "b/package.json": '{ "name": "bar" }\n',
    },
    refused: /leave its package/,
  },
  {
    title: "a default export, into a file that has one",
    symbol: "Foo",
    movesTo: "b.ts",
    files: {
      "a.ts": "«export default class Foo {}|export {};»\n",
      "b.ts": "export default class B {}\n«|\nexport class Foo {}\n»",
      "use.ts": 'import «|{ Foo as »Made«| }» from "./«a|b».js";\nnew Made();\n',
    },
  },
  {
    title: "a default export that nothing imports stays on offer",
    movesTo: "b.ts",
    files: {
      "page.ts": '«export default function foo() {}|export { default } from "./b.js";»\n',
      "→ b.ts": "export default function foo() {}\n",
    },
  },
  {
    title: "a function that JavaScript loads later stays on offer",
    movesTo: "b.js",
    files: {
      "a.js": '«export function foo() {}|export { foo } from "./b.js";»\n\nexport const a = 1;\n',
      "→ b.js": "export function foo() {}\n",
      "use.js": 'export const later = import("./a.js").then((all) => all.foo());\n',
    },
    says: /^Moved/,
  },
  {
    title: "a variable that JavaScript assigns is refused",
    movesTo: "b.js",
    files: { "a.js": "export let foo = 0;\n\nexport function count() {\n  foo += 1;\n}\n" },
    refused: /cannot be assigned/,
  },
  {
    title: "a component, with its directive, React, an import's attributes and a path inside",
    symbol: "Foo",
    movesTo: "ui/b.jsx",
    files: {
      "a.jsx":
        '"use client";\n\n«import React from "react";\nimport data from "./data.json" with { type: "json" };\n\nexport const Foo = () => <a onClick={() => import("./c.js")}>{data}</a>;\n\n|»export const a = 1;\n',
      "→ ui/b.jsx":
        '"use client";\n\nimport React from "react";\nimport data from "../data.json" with { type: "json" };\n\nexport const Foo = () => <a onClick={() => import("../c.js")}>{data}</a>;\n',
      "c.js": "export {};\n",
      "data.json": "1\n",
    },
    says: /^Moved/,
  },
  {
    title: "a constant that a call would need before its file has loaded is refused",
    movesTo: "b.ts",
    files: {
      "a.ts": "export const foo = 1;\nfunction read() {\n  return foo;\n}\nexport const first = read();\n",
      "b.ts": 'import { first } from "./a.js";\nexport const later = () => first;\n',
    },
    refused: /foo\d+ would not be defined yet/,
  },
  {
    title: "a constant, into a file that takes only a type from its old one",
    movesTo: "b.ts",
    files: {
      "a.ts":
        '«export const foo = 1;|import { foo } from "./b.js";\n»\nexport const first = foo;\nexport class A {}\n',
      "b.ts": 'import { A } from "./a.js";\nexport type B = A;\n«|\nexport const foo = 1;\n»',
    },
  },
  {
    title: "a class goes below the base that it needs, and joins an import of its target",
    symbol: "Foo",
    movesTo: "b.ts",
    files: {
      "a.ts":
        '«import { Base } from "./b.js";\n\nexport class Foo extends Base {}\n\n|»export const a = 1;\n',
      "b.ts":
        '«import type { Foo } from "./a.js";\n\n|»export type Made = Foo;\n\nexport class Base {}\n«|\nexport class Foo extends Base {}\n»',
      "use.ts":
        'import { Base«|, Foo» } from "./b.js";\n«import { Foo } from "./a.js";\n|»console.log(Base, Foo);\n',
    },
  },
];
