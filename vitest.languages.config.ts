import { defineConfig } from "vitest/config";
import base, { LANGUAGE_TESTS } from "./vitest.config.ts";

export default defineConfig({
  test: {
    ...base.test,
    include: [LANGUAGE_TESTS],
    exclude: [],
    globalSetup: ["packages/testing/src/toolchains/global-setup.ts"],
  },
});
