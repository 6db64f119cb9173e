import { readFileSync, rmSync } from "node:fs";
import path from "node:path";
import { writeFiles } from "@serena/testing";
import { unpackFromNpm } from "../support/unpack-from-npm.ts";
import { tinyxml2 } from "./languages/cpp.ts";
import { fsnotify } from "./languages/go.ts";
import { commonsCli } from "./languages/java.ts";
import { installSdist, pytest, python } from "./languages/python.ts";
import { semver } from "./languages/rust.ts";
import { installModules, tsc, typescript, vitest } from "./languages/typescript.ts";
import { rekaUi } from "./languages/vue.ts";
import type { Project } from "./project.ts";

const marshmallow: Project = {
  name: "marshmallow",
  version: "4.0.1",
  language: python,
  renameTarget: 0.9,
  sources: ["src/*.py"],
  install: (folder) => installSdist(`marshmallow==${marshmallow.version}`, ["simplejson==4.3.0"], folder),
  checks: [pytest],
};

const sqlparse: Project = {
  name: "sqlparse",
  version: "0.5.3",
  language: python,
  renameTarget: 0.8,
  sources: ["sqlparse/*.py"],
  async install(folder) {
    await installSdist(`sqlparse==${sqlparse.version}`, [], folder);
    // It names an environment on its author's machine, which would break pyenv's `python` in the checkout.
    rmSync(path.join(folder, ".python-version"));
  },
  checks: [pytest],
};

/** One package with its own tsconfig.json. Its tests are written for Jest, and Vitest runs them more quickly. */
const chrono: Project = {
  name: "chrono",
  version: "2.8.0",
  language: typescript,
  renameTarget: 0.9,
  sources: ["src/*.ts"],
  async install(folder) {
    await unpackFromNpm(
      `chrono-node@${chrono.version}`,
      ["src", "test", "tsconfig.json", "README.md"],
      folder,
    );
    writeFiles(folder, {
      "vitest.config.mjs": vitestConfig({ pool: "threads", isolate: false }),
      "vitest.setup.mjs": "globalThis.jest = vi;\n",
    });
    await installModules(folder, {
      name: "chrono-node",
      dependencies: { dayjs: "1.11.19" },
      devDependencies: { "@types/jest": "29.5.14" },
    });
  },
  checks: [tsc("tsconfig.json"), vitest],
};

const compilerOptions = {
  target: "esnext",
  module: "esnext",
  moduleResolution: "bundler",
  jsx: "react-jsx",
  strict: true,
  skipLibCheck: true,
  noEmit: true,
  types: ["node", "vitest/globals"],
};

/** Four packages of one workspace. Each has a tsconfig.json, and imports the others' sources through links. */
const tldraw: Project = {
  name: "tldraw",
  version: "4.1.2",
  language: typescript,
  renameTarget: 0.9,
  sources: ["*.ts", "*.tsx", ":!*.test.ts", ":!*/test/*", ":!*/__tests__/*"],
  async install(folder) {
    for (const name of ["utils", "state", "store", "validate"])
      await addToWorkspace(`@tldraw/${name}@${tldraw.version}`, path.join(folder, "packages", name));
    // Left out are the fuzzers, which are slow, and the tests that need a browser.
    const exclude = ["**/node_modules/**", "**/*{fuzz,Fuzz}*", "**/{network,localStorageAtom}.test.ts"];
    writeFiles(folder, {
      "tsconfig.base.json": asJson({ compilerOptions, include: ["packages/*/src"] }),
      "vitest.config.mjs": vitestConfig({ pool: "vmThreads", exclude }),
      "vitest.setup.mjs": [
        "globalThis.window = globalThis;",
        "globalThis.requestAnimationFrame = (callback) => setTimeout(callback, 16);",
        "globalThis.cancelAnimationFrame = clearTimeout;\n",
      ].join("\n"),
    });
    await installModules(folder, {
      name: "tldraw-workspace",
      workspaces: ["packages/*"],
      devDependencies: {
        "@types/lodash": "4.17.20",
        "@types/lodash.isequal": "4.5.8",
        "@types/lodash.isequalwith": "4.4.9",
        "@types/lodash.throttle": "4.1.9",
        "@types/lodash.uniq": "4.5.9",
        lodash: "4.17.21",
      },
    });
  },
  checks: [tsc("tsconfig.base.json"), vitest],
};

/** Ten packages of the same workspace and chrono, with their dependencies. Nothing judges it: it is for look-ups. */
export const tldrawSdk: Project = {
  ...tldraw,
  name: "tldraw-sdk",
  async install(folder) {
    const scoped = "editor tlschema store state state-react utils validate sync sync-core".split(" ");
    for (const name of ["tldraw", ...scoped.map((it) => `@tldraw/${it}`)])
      await addToWorkspace(`${name}@${tldraw.version}`, path.join(folder, "packages", path.basename(name)));
    await addToWorkspace(`chrono-node@${chrono.version}`, path.join(folder, "packages", "chrono"));
    writeFiles(folder, { "tsconfig.base.json": asJson({ compilerOptions, include: ["packages/*/src"] }) });
    const devDependencies = { react: "18.3.1", "react-dom": "18.3.1", "@types/react": "18.3.18" };
    await installModules(folder, { name: "tldraw-sdk", workspaces: ["packages/*"], devDependencies });
  },
  checks: [],
};

const PROJECTS = [marshmallow, sqlparse, chrono, tldraw, rekaUi, commonsCli, fsnotify, semver, tinyxml2];

export const PROJECT_NAMES = PROJECTS.map(({ name }) => name);

export const SERVER_NAMES = [...new Set(PROJECTS.flatMap(({ language }) => language.servers))];

export function projectNamed(name: string): Project {
  const project = PROJECTS.find((candidate) => candidate.name === name);
  if (project) return project;
  throw new Error(`The edit run has no project "${name}". Choose from: ${PROJECT_NAMES.join(", ")}.`);
}

/** Unpacks a package's sources, with a manifest that points to them in place of its build. */
async function addToWorkspace(spec: string, folder: string): Promise<void> {
  await unpackFromNpm(spec, ["src", "package.json", "README.md"], folder);
  const { name, version, dependencies } = JSON.parse(readFileSync(path.join(folder, "package.json"), "utf8"));
  const entry = "./src/index.ts";
  writeFiles(folder, {
    "package.json": asJson({ name, version, type: "module", main: entry, types: entry, dependencies }),
    "tsconfig.json": asJson({ extends: "../../tsconfig.base.json", include: ["src"] }),
  });
}

function vitestConfig(settings: object): string {
  return `export default ${asJson({ test: { globals: true, setupFiles: ["vitest.setup.mjs"], ...settings } })}`;
}

function asJson(value: object): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}
