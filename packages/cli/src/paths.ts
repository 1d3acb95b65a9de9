import { fileURLToPath } from "node:url";

/** Set by the bundler (tsup.config.ts), whose output lies in dist/ rather than in this folder. */
declare const MODELS_FROM_BUNDLE: string | undefined;

/** The folder of the model library and the bundled sample. */
export function modelsFolder(): string {
  const relative = typeof MODELS_FROM_BUNDLE === "string" ? MODELS_FROM_BUNDLE : "../../models";
  return fileURLToPath(new URL(relative, import.meta.url));
}
