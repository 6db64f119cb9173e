import { defineConfig } from "tsup";
import { bundle } from "../../tsup.base.ts";

export default defineConfig([
  {
    ...bundle,
    entry: { index: "src/index.ts", adapter: "src/adapter.ts", hooks: "src/host/hooks/index.ts" },
    dts: true,
    clean: ["!serena-server.js"],
  },
  { ...bundle, entry: { "serena-server": "src/server/main.ts" }, noExternal: ["zod"], splitting: false },
]);
