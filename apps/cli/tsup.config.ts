import { defineConfig, type Options } from "tsup";
import { adapterBundle } from "../../tsup.base.ts";

/**
 * Importing one of Node's modules loads it at once, with everything that its getters lead to. That is a tenth of
 * a look-up's time. So these are replaced by stand-ins that load the module when one of its exports is used.
 */
const lazyBuiltins: NonNullable<Options["esbuildPlugins"]>[number] = {
  name: "lazy-builtins",
  setup(build) {
    const filter =
      /^node:(child_process|crypto|fs|fs\/promises|os|process|stream\/consumers|timers\/promises|util)$/;
    build.onResolve({ filter }, ({ path }) => ({ path, namespace: "lazy" }));
    build.onLoad({ filter, namespace: "lazy" }, ({ path }) => ({
      contents: standIn(path),
    }));
  },
};

function standIn(name: string): string {
  if (name === "node:process") return "module.exports = process";
  const keys = JSON.stringify(Object.keys(process.getBuiltinModule(name) ?? {}));
  return `for (const key of ${keys})
    Object.defineProperty(exports, key, { enumerable: true, get: () => process.getBuiltinModule("${name}")[key] });`;
}

// Minified and split, so that a command reads little and only what it needs.
export default defineConfig(
  adapterBundle({
    entry: { "serena-kit": "src/start.ts" },
    minify: true,
    splitting: true,
    esbuildPlugins: [lazyBuiltins],
  }),
);
