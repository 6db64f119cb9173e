import type { Case } from "./case.ts";

/** The checker alone sees these: the file with the error names neither the symbol nor its module. */
const broken = (title: string, files: Record<string, string>): Case => ({
  title: `refuses where ${title}`,
  files: {
    "a.ts": "export function foo() {}\nexport const other = 1;\n",
    "needs.ts": "export interface Needs {\n  foo(): void;\n}\n",
    "u.ts":
      'import { api } from "./via";\nimport type { Needs } from "./needs";\nexport const n: Needs = api;\n',
    ...files,
  },
  args: { unconfirmed: "keep" },
  refused: /would add 1 error[\s\S]*u\.ts/,
});

const VIA = (clause: string, value: string) =>
  `import ${clause} from "./index";\nexport const api = ${value};\n`;

/** These compile after the change, and then do something else. */
const doubted = (title: string, code: string, more: Partial<Case> = {}): Case => ({
  title: `stops where ${title}`,
  files: {
    "a.ts": "export const foo = 3;\nexport const other = 1;\n",
    "u.ts": `import * as a from "./a";\n${code}\n`,
    "run.ts": "export const run = (it: { other: number; foo?: number }) => it.foo;\n",
  },
  refused: /may use it[\s\S]*u\.ts:2/,
  ...more,
});

const RUN = 'import { run } from "./run"; ';

/** A module that is used as a whole can break code which never names the renamed export. */
export const NAMESPACES: Case[] = [
  broken("a namespace is passed on", { "via.ts": 'import * as a from "./a";\nexport const api = a;\n' }),
  broken("a namespace is spread", { "via.ts": 'import * as a from "./a";\nexport const api = { ...a };\n' }),
  broken("a namespace is exported", { "via.ts": 'import * as api from "./a";\nexport { api };\n' }),
  broken("a namespace is used as a type", {
    "via.ts": 'import type * as a from "./a";\nexport declare const api: typeof a;\n',
  }),
  broken("a module is imported in a type", { "via.ts": 'export declare const api: typeof import("./a");\n' }),
  broken("a barrel exports a namespace", { "via.ts": 'export * as api from "./a";\n' }),
  broken("a barrel's namespace is passed on", {
    "index.ts": 'export * from "./a";\n',
    "via.ts": VIA("* as all", "all"),
  }),
  broken("a barrel names the export", {
    "index.ts": 'export { foo } from "./a";\n',
    "via.ts": VIA("* as all", "all"),
  }),
  broken("a namespace is imported under another name", {
    "index.ts": 'export * as a from "./a";\n',
    "via.ts": VIA("{ a as b }", "b"),
  }),
  broken("a namespace within a namespace is passed on", {
    "index.ts": 'export * as a from "./a";\n',
    "via.ts": VIA("* as all", "all.a"),
  }),
  doubted("a namespace fills an optional property", `${RUN}run(a);`),
  doubted("a namespace fills an optional property, and an export is deleted", `${RUN}run(a);`, {
    deletes: true,
  }),
  doubted(
    "a namespace that is loaded later fills an optional property",
    `${RUN}void import("./a").then(run);`,
  ),
  doubted("a namespace's keys are listed", "console.log(Object.keys(a));"),
  doubted("a namespace is indexed", "export const f = (key: keyof typeof a) => a[key];"),
  doubted("a namespace's values are listed, and one is deleted", "console.log(Object.values(a));", {
    deletes: true,
  }),
  {
    title: "renames an export of a namespace that is passed on for its other exports",
    files: {
      "a.ts": "export const «foo» = 3;\nexport const other = 1;\n",
      "u.ts":
        'import * as a from "./a";\nconst run = (it: { other: number }) => it.other;\nrun(a);\nconsole.log(Object.values(a));\n',
    },
  },
  {
    title: "refuses to delete the last export of a module that is still imported",
    deletes: true,
    files: {
      "a.ts": "export function foo() {}\n",
      "u.ts": 'import * as a from "./a";\nexport const n = 1;\n',
    },
    refused: /would add 1 error[\s\S]*u\.ts/,
  },
  {
    title: "checks no file that only takes other members from the namespace",
    files: {
      "a.ts": "export function «foo»() {}\nexport const other = 1;\n",
      "u.ts":
        '/** Uses a. */\nimport * as a from "./a";\nexport const f = (n = a.other) => [n].map((a) => a);\n',
    },
    says: /o new errors in 1 file/,
  },
];
