import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { defineConfig } from "tsup";
import { buildPlayground } from "./scripts/build-playground";
import { bundledLicences } from "./scripts/bundled-licences";

const imported = {
  index: "packages/cli/src/index.ts",
  "prettier-plugin": "packages/dsl/src/format/index.ts",
};

function writeLicences(folder: string, inputs: string[]): void {
  writeFileSync(join(folder, "LICENSES.txt"), bundledLicences(inputs));
}

export default defineConfig((flags) => ({
  entry: {
    ...imported,
    tenor: "packages/cli/src/main.ts",
    worker: "packages/cli/src/worker.ts",
    "workbook-process": "packages/cli/src/data/files/workbook-process.js",
    "backtest-worker": "packages/cli/src/backtest/worker.ts",
  },
  // `npm run typecheck` checks the types. Doing so again here would double the time of an install.
  dts: flags.dts === false ? false : { entry: imported, compilerOptions: { noCheck: true } },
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
      name: "playground and licences",
      setup(build) {
        const { outdir = "dist" } = build.initialOptions;
        const playground = join(outdir, "playground");
        // It is built while the command is.
        const building = buildPlayground(playground);
        build.onEnd(async ({ metafile }) => {
          writeLicences(playground, await building);
          if (metafile) writeLicences(outdir, Object.keys(metafile.inputs));
        });
      },
    },
  ],
}));
