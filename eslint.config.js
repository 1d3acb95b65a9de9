import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import tseslint from "typescript-eslint";

/** Each package's folders, from the bottom up. One may import from its own line and those before it. */
const STAGES = {
  dsl: [
    "limits errors",
    "syntax numeric",
    "resolve",
    "expand",
    "check",
    "model",
    "format typeset vocabulary",
    "index",
  ],
  inference: [
    "collections data numerics random diagnostics flow",
    "graph",
    "wasm kernel",
    "pricing",
    "lower",
    "prior",
    "analyse",
    // A plan is explained from all that was compiled.
    "plan emit compile",
    "moves paths modes",
    "filter",
    "simulate",
    "sampling results",
    "economics evidence scores",
    "forecast fit",
    "index runtime",
  ],
  cli: [
    "version paths data files",
    "models threads",
    "api backtest compare forecast output playground report run",
    "commands",
    "index main worker",
  ],
};

const stageRules = Object.entries(STAGES).flatMap(([name, lines]) => {
  const stages = lines.map((line) => line.split(" "));
  const paths = (folders) => folders.map((folder) => `packages/${name}/src/${folder}`);
  return stages.slice(0, -1).map((folders, i) => {
    const later = stages.slice(i + 1).flat();
    const restricted = (depth) => ({
      regex: `^${depth === 0 ? "\\./" : "\\.\\./".repeat(depth)}(${later.join("|")})(/|$)`,
      message: "That is a later stage; see docs/architecture.md.",
    });
    return [".ts", "/*.ts", "/*/*.ts", "/*/*/*.ts"].map((within, depth) => ({
      files: paths(folders).map((path) => path + within),
      rules: {
        "@typescript-eslint/no-restricted-imports": ["error", { patterns: [restricted(depth)] }],
      },
    }));
  });
});

export default defineConfig(
  globalIgnores(["**/dist", "runs", "bench/peers"]),
  js.configs.recommended,
  tseslint.configs.recommended,
  stageRules,
  {
    files: ["**/*.{js,mjs}"],
    languageOptions: { globals: { console: "readonly", process: "readonly" } },
  },
  {
    files: ["packages/*/src/**/*.ts", "bench/**/*.ts"],
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
    },
  },
  {
    files: ["packages/{dsl,inference}/src/**/*.ts"],
    rules: {
      "no-restricted-imports": [
        "error",
        { patterns: [{ group: ["node:*"], message: "This package must run in a browser." }] },
      ],
      "no-restricted-globals": ["error", "process", "Buffer"],
    },
  },
);
