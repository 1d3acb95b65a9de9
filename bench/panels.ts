import { join } from "node:path";
import { loadSource } from "../packages/cli/src/models/load";
import { readModel } from "../packages/cli/src/models/source";

interface Panel {
  /** Without files, the bundled sample. */
  files?: { yields: string; macro?: string };
  flags?: string[];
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
    flags: ["--quote", "annual"],
    columns: { activity: "cu", policy_rate: "selic", inflation: "ipca" },
  },
  gsw: {
    files: { yields: "gsw.csv" },
    flags: ["--to", "2011-01", "--maturities", "1Y,3Y,5Y,7Y,10Y,12Y,15Y"],
  },
  ecb: { files: { yields: "ecb-aaa.csv" } },
};

export function declaresSeries(model: string): boolean {
  return loadSource(readModel(model)).data.some(({ kind }) => kind === "series");
}

export function dataFlags(
  { files, flags: own = [], columns = {} }: Panel,
  folder: string,
  withMacro: boolean,
): string[] {
  if (!files) return [];
  const flags = ["--data", join(folder, files.yields), ...own];
  if (!withMacro || !files.macro) return flags;
  const renames = Object.entries(columns).flatMap((pair) => ["--column", pair.join("=")]);
  return [...flags, "--data", join(folder, files.macro), ...renames];
}
