const compilerOptions = {
  ...{ target: "esnext", module: "esnext", moduleResolution: "bundler", jsx: "preserve" },
  ...{ strict: true, skipLibCheck: true, noEmit: true, verbatimModuleSyntax: true },
};

/** The files around a Vue or Svelte project's `src`. */
export const WEB_FRAME = {
  ".gitignore": "node_modules\n",
  "package.json": '{ "type": "module" }\n',
  "tsconfig.json": JSON.stringify({ compilerOptions, include: ["src/**/*"] }),
};
