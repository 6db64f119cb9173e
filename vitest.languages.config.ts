import { defineConfig } from "vitest/config";
import base, { LANGUAGE_TESTS } from "./vitest.config.ts";

export default defineConfig({
  test: {
    ...base.test,
    include: [LANGUAGE_TESTS],
    exclude: [],
    // On a busy machine jdtls at times does not yet resolve a class in a new file. That refusal changes nothing.
    retry: { count: 2, condition: /would no longer resolve to it/ },
    globalSetup: ["packages/testing/src/toolchains/global-setup.ts"],
  },
});
