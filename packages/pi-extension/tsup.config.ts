import { rename } from "node:fs/promises";
import { defineConfig } from "tsup";
import { adapterBundle } from "../../tsup.base.ts";
import { describeTools } from "./src/describe-tools.ts";

export default defineConfig(
  adapterBundle({
    entry: ["src/index.ts"],
    // Pi evaluates the entry while it starts. Core is in a chunk that waits for the first prompt.
    splitting: true,
    define: { PI_TOOLS: JSON.stringify(describeTools()) },
    // Only a `.ts` entry is sure to get the running Pi's modules, and with them its file mutation queue.
    // A `.js` entry gets any copy of Pi that lies in a `node_modules` above it.
    onSuccess: () => rename("dist/index.js", "dist/index.ts"),
  }),
);
