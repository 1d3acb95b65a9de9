import { join } from "node:path";
import { loadSource } from "../packages/cli/src/models/load";
import { readModel } from "../packages/cli/src/models/source";

interface Panel {
  /** Without files, the bundled sample. */
  files?: { yields: string; macro: string };
  quote?: string;
  /** The macro file's header for each of the library's series. */
  columns?: Record<string, string>;
}

export const PANELS: Record<string, Panel> = {
  us: {},
  "fama-bliss": {
    files: { yields: "fama-bliss.csv", macro: "dra-macro.csv" },
    columns: { activity: "cu", policy_rate: "ffr", inflation: "infl" },
  },
  brazil: {
    files: { yields: "brazil-di.csv", macro: "brazil-macro.csv" },
    quote: "annual",
    columns: { activity: "cu", policy_rate: "selic", inflation: "ipca" },
  },
};

export function declaresSeries(model: string): boolean {
  return loadSource(readModel(model)).data.some(({ kind }) => kind === "series");
}

export function dataFlags(
  { files, quote, columns = {} }: Panel,
  folder: string,
  withMacro: boolean,
): string[] {
  if (!files) return [];
  const flags = ["--data", join(folder, files.yields)];
  if (quote) flags.push("--quote", quote);
  if (!withMacro) return flags;
  const renames = Object.entries(columns).flatMap((pair) => ["--column", pair.join("=")]);
  return [...flags, "--data", join(folder, files.macro), ...renames];
}
