import { configDefaults, defineConfig } from "vitest/config";

/** These need a system toolchain, so `npm run test:languages` runs them. */
export const LANGUAGE_TESTS = "packages/core/test/languages/**/*.test.ts";

export default defineConfig({
  test: {
    include: ["{packages,apps}/*/test/**/*.test.ts", "test/**/*.test.ts"],
    exclude: [...configDefaults.exclude, LANGUAGE_TESTS],
    globalSetup: ["packages/testing/src/global-setup.ts"],
    // Each file runs real Serenas and language servers. These are limits against hangs, not speed checks.
    maxWorkers: 2,
    testTimeout: 180_000,
    hookTimeout: 300_000,
  },
});
