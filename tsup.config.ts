import { mkdirSync, writeFileSync } from "node:fs";
import { defineConfig } from "tsup";
import { bundledLicences } from "./scripts/bundled-licences";

const imported = {
  index: "packages/cli/src/index.ts",
  "prettier-plugin": "packages/dsl/src/format/index.ts",
};

export default defineConfig((flags) => ({
  entry: {
    ...imported,
    tenor: "packages/cli/src/main.ts",
    worker: "packages/cli/src/worker.ts",
    "workbook-process": "packages/cli/src/data/files/workbook-process.js",
    "backtest-worker": "packages/cli/src/backtest/worker.ts",
  },
  dts: flags.dts === false ? false : { entry: imported },
  format: "esm",
  target: "node20",
  clean: true,
  // Bundled dependencies load many times faster, and shared chunks keep the workers small.
  noExternal: [/./],
  splitting: true,
  define: { MODELS_FROM_BUNDLE: JSON.stringify("../packages/models") },
  // Bundled CommonJS packages call `require` for Node's own modules.
  banner: {
    js: 'import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);',
  },
  esbuildOptions: (options) => {
    options.logLevel = "error";
  },
  esbuildPlugins: [
    {
      name: "licences",
      setup: (build) =>
        build.onEnd(({ metafile }) => {
          if (!metafile) return;
          mkdirSync("dist", { recursive: true });
          writeFileSync("dist/LICENSES.txt", bundledLicences(Object.keys(metafile.inputs)));
        }),
    },
  ],
}));
