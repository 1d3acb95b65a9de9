import { InputError } from "@tenor/dsl";
import {
  cautionAbout,
  confidenceSet,
  leastRows,
  type Membership,
  usualBlock,
} from "@tenor/inference";
import { DEFAULT_SETTINGS } from "@tenor/inference/settings";
import { readLosses } from "../backtest/loss-file";
import { counted } from "../data/wording";
import { validate } from "./options";

export interface McsOptions {
  /** The length of the bootstrap's blocks. By default the cube root of the rows. */
  block?: number;
  seed?: number;
}

export interface McsResult {
  n: number;
  block: number;
  models: ({ name: string } & Membership)[];
  notes: string[];
}

/** The Model Confidence Set of a CSV file with a row for each origin and a column of losses for each model. */
export async function mcs(file: string, options: McsOptions = {}): Promise<McsResult> {
  const { seed = DEFAULT_SETTINGS.seed, block: asked } = validate("mcs", options);
  if (typeof file !== "string" || !file) throw new InputError("mcs takes the path of a CSV file");
  const { names, losses, notes } = readLosses(file);
  const n = losses[0].length;
  const block = asked ?? usualBlock(n);
  if (n < leastRows(block)) {
    throw new InputError(
      `${file}: it has ${counted(n, "row")}, and a confidence set${asked ? ` with --block ${asked}` : ""} needs at least ${leastRows(block)} origins, with a row for each`,
    );
  }
  const models = confidenceSet(losses, { block, seed }).map((one, i) => ({
    name: names[i],
    ...one,
  }));
  return { n, block, models, notes: [...notes, ...cautionAbout(n, block)] };
}
