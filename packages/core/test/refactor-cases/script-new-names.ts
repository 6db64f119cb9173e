import type { Case } from "./case.ts";
import { A, U } from "./script-renames.ts";

const refusing = (to: string, refused: RegExp): Case => ({
  title: `refuses the name "${to}"`,
  files: { "a.ts": A },
  to,
  refused,
});

/** Which new names a rename accepts. */
export const SCRIPT_NEW_NAMES: Case[] = [
  refusing("1 bad-name", /not a valid name/),
  refusing("a.b", /not a valid name/),
  refusing("class", /reserved word/),
  refusing("#bar", /start with #/),
  {
    title: "refuses a name of the same scope",
    files: { "a.ts": `${A}const bar = 1;\n` },
    refused: /is taken.*a\.ts:2/s,
  },
  {
    title: "refuses a name that an importer has",
    files: { "a.ts": A, "u.ts": `${U}function bar() {}\n` },
    refused: /u\.ts:3/,
  },
  {
    title: "refuses a name that would hide a use",
    files: { "a.ts": `${A}export const f = (bar: 1) => foo();\n` },
    refused: /is taken/,
  },
  {
    title: "refuses to hide a global that is in use",
    to: "parseInt",
    files: { "a.ts": `${A}parseInt("1");\n` },
    refused: /is taken/,
  },
  {
    title: "refuses a name that meets it in an index file",
    files: {
      "a.ts": A,
      "b.ts": "export const bar = 1;\n",
      "index.ts": 'export * from "./a";\nexport * from "./b.js";\n',
    },
    refused: /add 1 error.*index\.ts:2/s,
  },
  {
    title: "refuses the name of an inherited member",
    symbol: "B/foo",
    files: {
      "b.ts": 'import { A } from "./a";\nexport class B extends A<{ a: 1 }> {\n  foo() {}\n}\n',
      "a.ts": "export class A<T> {\n  bar() {}\n}\n",
    },
    refused: /a\.ts:2/,
  },
  {
    title: "accepts a name that only an unrelated scope has",
    files: { "a.ts": `${A}export const f = (bar: 1) => ({ bar }).bar;\n«foo»();\n` },
  },
];
