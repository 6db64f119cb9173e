import path from "node:path";
import { writeFiles } from "@serena/testing";
import { readSource } from "../../corpora.ts";
import { unpackFromNpm } from "../../support/unpack-from-npm.ts";
import type { Check } from "../judge.ts";
import type { Language, Project } from "../project.ts";
import { installModules } from "./typescript.ts";

const vue: Language = {
  servers: ["vue"],
  files: ["*.vue", "*.ts"],
  lineComment: "//",
  async definitions(root, files) {
    const { definitionsIn } = await import("./typescript-definitions.ts");
    return files.flatMap((file) => {
      const text = readSource(root, file);
      return definitionsIn(file, file.endsWith(".vue") ? scriptsIn(text) : text);
    });
  },
};

/** The scripts of a component, on their own lines. */
function scriptsIn(text: string): string {
  const markup = /(^|<\/script>).*?(<script\b(?:"[^"]*"|[^">])*>|$)/gs;
  return text.replace(markup, (part) => part.replace(/[^\n]/g, " "));
}

/** More errors than this are not told apart. */
const MAX_ERRORS = 1000;

/**
 * The project's compiler. By default it lets a template pass a prop or listen to an event that the component lacks,
 * which would hide half a rename. With those checks on there are errors from the start, and there must be no more.
 */
const vueTsc: Check = async ({ scratch, run }) => {
  const flags = [
    "--pretty",
    "false",
    "--incremental",
    "--tsBuildInfoFile",
    path.join(scratch, "tsbuildinfo"),
  ];
  const program = "node_modules/vue-tsc/bin/vue-tsc.js";
  const { stdout, failed } = await run(process.execPath, [program, "-p", "tsconfig.judge.json", ...flags]);
  const complaints = stdout.split("\n").filter((line) => /\berror TS\d+/.test(line));
  // With a syntax error it reports nothing else.
  if (complaints.some((line) => /\berror TS1\d{3}:/.test(line)) || (failed && complaints.length === 0))
    return { passed: [], complaints };
  const limits = Array.from({ length: MAX_ERRORS }, (_, limit) => limit).slice(complaints.length);
  return { passed: limits.map((limit) => `vue-tsc with at most ${limit} errors`), complaints };
};

/** A library of 371 components with typed props, events and slots. Its package leaves its tests out. */
export const rekaUi: Project = {
  name: "reka-ui",
  version: "2.6.0",
  language: vue,
  renameTarget: 0.8,
  sources: ["src/*.vue", "src/*.ts", ":!src/test/*"],
  async install(folder) {
    await unpackFromNpm(`reka-ui@${rekaUi.version}`, ["src", "README.md"], folder);
    const compilerOptions = {
      ...{ target: "esnext", module: "esnext", moduleResolution: "bundler", jsx: "preserve" },
      ...{ strict: true, skipLibCheck: true, noEmit: true, types: ["node"], paths: { "@/*": ["./src/*"] } },
    };
    const vueCompilerOptions = {
      checkUnknownProps: true,
      checkUnknownEvents: true,
      checkUnknownComponents: true,
    };
    writeFiles(folder, {
      "tsconfig.json": JSON.stringify({ compilerOptions, include: ["src/**/*"] }),
      "tsconfig.judge.json": JSON.stringify({ extends: "./tsconfig.json", vueCompilerOptions }),
    });
    await installModules(folder, {
      name: "reka-ui",
      dependencies: {
        "@floating-ui/dom": "^1.6.13",
        "@floating-ui/vue": "^1.1.6",
        "@internationalized/date": "^3.5.0",
        "@internationalized/number": "^3.5.0",
        "@tanstack/vue-virtual": "^3.12.0",
        "@vueuse/core": "^12.5.0",
        "@vueuse/shared": "^12.5.0",
        "aria-hidden": "^1.2.4",
        defu: "^6.1.4",
        ohash: "^2.0.11",
        vue: "3.5.17",
      },
      devDependencies: { "vue-component-type-helpers": "^3.0.3", "vue-tsc": "2.2.12" },
    });
  },
  checks: [vueTsc],
};
