import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{packages/*,scripts}/test/**/*.test.ts"],
    setupFiles: ["scripts/testing/seed-properties.ts"],
    reporters: ["default", "./scripts/testing/no-skips-in-ci.ts"],
    // No test may download benchmark data, except from a mirror that it starts.
    env: { EVALKIT_OFFLINE: "1" },
    maxWorkers: "100%",
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
