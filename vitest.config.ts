import { configDefaults, defineConfig } from "vitest/config";

/** Tests that replace a module's exports, which only Vitest's own loader allows. */
const MOCKING = "packages/*/test/**/*.mocking.test.ts";

const timeouts = { testTimeout: 120_000, hookTimeout: 120_000 };

export default defineConfig({
  test: {
    maxWorkers: "100%",
    projects: [
      {
        test: {
          ...timeouts,
          name: "tests",
          include: ["packages/*/test/**/*.test.ts", "test/**/*.test.ts"],
          exclude: [...configDefaults.exclude, MOCKING],
          // Node loads the source, once a worker. Loading and optimising it afresh for each file took
          // longer than most tests, and Vitest's loader puts a getter on every call between modules.
          isolate: false,
          execArgv: ["--import", "tsx"],
          server: { deps: { external: [/\/packages\/[^/]+\/src\//] } },
          setupFiles: "test/setup.ts",
          unstubEnvs: true,
        },
      },
      { test: { ...timeouts, name: "mocking", include: [MOCKING] } },
    ],
  },
});
