import { defineConfig } from "tsup";
import { adapterBundle } from "../../tsup.base.ts";

// Minified and split, so that a command reads little and only what it needs.
export default defineConfig(
  adapterBundle({ entry: { "serena-kit": "src/start.ts" }, minify: true, splitting: true }),
);
