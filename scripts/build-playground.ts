import { readdirSync, readFileSync } from "node:fs";
import { join, parse } from "node:path";
import { build } from "esbuild";

const SOURCE = "packages/cli/src/playground";

/** The texts of a folder's files that have an extension, as a JSON object. */
function texts(folder: string, extension: string, key: "name" | "base"): string {
  const files = readdirSync(folder)
    .map((file) => parse(file))
    .filter(({ ext }) => ext === extension)
    .sort((a, b) => (a.name < b.name ? -1 : 1));
  const entries = files.map((file) => [file[key], readFileSync(join(folder, file.base), "utf8")]);
  return JSON.stringify(Object.fromEntries(entries));
}

/** Bundles the playground as one flat folder, and returns the paths of all that went into it. */
export async function buildPlayground(outdir: string): Promise<string[]> {
  const { metafile } = await build({
    entryPoints: {
      index: `${SOURCE}/index.html`,
      style: `${SOURCE}/styles/index.css`,
      page: `${SOURCE}/page/main.ts`,
      compiler: `${SOURCE}/workers/compiler.ts`,
      chain: `${SOURCE}/workers/chain.ts`,
      workbook: `${SOURCE}/workers/workbook.js`,
    },
    outdir,
    loader: { ".html": "copy" },
    // The page may fetch nothing, so the library and the sample are part of its scripts.
    define: {
      LIBRARY_TEXTS: texts("packages/models/library", ".tenor", "name"),
      SAMPLE_TEXTS: texts("packages/models/data", ".csv", "base"),
    },
    // workerpool asks for these only under Node.
    external: ["worker_threads", "os", "child_process"],
    platform: "browser",
    format: "esm",
    target: "es2023",
    bundle: true,
    splitting: true,
    minify: true,
    metafile: true,
    logLevel: "silent",
  });
  return Object.keys(metafile.inputs);
}
